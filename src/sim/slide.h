// Moving a box until walls stop it.
#pragma once

#include "sim/map.h"

// How much of `step` a box can take, sliding along solid cells. Cells that it already overlaps do not hold it.
Point map_slide(const Map *map, Box box, Point step);
