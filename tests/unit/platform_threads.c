#include "unit.h"

#include "platform/clock.h"
#include "platform/speaker.h"
#include "platform/threads.h"

#include <pthread.h>
#include <stdlib.h>

// Only a test that is failing waits this long.
enum { PATIENCE_SECONDS = 20 };

static bool spin_until(atomic_int *count, int wanted) {
    for (double start = clock_now(); *count < wanted;)
        if (clock_now() - start > PATIENCE_SECONDS) return false;
    return true;
}

typedef struct Meeting {
    int threads;
    atomic_int arrived, seen;
} Meeting;

static void meet(void *context, int task, int thread) {
    (void)task;
    Meeting *meeting = context;
    meeting->seen |= 1 << thread;
    meeting->arrived++;
    spin_until(&meeting->arrived, meeting->threads);
}

static void workers_run_side_by_side(void **state) {
    (void)state;
    for (int asked = 0; asked <= 4; asked++) {
        Workers *workers = workers_start(asked);
        Meeting meeting = {.threads = pool_threads(workers_pool(workers))};
        if (asked) assert_int_equal(meeting.threads, asked);
        pool_run(workers_pool(workers), meeting.threads, meet, &meeting);
        assert_int_equal(meeting.seen, (1 << meeting.threads) - 1);
        workers_stop(workers);
    }
}

static void threads_stop_straight_after_starting(void **state) {
    (void)state;
    for (int i = 0; i < 100; i++) {
        workers_stop(workers_start(4));
        watchdog_stop(watchdog_start(1000));
    }
}

typedef struct Alarm {
    pthread_t watched;
    atomic_int calls;
} Alarm;

static void ring(void *target) {
    Alarm *alarm = target;
    if (pthread_equal(pthread_self(), alarm->watched)) alarm->calls++;
}

static void a_long_stretch_is_interrupted_until_it_ends(void **state) {
    (void)state;
    Watchdog *watchdog = watchdog_start(0.02), *other = watchdog_start(0.02);
    Watch *watch = watchdog_watch(watchdog);
    Alarm alarm = {.watched = pthread_self()};
    watch->target = &alarm;
    watch->interrupt = ring;
    watch_advance(watch);
    assert_true(spin_until(&alarm.calls, 3));
    assert_true(watch->expired);
    assert_false(watchdog_watch(other)->expired);

    watch_advance(watch);
    watch->expired = false;
    for (double start = clock_now(); clock_now() - start < 0.1;) continue;
    assert_false(watch->expired);
    watchdog_stop(watchdog);
    watchdog_stop(other);
}

static void sleep_and_short_stretches_raise_no_alarm(void **state) {
    (void)state;
    Watchdog *watchdog = watchdog_start(0.1);
    Watch *watch = watchdog_watch(watchdog);
    watch_advance(watch);
    clock_sleep(0.25);
    for (double start = clock_now(); clock_now() - start < 0.25;) {
        watch_advance(watch);
        watch_advance(watch);
    }
    assert_false(watch->expired);
    watchdog_stop(watchdog);
}

static void fill_silence(void *context, float *samples, int frames) {
    for (int i = 0; i < frames * 2; i++) samples[i] = 0;
    ++*(atomic_int *)context;
}

static void the_speaker_asks_for_sound_unless_locked(void **state) {
    (void)state;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    atomic_int fills = 0;
    Speaker *speaker = speaker_open(48000, fill_silence, &fills);
    assert_true(spin_until(&fills, 2));
    speaker_lock(speaker);
    int before = fills;
    clock_sleep(0.05);
    assert_int_equal(fills, before);
    speaker_unlock(speaker);
    assert_true(spin_until(&fills, before + 1));
    speaker_close(speaker);
}

static void no_audio_device_means_silence(void **state) {
    (void)state;
    setenv("SDL_AUDIODRIVER", "none", 1);
    atomic_int fills = 0;
    Speaker *speaker = speaker_open(48000, fill_silence, &fills);
    speaker_lock(speaker);
    speaker_unlock(speaker);
    speaker_close(speaker);
    assert_int_equal(fills, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(workers_run_side_by_side),
        cmocka_unit_test(threads_stop_straight_after_starting),
        cmocka_unit_test(a_long_stretch_is_interrupted_until_it_ends),
        cmocka_unit_test(sleep_and_short_stretches_raise_no_alarm),
        cmocka_unit_test(the_speaker_asks_for_sound_unless_locked),
        cmocka_unit_test(no_audio_device_means_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
