// A running game: a world and its scripts in one arena. This is all of the script layer that the app needs.
// Several may run at once.
#pragma once

#include "script/config.h"
#include "sim/world.h"

typedef struct Game Game;

// What it points to must outlive the game.
typedef struct GameDef {
    const Config *config;
    Assets *assets;
    Pool *pool;
    SimdLevel simd;
    Watch *watch;
    uint64_t seed;
    const char *scene; // NULL for main.lua
    const char *args;  // a Lua expression, { args = ... } in the codec's text, or NULL
} GameDef;

// No script runs before the first tick. A scene that cannot be started shows as a fault.
Game *game_create(GameDef def);
void game_destroy(Game *game);

// Appends to `outbox`. False when the game has failed. After that, or after it quits, a tick does nothing.
bool game_tick(Game *game, const Journal *journal, Outbox *outbox);
// Posts what has changed in the profile and the settings, as a tick does now and then. For when the game is closed.
void game_flush(Game *game, Outbox *outbox);
// NULL unless it has failed.
const Fault *game_fault(const Game *game);
const World *game_world(const Game *game);

// The world's hash, with `vars`, scenes' arguments, the random streams and actors' own fields. It changes nothing that
// a script can see. `cost` is as for world_hash, and may be NULL.
uint64_t game_hash(Game *game, uint64_t *cost);

// Between ticks.
void game_snapshot(const Game *game, Buffer *snapshot);
void game_restore(Game *game, const Buffer *snapshot);
size_t game_live_bytes(const Game *game);

// The running scene's oldest actor of that name, or 0.
Handle game_named_actor(Game *game, const char *name);
// Lets a test look into the running scene between ticks. `request` and `reply` are tables in the codec's text:
// { path = { "vars", "gold" } } is answered with { value } or, for what cannot be copied simply, { live = true };
// `copy = true` asks for the contents of such a thing, `value = { v }` assigns, and `call = { n = 1, "x" }` calls it;
// { code = "return 1" } runs code. False when the game has failed.
bool game_reach(Game *game, const Buffer *request, Buffer *reply, Outbox *outbox);
