// Sending a walker's box along a straight line, of any length, to the first wall in its way.
#pragma once

#include "sim/walls.h"

// A box may lie this far inside a wall and still only be touching it.
#define CAST_SKIN (1.0 / 16384)

typedef struct Contact {
    bool met;
    double time;    // the share of the step that is free; 1 when nothing was met
    Point normal;   // of length 1, away from the wall
    Point from, to; // the part of the wall that was met, which may be just one end
    Handle owner;
} Contact;

// A wall that the box already overlaps only keeps it from going deeper, and not at all once its middle is past it.
Contact cast_walker(Scene *scene, const Walker *walker, Point step);
// How far the box, touching there, must go along the unit vector `way` to be clear of what it met.
double cast_clearance(const Contact *contact, Box box, Point way);
// The shortest move out of one of the walls that the box has sunk into, or none.
Point cast_way_out(Scene *scene, const Walker *walker);
