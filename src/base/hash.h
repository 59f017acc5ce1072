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
