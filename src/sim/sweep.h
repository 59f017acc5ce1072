// Hit shapes through one step: moving in a straight line, and perhaps swinging round their actor as well.
#pragma once

#include "sim/actors.h"

// More shape tests than this in one step, a second's work or two, stop the game.
enum { MAX_SHAPE_TESTS = 100000000 };

typedef struct Sweep {
    Figure figure; // where it ends
    Point motion;
    Point pivot;  // where that ends
    double swing; // degrees
} Sweep;

Sweep sweep_of(const Actor *actor, const Shape *shape);
// Whether they overlapped at any time in the step. `time`, unless it is NULL, gets the first, from 0 to 1.
bool sweeps_meet(const Sweep *a, const Sweep *b, double *time);
