#include "base/list.h"

#include "base/memory.h"

void *list_grow(Arena *arena, void *items, size_t item_size, uint32_t *capacity, uint32_t wanted) {
    size_t old_size = *capacity * item_size;
    *capacity = MAX(wanted, MAX(4, *capacity + *capacity / 2));
    size_t size = *capacity * item_size;
    void *grown = arena ? arena_resize(arena, items, old_size, size) : memory_resize(items, size);
    if (!grown) memory_exhausted();
    return grown;
}

void list_free(Arena *arena, void *items) {
    if (arena)
        arena_free(arena, items);
    else
        free(items);
}
