// Memory outside any world: assets, caches and the app's own. Running out of it ends the program with a message,
// so callers check sizes that come from files before they ask. Release it with free().
#pragma once

#include "base/common.h"

#include <stdlib.h>

// Zeroed.
void *memory_alloc(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));
_Noreturn void memory_exhausted(void);

// Growing bytes. Zeroed is empty; once anything is added, a zero byte follows the last one.
typedef struct Buffer {
    char *data;
    size_t size, capacity;
} Buffer;

// Makes the buffer `size` bytes longer and returns the new, unset bytes.
char *buffer_extend(Buffer *buffer, size_t size);
void buffer_add(Buffer *buffer, const void *bytes, size_t size);
// In decimal; much quicker than buffer_format.
void buffer_add_integer(Buffer *buffer, int64_t number);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_free(Buffer *buffer);
