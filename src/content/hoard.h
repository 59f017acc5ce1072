// Many blocks that are freed together, so that they can point at one another freely. Zeroed is empty.
#pragma once

#include "base/list.h"

typedef struct Hoard {
    LIST(void *) blocks;
    char *spare;
    size_t spare_size;
} Hoard;

// Zeroed, and aligned for pointers and doubles.
void *hoard_alloc(Hoard *hoard, size_t size) __attribute__((returns_nonnull));
// A zero byte follows the copy.
void *hoard_copy(Hoard *hoard, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *hoard_text(Hoard *hoard, const char *text) __attribute__((returns_nonnull));
// Takes over a block from base/memory.h, which may be NULL, and returns it.
void *hoard_adopt(Hoard *hoard, void *block);
void hoard_free(Hoard *hoard);
