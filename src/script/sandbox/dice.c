// math.random and math.randomseed, on the owner's stream.
#include "script/sandbox/private.h"

#include <math.h>
#include <string.h>

static int math_random(lua_State *L) {
    Random *random = sandbox_of(L)->random;
    int arguments = lua_gettop(L);
    if (arguments > 2) return luaL_error(L, "wrong number of arguments");
    if (arguments == 0) {
        lua_pushnumber(L, random_unit(random));
        return 1;
    }
    lua_Integer low = arguments == 2 ? luaL_checkinteger(L, 1) : 1, high = luaL_checkinteger(L, arguments);
    bool any_integer = arguments == 1 && high == 0;
    luaL_argcheck(L, any_integer || low <= high, arguments, "interval is empty");
    lua_pushinteger(L, any_integer ? (lua_Integer)random_next(random) : random_between(random, low, high));
    return 1;
}

static lua_Integer check_seed(lua_State *L, int argument) {
    int whole;
    lua_Integer seed = lua_tointegerx(L, argument, &whole);
    double number = luaL_checknumber(L, argument);
    if (!whole && !isnan(number)) memcpy(&seed, &number, sizeof seed);
    return seed;
}

// With no seed it takes one from the stream, there being no other chance in here.
static int math_randomseed(lua_State *L) {
    Random *random = sandbox_of(L)->random;
    lua_Integer first = lua_isnone(L, 1) ? (lua_Integer)random_next(random) : check_seed(L, 1);
    lua_Integer second = luaL_optinteger(L, 2, 0);
    *random = random_seeded((uint64_t)first ^ random_mix((uint64_t)second));
    lua_pushinteger(L, first);
    lua_pushinteger(L, second);
    return 2;
}

void dice_install(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"random", math_random}, {"randomseed", math_randomseed}, {NULL, NULL}};
    luaL_setfuncs(L, FUNCTIONS, 0);
}
