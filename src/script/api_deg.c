// deg: trigonometry in degrees.
#include "base/maths.h"
#include "script/runtime.h"

#include <math.h>

static int sine(lua_State *L) {
    lua_pushnumber(L, maths_sin_degrees(luaL_checknumber(L, 1)));
    return 1;
}

static int cosine(lua_State *L) {
    lua_pushnumber(L, maths_cos_degrees(luaL_checknumber(L, 1)));
    return 1;
}

static int angle(lua_State *L) {
    double x = luaL_checknumber(L, 1), y = luaL_checknumber(L, 2);
    push_number(L, maths_angle(x, y));
    return 1;
}

static int vector(lua_State *L) {
    double degrees = luaL_checknumber(L, 1), length = luaL_optnumber(L, 2, 1);
    return return_numbers(L, (double[]){maths_cos_degrees(degrees) * length, maths_sin_degrees(degrees) * length}, 2);
}

static int between(lua_State *L) {
    double from = luaL_checknumber(L, 1), turn = fmod(luaL_checknumber(L, 2) - from, 360);
    push_number(L, turn > 180 ? turn - 360 : turn <= -180 ? turn + 360 : turn);
    return 1;
}

void api_deg_open(lua_State *L) {
    static const luaL_Reg DEG[] = {{"sin", sine},      {"cos", cosine},      {"angle", angle},
                                   {"vector", vector}, {"between", between}, {0}};
    module_define(L, "deg", DEG);
}
