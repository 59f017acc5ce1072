#include "script/actor.h"
#include "script/codec.h"
#include "script/environment.h"
#include "script/map.h"
#include "script/saves.h"
#include "script/stage.h"

#include <string.h>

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
    if (lua_getfield(L, entry, "music") != LUA_TSTRING || !assets_exist(assets_of(L), ASSET_MUSIC, lua_tostring(L, -1)))
        return;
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

// The session carries the screen's effects on as they are. A save has only the tint that they were heading for.
static void write_tint(lua_State *L, int entry, const Screen *screen) {
    set_integer(L, entry, "tint", screen->washes[WASH_TINT].to);
    set_integer(L, entry, "glow", screen->washes[WASH_GLOW].to);
}

static void read_tint(lua_State *L, int entry, World *world) {
    screen_wash(world, WASH_TINT, (Color)get_integer(L, entry, "tint"), (Transition){0});
    screen_wash(world, WASH_GLOW, (Color)get_integer(L, entry, "glow"), (Transition){0});
}

// The tables of an entry that the game keeps as they are.
static const struct {
    const char *key;
    GameTable table;
} TABLES[] = {{"actors", GAME_SAVED_ACTORS}, {"maps", GAME_SAVED_MAPS}, {"states", GAME_SAVED_STATES}};

// What even a new game carries on with.
static void write_common(lua_State *L, int entry) {
    const Game *game = game_of(L);
    set_integer(L, entry, "seed", game->seed);
    set_integer(L, entry, "random", game->world.random.state);
    set_integer(L, entry, "migrated", (uint64_t)saves_migrated(L));
    entry_push_streams(L);
    lua_setfield(L, entry, "streams");
    write_music(L, entry, &game->world.music);
}

// They are the outermost scene's, and see its actors even when a called scene saves.
static void call_preparers(lua_State *L) {
    Game *game = game_of(L);
    const Context caller = game->context;
    game->context = (Context){.scene = game->world.scenes[0]};
    int all = push_scene_table(L, game->context.scene, SCENE_PREPARERS);
    bool sound = true;
    for (lua_Integer i = 1; sound && lua_rawgeti(L, all, i) != LUA_TNIL; i++) sound = sandbox_try(L, 0, 0);
    game->context = caller;
    if (!sound) lua_error(L);
    lua_settop(L, all - 1);
}

void entry_write(lua_State *L, Buffer *out) {
    call_preparers(L);
    const Game *game = game_of(L);
    const World *world = &game->world;
    int entry = lua_gettop(L);
    write_common(L, entry);
    environment_push_vars(L, world_scene(world));
    check_table(L, -1, "vars");
    lua_setfield(L, entry, "vars");
    set_integer(L, entry, "played", (uint64_t)game->saving.played + world->ticks);
    set_integer(L, entry, "autosaves", game->saving.autosaves);
    clock_write_entry(L, entry);
    write_tint(L, entry, &world->screen);
    for (int depth = 0; depth < world->depth; depth++) map_keep_saved(L, world->scenes[depth]);
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        push_game_table(L, TABLES[i].table);
        lua_setfield(L, entry, TABLES[i].key);
    }
    actor_push_saved(L, world->scenes[0]);
    lua_pushvalue(L, -1);
    lua_setfield(L, entry, "actors");
    codec_write(L, entry, (CodecDef){CODEC_SAVE, .lenient = lua_gettop(L)}, out);
    // The game may play on, and a map that is in use is its own record.
    for (int depth = 0; depth < world->depth; depth++)
        if (script_of(world->scenes[depth])->map_id)
            forget_saved(L, GAME_SAVED_MAPS, script_of(world->scenes[depth])->map_id);
    lua_settop(L, entry);
}

void entry_write_new_game(lua_State *L, Buffer *out) {
    write_common(L, lua_gettop(L));
    set_integer(L, lua_gettop(L), "migrated", (uint64_t)saves_count_migrations(L));
    codec_write(L, -1, (CodecDef){.mode = CODEC_SAVE}, out);
}

