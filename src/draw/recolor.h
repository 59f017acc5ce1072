// Images with their palettes swapped and cycled.
#pragma once

#include "draw/frame.h"

// `look` is NULL for the map's tiles and images.
Region recolor(Frame *frame, const Look *look, Region region);
