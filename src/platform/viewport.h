// Where a frame goes in a window.
#pragma once

#include "base/common.h"

typedef enum Scaling {
    SCALING_WHOLE, // the largest whole multiple that fits
    SCALING_SHARP, // fills the window; pixels stay even, blending only at their edges
} Scaling;

typedef struct Extent {
    int width, height;
} Extent;

// In the window's pixels.
typedef struct Viewport {
    int x, y, width, height;
} Viewport;

// Centred, with the frame's proportions. A frame larger than the window shrinks to fit, whatever the scaling.
Viewport viewport_fit(Extent frame, Extent window, Scaling scaling);
// The size at which a window opens on a desktop.
Extent viewport_first_size(Extent frame, Extent desktop);
