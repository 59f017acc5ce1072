// A scene's sequences and jobs: who exists, who sleeps until when, and in what order they run. What they do is the
// script layer's business. Pointers to sequences last until the next one is added, which any script may do.
#pragma once

#include "base/handle.h"
#include "sim/clock.h"

typedef struct Scene Scene;

enum { MAX_SEQUENCES = 1000000 };

typedef struct Sequence {
    Handle handle; // 0 in a free slot
    void *routine; // the script layer's; NULL for a job or a subscription
    Time wake;     // TIME_NEVER when it waits for something other than time
    uint32_t ticket;
    uint8_t clock;
    bool started, running;
    bool leads;          // it runs before others that wake with it, as a tween must for them to see this tick's values
    bool cancelled;      // while running: it ends when it next waits
    Handle owner;        // the actor that it ends with, or 0
    Handle older, newer; // among its owner's sequences
} Sequence;

typedef struct Job {
    Handle sequence;
    double priority;
} Job;

typedef struct Schedule {
    Clock clocks[CLOCK_COUNT];
    LIST(Sequence) sequences;
    LIST(uint32_t) free_slots;
    LIST(Job) jobs;
    bool jobs_changed;
} Schedule;

static inline Sequence *schedule_find(const Schedule *schedule, Handle handle) {
    uint32_t slot = handle_slot(handle);
    if (!handle || slot >= schedule->sequences.count) return NULL;
    return schedule->sequences.items[slot].handle == handle ? &schedule->sequences.items[slot] : NULL;
}

// NULL when the alarm is void.
static inline Sequence *schedule_sleeper(const Schedule *schedule, Alarm alarm) {
    Sequence *sequence = &schedule->sequences.items[alarm.slot];
    return sequence->ticket == alarm.ticket ? sequence : NULL;
}

static inline uint32_t schedule_count(const Schedule *schedule) {
    return schedule->sequences.count - schedule->free_slots.count;
}

// The new sequence sleeps until told otherwise. `owner` is a live actor or 0. The caller checks MAX_SEQUENCES.
Sequence *schedule_add(Scene *scene, ClockId clock, Handle owner, void *routine);
// Has the sequence run on every tick of its clock, lowest priority first, then oldest first.
void schedule_make_job(Scene *scene, Handle sequence, double priority);
void schedule_bind(Scene *scene, Sequence *sequence, Handle owner);
void schedule_unbind(Scene *scene, Sequence *sequence);
void schedule_remove(Scene *scene, Sequence *sequence);
// Replaces any earlier alarm.
void schedule_wake_at(Scene *scene, Sequence *sequence, Time time);
// Private: drops the clock's void alarms.
void schedule_sweep(Schedule *schedule, Clock *clock);

// schedule_wake_at, for the loop that wakes thousands. `id` is the sequence's clock.
static inline void schedule_set_alarm(Schedule *schedule, Arena *arena, Sequence *sequence, ClockId id, Time time) {
    Clock *clock = &schedule->clocks[id];
    Alarm alarm = {handle_slot(sequence->handle), sequence->ticket + 1};
    if (sequence->leads)
        clock_set_leading_alarm(clock, arena, time, alarm);
    else
        clock_set_alarm(clock, arena, time, alarm);
    sequence->wake = time;
    sequence->ticket = alarm.ticket;
    // Long timeouts that are cancelled again and again would otherwise pile up.
    if (clock->heap.count > 2 * schedule->sequences.count + 64) schedule_sweep(schedule, clock);
}

// Runs the jobs of negative priority, or the rest.
void schedule_run_jobs(Scene *scene, ClockId clock, bool early);

uint64_t schedule_hash(const Schedule *schedule, uint64_t hash);
void schedule_free(Scene *scene);
