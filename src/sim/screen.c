#include "sim/screen.h"

#include "sim/world.h"

#include <math.h>

static const Color HUE = 0xffffff;

void screen_init(Screen *screen) {
    *screen = (Screen){0};
    for (WashKind kind = 0; kind < WASH_COUNT; kind++)
        screen->washes[kind].layer = kind == WASH_FADE ? LAYER_FADE : LAYER_TINT;
}

const Scene *screen_base_scene(const World *world) {
    int depth = world->depth - 1;
    while (depth > 0 && world->scenes[depth]->overlay) depth--;
    return world->scenes[depth];
}

Color screen_color(const World *world, WashKind kind, double lag) {
    const Wash *wash = &world->screen.washes[kind];
    return color_mix(wash->from, wash->to, transition_amount(&wash->time, (double)world->ticks - lag));
}

void screen_wash(World *world, WashKind kind, Color to, Transition time) {
    Wash *wash = &world->screen.washes[kind];
    Color from = screen_color(world, kind, 0);
    // A clear colour has no hue of its own to pass through.
    *wash = (Wash){time, from > HUE ? from : to & HUE, to > HUE ? to : from & HUE, wash->layer};
    if (kind == WASH_FADE) world->screen.faded_scene = screen_base_scene(world)->handle;
}

void screen_step(Scene *scene) {
    World *world = scene->world;
    const Wash *fade = &world->screen.washes[WASH_FADE];
    if (!world->stopped && fade->to > HUE && world->screen.faded_scene != screen_base_scene(world)->handle)
        screen_wash(world, WASH_FADE, 0, (Transition){(double)world->ticks, fade->time.length, fade->time.ease});
}

Point screen_shake_reach(const World *world, double lag) {
    double left = 1 - transition_amount(&world->screen.shake_time, (double)world->ticks - lag);
    return point_along((Point){0, 0}, world->screen.shake, left);
}

void screen_shake(World *world, Point strength, Transition time) {
    Point now = screen_shake_reach(world, 0);
    if (isfinite(time.length) && (strength.x > 0 || strength.y > 0))
        strength = (Point){MAX(strength.x, now.x), MAX(strength.y, now.y)};
    world->screen.shake = strength;
    world->screen.shake_time = time;
}

// Each swing goes to the other side, by half the reach or more, so that even a short shake shows.
static double swing_end(uint64_t swing, uint64_t period) {
    Random own = random_seeded(swing * 4 + period);
    return (swing % 2 ? 0.5 : -0.5) * (1 + random_unit(&own));
}

static double swing_at(double now, uint64_t period) {
    double swings = MAX(0, now) / (double)period;
    double from = swing_end((uint64_t)swings, period), to = swing_end((uint64_t)swings + 1, period);
    return from + (to - from) * (swings - floor(swings));
}

Point screen_shake_swing(const World *world, double lag) {
    double now = (double)world->ticks - lag;
    return (Point){swing_at(now, 2), swing_at(now, 3)};
}

uint64_t screen_hash(const Screen *screen, uint64_t hash) {
    for (const Wash *wash = screen->washes; wash < screen->washes + WASH_COUNT; wash++)
        hash = HASH_NUMBERS(transition_hash(&wash->time, hash), wash->from, wash->to, wash->layer);
    hash = HASH_NUMBERS(transition_hash(&screen->shake_time, hash), screen->shake.x, screen->shake.y);
    return hash_add(hash, screen->faded_scene);
}
