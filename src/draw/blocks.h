// The faces of a cell's block, made from flat textures and colours. Each pixel of the plane is in exactly one cell's
// top, and a side starts on the pixel under its top, so blocks fit with no gap and no overlap.
#pragma once

#include "draw/frame.h"

// An image times a colour, or without an image the plain colour.
typedef struct Texture {
    Region region;
    Color color;
} Texture;

// As large as a cell's box. A ramp is taller by a level, and has the wedge under its slope.
Region blocks_top(Frame *frame, Texture top, Texture wedge, uint8_t ramp);
// One level of a side that faces the viewer, to be drawn from the corner of the box of a top at `level`.
Region blocks_side(Frame *frame, Texture texture, int side, int level);
// A dark line along the sides whose bits are set, which shows a drop that faces away.
Region blocks_rim(Frame *frame, unsigned sides);
bool blocks_side_faces_viewer(const Lattice *lattice, int side);
// The average of what is opaque in a region.
Color blocks_color_of(Frame *frame, Region region);
