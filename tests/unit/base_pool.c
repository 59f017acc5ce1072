// The pool, served by plain threads.
#include "unit.h"

#include "base/pool.h"
#include "base/random.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MOST_TASKS = 100, MOST_THREADS = 4 };

typedef struct Tally {
    Pool *pool;
    atomic_int runs[MOST_TASKS], inside[MOST_THREADS], clashes, started;
} Tally;

static void wait_on(void *semaphore) {
    sem_wait(semaphore);
}

static void post_to(void *semaphore) {
    sem_post(semaphore);
}

static void *serve(void *context) {
    Tally *tally = context;
    pool_serve(tally->pool, ++tally->started);
    return NULL;
}

// A thread's number picks its scratch memory, so two tasks must never have one number at once.
static void count(void *context, int task, int thread) {
    Tally *tally = context;
    tally->clashes += thread >= pool_threads(tally->pool) || tally->inside[thread]++ != 0;
    for (volatile int work = 0; work < task % 7 * 100;) work = work + 1;
    tally->runs[task]++;
    tally->inside[thread]--;
}

static void run_rounds(Tally *tally) {
    Random random = random_seeded(1);
    for (int round = 0; round < 1000; round++) {
        int tasks = (int)random_between(&random, 0, round % 2 ? 5 : MOST_TASKS);
        pool_run(tally->pool, tasks, count, tally);
        for (int i = 0; i < MOST_TASKS; i++) assert_int_equal(atomic_exchange(&tally->runs[i], 0), i < tasks);
        if (round % 50 == 0) usleep(300); // long enough for the others to fall asleep
    }
    assert_int_equal(tally->clashes, 0);
}

static void runs_every_task_once_however_many_serve(void **state) {
    (void)state;
    run_rounds(&(Tally){0});
    for (int threads = 1; threads <= MOST_THREADS; threads++) {
        for (int lent = 0; lent < threads; lent++) {
            sem_t semaphore;
            sem_init(&semaphore, 0, 0);
            Tally tally = {.pool = pool_create(threads, (PoolSemaphore){&semaphore, wait_on, post_to})};
            pthread_t servers[MOST_THREADS];
            for (int i = 0; i < lent; i++) pthread_create(&servers[i], NULL, serve, &tally);
            run_rounds(&tally);
            pool_stop(tally.pool);
            for (int i = 0; i < lent; i++) pthread_join(servers[i], NULL);
            pool_destroy(tally.pool);
            sem_destroy(&semaphore);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(runs_every_task_once_however_many_serve)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
