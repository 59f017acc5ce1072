// A count of ticks, and the alarms set on it. An alarm costs nothing until it is due.
#pragma once

#include "base/list.h"

// Ticks in 32.32 fixed point, so that fractions add up without drift.
typedef int64_t Time;

#define TIME_TICK ((Time)1 << 32)
#define TIME_NEVER INT64_MAX

// A scene has two clocks: one that pausing and slowing affect, and one that they do not.
typedef enum ClockId { CLOCK_WORLD, CLOCK_ALWAYS, CLOCK_COUNT } ClockId;

// Whom to wake. The owner changes a sleeper's ticket to void its alarm.
typedef struct Alarm {
    uint32_t slot, ticket;
} Alarm;

typedef struct TimedAlarm {
    Time time;
    uint64_t order;
    Alarm alarm;
} TimedAlarm;

typedef LIST(Alarm) AlarmList;

enum { CLOCK_WHEEL = 64 };

typedef struct Clock {
    int64_t tick; // the one under way, or the last one; -1 before the first
    Time now;     // within that tick
    // Alarms for whole ticks in the near future, which are most, wait in order of arrival. The rest wait in a heap.
    AlarmList wheel[CLOCK_WHEEL];
    AlarmList due; // this tick's, taken from the wheel
    uint32_t rung; // of those
    LIST(TimedAlarm) heap;
    uint64_t order;
} Clock;

// `ticks` after `from`, rounded up so that n waits of 1/n make a whole tick. 0 means the start of the next tick.
Time time_after(Time from, double ticks);

void clock_advance(Clock *clock);
// Drops the distant alarms that `is_void` picks.
void clock_sweep(Clock *clock, bool (*is_void)(const void *context, Alarm alarm), const void *context);
void clock_free(Clock *clock, Arena *arena);

// The alarm that is `ahead` places after the next, where that is quick to tell; otherwise NULL.
static inline const Alarm *clock_peek(const Clock *clock, uint32_t ahead) {
    return clock->rung + ahead < clock->due.count ? &clock->due.items[clock->rung + ahead] : NULL;
}

// Private: the rare halves of the two functions below.
void clock_set_other_alarm(Clock *clock, Arena *arena, Time time, Alarm alarm);
bool clock_ring_heap(Clock *clock, Arena *arena, Alarm *alarm);

// `time` is not before `now`.
static inline void clock_set_alarm(Clock *clock, Arena *arena, Time time, Alarm alarm) {
    uint64_t ahead = (uint64_t)((time >> 32) - clock->tick);
    if ((time & (TIME_TICK - 1)) == 0 && ahead - 1 < CLOCK_WHEEL - 1)
        LIST_ADD(arena, clock->wheel[(time >> 32) & (CLOCK_WHEEL - 1)]) = alarm;
    else
        clock_set_other_alarm(clock, arena, time, alarm);
}

// The same, but it rings before the ordinary alarms of its time.
void clock_set_leading_alarm(Clock *clock, Arena *arena, Time time, Alarm alarm);

// Takes the next alarm of this tick, by time and then in the order set, and moves `now` to it.
static inline bool clock_ring(Clock *clock, Arena *arena, Alarm *alarm) {
    const Alarm *next = clock_peek(clock, 0);
    if (!next || (clock->heap.count && clock->heap.items->time <= clock->tick * TIME_TICK))
        return clock_ring_heap(clock, arena, alarm);
    *alarm = *next;
    clock->rung++;
    return true;
}
