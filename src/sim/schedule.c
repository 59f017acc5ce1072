#include "sim/schedule.h"

#include "base/hash.h"
#include "sim/world.h"

Sequence *schedule_add(Scene *scene, ClockId clock, Handle owner, void *routine) {
    Schedule *schedule = &scene->schedule;
    uint32_t slot = schedule->sequences.count;
    if (schedule->free_slots.count)
        slot = schedule->free_slots.items[--schedule->free_slots.count];
    else
        LIST_ADD(scene->arena, schedule->sequences) = (Sequence){0};
    Sequence *sequence = &schedule->sequences.items[slot];
    Handle handle = world_new_handle(scene->world, slot);
    *sequence = (Sequence){handle, routine, TIME_NEVER, sequence->ticket, (uint8_t)clock, .owner = 0};
    if (owner) schedule_bind(scene, sequence, owner);
    return sequence;
}

void schedule_make_job(Scene *scene, Handle sequence, double priority) {
    LIST_ADD(scene->arena, scene->schedule.jobs) = (Job){sequence, priority};
    scene->schedule.jobs_changed = true;
}

void schedule_bind(Scene *scene, Sequence *sequence, Handle owner) {
    schedule_unbind(scene, sequence);
    Actor *actor = actors_find(&scene->actors, owner);
    sequence->owner = owner;
    sequence->older = actor->newest_sequence;
    if (sequence->older) schedule_find(&scene->schedule, sequence->older)->newer = sequence->handle;
    actor->newest_sequence = sequence->handle;
}

void schedule_unbind(Scene *scene, Sequence *sequence) {
    Actor *actor = actors_find(&scene->actors, sequence->owner);
    Sequence *older = schedule_find(&scene->schedule, sequence->older);
    Sequence *newer = schedule_find(&scene->schedule, sequence->newer);
    if (older) older->newer = sequence->newer;
    if (newer) newer->older = sequence->older;
    if (actor && !newer) actor->newest_sequence = sequence->older;
    sequence->owner = sequence->older = sequence->newer = 0;
}

static bool is_void(const void *schedule, Alarm alarm) {
    return !schedule_sleeper(schedule, alarm);
}

void schedule_remove(Scene *scene, Sequence *sequence) {
    Schedule *schedule = &scene->schedule;
    schedule_unbind(scene, sequence);
    LIST_ADD(scene->arena, schedule->free_slots) = handle_slot(sequence->handle);
    schedule->jobs_changed |= !sequence->routine;
    sequence->handle = 0;
    sequence->ticket++;
}

void schedule_sweep(Schedule *schedule, Clock *clock) {
    clock_sweep(clock, is_void, schedule);
}

void schedule_wake_at(Scene *scene, Sequence *sequence, Time time) {
    schedule_set_alarm(&scene->schedule, scene->arena, sequence, sequence->clock, time);
}

static int compare_jobs(const void *first, const void *second) {
    const Job *a = first, *b = second;
    return a->priority != b->priority ? COMPARE(a->priority, b->priority) : COMPARE(a->sequence, b->sequence);
}

static void tidy_jobs(Schedule *schedule) {
    uint32_t kept = 0;
    bool sorted = true;
    LIST_EACH (job, schedule->jobs) {
        if (!schedule_find(schedule, job->sequence)) continue;
        sorted = sorted && (kept == 0 || compare_jobs(&schedule->jobs.items[kept - 1], job) < 0);
        schedule->jobs.items[kept++] = *job;
    }
    schedule->jobs.count = kept;
    if (!sorted) LIST_SORT(schedule->jobs, compare_jobs);
    schedule->jobs_changed = false;
}

void schedule_run_jobs(Scene *scene, ClockId clock, bool early) {
    Schedule *schedule = &scene->schedule;
    if (schedule->jobs_changed) tidy_jobs(schedule);
    for (uint32_t i = 0, count = schedule->jobs.count; i < count && !scene->world->stopped; i++) {
        Job job = schedule->jobs.items[i];
        if ((job.priority < 0) != early) continue;
        Sequence *sequence = schedule_find(schedule, job.sequence);
        if (sequence && sequence->clock == clock) scene->world->script->run(scene, sequence);
    }
}

uint64_t schedule_hash(const Schedule *schedule, uint64_t hash) {
    // A sum, because slots are not logical state.
    uint64_t sum = 0;
    LIST_EACH (sequence, schedule->sequences)
        if (sequence->handle)
            sum += random_mix(hash_add(hash_add(sequence->owner, 2U * sequence->clock + sequence->started),
                                       (uint64_t)sequence->wake));
    LIST_EACH (job, schedule->jobs)
        if (schedule_find(schedule, job->sequence)) sum += random_mix(hash_add_number(0, job->priority));
    const Clock *clocks = schedule->clocks;
    return HASH_WORDS(hash, sum, (uint64_t)clocks[CLOCK_WORLD].tick, (uint64_t)clocks[CLOCK_ALWAYS].tick);
}

void schedule_free(Scene *scene) {
    Schedule *schedule = &scene->schedule;
    for (int i = 0; i < CLOCK_COUNT; i++) clock_free(&schedule->clocks[i], scene->arena);
    LIST_FREE(scene->arena, schedule->sequences);
    LIST_FREE(scene->arena, schedule->free_slots);
    LIST_FREE(scene->arena, schedule->jobs);
}
