// Keeps 60 ticks a second on any display: says when to draw, how many ticks come first, and how far between two ticks
// the frame lies. It is pure arithmetic on the times that it is given, in seconds.
#pragma once

#include "base/common.h"

enum { PACER_MAX_TICKS = 5 }; // a frame; a machine too slow for that plays in slow motion

// Zeroed is ready.
typedef struct Pacer {
    double due;    // when the next frame should start
    double period; // between frames; 0 before the first
    double lag;
    bool starting; // the next frame fixes the timetable
} Pacer;

typedef struct Pace {
    int ticks; // to run before this frame. After a stall the lost time is dropped, not caught up
    float lag; // the part of the last tick still to be shown, from 0 to below 1; 0 on a 60 Hz display
} Pace;

// A display within 1% of 60 Hz sets the speed itself, so that each of its frames gets exactly one tick.
Pace pacer_advance(Pacer *pacer, double now, double refresh_rate);
// How long to sleep before the next frame. It is 0 when presenting has already waited for the refresh.
double pacer_rest(const Pacer *pacer, double now);
