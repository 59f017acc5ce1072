#include "script/actor.h"
#include "script/codec.h"
#include "script/environment.h"
#include "script/map.h"
#include "script/stage.h"

static void set_integer(lua_State *L, int table, const char *key, uint64_t value) {
    lua_pushinteger(L, (lua_Integer)value);
    lua_setfield(L, table, key);
}

static uint64_t get_integer(lua_State *L, int table, const char *key) {
    lua_getfield(L, table, key);
    lua_Integer value = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return (uint64_t)value;
}

void entry_push_streams(lua_State *L) {
    lua_newtable(L);
    int streams = push_game_table(L, GAME_STREAMS);
    for (lua_pushnil(L); lua_next(L, streams); lua_pop(L, 1))
        set_integer(L, streams - 1, lua_tostring(L, -2), ((const Random *)lua_touserdata(L, -1))->state);
    lua_pop(L, 1);
}

static void write_music(lua_State *L, int entry, const MusicState *music) {
    lua_pushnumber(L, music->fade);
    lua_setfield(L, entry, "music_fade");
    if (!music->id) return;
    lua_pushstring(L, assets_name(assets_of(L), music->id));
    lua_setfield(L, entry, "music");
    lua_pushnumber(L, music->volume);
    lua_setfield(L, entry, "music_volume");
    set_integer(L, entry, "music_loops", music->loop);
}

static void read_music(lua_State *L, int entry, MusicState *music) {
    lua_getfield(L, entry, "music_fade");
    music->fade = lua_tonumber(L, -1);
    if (lua_getfield(L, entry, "music") == LUA_TNIL) return;
    music->id = check_asset(L, -1, "music", ASSET_MUSIC);
    lua_getfield(L, entry, "music_volume");
    music->volume = lua_tonumber(L, -1);
    music->loop = get_integer(L, entry, "music_loops");
}

// The journal tells only of changes, so an entry holds what was already being pressed.
static void write_input(lua_State *L, int entry, const Input *input) {
    lua_newtable(L);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (!input->push[button]) continue;
        lua_pushinteger(L, input->push[button]);
        lua_rawseti(L, -2, button);
    }
    lua_setfield(L, entry, "held");
    uint64_t pads = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) pads |= (uint64_t)input->pads[player] << player;
    set_integer(L, entry, "pads", pads);
    set_integer(L, entry, "pointer_x", (uint64_t)input->pointer_x);
    set_integer(L, entry, "pointer_y", (uint64_t)input->pointer_y);
}

static void read_input(lua_State *L, int entry, Input *input) {
    lua_getfield(L, entry, "held");
    for (int button = 0; button < BUTTON_COUNT; button++, lua_pop(L, 1)) {
        lua_rawgeti(L, -1, button);
        input->push[button] = (uint8_t)lua_tointeger(L, -1);
    }
    for (int player = 0; player < MAX_PLAYERS; player++)
        input->pads[player] = get_integer(L, entry, "pads") >> player & 1;
    input->pointer_x = (int32_t)get_integer(L, entry, "pointer_x");
    input->pointer_y = (int32_t)get_integer(L, entry, "pointer_y");
}

void entry_write(lua_State *L) {
    Game *game = game_of(L);
    const World *world = &game->world;
    int entry = lua_gettop(L);
    environment_push_vars(L, world_scene(world));
    check_table(L, -1, "vars");
    lua_setfield(L, entry, "vars");
    set_integer(L, entry, "seed", game->seed);
    set_integer(L, entry, "random", world->random.state);
    set_integer(L, entry, "width", (uint64_t)world->width);
    set_integer(L, entry, "height", (uint64_t)world->height);
    entry_push_streams(L);
    lua_setfield(L, entry, "streams");
    write_music(L, entry, &world->music);
    write_input(L, entry, &world->input);
    clock_write_entry(L, entry);
    screen_write_entry(L, entry);
    for (int depth = world->depth; depth-- > 0;) map_keep_saved(L, world->scenes[depth]);
    push_game_table(L, GAME_SAVED_MAPS);
    lua_setfield(L, entry, "maps");
    actor_push_saved(L, world->scenes[0]);
    lua_pushvalue(L, -1);
    lua_setfield(L, entry, "actors");
    codec_write(L, entry, (CodecDef){CODEC_SAVE, .lenient = lua_gettop(L)}, &game->outside->entry);
    lua_settop(L, entry);
}

void entry_read(lua_State *L) {
    Game *game = game_of(L);
    World *world = &game->world;
    codec_read(L, game->outside->entry.data, game->outside->entry.size);
    int entry = lua_gettop(L);
    game->seed = get_integer(L, entry, "seed");
    world->random.state = get_integer(L, entry, "random");
    world->width = (int)get_integer(L, entry, "width");
    world->height = (int)get_integer(L, entry, "height");
    lua_getfield(L, entry, "actors");
    lua_rawseti(L, LUA_REGISTRYINDEX, game->tables[GAME_SAVED_ACTORS]);
    lua_getfield(L, entry, "maps");
    lua_rawseti(L, LUA_REGISTRYINDEX, game->tables[GAME_SAVED_MAPS]);
    lua_getfield(L, entry, "streams");
    for (lua_Integer i = 1, count = sandbox_push_keys(L, entry + 1); i <= count; i++, lua_pop(L, 2)) {
        lua_rawgeti(L, entry + 2, i);
        const char *name = lua_tostring(L, -1);
        uint64_t state = get_integer(L, entry + 1, name);
        random_push_stream(L, name)->state = state;
    }
    read_music(L, entry, &world->music);
    read_input(L, entry, &world->input);
    clock_read_entry(L, entry);
    screen_read_entry(L, entry);
    lua_settop(L, entry);
}

void forget_saved(lua_State *L, GameTable table, const char *id) {
    int saved = push_game_table(L, table);
    if (id) {
        lua_pushnil(L);
        lua_setfield(L, saved, id);
    } else {
        lua_newtable(L);
        lua_rawseti(L, LUA_REGISTRYINDEX, game_of(L)->tables[table]);
    }
    lua_pop(L, 1);
}
