// Where a light shines at one moment. The picture and lights_at both go by this, so they agree.
#pragma once

#include "base/maths.h"
#include "sim/actors.h"
#include "sim/lights.h"
#include "sim/map.h"

#include <math.h>

// How a light fades with distance and direction, where nothing is in its way.
typedef struct Spread {
    float radius;
    float stretch; // of distances down the screen: above 1 on diamonds, where a circle on the ground looks flat
    Vec2 aim;
    float edge, sharpness; // the cosine at which a cone ends, and how fast it brightens from there; 0 without one
} Spread;

typedef struct Beam {
    Spread spread;
    Point center;   // on the ground, as if that were at level 0
    Point eye;      // from which shadows fall: a carrier's feet, if they are near. Its cell casts none
    int ground;     // the level there
    int level;      // what blocks the view from this level casts a shadow
    const Map *map; // NULL when nothing can
    bool moving;
} Beam;

// From 0 to 1, at a point measured from the centre.
static inline float spread_at(const Spread *spread, float x, float y) {
    float down = y * spread->stretch, left = 1 - (x * x + down * down) / (spread->radius * spread->radius);
    if (left <= 0) return 0;
    if (spread->sharpness == 0) return left * left;
    float distance = sqrtf(x * x + y * y),
          cosine = distance > 0 ? (x * spread->aim.x + y * spread->aim.y) / distance : 1;
    float inside = CLAMP((cosine - spread->edge) * spread->sharpness, 0.0F, 1.0F);
    return left * left * inside * inside * (3 - 2 * inside);
}

// Where an actor stands: unlike its centre, never inside a wall that it has walked up to.
Point beam_footing(const Actor *actor);
// What a light adds to the ambient colour at its centre. Parts may be above 1, and are 0 for one that is off or gone.
Ambience light_addition(const Scene *scene, const Light *light, Ambience ambience);
// The part of other lights that one replaces at its centre, from 0 to 1. So lights that overlap near white by ever
// smaller steps, and do not clip.
Ambience light_replacement(Ambience added, Ambience ambience);
// For a living light with a radius, `lag` of a step ago.
Beam beam_of(const Scene *scene, const Light *light, double lag);
// Whether no wall is between. A place within a wall's cell is reached if that cell is.
bool beam_reaches(const Beam *beam, Point place);
