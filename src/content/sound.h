// Sounds, which are decoded whole, and music, which stays encoded and is decoded as it plays.
#pragma once

#include "base/error.h"

enum { SOUND_RATE = 48000 };

typedef struct Sound {
    float *samples; // left, right, left, ... at SOUND_RATE
    size_t frames;
} Sound;

typedef struct Music Music;
