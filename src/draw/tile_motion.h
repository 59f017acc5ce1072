// Tiles as their animations have them now. `placed` is the tile that the cell holds.
#pragma once

#include "draw/frame.h"

// Whether it may look different in one cell than in another.
bool tile_motion_varies(const Frame *frame, const Tile *placed);
// The time for the animations that tiles have by themselves.
uint32_t tile_motion_tick(const Frame *frame);
const Tile *tile_motion_frame(Frame *frame, const Tile *placed, Cell cell);
// Scrolls, turns or shifts the pixels of an image that it shows, keeping its size.
Region tile_motion_move(Frame *frame, const Tile *placed, Cell cell, Region region);
// How far from its place to draw one that bobs or circles as a whole.
Point tile_motion_offset(const Frame *frame, const Tile *placed, Cell cell);
