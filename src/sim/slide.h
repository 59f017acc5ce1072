// Moving a walker along the walls that are in its way.
#pragma once

#include "sim/cast.h"

typedef struct Slid {
    Point moved;
    Contact contact; // the last wall that held it back, if any did
} Slid;

// A `guided` walker that only just misses a doorway, or only just catches a corner, is steered round it.
Slid slide_walker(Scene *scene, Walker walker, Point step, bool guided);
