// Outlines as hit shapes.
#pragma once

#include "base/list.h"
#include "content/tileset.h"
#include "sim/geometry.h"

// Of an outline with more, only so many are used, evenly spaced.
enum { AREA_MOST_POINTS = 512, AREA_MOST_FIGURES = 3 * AREA_MOST_POINTS };

// Writes figures that together cover a closed outline, which may be concave and run either way round, or that lie
// along an open one. Returns how many, which is at most three for each point.
int areas_of_outline(Outline outline, Figure *figures);
