#include "script/runtime.h"

void api_tile_animations_open(lua_State *L) {
    (void)L;
}
