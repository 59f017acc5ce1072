// Frames follow a timetable, one period apart, and game time follows the timetable instead of the clock, which keeps
// the clock's jitter out of the picture. Without vsync, sleeping holds frames to the timetable. With it, the timetable
// drifts to follow the display, whose true rate is never quite the reported one.
#include "platform/pacer.h"

#include <math.h>

// Hertz. Some systems round 59.94 down.
static const double SAME_RATE = 1.5, LOWEST_RATE = 15, HIGHEST_RATE = 1000;
// Seconds late that count as a stall.
static const double STALL = 0.25;

// The rest are in periods. The most that the timetable drifts in a frame; locked to the display, that changes speed.
static const double LOCKED_DRIFT = 0.01, FREE_DRIFT = 0.03;
// A frame this near its time has been held back by vsync, and does not sleep as well.
static const double NEARLY_DUE = 0.2;
// Vsync may hold every frame late by up to a period, so only lateness well past that means a missed refresh.
static const double SLACK = 0.5;

// Moves the timetable past the frame that starts `now`, and returns by how many periods.
static double keep_timetable(Pacer *pacer, double now, double period, bool locked) {
    double late = (now - pacer->due) / period;
    if (pacer->period == 0 || fabs(now - pacer->due) > STALL) {
        // No sleep after this frame, so that the next starts on a refresh and has a whole period for its work.
        pacer->due = now;
        pacer->starting = true;
        return 1;
    }
    if (pacer->starting) {
        pacer->starting = false;
        pacer->due = now + period;
        return 1;
    }
    double missed = MAX(floor(late - SLACK), 0);
    late -= missed;
    double limit = locked ? LOCKED_DRIFT : FREE_DRIFT;
    double drift = CLAMP(late - CLAMP(late, 0, SLACK), -limit, limit);
    pacer->due += (1 + missed + drift) * period;
    return 1 + missed + (locked ? 0 : drift);
}

Pace pacer_advance(Pacer *pacer, double now, double refresh_rate) {
    bool known = refresh_rate >= LOWEST_RATE && refresh_rate <= HIGHEST_RATE;
    bool locked = !known || fabs(refresh_rate - TICKS_PER_SECOND) <= SAME_RATE;
    double rate = locked ? TICKS_PER_SECOND : refresh_rate;
    bool first = pacer->period == 0;
    double step = keep_timetable(pacer, now, 1 / rate, locked) * (TICKS_PER_SECOND / rate);
    pacer->period = 1 / rate;

    double owed = first ? 1 : locked ? step : step - pacer->lag;
    double ticks = ceil(owed);
    pacer->lag = ticks - owed;
    return (Pace){(int)MIN(ticks, PACER_MAX_TICKS), MIN((float)pacer->lag, nextafterf(1, 0))};
}

double pacer_rest(const Pacer *pacer, double now) {
    double rest = pacer->due - now;
    return rest > NEARLY_DUE * pacer->period ? MIN(rest, STALL) : 0;
}