void entry_check(lua_State *L) {
    static const char *const KEYS[] = {"vars", "actors", "maps", "states", "streams"};
    int entry = lua_gettop(L);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++, lua_settop(L, entry))
        if (lua_getfield(L, entry, KEYS[i]) != LUA_TNIL) check_table(L, -1, KEYS[i]);
    if (lua_getfield(L, entry, "run") != LUA_TNIL && !strchr(check_text(L, -1, "run"), '.'))
        sandbox_error(L, "'run' is damaged");
    lua_getfield(L, entry, "scene");
    const char *scene = stage_push_name(L, check_text(L, -1, "scene"));
    if (lua_getfield(L, entry, "entrance") != LUA_TNIL) stage_find_entrance(L, scene, check_text(L, -1, "entrance"));
    lua_settop(L, entry);
}

void session_write(lua_State *L, Arrival arrival) {
    Game *game = game_of(L);
    stored_flush(L);
    lua_newtable(L);
    int session = lua_gettop(L);
    set_integer(L, session, "arrival", arrival);
    set_integer(L, session, "width", (uint64_t)game->world.width);
    set_integer(L, session, "height", (uint64_t)game->world.height);
    set_integer(L, session, "letters", (uint64_t)game->saving.letters);
    set_integer(L, session, "locked", locks_of_sequence(&scene_of(L)->locks, game->context.sequence, false));
    write_input(L, session, &game->world.input);
    screen_write_entry(L, session);
    text_write_entry(L, session);
    stored_write_session(L, session);
    codec_write(L, session, (CodecDef){.mode = CODEC_SAVE}, &game->outside->session);
    lua_settop(L, session - 1);
}

// `locked` gets the players whom the sequence that left was holding.
static Arrival read_session(lua_State *L, uint64_t *locked) {
    Game *game = game_of(L);
    codec_read(L, game->outside->session.data, game->outside->session.size);
    int session = lua_gettop(L);
    game->world.width = (int)get_integer(L, session, "width");
    game->world.height = (int)get_integer(L, session, "height");
    game->saving.letters = (int32_t)get_integer(L, session, "letters");
    text_read_entry(L, session);
    read_input(L, session, &game->world.input);
    screen_read_entry(L, session);
    stored_read_session(L, session);
    *locked = get_integer(L, session, "locked");
    Arrival arrival = (Arrival)get_integer(L, session, "arrival");
    lua_settop(L, session - 1);
    return arrival;
}

static void read_streams(lua_State *L, int entry) {
    luaL_getsubtable(L, entry, "streams");
    for (lua_Integer i = 1, count = sandbox_push_keys(L, entry + 1); i <= count; i++, lua_pop(L, 2)) {
        lua_rawgeti(L, entry + 2, i);
        const char *name = check_text(L, -1, "a random stream's name");
        uint64_t state = get_integer(L, entry + 1, name);
        random_push_stream(L, name)->state = state;
    }
}

void entry_read(lua_State *L) {
    Game *game = game_of(L);
    World *world = &game->world;
    uint64_t locked;
    Arrival arrival = read_session(L, &locked);
    codec_read(L, game->outside->entry.data, game->outside->entry.size);
    int entry = lua_gettop(L);
    game->seed = get_integer(L, entry, "seed");
    world->random.state = get_integer(L, entry, "random");
    game->saving.played = (int64_t)(get_integer(L, entry, "played") - world->ticks);
    game->saving.migrated = (int64_t)get_integer(L, entry, "migrated");
    game->saving.autosaves = get_integer(L, entry, "autosaves");
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        luaL_getsubtable(L, entry, TABLES[i].key);
        lua_rawseti(L, LUA_REGISTRYINDEX, game->tables[TABLES[i].table]);
    }
    read_streams(L, entry);
    read_music(L, entry, &world->music);
    if (arrival != ARRIVAL_BY_GOING) read_tint(L, entry, world);
    if (arrival != ARRIVAL_AFRESH) clock_read_entry(L, entry);
    luaL_getsubtable(L, entry, "vars");
    lua_pushboolean(L, arrival == ARRIVAL_BY_GOING);
    lua_setfield(L, entry, "arrival");
    set_integer(L, entry, "locked", arrival == ARRIVAL_BY_GOING ? locked : 0);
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
