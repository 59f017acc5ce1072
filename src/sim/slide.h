// Moving a walker along the walls that are in its way.
#pragma once

#include "sim/cast.h"

// Shapes drawn by hand do not quite line up. Anyone gets over a bump this small, at no cost.
#define SLIDE_SEAM 1.0

typedef struct Slid {
    Point moved;
    Contact contact; // the last wall that held it back, if any did
} Slid;

// A `guided` walker that only just misses a doorway, or only just catches a corner, is steered round it.
Slid slide_walker(Scene *scene, const Walker *walker, Point step, bool guided);
