// Timings, and the rule for how many to take. peers/luajit/rounds.lua keeps the same rule.
#pragma once

#include "base/list.h"
#include "platform/clock.h"

typedef LIST(double) Samples;

static inline double nanoseconds_since(double start) {
    return (clock_now() - start) * 1e9;
}

// At least three, and as many as fit in a quarter of a second.
static inline bool samples_wanted(const Samples *samples, double start) {
    return samples->count < 3 || clock_now() - start < 0.25;
}

static inline int samples_compare(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

// The one that is `part` of the way from the least to the greatest.
static inline double samples_rank(Samples *samples, double part) {
    LIST_SORT(*samples, samples_compare);
    return samples->count ? samples->items[(uint32_t)(part * (samples->count - 1) + 0.5)] : 0;
}

// Frees them.
static inline double samples_take_median(Samples *samples) {
    double median = samples_rank(samples, 0.5);
    LIST_FREE(NULL, *samples);
    return median;
}
