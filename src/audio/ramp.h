// A gain that moves in a straight line, one frame at a time.
#pragma once

#include "content/sound.h"

// The shortest fade that does not click: 5 ms.
enum { RAMP_SHORTEST = SOUND_RATE / 200 };

typedef struct Ramp {
    double value, target, step;
    int left; // frames to go
} Ramp;

static inline void ramp_to(Ramp *ramp, double target, int frames) {
    frames = MAX(frames, RAMP_SHORTEST);
    *ramp = (Ramp){ramp->value, target, (target - ramp->value) / frames, frames};
}

static inline float ramp_next(Ramp *ramp) {
    if (ramp->left > 0) ramp->value = --ramp->left ? ramp->value + ramp->step : ramp->target;
    return (float)ramp->value;
}
