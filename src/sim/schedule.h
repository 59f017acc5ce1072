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
    Time wake;     // TIME_NEVER while it runs, or waits for something other than time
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

// Runs every sequence that is due in the clock's tick, with those that become due meanwhile.
void schedule_run_due(Scene *scene, ClockId clock);
// Runs the jobs of negative priority, or the rest.
void schedule_run_jobs(Scene *scene, ClockId clock, bool early);

uint64_t schedule_hash(const Schedule *schedule, uint64_t hash);
void schedule_free(Scene *scene);
