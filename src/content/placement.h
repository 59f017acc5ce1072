// Where a tile's image lies in a cell, as Tiled draws it. Drawing and collision shapes share this.
#pragma once

#include "base/maths.h"
#include "content/lattice.h"
#include "content/tileset.h"

// The image is scaled about its centre, which flips it where that is negative, then turned, then placed.
typedef struct Placement {
    Point center;
    Vec2 axis, scale;
} Placement;

// For an image that is `size` large in a cell, whose box has its top left corner at `corner`. `flips` are GID_ flags.
Placement placement_in_cell(const Lattice *lattice, Point corner, Region region, Point size, Point offset,
                            uint32_t flips);
// For a tile object whose box is `size` large, round `center` and turned to `axis`. A negative size flips it.
Placement placement_of_object(Point center, Point size, Vec2 axis, Region region, Point offset, uint32_t flips);
// Where a point of the image goes, counted from its top left corner.
Point placement_apply(const Placement *placement, Region region, Point point);
