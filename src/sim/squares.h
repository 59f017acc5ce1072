// A short cut for what crowds mostly do: small steps on a level orthogonal map of whole cells, in the open or against a
// flat wall. It goes just as far as sim/slide.h would.
#pragma once

#include "sim/map.h"
#include "sim/slide.h"

// False for any other case, such as one near a corner.
bool squares_slide(const Map *map, const Walker *walker, Point step, bool guided, Slid *slid);
