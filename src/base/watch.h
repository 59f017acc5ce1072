// What a watchdog shares with the scripts that it watches. It lives outside any world.
#pragma once

#include "base/common.h"

#include <stdatomic.h>

typedef struct Watch {
    // Odd while a stretch of work that must end soon is under way. The watched thread adds one as it starts and ends.
    atomic_uint stretch;
    // Set when one stretch has taken too long, and cleared by the watched thread when it has dealt with that.
    atomic_bool expired;
    // Called on the watched thread, from a signal handler, after `expired` is set and then every so often until the
    // stretch ends. Either may be NULL.
    void (*volatile interrupt)(void *target);
    void *volatile target;
    double seconds; // the limit, for messages
} Watch;

static inline void watch_advance(Watch *watch) {
    unsigned stretch = atomic_load_explicit(&watch->stretch, memory_order_relaxed);
    atomic_store_explicit(&watch->stretch, stretch + 1, memory_order_relaxed);
}
