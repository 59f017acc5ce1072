#include "script/values.h"

#include "script/args.h"
#include "script/environment.h"

#include <math.h>
#include <stdio.h>

void values_pack(lua_State *L, int count) {
    lua_createtable(L, count, 1);
    lua_insert(L, -count - 1);
    for (int i = count; i > 0; i--) lua_rawseti(L, -i - 1, i);
    lua_pushinteger(L, count);
    lua_setfield(L, -2, "n");
}

int values_unpack(lua_State *L) {
    int list = lua_gettop(L), count = 0;
    if (lua_istable(L, list)) {
        lua_getfield(L, list, "n");
        count = (int)lua_tointeger(L, -1);
        lua_pop(L, 1);
    }
    luaL_checkstack(L, count + 1, NULL);
    for (int i = 1; i <= count; i++) lua_rawgeti(L, list, i);
    lua_remove(L, list);
    return count;
}

void copy_fields(lua_State *L, int from, int to) {
    for (lua_pushnil(L); lua_next(L, from); lua_rawset(L, to)) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
    }
}

void push_number(lua_State *L, double number) {
    if (fabs(number) < 0x1p53 && number == (double)(lua_Integer)number)
        lua_pushinteger(L, (lua_Integer)number);
    else
        lua_pushnumber(L, number);
}

void set_number_field(lua_State *L, const char *key, double number) {
    push_number(L, number);
    lua_setfield(L, -2, key);
}

void push_numbers(lua_State *L, const double *numbers, int count) {
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        push_number(L, numbers[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

int return_numbers(lua_State *L, const double *numbers, int count) {
    for (int i = 0; i < count; i++) push_number(L, numbers[i]);
    return count;
}

void push_color(lua_State *L, Color color) {
    char text[16];
    snprintf(text, sizeof text, "#%06x%02x", color & 0xffffff, color >> 24);
    lua_pushlstring(L, text, color >> 24 == 0xff ? 7 : 9);
}

static int missing_from_module(lua_State *L) {
    if (lua_type(L, 2) != LUA_TSTRING || !lua_istable(L, 1)) return 0;
    Suggestion nearest = {.wanted = lua_tostring(L, 2)};
    suggest_keys(L, 1, &nearest);
    return sandbox_error(L, "there is no %s.%s%s", lua_tostring(L, lua_upvalueindex(1)), nearest.wanted,
                         suggestion_text(&nearest));
}

void module_define(lua_State *L, const char *name, const luaL_Reg *functions) {
    lua_newtable(L);
    luaL_setfuncs(L, functions, 0);
    lua_newtable(L);
    lua_pushstring(L, name);
    lua_pushcclosure(L, missing_from_module, 1);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    lua_setglobal(L, name);
}

// What a maker may look for in one of these is often in another.
static const char *const GUARDED[] = {"camera", "map", "screen", NULL};

static int missing_from_guarded(lua_State *L) {
    lua_settop(L, 2);
    for (const char *const *other = GUARDED; *other && lua_type(L, 2) == LUA_TSTRING; other++, lua_settop(L, 2)) {
        lua_getglobal(L, *other);
        lua_pushvalue(L, 2);
        if (lua_istable(L, 3) && lua_rawget(L, 3) != LUA_TNIL)
            sandbox_error(L, "there is no %s.%s (did you mean %s.%s?)", lua_tostring(L, lua_upvalueindex(1)),
                          lua_tostring(L, 2), *other, lua_tostring(L, 2));
    }
    return missing_from_module(L);
}

static int add_to_guarded(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 3);
    bool is_code = lua_isfunction(L, 3) || luaL_getmetafield(L, 3, "__call") != LUA_TNIL;
    if (!is_code && lua_type(L, 2) == LUA_TSTRING && !lua_isnil(L, 3) && !environment_in_library(L))
        sandbox_error(L, "there is no %s.%s to assign; %s", lua_tostring(L, lua_upvalueindex(1)), lua_tostring(L, 2),
                      lua_tostring(L, lua_upvalueindex(2)));
    lua_settop(L, 3);
    lua_rawset(L, 1);
    return 0;
}

void module_guard(lua_State *L, const char *name, const char *advice) {
    lua_getglobal(L, name);
    lua_getmetatable(L, -1);
    lua_pushstring(L, name);
    lua_pushstring(L, advice);
    luaL_setfuncs(L, (luaL_Reg[]){{"__index", missing_from_guarded}, {"__newindex", add_to_guarded}, {0}}, 2);
    lua_pop(L, 2);
}

void module_extend(lua_State *L, const char *name, const luaL_Reg *functions) {
    lua_getglobal(L, name);
    luaL_setfuncs(L, functions, 0);
    lua_pop(L, 1);
}

void make_weak(lua_State *L, const char *mode) {
    lua_newtable(L);
    lua_pushstring(L, mode);
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
}

int return_nothing(lua_State *L, int status, lua_KContext context) {
    (void)L, (void)status, (void)context;
    return 0;
}
