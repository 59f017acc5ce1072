// A world: everything that a tick reads and changes. It lives wholly in its arena, and reaches scripts only through
// WorldScript and the machine only through Host.
#pragma once

#include "base/pool.h"
#include "base/random.h"
#include "sim/calendar.h"
#include "sim/hits.h"
#include "sim/input.h"
#include "sim/outbox.h"
#include "sim/scene.h"
#include "sim/screen.h"
#include "sim/triggers.h"

enum { MAX_SCENE_DEPTH = 32, MAX_NAMES = 64, MAX_SCREEN_SIDE = 8192 };

// Lent by the app, and outside every snapshot. None of it may change a result.
typedef struct Host {
    Assets *assets;
    Pool *pool;
    SimdLevel simd;
    Outbox *outbox;
    struct Paths *paths;
} Host;

// Any of these may add and remove actors, bullets and sequences, or stop the world.
typedef struct WorldScript {
    void (*run)(Scene *scene, Sequence *sequence);
    // Runs every sequence that is due in the clock's tick, with those that become due meanwhile.
    void (*run_due)(Scene *scene, ClockId clock);
    // Brings `kind_listens` up to date.
    void (*prepare_events)(Scene *scene);
    // False is a veto. It may change the damage.
    bool (*allow_hit)(Scene *scene, Hit *hit);
    void (*touch)(Scene *scene, const Touch *touch);
    void (*die)(Scene *scene, Handle actor);
    // No event will name this removed actor again.
    void (*forget)(Scene *scene, Handle actor);
    // Queues the actor's handler of that name, if it has one, with another actor and a word, either of which may be
    // none. It runs no script.
    void (*notify)(Scene *scene, Handle actor, const char *handler, Handle other, const char *word);
    // Queues a trigger's handler in the same way, with a lock on the hero's player.
    void (*trigger)(Scene *scene, Handle actor, Trigger trigger, Handle hero);
    // For the first time in this scene, there is something that a player could talk to.
    void (*prompt)(Scene *scene);
} WorldScript;

// Small numbers for the names that a game makes up.
typedef struct Names {
    char *texts[MAX_NAMES];
    int count;
} Names;

// The app's mixer follows this.
typedef struct MusicState {
    AssetId id; // 0 for silence
    double volume, fade;
    bool loop;
} MusicState;

struct World {
    Arena *arena;
    const Host *host;
    const WorldScript *script;
    uint64_t ticks; // completed since the game began
    uint64_t generation, bullets_fired;
    int width, height, players;
    Input input;
    Random random;
    MusicState music;
    Calendar calendar;
    Screen screen;
    LanguageCode language;
    Names teams, layers;
    Scene *scenes[MAX_SCENE_DEPTH]; // each called by the one before; only the last one runs
    int depth;
    bool stopped;   // the rest of this tick is abandoned: the scene is being left, or has failed
    bool calling;   // the running scene finishes this step, then gives way to one that it called
    Error overload; // why the world stopped itself, or ""
};

void world_init(World *world, Arena *arena, const Host *host, const WorldScript *script);
// The caller checks MAX_SCENE_DEPTH.
Scene *world_push_scene(World *world);
void world_pop_scene(World *world);
// The press that ended one scene must not also act in the next.
void world_forget_input(World *world);
void world_overload(World *world, const char *format, ...) PRINTF_LIKE(2, 3);
// Of the logical state: nothing in it depends on addresses, the collector or the machine. `cost` grows by about the
// nanoseconds that it took, worked out from counts alone.
uint64_t world_hash(const World *world, uint64_t *cost);

static inline Scene *world_scene(const World *world) {
    return world->scenes[world->depth - 1];
}

// NULL once the scene has finished.
static inline Scene *world_find_scene(const World *world, Handle handle) {
    uint32_t depth = handle_slot(handle);
    return depth < (uint32_t)world->depth && world->scenes[depth]->handle == handle ? world->scenes[depth] : NULL;
}

static inline Handle world_new_handle(World *world, uint32_t slot) {
    return handle_make(++world->generation, slot);
}

// Adds the name if need be; -1 when there is no room.
int names_add(Names *names, Arena *arena, const char *text);
