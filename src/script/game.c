#include "script/game.h"

#include "base/hash.h"
#include "script/actor.h"
#include "script/bullet.h"
#include "script/codec.h"
#include "script/environment.h"
#include "script/sequence.h"
#include "script/stage.h"

#include <stdio.h>

static const WorldScript SCRIPT = {sequence_run, sequence_run_due, actor_prepare_events, bullet_allow_hit,
                                   actor_touch,  actor_die,        actor_forget};

// About how many nanoseconds it takes to hash one entry of a Lua table.
enum { ENTRY_COST = 150 };

// Makes the arena hold a world with no scene, and a Lua state with the whole API. The game is the arena's first
// block, so it stays at one address.
static Game *open_fresh(Outside *outside) {
    arena_reset(outside->arena);
    Game *game = arena_new(outside->arena, sizeof *game);
    game->outside = outside;
    world_init(&game->world, outside->arena, &outside->host, &SCRIPT);
    game->world.players = outside->def.config->players;
    sandbox_open(&game->sandbox, outside->arena, outside->def.watch);
    game->sandbox.random = &game->world.random;

    lua_State *L = game->sandbox.main;
    for (int i = 0; i < GAME_TABLE_COUNT; i++) {
        lua_newtable(L);
        game->tables[i] = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    static void (*const OPENERS[])(lua_State *) = {
        codec_open,      api_actors_open, api_audio_open,  api_bullets_open, api_draw_open,
        api_input_open,  api_map_open,    api_random_open, api_scene_open,   api_sequences_open,
        api_signal_open, api_tween_open,  api_view_open,
    };
    for (size_t i = 0; i < COUNT_OF(OPENERS); i++) OPENERS[i](L);
    sandbox_seal(&game->sandbox);
    return game;
}

// Whatever may raise a Lua error runs through here.
static void protect(Game *game, lua_CFunction function, void *argument) {
    lua_State *L = game->sandbox.main;
    lua_pushcfunction(L, function);
    lua_pushlightuserdata(L, argument);
    sandbox_call(L, 1, 0);
}

static void push_first_args(lua_State *L, const char *text) {
    if (text[0] == '@') {
        codec_read(L, text, strlen(text));
        lua_getfield(L, -1, "args");
    } else {
        const char *code = lua_pushfstring(L, "return %s", text);
        if (sandbox_load(L, code, strlen(code), "--args") != LUA_OK) lua_error(L);
        lua_newtable(L);
        lua_setupvalue(L, -2, 1);
        lua_call(L, 0, 1);
    }
    lua_remove(L, -2);
}

static int begin_first_scene(lua_State *L) {
    const GameDef *def = &game_of(L)->outside->def;
    lua_newtable(L);
    stage_push_name(L, def->scene ? def->scene : "main");
    lua_setfield(L, -2, "scene");
    lua_newtable(L);
    lua_setfield(L, -2, "vars");
    if (def->args) {
        push_first_args(L, def->args);
        lua_setfield(L, -2, "args");
    }
    stage_begin(L);
    return 0;
}

Game *game_create(GameDef def) {
    Outside *outside = memory_alloc(sizeof *outside);
    *outside = (Outside){def, {def.assets, def.pool, def.simd, NULL}, .arena = arena_create()};
    Game *game = open_fresh(outside);
    game->seed = def.seed;
    game->world.random = random_seeded(def.seed);
    game->world.width = def.config->width;
    game->world.height = def.config->height;
    sandbox_watch_begin(&game->sandbox);
    protect(game, begin_first_scene, NULL);
    sandbox_watch_end(&game->sandbox);
    return game;
}

void game_destroy(Game *game) {
    if (!game) return;
    Outside *outside = game->outside;
    arena_destroy(outside->arena);
    buffer_free(&outside->entry);
    buffer_free(&outside->scratch);
    free(outside);
}

static int tick_scene(lua_State *L) {
    World *world = &game_of(L)->world;
    sandbox_check(L);
    scene_tick(world_scene(world));
    if (world->overload.text[0]) sandbox_fail(L, "%s", world->overload.text);
    return 0;
}

static int begin_entered_scene(lua_State *L) {
    entry_read(L);
    stage_begin(L);
    return 0;
}

static void push_change_value(lua_State *L) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, game_of(L)->change_value);
    luaL_unref(L, LUA_REGISTRYINDEX, game_of(L)->change_value);
}

static int begin_called_scene(lua_State *L) {
    const Context caller = game_of(L)->caller;
    push_change_value(L);
    environment_push_vars(L, scene_of(L));
    lua_setfield(L, -2, "vars");
    SceneScript *script = stage_begin(L)->script;
    script->caller_scene = caller.scene->handle;
    script->caller = caller.sequence;
    return 0;
}

static int return_to_caller(lua_State *L) {
    const SceneScript *script = scene_of(L)->script;
    const SequenceRef ref = {script->caller_scene, script->caller};
    lua_pushliteral(L, "vars");
    environment_push_vars(L, scene_of(L));
    stage_end(L);
    int globals = push_scene_table(L, scene_of(L), SCENE_GLOBALS) - 2;
    lua_insert(L, globals);
    lua_rawset(L, globals);

    push_change_value(L);
    Scene *scene;
    Sequence *caller = sequence_find(L, &ref, &scene);
    if (!caller) return 0;
    sequence_deliver(L, scene, caller->handle);
    sequence_queue(scene, caller);
    return 0;
}

