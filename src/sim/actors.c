#include "sim/actors.h"

#include "base/hash.h"
#include "sim/body.h"
#include "sim/bridges.h"
#include "sim/tasks.h"
#include "sim/trail.h"
#include "sim/world.h"

#include <math.h>

const char *const HANDLER_NAMES[] = {"on_enter", "on_stay",  "on_leave", "on_hit",   "on_fall_off", "on_bump",
                                     "on_land",  "on_step",  "on_talk",  "on_touch", "on_catch",    "on_arrive",
                                     "on_death", "on_spawn", "on_sense", NULL};

static void forget_the_gone(Actors *actors) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < actors->order.count; i++)
        if (actors_find(actors, actors->order.items[i])) actors->order.items[kept++] = actors->order.items[i];
    actors->order.count = kept;
}

const SlotList *actors_roster(const Actors *actors, Roster roster, uint32_t number) {
    static const SlotList EMPTY;
    return number < actors->rosters[roster].count ? &actors->rosters[roster].items[number] : &EMPTY;
}

static SlotList *own_roster(Scene *scene, const Actor *actor, Roster roster) {
    uint32_t number = (const uint32_t[]){0, actor->team, actor->kind, actor->control != 0}[roster];
    while (scene->actors.rosters[roster].count <= number)
        LIST_ADD(scene->arena, scene->actors.rosters[roster]) = (SlotList){0};
    return &scene->actors.rosters[roster].items[number];
}

static void enrol(Scene *scene, Actor *actor, Roster roster) {
    SlotList *slots = own_roster(scene, actor, roster);
    actor->roster_places[roster] = slots->count;
    LIST_ADD(scene->arena, *slots) = handle_slot(actor->handle);
}

static void strike_off(Scene *scene, const Actor *actor, Roster roster) {
    SlotList *slots = own_roster(scene, actor, roster);
    uint32_t place = actor->roster_places[roster], last = slots->items[--slots->count];
    slots->items[place] = last;
    scene->actors.slots.items[last].roster_places[roster] = place;
}

void actor_set_team(Scene *scene, Actor *actor, uint8_t team) {
    strike_off(scene, actor, ROSTER_TEAM);
    actor->team = team;
    enrol(scene, actor, ROSTER_TEAM);
}

void actor_set_control(Scene *scene, Actor *actor, uint8_t control) {
    strike_off(scene, actor, ROSTER_CONTROL);
    actor->control = control;
    enrol(scene, actor, ROSTER_CONTROL);
}

void actor_set_kind(Scene *scene, Actor *actor, uint16_t kind) {
    strike_off(scene, actor, ROSTER_KIND);
    actor->kind = kind;
    enrol(scene, actor, ROSTER_KIND);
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
    *actor = (Actor){.handle = handle,
                     .visible = true,
                     .facing = FACING_DOWN,
                     .look = look_plain(LAYER_ACTORS),
                     .leap = LEAP_DEFAULT};
    LIST_ADD(scene->arena, actors->order) = handle;
    for (Roster roster = 0; roster < ROSTER_COUNT; roster++) enrol(scene, actor, roster);
    actor_index(scene, actor);
    return actor;
}

static void free_parts(Scene *scene, Actor *actor) {
    LIST_FREE(scene->arena, actor->shapes);
    arena_free(scene->arena, actor->habit);
    arena_free(scene->arena, actor->errand);
    arena_free(scene->arena, actor->fidget);
    trail_free(scene, actor);
}

void actors_remove(Scene *scene, Actor *actor) {
    Actors *actors = &scene->actors;
    grid_remove(&actors->grid, handle_slot(actor->handle));
    grid_remove(&actors->solids, handle_slot(actor->handle));
    free_parts(scene, actor);
    LIST_ADD(scene->arena, actors->free_slots) = handle_slot(actor->handle);
    for (Roster roster = 0; roster < ROSTER_COUNT; roster++) strike_off(scene, actor, roster);
    if (actor->touched) LIST_ADD(scene->arena, actors->removed) = actor->handle;
    actor->handle = 0;
}

void actor_index(Scene *scene, Actor *actor) {
    actor->cruising = 0;
    double reach = actor->reach;
    Box swept = box_union(box_around(actor->at, reach, reach), box_around(actor->swept_from, reach, reach));
    grid_place(&scene->actors.grid, scene->arena, handle_slot(actor->handle), swept);
    if (actor->solid || actor->platform) body_index(scene, actor);
}

void actor_shapes_changed(Scene *scene, Actor *actor) {
    actor->reach = 0;
    actor->layers = 0;
    LIST_EACH (shape, actor->shapes) {
        double reach = figure_reach(&shape->figure);
        actor->reach = MAX(actor->reach, reach);
        actor->layers |= (uint64_t)1 << shape->layer;
    }
    body_changed(scene, actor);
    actor_index(scene, actor);
}

Figure actor_figure(const Actor *actor, const Shape *shape) {
    Figure figure = shape->figure;
    Point *parts[] = {&figure.center, &figure.arms[0], &figure.arms[1]};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (actor->look.flip_x) parts[i]->x = -parts[i]->x;
        if (actor->look.flip_y) parts[i]->y = -parts[i]->y;
    }
    figure_turn(&figure, actor->look.rotation);
    figure.center = point_along(figure.center, actor->at, 1);
    return figure;
}

