#include "sim/lights.h"

#include "base/hash.h"
#include "sim/beam.h"
#include "sim/world.h"

#include <math.h>

// A script that moves a light farther in one step means it to jump.
static const double LONGEST_GLIDE = 24;

Light light_plain(void) {
    return (Light){
        .color = 0xffffd8b4, .radius = 64, .strength = 1, .glow = 0.15, .cone = 360, .shadows = true, .visible = true};
}

bool light_alive(const Scene *scene, const Light *light) {
    return light && light->handle && (!light->on || actors_find(&scene->actors, light->on));
}

void light_index(Scene *scene, const Light *light) {
    const Actor *actor = actors_find(&scene->actors, light->on);
    Point at = actor ? point_along(actor->at, light->at, 1) : light->at;
    // An actor is drawn up to half a level from the ground that it lights.
    double slack = actor ? fabs(actor->z) + (scene->map ? scene->map->level_height / 2 : 0) : 0;
    grid_place(&scene->lights.grid, scene->arena, handle_slot(light->handle),
               box_around(at, light->radius, light->radius + slack));
}

// From -180 to 180.
static double turn_between(double from, double to) {
    return remainder(to - from, 360);
}

// Its angle is the finer, but a script may have made it face another way.
static double heading_of(const Actor *actor) {
    double facing = 90.0 * actor->facing;
    return fabs(turn_between(facing, actor->angle)) < 50 ? actor->angle : facing;
}

Light *lights_add(Scene *scene, Light light) {
    Lights *lights = &scene->lights;
    uint32_t slot =
        lights->free_slots.count ? lights->free_slots.items[--lights->free_slots.count] : lights->slots.count;
    if (slot == lights->slots.count) LIST_ADD(scene->arena, lights->slots) = (Light){0};
    const Actor *actor = actors_find(&scene->actors, light.on);
    if (actor && !light.aimed) light.angle = heading_of(actor);
    light.handle = world_new_handle(scene->world, slot);
    light.stepped_at = light.at;
    light.stepped_angle = light.angle;
    lights->slots.items[slot] = light;
    light_index(scene, &light);
    return &lights->slots.items[slot];
}

void lights_remove(Scene *scene, Light *light) {
    grid_remove(&scene->lights.grid, handle_slot(light->handle));
    LIST_ADD(scene->arena, scene->lights.free_slots) = handle_slot(light->handle);
    *light = (Light){0};
}

// A cone swings round after its actor in a few ticks.
static void follow_heading(Light *light, const Actor *actor) {
    double heading = heading_of(actor), turn = turn_between(light->angle, heading);
    light->angle = fabs(turn) < 1 ? heading : remainder(light->angle + turn * 0.3, 360);
}

void lights_step(Scene *scene) {
    Lights *lights = &scene->lights;
    lights->fade_left = MAX(0, lights->fade_left - 1);
    LIST_EACH (light, lights->slots) {
        const Actor *actor = actors_find(&scene->actors, light->on);
        if (light->on && !actor) lights_remove(scene, light);
        if (!light->handle) continue;
        if (actor && !light->aimed && light->cone < 360) follow_heading(light, actor);
        if (actor) light_index(scene, light);
        light->moved = point_minus(light->at, light->stepped_at);
        if (MAX(fabs(light->moved.x), fabs(light->moved.y)) > LONGEST_GLIDE) light->moved = (Point){0, 0};
        light->turned = light->angle == light->stepped_angle ? 0 : turn_between(light->stepped_angle, light->angle);
        light->stepped_at = light->at;
        light->stepped_angle = light->angle;
    }
}

static int compare_slots(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

void lights_near(const Lights *lights, Arena *arena, Box box, SlotList *found) {
    grid_find(&lights->grid, arena, box, found);
    LIST_SORT(*found, compare_slots);
}

const Scene *lights_backdrop(const Scene *scene) {
    while (scene->overlay && handle_slot(scene->handle) > 0)
        scene = scene->world->scenes[handle_slot(scene->handle) - 1];
    return scene;
}

void lights_fix_ambient(Scene *scene, Color color, double over) {
    Lights *lights = &scene->lights;
    lights->faded_from = lights_ambience(scene);
    lights->fixed = color;
    lights->clocked = !color;
    lights->fade_length = lights->fade_left = over;
}

Ambience lights_ambience(const Scene *scene) {
    const Lights *lights = &scene->lights;
    Color fixed = lights->fixed || lights->clocked || scene->map ? lights->fixed : COLOR_WHITE;
    Ambience goal = fixed ? ambience_of(fixed) : calendar_ambience(&scene->world->calendar);
    return lights->fade_left > 0 ? ambience_mix(goal, lights->faded_from, lights->fade_left / lights->fade_length)
                                 : goal;
}

double lights_at(Scene *scene, Point place) {
    return lights_read(scene, place, scene->arena, &scene->lights.found);
}

double lights_read(const Scene *scene, Point place, Arena *arena, SlotList *found) {
    const Lights *lights = &scene->lights;
    Ambience ambience = lights_ambience(scene);
    if (ambience_brightness(ambience) == 1) return 1;
    Ambience sum = ambience;
    lights_near(lights, arena, box_around(place, 0, 0), found);
    LIST_EACH (slot, *found) {
        const Light *light = &lights->slots.items[*slot];
        Ambience added = light_addition(scene, light, ambience);
        if (ambience_brightness(added) == 0) continue;
        Beam beam = beam_of(scene, light, 0);
        double share = spread_at(&beam.spread, (float)(place.x - beam.center.x), (float)(place.y - beam.center.y));
        if (share == 0 || !beam_reaches(&beam, place)) continue;
        Ambience replaced = light_replacement(added, ambience);
        for (int i = 0; i < 3; i++) {
            double gain = added.parts[i] - (sum.parts[i] - ambience.parts[i]) * replaced.parts[i];
            sum.parts[i] = MIN(1, sum.parts[i] + gain * share);
        }
    }
    return ambience_brightness(sum);
}

uint64_t lights_hash(const Scene *scene, uint64_t hash) {
    const Lights *lights = &scene->lights;
    const Ambience *from = &lights->faded_from;
    hash = HASH_NUMBERS(hash, lights->fixed, lights->clocked, lights->fade_length, lights->fade_left, from->parts[0],
                        from->parts[1], from->parts[2], from->darkness);
    LIST_EACH (light, lights->slots) {
        if (!light->handle) continue;
        hash = HASH_WORDS(hash, light->handle, light->on, light->color, light->aimed, light->shadows, light->at_night,
                          light->visible);
        hash = HASH_NUMBERS(hash, light->at.x, light->at.y, light->radius, light->strength, light->flicker, light->glow,
                            light->cone, light->angle, light->above);
    }
    return hash;
}

void lights_free(Scene *scene) {
    Lights *lights = &scene->lights;
    LIST_FREE(scene->arena, lights->slots);
    LIST_FREE(scene->arena, lights->free_slots);
    LIST_FREE(scene->arena, lights->found);
    grid_free(&lights->grid, scene->arena);
}
