#define _GNU_SOURCE // sched_getaffinity
#include "platform/threads.h"

#include "base/memory.h"

#include <SDL.h>
#include <sched.h>

struct Workers {
    Pool *pool;
    SDL_sem *wake;
    SDL_Thread *threads[POOL_MAX_THREADS];
    atomic_int started;
};

static int usable_processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return SDL_GetCPUCount();
}

static void wait_on(void *semaphore) {
    SDL_SemWait(semaphore);
}

static void post_to(void *semaphore) {
    SDL_SemPost(semaphore);
}

static int serve(void *context) {
    Workers *workers = context;
    pool_serve(workers->pool, atomic_fetch_add(&workers->started, 1) + 1);
    return 0;
}

Workers *workers_start(int threads) {
    Workers *workers = memory_alloc(sizeof *workers);
    workers->wake = SDL_CreateSemaphore(0);
    if (!workers->wake) memory_exhausted();
    workers->pool =
        pool_create(threads ? threads : usable_processors(), (PoolSemaphore){workers->wake, wait_on, post_to});
    // The others take over the share of a thread that the system refuses.
    for (int i = 1; i < pool_threads(workers->pool); i++)
        workers->threads[i] = SDL_CreateThread(serve, "worker", workers);
    return workers;
}

Pool *workers_pool(Workers *workers) {
    return workers->pool;
}

void workers_stop(Workers *workers) {
    if (!workers) return;
    pool_stop(workers->pool);
    for (int i = 1; i < pool_threads(workers->pool); i++) SDL_WaitThread(workers->threads[i], NULL);
    pool_destroy(workers->pool);
    SDL_DestroySemaphore(workers->wake);
    free(workers);
}
