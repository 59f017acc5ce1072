// The types of userdata that scripts hold.
#include "script/runtime.h"

void object_define(lua_State *L, ObjectType type, const char *name, const luaL_Reg *metamethods,
                   const luaL_Reg *methods) {
    lua_newtable(L);
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__name");
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__metatable");
    lua_newtable(L);
    lua_pushnil(L); // with an upvalue, a C function has a place in the order of keys
    luaL_setfuncs(L, methods ? methods : &(luaL_Reg){0}, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "__index");
    luaL_setfuncs(L, metamethods ? metamethods : &(luaL_Reg){0}, 1);
    game_of(L)->metatable_addresses[type] = lua_topointer(L, -1);
    game_of(L)->metatables[type] = luaL_ref(L, LUA_REGISTRYINDEX);
}

void object_brand(lua_State *L, ObjectType type) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, game_of(L)->metatables[type]);
    lua_setmetatable(L, -2);
}

void *object_test(lua_State *L, int index, ObjectType type) {
    void *object = lua_touserdata(L, index);
    if (!object || !lua_getmetatable(L, index)) return NULL;
    bool matches = lua_topointer(L, -1) == game_of(L)->metatable_addresses[type];
    lua_pop(L, 1);
    return matches ? object : NULL;
}

void *object_check(lua_State *L, int index, ObjectType type, const char *what) {
    static const char *const WANTED[] = {"a sequence",         "an actor",           "a kind from bullets.kind",
                                         "a bullet",           "a group of bullets", "a random stream",
                                         "a layer of the map", "a field of view",    "a light",
                                         "a picture",          "a palette",          "a text layout"};
    void *object = object_test(L, index, type);
    if (object) return object;
    if (!what) sandbox_error(L, "this is a method of %s: call it with a colon, as in thing:method()", WANTED[type]);
    wrong_type(L, index, what, WANTED[type]);
    __builtin_unreachable();
}

int object_method(lua_State *L, const char *const *fields) {
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL) return 1;
    Suggestion nearest = {.wanted = luaL_tolstring(L, 2, NULL)};
    suggest_keys(L, lua_upvalueindex(1), &nearest);
    for (; *fields; fields++) suggestion_offer(&nearest, *fields);
    return sandbox_error(L, "%s has no '%s'%s", describe_value(L, 1), nearest.wanted, suggestion_text(&nearest));
}
