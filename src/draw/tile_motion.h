// Tiles as their animations have them now. `placed` is the tile that the cell holds.
#pragma once

#include "draw/frame.h"

// Whether any tile looks different in one cell than in another.
bool tile_motion_by_cell(const Frame *frame);
const Tile *tile_motion_frame(Frame *frame, const Tile *placed, Cell cell);
// Scrolls, turns or shifts the pixels of an image that it shows, keeping its size.
Region tile_motion_move(Frame *frame, const Tile *placed, Cell cell, Region region);
