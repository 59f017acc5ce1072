// A tile as it looks in this frame: animated, recoloured, at this hour, and laid on the cell if it is made that way.
#pragma once

#include "draw/frame.h"

// For content/placement.h. Without an image there is nothing to draw.
typedef struct Art {
    Shown shown;
    Point size, offset;
} Art;

// `cell` may be NO_CELL.
Art tile_art(Frame *frame, const Tile *placed, Cell cell);
// Whether the tile's art may differ from cell to cell in this frame.
bool tile_art_varies(const Frame *frame, const Tile *tile);
// A made tile's flat texture as it looks now; no image for a plain colour.
Shown tile_art_texture(Frame *frame, const Tile *placed, Cell cell, const Surface *surface);
