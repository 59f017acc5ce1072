#include "script/runtime.h"

void api_movement_open(lua_State *L) {
    (void)L;
}
