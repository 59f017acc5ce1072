#include "sim/posters.h"

#include "sim/world.h"

Poster *posters_add(Scene *scene, Poster poster) {
    Posters *posters = &scene->posters;
    uint32_t slot = posters->slots.count;
    if (posters->free_slots.count)
        slot = posters->free_slots.items[--posters->free_slots.count];
    else
        LIST_ADD(scene->arena, posters->slots) = (Poster){0};
    poster.handle = world_new_handle(scene->world, slot);
    poster.animated_from = scene->schedule.clocks[poster.clock].tick;
    poster.moved_in = INT64_MIN;
    posters->slots.items[slot] = poster;
    return &posters->slots.items[slot];
}

void posters_remove(Scene *scene, Poster *poster) {
    LIST_ADD(scene->arena, scene->posters.free_slots) = handle_slot(poster->handle);
    poster->handle = 0;
}

Poster *posters_find(const Scene *scene, Handle handle) {
    if (!handle || handle_slot(handle) >= scene->posters.slots.count) return NULL;
    Poster *poster = &scene->posters.slots.items[handle_slot(handle)];
    return poster->handle == handle && (!poster->on || actors_find(&scene->actors, poster->on)) ? poster : NULL;
}

uint32_t poster_age(const Scene *scene, const Poster *poster) {
    return (uint32_t)(scene->schedule.clocks[poster->clock].tick - poster->animated_from);
}

static PosterPose pose_now(const Poster *poster) {
    return (PosterPose){poster->at, poster->look.rotation, poster->look.scale, poster->look.alpha};
}

static bool has_just_moved(const Scene *scene, const Poster *poster) {
    return poster->moved_in == scene->schedule.clocks[poster->moved_by].tick;
}

void poster_will_move(const Scene *scene, Poster *poster, ClockId clock) {
    if (poster->moved_by == clock && has_just_moved(scene, poster)) return;
    poster->before = pose_now(poster);
    poster->moved_by = clock;
    poster->moved_in = scene->schedule.clocks[clock].tick;
}

PosterPose poster_pose(const Scene *scene, const Poster *poster, double lag, double tick_lag) {
    PosterPose now = pose_now(poster), before = poster->before;
    if (!has_just_moved(scene, poster)) return now;
    double back = poster->moved_by == CLOCK_WORLD ? lag : tick_lag;
    return (PosterPose){point_along(now.at, point_minus(before.at, now.at), back),
                        now.rotation + (before.rotation - now.rotation) * back,
                        now.scale + (before.scale - now.scale) * back, now.alpha + (before.alpha - now.alpha) * back};
}

void posters_step(Scene *scene) {
    LIST_EACH (poster, scene->posters.slots)
        if (poster->handle && poster->on && !actors_find(&scene->actors, poster->on)) posters_remove(scene, poster);
}

uint64_t posters_hash(const Scene *scene, uint64_t hash) {
    LIST_EACH (p, scene->posters.slots) {
        if (!p->handle) continue;
        hash = HASH_NUMBERS(look_hash(&p->look, hash), p->at.x, p->at.y, p->pivot.x, p->pivot.y, p->margin.left,
                            p->margin.top, p->margin.right, p->margin.bottom);
        hash = HASH_WORDS(hash, p->handle, p->on, p->in_world, p->visible, p->arrow, p->hovers, p->player, p->clock,
                          (uint64_t)p->animated_from);
    }
    return hash;
}

void posters_free(Scene *scene) {
    LIST_FREE(scene->arena, scene->posters.slots);
    LIST_FREE(scene->arena, scene->posters.free_slots);
}
