// Moving cell by cell. A stride holds the cell that it ends in from the moment that it begins.
#pragma once

#include "base/plane.h"
#include "content/lattice.h"

typedef struct Actor Actor;
typedef struct Scene Scene;

// The first four are the facings. On diamonds they are the cell's sides, so "right" is to the lower right. On hexagons
// they go along the row or the column.
enum { DIRECTION_COUNT = 8, NO_DIRECTION = -1 };
extern const char *const DIRECTION_NAMES[]; // ends with NULL

typedef struct Stride {
    bool active;
    uint8_t direction;
    uint8_t latest;               // the direction that its player pressed last
    bool tapped;                  // and that press has not made a stride yet
    uint16_t turn_delay, turning; // the ticks for which a press only turns it, and those that are left
    Cell cell;
    Point to; // its centre there
    double length;
} Stride;

// Each part is -1, 0 or 1.
Point direction_vector(int direction);
Cell direction_neighbor(const Lattice *lattice, Cell cell, int direction);

static inline int direction_opposite(int direction) {
    return direction ^ 2;
}

// Whatever is in the way.
void stride_set_off(Scene *scene, Actor *actor, int direction);
// Faces that way, and sets off if the way is open. It is not already in a stride.
bool stride_begin(Scene *scene, Actor *actor, int direction);
// The same, for the neighbour that is nearest to a cell. `direction` is the one to take if it leads there.
bool stride_begin_toward(Scene *scene, Actor *actor, Cell goal, int direction);
// Goes on by up to `pixels`, and returns those that are left when it arrives.
double stride_advance(Scene *scene, Actor *actor, double pixels);
void stride_cancel(Scene *scene, Actor *actor);
// One tick under its player's control. Returns whether it moved.
bool stride_steer(Scene *scene, Actor *actor);
