#include "sim/scene.h"

#include "base/hash.h"
#include "sim/fog.h"
#include "sim/motion.h"
#include "sim/world.h"

Scene *scene_create(World *world, Handle handle) {
    Scene *scene = arena_new(world->arena, sizeof *scene);
    scene->world = world;
    scene->arena = world->arena;
    scene->handle = handle;
    scene->background = COLOR_BLACK;
    scene->speed = TIME_TICK;
    for (int i = 0; i < CLOCK_COUNT; i++) scene->schedule.clocks[i].tick = -1;
    return scene;
}

void scene_destroy(Scene *scene) {
    schedule_free(scene);
    actors_free(scene);
    bullets_free(scene);
    map_destroy(scene->map);
    made_tiles_free(&scene->made_tiles, scene->arena);
    tile_animations_free(scene);
    palettes_free(scene);
    lights_free(scene);
    weather_free(scene);
    posters_free(scene);
    senses_free(scene);
    LIST_FREE(scene->arena, scene->touching);
    LIST_FREE(scene->arena, scene->locks.all);
    for (int i = 0; i < CLOCK_COUNT; i++) picture_free(&scene->pictures[i], scene->arena);
    arena_free(scene->arena, scene);
}

void scene_set_speed(Scene *scene, double speed) {
    scene->speed = (Time)(speed * (double)TIME_TICK);
    if (scene->speed == TIME_TICK) scene->ahead = MIN(scene->ahead, 0);
}

static void begin_step(Scene *scene) {
    clock_advance(&scene->schedule.clocks[CLOCK_WORLD]);
    scene->pictures[CLOCK_WORLD].stale = true;
    motion_begin_step(scene);
    planning_begin_step(&scene->planning);
    cameras_begin_step(scene);
}

// Everything is found before any handler runs, so no handler changes what happened in this step.
static void collide(Scene *scene) {
    World *world = scene->world;
    FlaggedList flagged = {0};
    HitList hits = {0};
    TouchList touches = {0};
    world->script->prepare_events(scene);
    flight_step(scene, &flagged);
    hits_find(scene, &flagged, &hits);
    touches_find(scene, &touches);
    HandleList gone = scene->actors.removed;
    scene->actors.removed = (HandleList){0};

    hits_play(scene, &hits);
    flight_finish(scene, &flagged);
    LIST_EACH (touch, touches)
        if (!world->stopped) world->script->touch(scene, touch);
    LIST_EACH (handle, gone) world->script->forget(scene, *handle);
    LIST_FREE(scene->arena, flagged);
    LIST_FREE(scene->arena, hits);
    LIST_FREE(scene->arena, touches);
    LIST_FREE(scene->arena, gone);
}

static void run_jobs(Scene *scene, ClockId clock, bool early) {
    scene->world->script->run_due(scene, clock);
    schedule_run_jobs(scene, clock, early);
    scene->world->script->run_due(scene, clock);
}

static void finish_clock(Scene *scene, ClockId clock) {
    if (scene->world->stopped) return;
    picture_freshen(&scene->pictures[clock]);
    input_forget_news(&scene->world->input, clock);
}

// The actors of locked players move as if no button were down.
static void move(Scene *scene) {
    if (!scene->locks.players) {
        motion_step(scene);
        return;
    }
    const Input whole = scene->world->input;
    input_silence(&scene->world->input, scene->locks.players);
    motion_step(scene);
    scene->world->input = whole;
}

static void step(Scene *scene) {
    begin_step(scene);
    triggers_talk(scene);
    run_jobs(scene, CLOCK_WORLD, true);
    if (!scene->world->stopped) {
        move(scene);
        triggers_touch(scene);
        senses_step(scene);
        collide(scene);
    }
    run_jobs(scene, CLOCK_WORLD, false);
    cameras_step(scene);
    calendar_step(scene);
    lights_step(scene);
    fog_step(scene);
    weather_step(scene);
    finish_clock(scene, CLOCK_WORLD);
}

void scene_tick(Scene *scene) {
    clock_advance(&scene->schedule.clocks[CLOCK_ALWAYS]);
    scene->pictures[CLOCK_ALWAYS].stale = true;
    scene->advanced = scene->paused ? 0 : scene->speed;
    // What is pressed in a pause menu is not meant for the world behind it.
    if (!scene->advanced) input_forget_news(&scene->world->input, CLOCK_WORLD);
    scene->ahead -= scene->advanced;
    bool heard = !scene->advanced || scene->ahead < 0;
    while (scene->ahead < 0) {
        scene->ahead += TIME_TICK;
        if (!scene->paused && !scene->world->stopped && !scene->world->calling) step(scene);
    }
    run_jobs(scene, CLOCK_ALWAYS, true);
    run_jobs(scene, CLOCK_ALWAYS, false);
    posters_step(scene);
    screen_step(scene);
    finish_clock(scene, CLOCK_ALWAYS);
    if (heard) locks_settle(&scene->locks, &scene->schedule);
}

double scene_lag(const Scene *scene, double tick_lag) {
    double lag = ((double)scene->ahead + tick_lag * (double)scene->advanced) / (double)TIME_TICK;
    return scene->advanced > TIME_TICK ? MIN(1, lag) : lag;
}

uint64_t scene_hash(const Scene *scene, uint64_t hash) {
    hash = HASH_WORDS(hash, scene->map_id, scene->background, scene->overlay, scene->paused, (uint64_t)scene->speed,
                      (uint64_t)scene->ahead, scene->muted, scene->prompting);
    hash = posters_hash(scene, cameras_hash(scene, hash));
    hash = made_tiles_hash(&scene->made_tiles, map_hash(scene->map, hash));
    hash = palettes_hash(scene, tile_animations_hash(scene, hash));
    hash = weather_hash(scene, lights_hash(scene, hash));
    hash = schedule_hash(&scene->schedule, hash);
    hash = actors_hash(&scene->actors, planning_hash(&scene->planning, hash));
    hash = locks_hash(&scene->locks, touches_hash(&scene->touching, hash));
    return bullets_hash(scene, senses_hash(&scene->senses, hash));
}
