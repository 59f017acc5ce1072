// 64-bit hashes that are the same on every machine.
#pragma once

#include "base/random.h"

#include <string.h>
#include <xxhash.h>

static inline uint64_t hash_bytes(const void *bytes, size_t size) {
    return XXH3_64bits(bytes, size);
}

static inline uint64_t hash_text(const char *text) {
    return hash_bytes(text, strlen(text));
}

// Folds one more value into a running hash. Order matters.
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return random_mix(hash + 0x9e3779b97f4a7c15U) ^ value;
}

static inline uint64_t hash_add_number(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_add(hash, value == value ? bits : UINT64_MAX); // processors disagree on a NaN's bits
}

static inline uint64_t hash_add_numbers(uint64_t hash, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) hash = hash_add_number(hash, values[i]);
    return hash;
}

static inline uint64_t hash_add_words(uint64_t hash, const uint64_t *values, size_t count) {
    return hash_add(hash, hash_bytes(values, count * sizeof *values));
}

// Fold any number of doubles, or of integers, into `hash`.
#define HASH_NUMBERS(hash, ...) hash_add_numbers(hash, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))
#define HASH_WORDS(hash, ...) hash_add_words(hash, (uint64_t[]){__VA_ARGS__}, COUNT_OF(((uint64_t[]){__VA_ARGS__})))
