// Runs the app's loop against a simulated clock and display.
#include "unit.h"

#include "base/random.h"
#include "platform/pacer.h"

#include <math.h>

typedef struct Machine {
    double rate, reported; // the display's refresh rate, and what the system says it is
    bool vsync;
    double work;   // seconds to tick and draw
    double jitter; // the most that waking up, from a sleep or from vsync, comes late
} Machine;

typedef struct Run {
    double speed, frame_rate;     // a second
    int uneven_frames;            // without exactly one tick and no lag
    double least_step, most_step; // of the game time shown, in ticks
    int missed_refreshes;
} Run;

enum { SECONDS = 120, SEEDS = 4 };

static const double RATES[] = {24, 30, 50, 59.94, 60, 60.05, 74.97, 75, 119.88, 120, 143.86, 144, 165, 240};

static Run simulate(Machine machine, int seed) {
    Random random = random_seeded(seed);
    Pacer pacer = {0};
    Run run = {.least_step = INFINITY};
    double start = 1e5 + random_unit(&random), now = start, shown = 0, last_refresh = 0;
    int ticks = 0, frames = 0;
    for (; now < start + SECONDS; frames++) {
        Pace pace = pacer_advance(&pacer, now, machine.reported);
        assert_true(pace.lag >= 0 && pace.lag < 1);
        ticks += pace.ticks;
        double step = (double)ticks - pace.lag - shown;
        shown += step;
        now += machine.work * (0.8 + 0.2 * random_unit(&random));
        double refresh = ceil(now * machine.rate);
        if (machine.vsync) now = refresh / machine.rate + machine.jitter * random_unit(&random);
        double rest = pacer_rest(&pacer, now);
        if (rest > 0) now += rest + machine.jitter * random_unit(&random);
        // The first frames find the display's phase.
        if (frames > 2) {
            run.uneven_frames += pace.ticks != 1 || pace.lag != 0;
            run.least_step = MIN(run.least_step, step);
            run.most_step = MAX(run.most_step, step);
            run.missed_refreshes += (int)(refresh - last_refresh) - 1;
        }
        last_refresh = refresh;
    }
    run.speed = ticks / (now - start);
    run.frame_rate = frames / (now - start);
    return run;
}

static void assert_near(double got, double wanted, double part, Machine machine) {
    if (fabs(got / wanted - 1) > part)
        fail_msg("%g, not %g, at %g Hz reported as %g, vsync %d, work %g, jitter %g", got, wanted, machine.rate,
                 machine.reported, machine.vsync, machine.work, machine.jitter);
}

static void every_display_is_even_and_at_the_right_speed(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        double rate = RATES[i];
        for (int variant = 0; variant < 16 * SEEDS; variant++) {
            double reported = variant & 1 ? round(rate) : floor(rate);
            Machine machine = {rate, reported, variant & 2, (variant & 4 ? 0.5 : 0.02) / MAX(rate, 60),
                               variant & 8 ? MIN(0.003, 0.2 / rate) : 0};
            Run run = simulate(machine, variant);
            assert_near(run.speed, 60, 0.002, machine);
            assert_near(run.frame_rate, rate, 0.015, machine);
            assert_near(run.least_step, 60 / rate, 0.05, machine);
            assert_near(run.most_step, 60 / rate, 0.05, machine);
            if (machine.vsync) assert_int_equal(run.missed_refreshes, 0);
            if (fabs(rate - 60) < 1) assert_int_equal(run.uneven_frames, 0);
        }
    }
}

static void a_wrong_or_unknown_rate_keeps_the_speed(void **state) {
    (void)state;
    const double reports[] = {0, NAN, -1, 1e9, 30, 60, 144, 240};
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        for (size_t j = 0; j < COUNT_OF(reports); j++) {
            Machine machine = {RATES[i], reports[j], true, 0.001, 0.0005};
            assert_near(simulate(machine, 0).speed, 60, 0.011, machine);
        }
    }
}

static void slow_frames_keep_the_speed(void **state) {
    (void)state;
    for (int milliseconds = 10; milliseconds <= 70; milliseconds += 3) {
        for (int variant = 0; variant < 4; variant++) {
            double rate = variant & 1 ? 144 : 60;
            Machine machine = {rate, rate, variant & 2, milliseconds * 0.001, 0.001};
            assert_near(simulate(machine, variant).speed, 60, 0.011, machine);
        }
    }
}

static void a_minimised_window_sleeps(void **state) {
    (void)state;
    Machine machine = {60, 60, false, 1e-6, 0};
    assert_near(simulate(machine, 0).frame_rate, 60, 0.001, machine);
}

static void vsync_is_not_followed_by_sleep(void **state) {
    (void)state;
    Pacer pacer = {0};
    for (int frame = 0; frame < 10000; frame++) {
        pacer_advance(&pacer, frame / 60.2, 60);
        assert_true(pacer_rest(&pacer, (frame + 1) / 60.2) == 0);
    }
}

static void a_stall_is_dropped(void **state) {
    (void)state;
    Pacer pacer = {0};
    assert_int_equal(pacer_advance(&pacer, 0, 60).ticks, 1);
    assert_int_equal(pacer_advance(&pacer, 10, 60).ticks, 1);
    assert_int_equal(pacer_advance(&pacer, 10, 60).ticks, 1);
    assert_float_equal(pacer_rest(&pacer, 10), 1.0 / 60, 1e-6);
    assert_int_equal(pacer_advance(&pacer, 10.2, 60).ticks, PACER_MAX_TICKS);
    assert_int_equal(pacer_advance(&pacer, 10.2 + 1.0 / 60, 60).ticks, 1);
}

static void moving_to_another_display_never_goes_back(void **state) {
    (void)state;
    Pacer pacer = {0};
    double now = 0, lag = 0;
    for (int frame = 0; frame < 1000; frame++) {
        Pace pace = pacer_advance(&pacer, now, frame / 7 % 2 ? 60 : 144);
        assert_true(pace.ticks + lag - pace.lag > 0 && pace.ticks <= 1);
        lag = pace.lag;
        now += pacer_rest(&pacer, now);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_is_even_and_at_the_right_speed),
        cmocka_unit_test(a_wrong_or_unknown_rate_keeps_the_speed),
        cmocka_unit_test(slow_frames_keep_the_speed),
        cmocka_unit_test(a_minimised_window_sleeps),
        cmocka_unit_test(vsync_is_not_followed_by_sleep),
        cmocka_unit_test(a_stall_is_dropped),
        cmocka_unit_test(moving_to_another_display_never_goes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
