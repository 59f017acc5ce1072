// Growing arrays of any type. Zeroed is empty. The `arena` given to each macro says where the items live: in that
// arena, or in ordinary memory when it is NULL. Adding an item may move the others.
#pragma once

#include "base/arena.h"

#include <stdlib.h>

#define LIST(Type)                                                                                                     \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        uint32_t count, capacity;                                                                                      \
    }

#define LIST_RESERVE(arena, list, wanted)                                                                              \
    ((wanted) > (list).capacity                                                                                        \
         ? (void)((list).items = list_grow(arena, (list).items, sizeof *(list).items, &(list).capacity, wanted))       \
         : (void)0)
// A new, unset last item, to be assigned: `LIST_ADD(arena, list) = item`.
#define LIST_ADD(arena, list) (*(LIST_RESERVE(arena, list, (list).count + 1), &(list).items[(list).count++]))
#define LIST_EACH(item, list)                                                                                          \
    for (__typeof__(*(list).items) *(item) = (list).items; (item) && (item) < (list).items + (list).count; (item)++)
#define LIST_SORT(list, compare)                                                                                       \
    ((list).count > 1 ? qsort((list).items, (list).count, sizeof *(list).items, compare) : (void)0)
#define LIST_FREE(arena, list) (list_free(arena, (list).items), (list).items = NULL, (list).count = (list).capacity = 0)

void *list_grow(Arena *arena, void *items, size_t item_size, uint32_t *capacity, uint32_t wanted)
    __attribute__((returns_nonnull));
void list_free(Arena *arena, void *items);
