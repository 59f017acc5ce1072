// An image cut into frames, with named animations. `sprites/NAME.json` beside `sprites/NAME.png` describes them;
// without it the whole image is one frame.
#pragma once

#include "content/image.h"

typedef struct Animation {
    char *name;
    int *frames;
    int *ends; // the tick, from the animation's start, at which each frame gives way to the next
    int count; // at least 1
    bool loop;
} Animation;

typedef struct Sprite {
    Image image;
    int width, height; // of each frame
    Region *frames;    // left to right, then top to bottom
    int frame_count;
    Animation *animations; // sorted by name
    int animation_count;
} Sprite;

// NULL when the sprite has none of that name.
const Animation *sprite_animation(const Sprite *sprite, const char *name);
// The frame shown `ticks` after the start. One that does not loop stays on its last frame.
int animation_frame(const Animation *animation, uint32_t ticks);
