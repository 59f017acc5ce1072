#include "script/runtime.h"

#include "script/actor.h"
#include "script/bullet.h"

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
    static const char *const WANTED[] = {"a sequence", "an actor",           "a kind from bullets.kind",
                                         "a bullet",   "a group of bullets", "a random stream"};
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

AssetId check_asset(lua_State *L, int index, const char *what, AssetKind kind) {
    Error error;
    Assets *assets = assets_of(L);
    AssetId id = assets_find(assets, kind, check_text(L, index, what), &error);
    bool loaded = id != 0;
    if (id && kind == ASSET_SPRITE) loaded = assets_sprite(assets, id, &error);
    if (id && kind == ASSET_SOUND) loaded = assets_sound(assets, id, &error);
    if (id && kind == ASSET_MUSIC) loaded = assets_music(assets, id, &error);
    if (!loaded) sandbox_error(L, "%s", error.text);
    return id;
}

int check_player(lua_State *L, int index) {
    if (lua_isnoneornil(L, index)) return 0;
    int player = (int)check_whole(L, index, "the player's number", 1, MAX_PLAYERS), players = game_of(L)->world.players;
    if (player > players) sandbox_error(L, "there is no player %d: 'players' in game.lua is %d", player, players);
    return player - 1;
}

uint8_t check_name(lua_State *L, int index, const char *what, Names *names) {
    int number = names_add(names, game_of(L)->world.arena, check_text(L, index, what));
    if (number < 0) sandbox_error(L, "more than %d different names for '%s' in one scene", MAX_NAMES, what);
    return (uint8_t)number;
}

uint64_t check_layers(lua_State *L, int index, const char *what) {
    Names *names = &game_of(L)->world.layers;
    if (!lua_istable(L, index)) return (uint64_t)1 << check_name(L, index, what, names);
    uint64_t layers = 0;
    for (int i = 1; lua_rawgeti(L, index, i) != LUA_TNIL; i++, lua_pop(L, 1))
        layers |= (uint64_t)1 << check_name(L, -1, what, names);
    lua_pop(L, 1);
    return layers;
}

Point check_place(lua_State *L, int index, const char *what) {
    const ActorRef *actor = object_test(L, index, OBJECT_ACTOR);
    if (actor) return actor_ref_place(L, actor);
    const GroupRef *group = object_test(L, index, OBJECT_BULLET);
    if (group) {
        Bullet bullet = group_ref_first(L, group);
        if (!bullet.block) sandbox_error(L, "the bullet given as '%s' is gone; check its 'alive' first", what);
        return bullet_position(bullet);
    }
    if (!lua_istable(L, index)) wrong_type(L, index, what, "an actor, a bullet or { x = ..., y = ... }");
    index = lua_absindex(L, index);
    double parts[2];
    for (int i = 0; i < 2; i++, lua_pop(L, 1)) {
        lua_pushstring(L, i ? "y" : "x");
        if (lua_rawget(L, index) == LUA_TNIL) {
            lua_pop(L, 1);
            lua_rawgeti(L, index, i + 1);
        }
        parts[i] = check_number(L, -1, i ? "y" : "x");
    }
    return (Point){parts[0], parts[1]};
}
