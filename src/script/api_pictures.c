#include "script/runtime.h"

void api_pictures_open(lua_State *L) {
    (void)L;
}
