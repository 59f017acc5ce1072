// The image of one light: white, as opaque as the light is strong there, with its shadows.
#pragma once

#include "draw/frame.h"
#include "draw/survey.h"

// Working memory. Zeroed is ready.
typedef struct Lamps {
    Survey survey;
    Coverage shadows, walls;
    LIST(uint32_t) flat;
} Lamps;

typedef struct Lamp {
    Region region; // with no image when the light is out of view
    Point center;  // in the view
} Lamp;

Lamp lamp_of(Frame *frame, Lamps *lamps, const Beam *beam);
void lamps_free(Lamps *lamps);
