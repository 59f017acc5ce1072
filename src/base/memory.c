#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void memory_exhausted(void) {
    fputs("rondel: out of memory\n", stderr);
    exit(1);
}

static void *checked(void *block) {
    if (!block) memory_exhausted();
    return block;
}

void *memory_alloc(size_t size) {
    return checked(calloc(1, MAX(size, 1)));
}

void *memory_resize(void *block, size_t size) {
    return checked(realloc(block, MAX(size, 1)));
}

char *memory_copy_text(const char *text) {
    return checked(strdup(text));
}

char *buffer_extend(Buffer *buffer, size_t size) {
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = MAX(buffer->size + size + 64, buffer->capacity * 2);
        buffer->data = memory_resize(buffer->data, buffer->capacity);
    }
    buffer->size += size;
    buffer->data[buffer->size] = 0;
    return buffer->data + buffer->size - size;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    char *end = buffer_extend(buffer, size);
    if (size) memcpy(end, bytes, size);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    char brief[256];
    size_t size = (size_t)vsnprintf(brief, sizeof brief, format, arguments);
    if (size < sizeof brief)
        buffer_add(buffer, brief, size);
    else
        vsnprintf(buffer_extend(buffer, size), size + 1, format, again);
    va_end(again);
    va_end(arguments);
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_add_integer(Buffer *buffer, int64_t number) {
    char digits[20], *end = digits + sizeof digits, *at = end;
    for (uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number; rest || at == end; rest /= 10)
        *--at = (char)('0' + rest % 10);
    if (number < 0) *--at = '-';
    buffer_add(buffer, at, (size_t)(end - at));
}
