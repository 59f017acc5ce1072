// Images as they look at this hour.
#pragma once

#include "draw/frame.h"

// An image turns to its night's version in this many steps.
enum { NIGHT_STEPS = 16 };

// From 0 by day to NIGHT_STEPS. Nothing else about the frame changes what night_show gives.
int night_step(const Frame *frame);
// `recolored` is `original` after its palette, and is the same size.
Shown night_show(Frame *frame, Region original, Region recolored);
