// Keeps 60 ticks a second on any display: says when to draw, how many ticks come first, and how far between two ticks
// the frame lies. It is pure arithmetic on the times that it is given, in seconds.
#pragma once

#include "base/common.h"

// Zeroed is ready.
typedef struct Pacer {
    double last_time;
} Pacer;

typedef struct Pace {
    int ticks; // to run before this frame. After a stall the lost time is dropped, not caught up
    float lag; // the part of the last tick still to be shown, from 0 to below 1; 0 on a 60 Hz display
} Pace;

Pace pacer_advance(Pacer *pacer, double now, double refresh_rate);
// How long to sleep before the next frame. It is 0 when presenting has already waited for the refresh.
double pacer_rest(const Pacer *pacer, double now);
