// The game's clock: days and hours, the colour of each hour, and the sequences that wait for one. It is the world's.
#pragma once

#include "base/handle.h"
#include "sim/ambience.h"
#include "sim/clock.h"
#include "sim/weather.h"

enum { SECONDS_PER_HOUR = 3600, SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR, MAX_DAY = 1000000000, MAX_HOUR_COLORS = 48 };

// The game's seconds are in 32.32 fixed point, as ticks are.
#define TIME_SECOND TIME_TICK
#define TIME_DAY (SECONDS_PER_DAY * TIME_SECOND)

typedef struct HourColor {
    int32_t second; // of the day
    Color color;
} HourColor;

typedef struct Appointment {
    int64_t due; // as calendar_seconds counts
    Handle scene, sequence;
} Appointment;

typedef struct Calendar {
    int64_t day;                       // from 1
    Time time;                         // since midnight
    Time speed;                        // in each step; at most a day
    int32_t dawn, dusk;                // the seconds of the day at which it is half dark
    int color_count;                   // 0 for the built-in colours
    HourColor colors[MAX_HOUR_COLORS]; // by time
    Sky sky;                           // outdoors
    LIST(Appointment) appointments;    // some of whose sequences may have ended
    int64_t next_due;                  // none is due before this
    uint32_t weed_at;
} Calendar;

void calendar_init(Calendar *calendar);
// In each step of the running scene. Time stands still under an overlay.
void calendar_step(Scene *scene);
uint64_t calendar_hash(const Calendar *calendar, uint64_t hash);

static inline int32_t calendar_second(const Calendar *calendar) {
    return (int32_t)(calendar->time / TIME_SECOND);
}

// Whole seconds, counted across days.
static inline int64_t calendar_seconds(const Calendar *calendar) {
    return calendar->day * SECONDS_PER_DAY + calendar_second(calendar);
}

// When it will next be that second of a day, after the present one.
int64_t calendar_next(const Calendar *calendar, int32_t second);
// `time` is 0 or more, and carries into `day`. Going forward keeps the appointments on the way.
void calendar_set(World *world, int64_t day, Time time);
// Wakes the sequence in its first tick after that second of the day has next come.
void calendar_appoint(Scene *scene, Handle sequence, int32_t second);
// The light outdoors.
Ambience calendar_ambience(const Calendar *calendar);
