#include "script/saves.h"

void settings_apply(lua_State *L) {
    (void)L;
}
