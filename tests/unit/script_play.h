// A game folder being played without the app.
#pragma once

#include "content_folder.h"

#include "script/runtime.h"

typedef struct Play {
    Files *files;
    Config config;
    GameDef def;
    Game *game;
    Outbox outbox; // of the last tick
} Play;

// `scene` may be NULL.
static inline Play *play_open(const char *folder, const char *scene, uint64_t seed) {
    Play *play = memory_alloc(sizeof *play);
    Error error;
    Fault fault;
    play->files = files_open(&folder, 1, &error);
    if (!play->files) fail_msg("%s", error.text);
    if (!config_load(&play->config, play->files, "test", NULL, &fault)) fail_msg("%s", fault.cause);
    play->def =
        (GameDef){&play->config, assets_create(play->files), NULL, simd_supported(), NULL, seed, .scene = scene};
    play->game = game_create(play->def);
    return play;
}

static inline void play_close(Play *play) {
    game_destroy(play->game);
    outbox_free(&play->outbox);
    assets_destroy(play->def.assets);
    files_close(play->files);
    free(play);
}

static inline void expect_no_fault(const Game *game) {
    const Fault *fault = game_fault(game);
    if (fault) fail_msg("%s:%d: %s\n%s", fault->file, fault->line, fault->cause, fault->traceback);
}

static inline void play_ticks(Play *play, int count) {
    for (; count > 0; count--) {
        outbox_clear(&play->outbox);
        game_tick(play->game, &(Journal){0}, &play->outbox);
        expect_no_fault(play->game);
    }
}

static inline void collect_garbage(Game *game) {
    lua_gc(game->sandbox.main, LUA_GCCOLLECT);
}
