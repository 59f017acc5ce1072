#include "script/game.h"

#include "script/actor.h"
#include "script/bullet.h"
#include "script/codec.h"
#include "script/events.h"
#include "script/sequence.h"
#include "script/stage.h"
#include "script/translations.h"

#include <string.h>

static const WorldScript SCRIPT = {sequence_run,  sequence_run_due,    actor_prepare_events, bullet_allow_hit,
                                   actor_touch,   actor_die,           actor_forget,         actor_notify,
                                   trigger_queue, trigger_start_prompt};

Game *game_open_fresh(Outside *outside) {
    arena_reset(outside->arena);
    Game *game = arena_new(outside->arena, sizeof *game);
    game->outside = outside;
    game->visitors_serial = (uint64_t)1 << 56;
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
        codec_open,       api_actors_open,   api_audio_open,
        api_bullets_open, api_clock_open,    api_deg_open,
        api_draw_open,    api_input_open,    api_kit_open,
        api_lights_open,  api_map_open,      api_movement_open,
        api_palette_open, api_pictures_open, api_random_open,
        api_save_open,    api_scene_open,    api_sequences_open,
        api_signal_open,  api_text_open,     api_tile_animations_open,
        api_tween_open,   api_view_open,     api_weather_open,
    };
    for (size_t i = 0; i < COUNT_OF(OPENERS); i++) OPENERS[i](L);
    api_events_open(L); // it adds to several of those
    api_senses_open(L);
    api_settings_open(L);
    sandbox_seal(&game->sandbox);
    return game;
}

void game_protect(Game *game, lua_CFunction function, void *argument) {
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
    *outside = (Outside){def, {def.assets, def.pool, .simd = def.simd}, .arena = arena_create()};
    outside->host.paths = paths_create();
    Game *game = game_open_fresh(outside);
    game->seed = def.seed;
    game->saving.migrated = -1;
    game->world.random = random_seeded(def.seed);
    game->world.width = def.config->width;
    game->world.height = def.config->height;
    sandbox_watch_begin(&game->sandbox);
    game_protect(game, begin_first_scene, NULL);
    sandbox_watch_end(&game->sandbox);
    return game;
}

void game_destroy(Game *game) {
    if (!game) return;
    Outside *outside = game->outside;
    arena_destroy(outside->arena);
    paths_destroy(outside->host.paths);
    translations_free(outside->translations);
    buffer_free(&outside->entry);
    buffer_free(&outside->session);
    buffer_free(&outside->save);
    buffer_free(&outside->scratch);
    free(outside);
}

const Fault *game_fault(const Game *game) {
    return game->sandbox.failed ? &game->sandbox.fault : NULL;
}

const World *game_world(const Game *game) {
    return &game->world;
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