Point actor_size(const Actor *actor) {
    const Sprite *sprite = actor->look.sprite;
    Point size = sprite ? (Point){sprite->width, sprite->height} : (Point){0, 0};
    if (actor_shows_object(actor)) size = (Point){actor->object->width, actor->object->height};
    return (Point){fabs(size.x * actor->look.scale), fabs(size.y * actor->look.scale)};
}

double actor_raise(const Scene *scene, const Actor *actor) {
    return actor->z + (scene->map ? actor->level * scene->map->level_height : 0);
}

Point actor_shown_at(const Scene *scene, const Actor *actor, double lag) {
    Point now = {actor->at.x, actor->at.y - actor_raise(scene, actor)};
    return point_along(now, point_minus((Point){actor->drawn_from.x, actor->drawn_from.y - actor->drawn_raise}, now),
                       lag);
}

bool actor_level_with(const Scene *scene, const Actor *actor, double raise) {
    double apart = fabs(raise - actor_raise(scene, actor));
    if (apart == 0) return true;
    double height = actor_size(actor).y;
    return apart <= MAX(MAX(height, 2 * actor->reach), scene->map ? scene->map->level_height : 0);
}

bool actors_share_height(const Scene *scene, const Actor *a, const Actor *b) {
    if (bridge_parts(scene, a, b)) return false;
    return actor_level_with(scene, a, actor_raise(scene, b)) || actor_level_with(scene, b, actor_raise(scene, a));
}

static uint64_t movement_hash(const Actor *a, uint64_t hash) {
    const Stride *s = &a->stride;
    const Leap *l = &a->leap;
    hash = HASH_WORDS(hash, a->platform, a->movement, a->diagonal, a->climb, a->driven, a->pace_lent, a->bumps,
                      a->old_bumps, a->hopping, a->air, a->mirror, a->mirrored, a->faces_left, a->performing, a->still,
                      a->fidget_after, a->fidget ? hash_text(a->fidget) : 0, a->arrived, s->active, s->direction,
                      s->latest, s->tapped, s->turn_delay, s->turning, l->grounded, l->held, l->airtime, l->wish,
                      l->ground);
    if (s->active) hash = HASH_NUMBERS(hash, s->cell.x, s->cell.y, s->to.x, s->to.y, s->length);
    if (l->ground) hash = HASH_NUMBERS(hash, l->ground_at.x, l->ground_at.y);
    hash = HASH_NUMBERS(hash, l->height, l->ticks, l->fall_speed, l->hop, l->hop_velocity);
    return trail_hash(a->trail, task_hash(a->errand, task_hash(a->habit, hash)));
}

static uint64_t actor_hash(const Actors *actors, const Actor *a, uint64_t hash) {
    hash = HASH_NUMBERS(hash, a->at.x, a->at.y, a->swept_from.x, a->swept_from.y, a->velocity.x, a->velocity.y,
                        a->speed, a->angle, a->accel, a->own_pace, a->swept_rotation, a->turn, a->hp, a->body.left,
                        a->body.top, a->body.right, a->body.bottom, a->level, a->z);
    hash = HASH_WORDS(hash, a->has_hp, a->flying, a->visible, a->acting, a->facing, a->control, a->team, a->kind,
                      a->animation_age, a->object ? (uint64_t)a->object->id : 0, a->solid, a->has_body, a->dying,
                      a->walking, actor_listens(actors, a), a->ignores, a->gone, a->away, a->trigger,
                      a->tile ? a->tile->key : 0);
    LIST_EACH (shape, a->shapes) {
        const Figure *f = &shape->figure;
        hash = HASH_NUMBERS(hash, f->center.x, f->center.y, f->arms[0].x, f->arms[0].y, f->arms[1].x, f->arms[1].y,
                            f->radius, shape->layer);
        hash = hash_add(hash, shape->touches);
    }
    return look_hash(&a->look, HASH_WORDS(movement_hash(a, hash), a->sighting, a->cruising));
}

uint64_t actors_hash(const Actors *actors, uint64_t hash) {
    LIST_EACH (handle, actors->order) {
        const Actor *actor = actors_find(actors, *handle);
        if (actor) hash = actor_hash(actors, actor, hash);
    }
    LIST_EACH (handle, actors->attached) hash = hash_add(hash, *handle);
    LIST_EACH (notice, actors->notices)
        hash = HASH_WORDS(hash, notice->actor, notice->other, notice->event, notice->side);
    return hash;
}

void actors_free(Scene *scene) {
    Actors *actors = &scene->actors;
    LIST_EACH (actor, actors->slots)
        if (actor->handle) free_parts(scene, actor);
    LIST_FREE(scene->arena, actors->nearby);
    LIST_FREE(scene->arena, actors->attached);
    LIST_FREE(scene->arena, actors->notices);
    grid_free(&actors->solids, scene->arena);
    LIST_FREE(scene->arena, actors->slots);
    LIST_FREE(scene->arena, actors->free_slots);
    LIST_FREE(scene->arena, actors->order);
    LIST_FREE(scene->arena, actors->removed);
    LIST_FREE(scene->arena, actors->kind_listens);
    for (Roster roster = 0; roster < ROSTER_COUNT; roster++) {
        LIST_EACH (slots, actors->rosters[roster]) LIST_FREE(scene->arena, *slots);
        LIST_FREE(scene->arena, actors->rosters[roster]);
    }
    grid_free(&actors->grid, scene->arena);
}
