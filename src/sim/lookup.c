#include "sim/lookup.h"

#include <string.h>

static uint32_t place_of(const Lookup *lookup, uint64_t key, uint64_t part) {
    uint32_t low = 0;
    for (uint32_t left = lookup->count; left > 0;) {
        const LookupRow *row = &lookup->items[low + left / 2];
        bool before = row->key != key ? row->key < key : row->part < part;
        low += before ? left / 2 + 1 : 0;
        left = (left - before) / 2;
    }
    return low;
}

const LookupRow *lookup_from(const Lookup *lookup, uint64_t key, uint64_t part) {
    uint32_t place = place_of(lookup, key, part);
    return place < lookup->count && lookup->items[place].key == key ? &lookup->items[place] : NULL;
}

void *lookup_get(const Lookup *lookup, uint64_t key, uint64_t part) {
    const LookupRow *row = lookup_from(lookup, key, part);
    return row && row->part == part ? row->value : NULL;
}

void *lookup_set(Lookup *lookup, Arena *arena, uint64_t key, uint64_t part, void *value) {
    void *old = lookup_get(lookup, key, part);
    if (!old && !value) return NULL;
    LIST_RESERVE(arena, *lookup, lookup->count + 1);
    LookupRow *row = &lookup->items[place_of(lookup, key, part)], *end = &lookup->items[lookup->count];
    if (!old) memmove(row + 1, row, (size_t)(end - row) * sizeof *row);
    *row = (LookupRow){key, part, value};
    if (!value) memmove(row, row + 1, (size_t)(end - row - 1) * sizeof *row);
    lookup->count = lookup->count + !old - !value;
    return old;
}

void lookup_free_with_values(Lookup *lookup, Arena *arena) {
    LIST_EACH (row, *lookup) arena_free(arena, row->value);
    LIST_FREE(arena, *lookup);
}
