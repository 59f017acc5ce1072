// A map as something to walk on.
#pragma once

#include "content/tilemap.h"
#include "sim/geometry.h"

// In pixels.
Box map_bounds(const TileMap *map);
// False off the map.
bool map_solid(const TileMap *map, int x, int y);
// How much of `step` a box can take, sliding along solid cells. Cells that it already overlaps do not hold it.
Point map_slide(const TileMap *map, Box box, Point step);
