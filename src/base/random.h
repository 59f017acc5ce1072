// A stream of random numbers whose whole state is one integer, which makes it easy to save (SplitMix64).
#pragma once

#include "base/common.h"

typedef struct Random {
    uint64_t state;
} Random;

// Scrambles the bits of a number, one to one.
static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline Random random_seeded(uint64_t seed) {
    return (Random){random_mix(seed)};
}

static inline uint64_t random_next(Random *random) {
    return random_mix(random->state += 0x9e3779b97f4a7c15U);
}

// In [0, 1).
static inline double random_unit(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

// From `low` to `high` inclusive, each equally likely. `low <= high`.
static inline int64_t random_between(Random *random, int64_t low, int64_t high) {
    uint64_t span = (uint64_t)high - (uint64_t)low, mask = UINT64_MAX >> __builtin_clzll(span | 1), drawn;
    do drawn = random_next(random) & mask;
    while (drawn > span);
    return (int64_t)((uint64_t)low + drawn);
}
