// A map's layers of tiles and images into a frame.
#pragma once

#include "draw/tile_art.h"

// An entry for each layer that shows. Tiles on the actors' layer get one each, and stand among the actors.
// Where heights are drawn, it leaves the tiles to draw/terrain.h.
void tiles_gather(Frame *frame);

// The frame's origin as a layer's parallax and shift move it, by whole screen pixels, without the layer's own offset.
Point tiles_layer_origin(const Frame *frame, const Layer *layer);
// The point of the layer itself that is at the view's top left corner: the same, with its offset.
Point tiles_layer_corner(const Frame *frame, const Layer *layer);
Brush tiles_brush(Frame *frame, const Layer *layer);
// One tile of a cell, drawn `raise` pixels up.
void tiles_paint_item(Frame *frame, const StackItem *item, Cell cell, double raise);
// The same as an entry of its own, which stands on ground that is `level` pixels up.
void tiles_gather_standing(Frame *frame, const StackItem *item, Cell cell, uint32_t depth, double raise, double level);