// Only what is not saved state is carried over here; the rest comes through the entry.
static void go(Game *game) {
    const World old = game->world;
    open_fresh(game->outside);
    game->world.ticks = old.ticks;
    game->world.input = old.input;
    game->world.music.fade = old.music.fade;
    game->world.width = old.width;
    game->world.height = old.height;
    protect(game, begin_entered_scene, NULL);
}

// A scene that takes over has its tick at once, so that no frame falls between two scenes.
static void make_change(Game *game) {
    Change change = game->change;
    game->change = CHANGE_NONE;
    game->world.stopped = game->world.calling = false;
    sandbox_carry_on(&game->sandbox);
    if (change == CHANGE_GO) go(game);
    if (change == CHANGE_CALL) protect(game, begin_called_scene, NULL);
    if (change == CHANGE_FINISH) protect(game, return_to_caller, NULL);
    world_forget_input(&game->world);
}

static bool changing(const Game *game) {
    return !game->sandbox.failed && game->change != CHANGE_NONE && game->change != CHANGE_QUIT;
}

static void follow_changes(Game *game) {
    while (changing(game)) {
        make_change(game);
        if (!game->sandbox.failed) protect(game, tick_scene, NULL);
    }
    if (game->change != CHANGE_QUIT || game->sandbox.failed) return;
    game->outside->host.outbox->quit = true;
    sandbox_carry_on(&game->sandbox);
}

void game_run(Game *game, lua_CFunction function, void *argument, Outbox *outbox) {
    game->outside->host.outbox = outbox;
    sandbox_watch_begin(&game->sandbox);
    if (!game->sandbox.halted) protect(game, function, argument);
    follow_changes(game);
    sandbox_watch_end(&game->sandbox);
}

bool game_tick(Game *game, const Journal *journal, Outbox *outbox) {
    if (game->sandbox.failed || game->change == CHANGE_QUIT) return !game->sandbox.failed;
    input_apply(&game->world.input, journal);
    game_run(game, tick_scene, NULL, outbox);
    game->world.ticks++;
    return !game->sandbox.failed;
}

const Fault *game_fault(const Game *game) {
    return game->sandbox.failed ? &game->sandbox.fault : NULL;
}

const World *game_world(const Game *game) {
    return &game->world;
}

// A script may have put anything in place of its `scene`.
static void push_scene_args(lua_State *L, const Scene *scene) {
    int globals = push_scene_table(L, scene, SCENE_GLOBALS);
    lua_pushliteral(L, "scene");
    if (lua_rawget(L, globals) == LUA_TTABLE) {
        lua_pushliteral(L, "args");
        lua_rawget(L, -2);
    }
    lua_replace(L, globals);
    lua_settop(L, globals);
}

// Leaves the script's part of the state in the scratch buffer.
static int write_for_hash(lua_State *L) {
    uint64_t *cost = lua_touserdata(L, 1);
    Game *game = game_of(L);
    lua_newtable(L);
    lua_Integer count = 0;
    environment_push_vars(L, world_scene(&game->world));
    lua_rawseti(L, 2, ++count);
    entry_push_streams(L);
    lua_rawseti(L, 2, ++count);
    push_game_table(L, GAME_SAVED_ACTORS);
    lua_rawseti(L, 2, ++count);
    for (int depth = 0; depth < game->world.depth; depth++) {
        const SceneScript *script = script_of(game->world.scenes[depth]);
        uint64_t hash = HASH_NUMBERS(hash_text(script->name), script->entrance.x, script->entrance.y, script->entering);
        lua_pushinteger(L, (lua_Integer)hash);
        lua_rawseti(L, 2, ++count);
        push_scene_args(L, game->world.scenes[depth]);
        lua_rawseti(L, 2, ++count);
        actor_push_all_fields(L, game->world.scenes[depth]);
        lua_rawseti(L, 2, ++count);
    }
    *cost += ENTRY_COST * codec_write(L, 2, (CodecDef){.mode = CODEC_HASH}, &game->outside->scratch);
    return 0;
}

uint64_t game_hash(Game *game, uint64_t *cost) {
    uint64_t spent = 0, hash = hash_add(world_hash(&game->world, &spent), game->seed), serial = game->sandbox.serial;
    if (!game->sandbox.failed) {
        protect(game, write_for_hash, &spent);
        game->sandbox.serial = serial;
        const Buffer *written = &game->outside->scratch;
        hash = hash_add(hash, hash_bytes(written->data, written->size));
        spent += written->size / 8;
    }
    if (cost) *cost = spent;
    return random_mix(hash);
}

void game_snapshot(const Game *game, Buffer *snapshot) {
    arena_snapshot(game->outside->arena, snapshot);
}

void game_restore(Game *game, const Buffer *snapshot) {
    arena_restore(game->outside->arena, snapshot);
}

size_t game_live_bytes(const Game *game) {
    return arena_live_bytes(game->outside->arena);
}
