// The height of a map's ground. Positions in the world are those at level 0; height only raises what is drawn.
#pragma once

#include "sim/map.h"

// How far up a ramp a point is, from 0 to 1. `point` is from the cell's centre. Ramps on hexagons are drawn level.
double relief_slope(const Lattice *lattice, Ground ground, Point point);
// In levels, part of the way up a ramp.
double relief_level(const Map *map, Point point);
// The cell whose top or side is drawn at a point, or the one that would be at level 0. `level` gets how high up it is
// there, and may be NULL.
Cell relief_pick(const Map *map, Point drawn, double *level);
// The box round all that the cells may cover when drawn.
Box relief_bounds(const Map *map);
