// The threads that the layers below may not start for themselves: a pool's workers and the watchdog.
#pragma once

#include "base/pool.h"
#include "base/watch.h"

typedef struct Workers Workers;

// `threads` counts the caller; 0 means one for each processor that this process may use.
Workers *workers_start(int threads);
Pool *workers_pool(Workers *workers);
void workers_stop(Workers *workers);

typedef struct Watchdog Watchdog;

// Watches the calling thread. A stretch expires when it has used `seconds` of that thread's processor time, so a busy
// or sleeping machine raises no false alarm. The same thread stops it. It takes the signal SIGURG.
Watchdog *watchdog_start(double seconds);
Watch *watchdog_watch(Watchdog *watchdog);
void watchdog_stop(Watchdog *watchdog);
