// A change that takes time. It is a function of a clock, so it needs no stepping and is as smooth as the display.
#pragma once

#include "base/ease.h"
#include "base/hash.h"

// Zeroed, it is over.
typedef struct Transition {
    double start, length; // in ticks
    int ease;             // a place in EASE_NAMES
} Transition;

static inline bool transition_over(const Transition *transition, double now) {
    return transition->length == 0 || now - transition->start >= transition->length;
}

// From 0 to 1, which some curves overshoot.
static inline double transition_amount(const Transition *transition, double now) {
    if (transition_over(transition, now)) return 1;
    return ease_apply(transition->ease, MAX(0, now - transition->start) / transition->length);
}

static inline uint64_t transition_hash(const Transition *transition, uint64_t hash) {
    return HASH_NUMBERS(hash, transition->start, transition->length, transition->ease);
}
