// A map's tiles into a draw list.
#pragma once

#include "content/tilemap.h"
#include "draw/paint.h"

// Only the cells in view. `origin` is the world position of the target's corner, and `tick` drives animations.
void tiles_paint_layer(DrawList *list, const TileMap *map, const TileLayer *layer, Point origin, uint32_t tick);
// A tile object, stretched to `size` and turned to `axis`. A negative size flips it.
void tiles_paint_object(Brush brush, const TileMap *map, uint32_t gid, Point center, Point size, Vec2 axis,
                        uint32_t tick);
