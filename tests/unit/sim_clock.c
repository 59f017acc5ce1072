// The clock against a plain list of alarms.
#include "unit.h"

#include "base/random.h"
#include "sim/clock.h"

#include <math.h>
#include <string.h>

// In the order in which they were set.
typedef LIST(TimedAlarm) Pending;

static void set_at_random(Clock *clock, Pending *pending, Random *random, uint32_t *number) {
    static const double DELAYS[] = {0, 1, 1, 2, 0.25, 0.5, 1.5, 63, 64, 65, 128, 200.5};
    int64_t pick = random_between(random, -2, COUNT_OF(DELAYS) - 1);
    Time time = pick < 0 ? clock->now : time_after(clock->now, DELAYS[pick]);
    Alarm alarm = {(*number)++, 0};
    clock_set_alarm(clock, NULL, time, alarm);
    LIST_ADD(NULL, *pending) = (TimedAlarm){time, 0, alarm};
}

static bool take_earliest(Pending *pending, Time before, TimedAlarm *taken) {
    TimedAlarm *best = NULL;
    LIST_EACH (timed, *pending)
        if (timed->time < (best ? best->time : before)) best = timed;
    if (!best) return false;
    *taken = *best;
    memmove(best, best + 1, (size_t)(pending->items + --pending->count - best) * sizeof *best);
    return true;
}

static void rings_by_time_then_in_the_order_set(void **state) {
    (void)state;
    Random random = random_seeded(1);
    Clock clock = {.tick = -1};
    Pending pending = {0};
    uint32_t number = 0;
    for (int tick = 0; tick < 2000; tick++) {
        for (int64_t i = random_between(&random, 0, 3); i > 0; i--) set_at_random(&clock, &pending, &random, &number);
        clock_advance(&clock);
        // A step rings its clock several times.
        for (int round = 0; round < 2; round++) {
            Alarm alarm;
            for (TimedAlarm due; take_earliest(&pending, (tick + 1) * TIME_TICK, &due);) {
                assert_true(clock_ring(&clock, NULL, &alarm));
                assert_int_equal(alarm.slot, due.alarm.slot);
                assert_int_equal(clock.now, MAX(due.time, tick * TIME_TICK));
                if (random_unit(&random) < 0.6) set_at_random(&clock, &pending, &random, &number);
            }
            assert_false(clock_ring(&clock, NULL, &alarm));
            set_at_random(&clock, &pending, &random, &number);
        }
    }
    clock_free(&clock, NULL);
    LIST_FREE(NULL, pending);
}

static bool is_odd(const void *context, Alarm alarm) {
    (void)context;
    return alarm.slot % 2;
}

static void sweeping_keeps_the_rest_in_order(void **state) {
    (void)state;
    Clock clock = {0};
    for (uint32_t i = 0; i < 1000; i++) {
        uint32_t place = i * 387 % 1000;
        clock_set_alarm(&clock, NULL, 1 + place, (Alarm){place, 0});
    }
    clock_sweep(&clock, is_odd, NULL);
    uint32_t next = 0;
    for (Alarm alarm; clock_ring(&clock, NULL, &alarm); next += 2) assert_int_equal(alarm.slot, next);
    assert_int_equal(next, 1000);
    clock_free(&clock, NULL);
}

static void fractions_add_up_without_drift(void **state) {
    (void)state;
    for (int parts = 1; parts <= 200; parts++) {
        Time time = 0;
        for (int wait = 1; wait <= 60 * parts; wait++) {
            time = time_after(time, 1.0 / parts);
            assert_int_equal(time / TIME_TICK, wait / parts);
        }
    }
    assert_int_equal(time_after(TIME_TICK + 5, 0), 2 * TIME_TICK);
    assert_int_equal(time_after(TIME_TICK, 1e-300), TIME_TICK + 1);
    assert_int_equal(time_after(TIME_TICK, 1e18), TIME_NEVER);
    assert_int_equal(time_after(TIME_TICK, INFINITY), TIME_NEVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rings_by_time_then_in_the_order_set),
        cmocka_unit_test(sweeping_keeps_the_rest_in_order),
        cmocka_unit_test(fractions_add_up_without_drift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
