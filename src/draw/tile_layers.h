// Paints one layer of tiles, in Tiled's order of cells. The cost follows the view, not the map.
#pragma once

#include "draw/exported.h"
#include "draw/frame.h"

// What tiles look like in this frame, shared by its layers. It lasts as long as the frame's scratch memory.
typedef struct TileMemo TileMemo;

TileMemo *tile_memo_create(Frame *frame);
// `nudge` is NULL in a game.
void tile_layer_paint(Frame *frame, TileMemo *memo, uint32_t layer, const Nudge *nudge);
// An entry for each tile in view instead, which stands among the actors.
void tile_layer_gather_standing(Frame *frame, uint32_t layer);
