// The image of one light: white, as opaque as the light is strong there, with its shadows.
#pragma once

#include "draw/frame.h"
#include "draw/survey.h"

typedef LIST(uint32_t) PixelList;

// Working memory. Zeroed is ready.
typedef struct Lamps {
    Survey survey;
    Coverage shadows, walls;
    PixelList flat;
    LIST(PixelList) spares; // of which the first are lent to this frame's images
    uint32_t lent;
    size_t own_pixels; // in this frame
} Lamps;

typedef struct Lamp {
    Region region;     // with no image when the light is out of view
    Region open;       // the same without its shadows; no image when it has none
    Point center;      // of `region`, in the view
    Point open_center; // of `open`, were it to lie at level 0
} Lamp;

// Ends the life of the images that it has given.
void lamps_next_frame(Lamps *lamps);
Lamp lamp_of(Frame *frame, Lamps *lamps, const Beam *beam);
void lamps_free(Lamps *lamps);
