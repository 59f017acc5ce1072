#include "script/runtime.h"

void api_weather_open(lua_State *L) {
    (void)L;
}
