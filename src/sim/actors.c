#include "sim/actors.h"

#include "base/hash.h"
#include "base/maths.h"
#include "sim/world.h"

#include <math.h>
#include <stdio.h>

const char *const FACING_NAMES[] = {"right", "down", "left", "up", NULL};

static void forget_the_gone(Actors *actors) {
    uint32_t kept = 0;
    LIST_EACH (handle, actors->order)
        if (actors_find(actors, *handle)) actors->order.items[kept++] = *handle;
    actors->order.count = kept;
}

Actor *actors_add(Scene *scene) {
    Actors *actors = &scene->actors;
    if (actors->order.count > 2 * actors_count(actors) + 16) forget_the_gone(actors);
    uint32_t slot = actors->slots.count;
    if (actors->free_slots.count)
        slot = actors->free_slots.items[--actors->free_slots.count];
    else
        LIST_ADD(scene->arena, actors->slots) = (Actor){0};
    Actor *actor = &actors->slots.items[slot];
    Handle handle = world_new_handle(scene->world, slot);
    *actor = (Actor){.handle = handle, .visible = true, .facing = FACING_DOWN, .look = look_plain(LAYER_ACTORS)};
    LIST_ADD(scene->arena, actors->order) = handle;
    actor_index(scene, actor);
    return actor;
}

void actors_remove(Scene *scene, Actor *actor) {
    Actors *actors = &scene->actors;
    grid_remove(&actors->grid, handle_slot(actor->handle));
    LIST_FREE(scene->arena, actor->shapes);
    LIST_ADD(scene->arena, actors->free_slots) = handle_slot(actor->handle);
    LIST_ADD(scene->arena, actors->removed) = actor->handle;
    actor->handle = 0;
}

void actors_near(Scene *scene, Point center, double radius, uint64_t layers, HandleList *found) {
    SlotList slots = {0};
    grid_find(&scene->actors.grid, scene->arena, box_around(center, radius, radius), &slots);
    const Figure circle = {.center = center, .radius = radius};
    LIST_EACH (slot, slots) {
        const Actor *actor = &scene->actors.slots.items[*slot];
        bool near =
            !actor->shapes.count && layers == UINT64_MAX && point_length(point_minus(actor->at, center)) <= radius;
        LIST_EACH (shape, actor->shapes) {
            Figure figure = actor_figure(actor, shape);
            near = near || ((layers >> shape->layer & 1) && figures_meet(&circle, (Point){0, 0}, &figure));
        }
        if (near) LIST_ADD(scene->arena, *found) = actor->handle;
    }
    LIST_FREE(scene->arena, slots);
    LIST_SORT(*found, handle_compare);
}

void actor_index(Scene *scene, Actor *actor) {
    double reach = actor->reach;
    Box swept = box_union(box_around(actor->at, reach, reach), box_around(actor->swept_from, reach, reach));
    grid_place(&scene->actors.grid, scene->arena, handle_slot(actor->handle), swept);
}

void actor_shapes_changed(Scene *scene, Actor *actor) {
    actor->reach = 0;
    LIST_EACH (shape, actor->shapes) actor->reach = fmax(actor->reach, figure_reach(&shape->figure));
    actor_index(scene, actor);
}

Figure actor_figure(const Actor *actor, const Shape *shape) {
    Figure figure = shape->figure;
    const Look *look = &actor->look;
    if (look->flip_x || look->flip_y || look->rotation != 0) {
        Vec2 axis = maths_direction(look->rotation);
        Point *parts[] = {&figure.center, &figure.arms[0], &figure.arms[1]};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            double x = look->flip_x ? -parts[i]->x : parts[i]->x, y = look->flip_y ? -parts[i]->y : parts[i]->y;
            *parts[i] = (Point){x * axis.x - y * axis.y, x * axis.y + y * axis.x};
        }
    }
    figure.center = point_along(figure.center, actor->at, 1);
    return figure;
}

