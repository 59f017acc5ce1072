// Gives back to frames the empty edges that were trimmed to pack them, so that all of a sprite's are of one size.
#pragma once

#include "content/sprite.h"

typedef struct PackedFrame {
    Region region; // in the sprite's image
    int x, y;      // where that goes in the whole frame, which cuts off what does not fit
} PackedFrame;

// Sets each of the sprite's frames, and replaces its image if any was trimmed.
bool sheet_unpack(Sprite *sprite, const PackedFrame *packed, Error *error);
