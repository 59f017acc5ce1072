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
    AlarmList *list = &clock->wheel[clock->tick & (CLOCK_WHEEL - 1)];
    clock->due = *list;
    *list = (AlarmList){0};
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

void clock_set_other_alarm(Clock *clock, Arena *arena, Time time, Alarm alarm) {
    // This tick's list is joined only while it has alarms left, since it may not be looked at again after that.
    if (time == clock->tick * TIME_TICK && clock_peek(clock, 0))
        LIST_ADD(arena, clock->due) = alarm;
    else if (time != TIME_NEVER)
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
    // The list has done its work, but the next one that is begun will be about as long.
    for (int ahead = 1; ahead < CLOCK_WHEEL && clock->due.count > 8; ahead++) {
        AlarmList *list = &clock->wheel[(clock->tick + ahead) & (CLOCK_WHEEL - 1)];
        if (list->items) continue;
        *list = (AlarmList){clock->due.items, 0, clock->due.capacity};
        clock->due = (AlarmList){0};
    }
    LIST_FREE(arena, clock->due);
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
    LIST_FREE(arena, clock->due);
    LIST_FREE(arena, clock->heap);
}
