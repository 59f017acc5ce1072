// Which animation an actor shows, and which way it faces.
#include "sim/actors.h"

#include "base/random.h"

#include <string.h>

const char *const FACING_NAMES[] = {"right", "down", "left", "up", NULL};

typedef struct Shown {
    const Animation *animation; // NULL for none
    bool mirrored;
} Shown;

static const Animation *find_facing(const Sprite *sprite, const char *name, int facing) {
    char full[ANIMATION_NAME_SIZE];
    size_t length = strlen(name), rest = strlen(FACING_NAMES[facing]) + 1;
    if (length + 1 + rest > sizeof full) return NULL;
    memcpy(full, name, length + 1);
    full[length] = '_';
    memcpy(full + length + 1, FACING_NAMES[facing], rest);
    return sprite_animation(sprite, full);
}

bool actor_mirrors(const Actor *actor) {
    return actor->mirror == MIRROR_ALWAYS || (actor->mirror == MIRROR_USUAL && actor->movement == MOVEMENT_PLATFORM);
}

static Shown find_sideways(const Actor *actor, const char *name) {
    int side = actor->faces_left ? FACING_LEFT : FACING_RIGHT;
    const Animation *own = find_facing(actor->look.sprite, name, side);
    if (own || actor->mirror == MIRROR_NEVER) return (Shown){own, false};
    return (Shown){find_facing(actor->look.sprite, name, direction_opposite(side)), true};
}

static Shown find_shown(const Actor *actor, const char *name) {
    const Sprite *sprite = actor->look.sprite;
    Shown plain = {NULL, actor->faces_left && actor_mirrors(actor)};
    if (!sprite || !sprite->animation_count) return plain;
    bool sideways = actor->facing == FACING_RIGHT || actor->facing == FACING_LEFT;
    Shown shown = sideways ? find_sideways(actor, name) : (Shown){find_facing(sprite, name, actor->facing), false};
    if (shown.animation) return shown;
    if ((plain.animation = sprite_animation(sprite, name))) return plain;
    // A sheet that is drawn only from the side keeps to the side that it last faced.
    if (!sideways && !find_facing(sprite, "walk", actor->facing)) shown = find_sideways(actor, name);
    return shown.animation ? shown : plain;
}

// It turns `flip_x` over, and so leaves a flip that the maker asked for to work on top.
static void show(Actor *actor, Shown shown) {
    actor->look.animation = shown.animation;
    actor->look.flip_x ^= shown.mirrored != actor->mirrored;
    actor->mirrored = shown.mirrored;
}

bool actor_play(Actor *actor, const char *name) {
    Shown shown = find_shown(actor, name);
    if (!shown.animation) return false;
    if (shown.animation != actor->look.animation || !shown.animation->loop) actor->animation_age = 0;
    show(actor, shown);
    actor->acting = true;
    actor->performing = false;
    return true;
}

bool actor_can_play(const Actor *actor, const char *name) {
    bool found = find_shown(actor, name).animation;
    for (int facing = 0; actor->look.sprite && FACING_NAMES[facing] && !found; facing++)
        found = find_facing(actor->look.sprite, name, facing);
    return found;
}

uint32_t actor_perform(Actor *actor, const char *name) {
    Shown shown = find_shown(actor, name);
    if (!shown.animation) return 0;
    show(actor, shown);
    actor->animation_age = 0;
    actor->acting = false;
    actor->performing = true;
    return animation_length(shown.animation);
}

void actor_choose_animation(Actor *actor) {
    if (actor->facing == FACING_RIGHT || actor->facing == FACING_LEFT) actor->faces_left = actor->facing == FACING_LEFT;
    actor->performing = false;
    actor->still = 0;
    if (actor->acting && !actor->look.animation) show(actor, (Shown){NULL, actor->faces_left && actor_mirrors(actor)});
    if (actor->acting) return;
    Shown walk = find_shown(actor, "walk"), chosen = {0};
    if (actor->air == AIR_FALLING) chosen = find_shown(actor, "fall");
    if (actor->air && !chosen.animation) chosen = find_shown(actor, "jump");
    if (actor->walking && !chosen.animation) chosen = walk;
    if (!chosen.animation) chosen = find_shown(actor, "idle");
    if (!chosen.animation) chosen.mirrored = walk.mirrored;
    if (chosen.animation != actor->look.animation) actor->animation_age = 0;
    show(actor, chosen);
    actor->look.frame = walk.animation ? walk.animation->frames[0] : 0;
}

void actor_face(Actor *actor, Point heading) {
    Facing facing = facing_toward(heading, actor->facing);
    if (facing == actor->facing) return;
    actor->facing = (uint8_t)facing;
    actor_choose_animation(actor);
}

uint32_t actor_fidget_after(const Actor *actor) {
    // No two in a crowd at once.
    return actor->fidget_after ? actor->fidget_after : 240 + (uint32_t)(random_mix(handle_slot(actor->handle)) % 180);
}

void actor_animate(Actor *actor) {
    if (!actor->look.sprite->animation_count) return;
    bool idle = !actor->walking && !actor->air && !actor->acting && !actor->performing;
    if (idle && ++actor->still >= actor_fidget_after(actor)) {
        actor->still = 0;
        actor_perform(actor, actor->fidget ? actor->fidget : "fidget");
    }
    const Animation *animation = actor->look.animation;
    if (!animation || ++actor->animation_age <= animation_length(animation)) return;
    actor->animation_age = animation->loop ? 1 : animation_length(animation);
    // An act that is over gives way to standing or walking. A sprite that has neither stays on its last frame.
    bool over = !animation->loop && actor->acting &&
                (find_shown(actor, "idle").animation || find_shown(actor, "walk").animation);
    if (!over && !actor->performing) return;
    actor->acting = false;
    actor_choose_animation(actor);
}
