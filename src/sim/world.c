#include "sim/world.h"

#include "base/hash.h"

#include <stdarg.h>
#include <stdio.h>

static int names_find(const Names *names, const char *text) {
    for (int i = 0; i < names->count; i++)
        if (strcmp(names->texts[i], text) == 0) return i;
    return -1;
}

int names_add(Names *names, Arena *arena, const char *text) {
    int known = names_find(names, text);
    if (known >= 0 || names->count == MAX_NAMES) return known;
    names->texts[names->count] = arena_copy_text(arena, text);
    return names->count++;
}

void world_init(World *world, Arena *arena, const Host *host, const WorldScript *script) {
    *world = (World){.arena = arena, .host = host, .script = script};
    calendar_init(&world->calendar);
    screen_init(&world->screen);
    names_add(&world->teams, arena, "");
    names_add(&world->teams, arena, "enemy");
    names_add(&world->layers, arena, "body");
    names_add(&world->layers, arena, "area");
}

void world_forget_input(World *world) {
    for (ClockId clock = 0; clock < CLOCK_COUNT; clock++) input_forget_news(&world->input, clock);
}

Scene *world_push_scene(World *world) {
    Scene *scene = scene_create(world, world_new_handle(world, (uint32_t)world->depth));
    return world->scenes[world->depth++] = scene;
}

void world_pop_scene(World *world) {
    scene_destroy(world->scenes[--world->depth]);
}

void world_overload(World *world, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(world->overload.text, sizeof world->overload.text, format, arguments);
    va_end(arguments);
    world->stopped = true;
}

static uint64_t names_hash(const Names *names, uint64_t hash) {
    for (int i = 0; i < names->count; i++) hash = hash_add(hash, hash_text(names->texts[i]));
    return hash;
}

uint64_t world_hash(const World *world, uint64_t *cost) {
    uint64_t hash = HASH_WORDS(0, world->ticks, world->bullets_fired, (uint64_t)world->width, (uint64_t)world->height,
                               (uint64_t)world->players, world->random.state, world->music.id, world->music.loop,
                               hash_bytes(&world->input, sizeof world->input));
    hash = HASH_NUMBERS(hash, world->music.volume, world->music.fade);
    hash = screen_hash(&world->screen, calendar_hash(&world->calendar, hash));
    hash = hash_add(hash, hash_text(world->language.text));
    hash = names_hash(&world->teams, names_hash(&world->layers, hash));
    for (int depth = 0; depth < world->depth; depth++) {
        const Scene *scene = world->scenes[depth];
        hash = scene_hash(scene, hash);
        *cost += 2 * (uint64_t)scene->bullets.live_count + 100 * (uint64_t)actors_count(&scene->actors) +
                 3 * (uint64_t)schedule_count(&scene->schedule);
    }
    return hash;
}
