// Shares numbered tasks among threads. The pool starts none itself: the app lends it threads that call pool_serve.
// A NULL pool, or one that nobody serves, runs every task on the caller.
#pragma once

#include "base/common.h"

enum { POOL_MAX_THREADS = 16 };

typedef struct Pool Pool;

// A counting semaphore, on which idle threads sleep.
typedef struct PoolSemaphore {
    void *handle;
    void (*wait)(void *handle);
    void (*post)(void *handle);
} PoolSemaphore;

// `thread` is 0 for the caller, and below pool_threads for the others: use it to pick scratch memory, never to
// decide a result.
typedef void PoolTask(void *context, int task, int thread);

// `threads` counts the caller.
Pool *pool_create(int threads, PoolSemaphore semaphore);
// Runs on each lent thread, numbered from 1, until pool_stop.
void pool_serve(Pool *pool, int thread);
void pool_stop(Pool *pool);
// After the lent threads have returned.
void pool_destroy(Pool *pool);

int pool_threads(const Pool *pool);
// Runs tasks 0 to count - 1 and returns when all are done. Each thread starts with the same share of them on every
// call, which keeps its data in its cache, and then helps the others. One caller at a time.
void pool_run(Pool *pool, int count, PoolTask *task, void *context);
