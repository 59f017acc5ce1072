// A sorted table from pairs of numbers to pointers, for what is seldom set and often read. Zeroed is empty.
#pragma once

#include "base/list.h"

typedef struct LookupRow {
    uint64_t key, part;
    void *value;
} LookupRow;

typedef LIST(LookupRow) Lookup;

// The row of that key with the lowest part from `part` up, or NULL.
const LookupRow *lookup_from(const Lookup *lookup, uint64_t key, uint64_t part);
// NULL when there is none.
void *lookup_get(const Lookup *lookup, uint64_t key, uint64_t part);
// Returns the value that it replaces. NULL removes the row.
void *lookup_set(Lookup *lookup, Arena *arena, uint64_t key, uint64_t part, void *value);
// For one whose values are blocks of the arena: frees those too.
void lookup_free_with_values(Lookup *lookup, Arena *arena);
