// The height of a map's ground. Positions in the world are those at level 0; height only raises what is drawn.
#pragma once

#include "sim/map.h"

// How far up a ramp a point is, from 0 to 1. `point` is from the cell's centre. Ramps on hexagons are drawn level.
double relief_slope(const Lattice *lattice, Ground ground, Point point);
// In levels, part of the way up a ramp.
double relief_level(const Map *map, Point point);
// The cell whose top or side is drawn at a point, or else an empty one at level 0, or NO_CELL. `level` gets how high up
// it is there, and may be NULL.
Cell relief_pick(const Map *map, Point drawn, double *level);
// The level down to which the outer sides of its blocks go. A map that a script made is a slab one level thick.
static inline int relief_floor(const Map *map) {
    return map->lowest - !map->source;
}

// The box round all that the cells may cover when drawn.
Box relief_bounds(const Map *map);
