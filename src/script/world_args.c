// Checks on arguments that name things in the world.
#include "script/actor.h"
#include "script/bullet.h"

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
