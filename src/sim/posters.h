// The pictures and arrows that stay until a script removes them. Pointers to them last until the next one is added.
#pragma once

#include "base/handle.h"
#include "base/plane.h"
#include "sim/clock.h"
#include "sim/look.h"

typedef struct Scene Scene;

enum { MAX_POSTERS = 100000 };

// What is drawn between ticks.
typedef struct PosterPose {
    Point at;
    double rotation, scale, alpha;
} PosterPose;

typedef struct Poster {
    Handle handle; // 0 in a free slot
    Look look;     // an arrow with no sprite has the built-in shape
    Point at;      // an arrow's goal is in the world
    Point pivot;   // the point of the image that is at `at`, from (0, 0) to (1, 1)
    Handle on;     // an actor that `at` is measured from and that it goes with, or 0
    bool in_world, visible;
    bool arrow, hovers; // over a goal that is in view
    Box margin;         // between an arrow and each of the screen's edges
    uint8_t player;     // who alone sees it, from 1; 0 for all
    ClockId clock;      // of its animation
    int64_t animated_from;
    // How it was before the tick `moved_in` of the clock `moved_by`.
    PosterPose before;
    ClockId moved_by;
    int64_t moved_in;
} Poster;

typedef struct Posters {
    LIST(Poster) slots;
    LIST(uint32_t) free_slots;
} Posters;

static inline uint32_t posters_count(const Posters *posters) {
    return posters->slots.count - posters->free_slots.count;
}

// The caller checks MAX_POSTERS.
Poster *posters_add(Scene *scene, Poster poster);
void posters_remove(Scene *scene, Poster *poster);
// NULL once it is gone, or its actor is.
Poster *posters_find(const Scene *scene, Handle handle);
uint32_t poster_age(const Scene *scene, const Poster *poster);
// Call before changing its pose in a tick of that clock. Frames between ticks then start from `before`.
void poster_will_move(const Scene *scene, Poster *poster, ClockId clock);
// `lag` and `tick_lag` are the parts of the last step and of the last tick that are still to be shown.
PosterPose poster_pose(const Scene *scene, const Poster *poster, double lag, double tick_lag);

// At the end of each tick, paused or not.
void posters_step(Scene *scene);
uint64_t posters_hash(const Scene *scene, uint64_t hash);
void posters_free(Scene *scene);
