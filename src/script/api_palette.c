#include "script/runtime.h"

void api_palette_open(lua_State *L) {
    (void)L;
}
