#include "content/hoard.h"

#include <string.h>

// AddressSanitizer sees the ends of blocks only if each is its own.
#ifdef RONDEL_SANITIZE
enum { LARGEST_SHARED = 0 };
#else
enum { LARGEST_SHARED = 1024 };
#endif
enum { SHARED_BLOCK = 16384 };

void *hoard_adopt(Hoard *hoard, void *block) {
    LIST_ADD(NULL, hoard->blocks) = block;
    return block;
}

void *hoard_alloc(Hoard *hoard, size_t size) {
    if (!size || size > LARGEST_SHARED) return hoard_adopt(hoard, memory_alloc(size));
    size = (size + 7) / 8 * 8;
    if (size > hoard->spare_size) {
        hoard->spare = hoard_adopt(hoard, memory_alloc(SHARED_BLOCK));
        hoard->spare_size = SHARED_BLOCK;
    }
    hoard->spare_size -= size;
    return hoard->spare + hoard->spare_size;
}

void *hoard_copy(Hoard *hoard, const void *bytes, size_t size) {
    void *copy = hoard_alloc(hoard, size + 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *hoard_text(Hoard *hoard, const char *text) {
    return hoard_copy(hoard, text, strlen(text));
}

void hoard_free(Hoard *hoard) {
    LIST_EACH (block, hoard->blocks) free(*block);
    LIST_FREE(NULL, hoard->blocks);
    *hoard = (Hoard){0};
}
