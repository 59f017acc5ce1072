// The figure by which two sides show that they drew the same frame.
#pragma once

#include "base/hash.h"

#include <stdio.h>

static inline void picture_print(const uint32_t *pixels, int width, int height) {
    printf("pixels=%u\n", (unsigned)hash_bytes(pixels, sizeof *pixels * (size_t)width * (size_t)height));
}
