#include "base/pool.h"

#include "base/memory.h"

#include <sched.h>
#include <stdatomic.h>

// Roughly 50 microseconds: long enough to bridge the stages of a frame, short enough to sleep between frames.
enum { SPINS_BEFORE_SLEEP = 3000 };

typedef struct Share {
    _Atomic uint64_t tasks; // the first task left in the low half, the end in the high half
    char own_cache_line[120];
} Share;

struct Pool {
    Share shares[POOL_MAX_THREADS];
    PoolSemaphore semaphore;
    PoolTask *task;
    void *context;
    int threads;
    atomic_int unfinished, sleepers;
    atomic_uint round;
    atomic_bool stopping;
};

static void relax(void) {
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
}

Pool *pool_create(int threads, PoolSemaphore semaphore) {
    Pool *pool = memory_alloc(sizeof *pool);
    pool->threads = CLAMP(threads, 1, POOL_MAX_THREADS);
    pool->semaphore = semaphore;
    return pool;
}

void pool_destroy(Pool *pool) {
    free(pool);
}

int pool_threads(const Pool *pool) {
    return pool ? pool->threads : 1;
}

// A share's owner takes from its front and helpers from its back. -1 when it is empty.
static int claim(Share *share, bool owner) {
    uint64_t tasks = atomic_load(&share->tasks);
    for (;;) {
        uint32_t first = (uint32_t)tasks, end = (uint32_t)(tasks >> 32);
        if (first >= end) return -1;
        uint64_t rest = owner ? tasks + 1 : tasks - ((uint64_t)1 << 32);
        if (atomic_compare_exchange_weak(&share->tasks, &tasks, rest)) return (int)(owner ? first : end - 1);
    }
}

static void work(Pool *pool, int thread) {
    int done = 0;
    for (int i = 0; i < pool->threads; i++)
        for (int task; (task = claim(&pool->shares[(thread + i) % pool->threads], i == 0)) >= 0; done++)
            pool->task(pool->context, task, thread);
    if (done) atomic_fetch_sub(&pool->unfinished, done);
}

static void wake_sleepers(Pool *pool) {
    for (int sleepers = atomic_exchange(&pool->sleepers, 0); sleepers > 0; sleepers--)
        pool->semaphore.post(pool->semaphore.handle);
}

static void start_round(Pool *pool) {
    atomic_fetch_add(&pool->round, 1);
    wake_sleepers(pool);
}

void pool_serve(Pool *pool, int thread) {
    for (;;) {
        unsigned round = atomic_load(&pool->round);
        if (atomic_load(&pool->stopping)) return;
        work(pool, thread);
        for (int spins = 0; spins < SPINS_BEFORE_SLEEP && atomic_load(&pool->round) == round; spins++) relax();
        if (atomic_load(&pool->round) != round) continue;
        atomic_fetch_add(&pool->sleepers, 1);
        // A round that began just before this thread was counted woke nobody.
        if (atomic_load(&pool->round) != round) wake_sleepers(pool);
        pool->semaphore.wait(pool->semaphore.handle);
    }
}

void pool_stop(Pool *pool) {
    atomic_store(&pool->stopping, true);
    start_round(pool);
}

void pool_run(Pool *pool, int count, PoolTask *task, void *context) {
    if (pool_threads(pool) == 1 || count <= 1) {
        for (int i = 0; i < count; i++) task(context, i, 0);
        return;
    }
    pool->task = task;
    pool->context = context;
    atomic_store(&pool->unfinished, count);
    for (int i = 0; i < pool->threads; i++) {
        uint64_t first = (uint64_t)count * i / pool->threads, end = (uint64_t)count * (i + 1) / pool->threads;
        atomic_store(&pool->shares[i].tasks, end << 32 | first);
    }
    start_round(pool);
    work(pool, 0);
    for (int spins = 0; atomic_load(&pool->unfinished) > 0; spins = MIN(spins + 1, SPINS_BEFORE_SLEEP)) {
        if (spins < SPINS_BEFORE_SLEEP)
            relax();
        else
            sched_yield();
    }
}