Point actor_size(const Actor *actor) {
    const Sprite *sprite = actor->look.sprite;
    Point size = sprite ? (Point){sprite->width, sprite->height} : actor->tile_size;
    return (Point){size.x * fabs(actor->look.scale), size.y * fabs(actor->look.scale)};
}

static const Animation *animation_facing(const Actor *actor, const char *name) {
    const Sprite *sprite = actor->look.sprite;
    if (!sprite || !sprite->animation_count) return NULL;
    char facing[128];
    snprintf(facing, sizeof facing, "%s_%s", name, FACING_NAMES[actor->facing]);
    const Animation *animation = sprite_animation(sprite, facing);
    return animation ? animation : sprite_animation(sprite, name);
}

bool actor_play(Actor *actor, const char *name) {
    const Animation *animation = animation_facing(actor, name);
    if (!animation) return false;
    if (animation != actor->look.animation || !animation->loop) actor->animation_age = 0;
    actor->look.animation = animation;
    actor->acting = true;
    return true;
}

void actor_choose_animation(Actor *actor) {
    if (actor->acting) return;
    const Animation *walk = animation_facing(actor, "walk");
    const Animation *chosen = actor->walking && walk ? walk : animation_facing(actor, "idle");
    if (chosen != actor->look.animation) actor->animation_age = 0;
    actor->look.animation = chosen;
    actor->look.frame = walk ? walk->frames[0] : 0;
}

void actor_animate(Actor *actor) {
    const Animation *animation = actor->look.animation;
    if (!animation) return;
    uint32_t length = (uint32_t)animation->ends[animation->count - 1];
    if (++actor->animation_age <= length) return;
    actor->animation_age = animation->loop ? 1 : length;
    // An act that is over gives way to standing or walking. A sprite that has neither stays on its last frame.
    if (animation->loop || !actor->acting || !(animation_facing(actor, "idle") || animation_facing(actor, "walk")))
        return;
    actor->acting = false;
    actor_choose_animation(actor);
}

static uint64_t actor_hash(const Actors *actors, const Actor *a, uint64_t hash) {
    hash = HASH_NUMBERS(hash, a->at.x, a->at.y, a->swept_from.x, a->swept_from.y, a->velocity.x, a->velocity.y,
                        a->speed, a->angle, a->accel, a->turn, a->hp, a->body.left, a->body.top, a->body.right,
                        a->body.bottom, a->tile_size.x, a->tile_size.y);
    hash = HASH_WORDS(hash, a->has_hp, a->flying, a->visible, a->acting, a->facing, a->control, a->team, a->kind,
                      a->animation_age, a->gid, a->has_body, a->dying, a->walking, actor_listens(actors, a));
    LIST_EACH (shape, a->shapes) {
        const Figure *f = &shape->figure;
        hash = HASH_NUMBERS(hash, f->center.x, f->center.y, f->arms[0].x, f->arms[0].y, f->arms[1].x, f->arms[1].y,
                            f->radius, shape->layer);
        hash = hash_add(hash, shape->touches);
    }
    return look_hash(&a->look, hash);
}

uint64_t actors_hash(const Actors *actors, uint64_t hash) {
    LIST_EACH (handle, actors->order) {
        const Actor *actor = actors_find(actors, *handle);
        if (actor) hash = actor_hash(actors, actor, hash);
    }
    return hash;
}

void actors_free(Scene *scene) {
    Actors *actors = &scene->actors;
    LIST_EACH (actor, actors->slots) LIST_FREE(scene->arena, actor->shapes);
    LIST_FREE(scene->arena, actors->slots);
    LIST_FREE(scene->arena, actors->free_slots);
    LIST_FREE(scene->arena, actors->order);
    LIST_FREE(scene->arena, actors->removed);
    LIST_FREE(scene->arena, actors->kind_listens);
    grid_free(&actors->grid, scene->arena);
}
