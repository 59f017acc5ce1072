// Where the whole-number arithmetic of Tiled 1.8's `tmxrasterizer` departs from the lattice. Only pictures of whole
// maps follow it: in Tiled these errors change with the part of the map that is in view.
#pragma once

#include "content/tilemap.h"

// The whole pixels of the picture. That of a world leaves no room for layers' offsets.
Box exported_bounds(const TileMap *map, bool is_world);

// How far a layer's tiles are from their cells. Only diamonds of odd sizes move, and columns of hexagons of odd sides.
typedef struct Nudge {
    Point rows[2]; // in even rows and in odd ones
    double drift;  // more to the right for each column
} Nudge;

Nudge exported_nudge(const TileMap *map, const MapLayer *layer);
