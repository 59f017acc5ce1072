// The one rule for how heights stop walkers. It is the same both ways, and for every kind of movement and path.
#pragma once

#include "sim/map.h"

// Whether height lets someone cross a side of a cell (content/lattice.h), who can `climb` so many levels unaided.
// Whether either cell is solid is another matter.
bool crossing_is_open(const Map *map, Cell cell, int side, int climb);
