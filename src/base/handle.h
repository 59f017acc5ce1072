// A handle names one thing for ever: the slot where it lives, and a generation that no other thing in its world
// shares. So a stale handle never matches a slot's next tenant, and handles sort from oldest to newest.
#pragma once

#include "base/common.h"

// 0 is none.
typedef uint64_t Handle;

enum { HANDLE_SLOT_BITS = 22 };

static inline Handle handle_make(uint64_t generation, uint32_t slot) {
    return generation << HANDLE_SLOT_BITS | slot;
}

static inline uint32_t handle_slot(Handle handle) {
    return (uint32_t)handle & ((1U << HANDLE_SLOT_BITS) - 1);
}

// For qsort.
static inline int handle_compare(const void *a, const void *b) {
    return COMPARE(*(const Handle *)a, *(const Handle *)b);
}
