// The spatial index: finds which of many moving boxes overlap a given one. Moving a box takes constant time.
// Each box is filed once, under its centre, in a hashed grid whose cells are at least as large as it is.
#pragma once

#include "base/list.h"
#include "sim/geometry.h"

enum { GRID_LEVELS = 32 };

typedef struct GridCell {
    int32_t x, y, level;
} GridCell;

typedef struct GridEntry {
    Box box;
    GridCell cell;
    uint32_t previous, next; // slots plus one; 0 ends the chain
    bool filed;
} GridEntry;

// Zeroed is empty.
typedef struct Grid {
    LIST(GridEntry) entries; // by slot
    uint32_t *buckets;
    uint32_t bucket_count, levels_in_use;
    uint32_t level_counts[GRID_LEVELS];
} Grid;

typedef LIST(uint32_t) SlotList;

// Adds the slot or moves it.
void grid_place(Grid *grid, Arena *arena, uint32_t slot, Box box);
void grid_remove(Grid *grid, uint32_t slot);
// Replaces the contents of `found`, in no useful order.
void grid_find(const Grid *grid, Arena *arena, Box box, SlotList *found);
void grid_free(Grid *grid, Arena *arena);
