// Images as they look at this hour.
#pragma once

#include "draw/frame.h"

// `recolored` is `original` after its palette, and is the same size.
Shown night_show(Frame *frame, Region original, Region recolored);
