#include "sim/clock.h"

Time time_after(Time from, double ticks) {
    if (ticks == 0) return (from | (TIME_TICK - 1)) + 1;
    double exact = ticks * (double)TIME_TICK;
    if (exact >= (double)(TIME_NEVER - from) / 2) return TIME_NEVER;
    Time whole = (Time)exact;
    return from + whole + ((double)whole < exact);
}

void clock_advance(Clock *clock) {
    clock->tick++;
    clock->now = clock->tick * TIME_TICK;
}

static bool earlier(const TimedAlarm *a, const TimedAlarm *b) {
    return a->time != b->time ? a->time < b->time : a->order < b->order;
}

static void sift_down(Clock *clock, uint32_t at) {
    TimedAlarm *heap = clock->heap.items, moving = heap[at];
    for (uint32_t child; (child = 2 * at + 1) < clock->heap.count; at = child) {
        if (child + 1 < clock->heap.count && earlier(&heap[child + 1], &heap[child])) child++;
        if (!earlier(&heap[child], &moving)) break;
        heap[at] = heap[child];
    }
    heap[at] = moving;
}

static void add_to_heap(Clock *clock, Arena *arena, TimedAlarm added) {
    uint32_t at = clock->heap.count;
    LIST_ADD(arena, clock->heap) = added;
    TimedAlarm *heap = clock->heap.items;
    for (; at > 0 && earlier(&added, &heap[(at - 1) / 2]); at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

void clock_set_leading_alarm(Clock *clock, Arena *arena, Time time, Alarm alarm) {
    add_to_heap(clock, arena, (TimedAlarm){time, clock->order++, alarm});
}

void clock_set_heap_alarm(Clock *clock, Arena *arena, Time time, Alarm alarm) {
    if (time == TIME_NEVER) return;
    add_to_heap(clock, arena, (TimedAlarm){time, clock->order++ | (uint64_t)1 << 63, alarm});
}

bool clock_ring_heap(Clock *clock, Arena *arena, Alarm *alarm) {
    Time start = clock->tick * TIME_TICK;
    TimedAlarm *first = clock->heap.count ? clock->heap.items : NULL;
    if (first && first->time < start + TIME_TICK) {
        *alarm = first->alarm;
        clock->now = MAX(first->time, start);
        *first = clock->heap.items[--clock->heap.count];
        sift_down(clock, 0);
        return true;
    }
    LIST_FREE(arena, clock->wheel[clock->tick & (CLOCK_WHEEL - 1)]);
    clock->rung = 0;
    clock->now = start;
    return false;
}

void clock_sweep(Clock *clock, bool (*is_void)(const void *context, Alarm alarm), const void *context) {
    uint32_t kept = 0;
    LIST_EACH (timed, clock->heap)
        if (!is_void(context, timed->alarm)) clock->heap.items[kept++] = *timed;
    clock->heap.count = kept;
    for (uint32_t at = kept / 2; at-- > 0;) sift_down(clock, at);
}

void clock_free(Clock *clock, Arena *arena) {
    for (int i = 0; i < CLOCK_WHEEL; i++) LIST_FREE(arena, clock->wheel[i]);
    LIST_FREE(arena, clock->heap);
}
