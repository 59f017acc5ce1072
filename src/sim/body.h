// The room that an actor takes up: the box that walls stop, and the outline with which a solid one stops others.
#pragma once

#include "content/placement.h"
#include "sim/actors.h"

enum { MAX_SOLIDS_FOUND = 20000000 };

// motion_body, fitted to the scene's cells.
Box body_box(const Scene *scene, const Actor *actor);

// Outlines, and how they lie in the world.
typedef struct Contour {
    const Outline *outlines; // NULL for just `box`
    int count;
    Placement placement;
    Region region;
    Box box; // before it is placed
} Contour;

// In a `side_view` a sprite is solid all over, not just at its feet.
Contour body_contour(const Scene *scene, const Actor *actor, bool side_view);
// `corners` is room for those of a box.
Outline contour_outline(const Contour *contour, int index, Point corners[4]);

static inline Point contour_place(const Contour *contour, Point point) {
    return placement_apply(&contour->placement, contour->region, point);
}

// Whether a closed outline of it goes round the point.
bool contour_holds(const Contour *contour, Point point);

// Followers stop no one, so that they never trap their leader.
bool body_stops_others(const Actor *actor);
// Call after changing its size, its body, or whether it is solid.
void body_changed(Scene *scene, Actor *actor);
// The solid actors and platforms that may touch a box, until the next search. It stops the world if there are too many.
const SlotList *body_find_solids(Scene *scene, Box box);
// Files it among the scene's `solids`.
void body_index(Scene *scene, const Actor *actor);
