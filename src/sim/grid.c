#include "sim/grid.h"

static double cell_size(int level) {
    return (double)((uint64_t)16 << level);
}

// Counted from far enough out that nothing is negative, so that a shift rounds down.
static int32_t cell_at(double position, int level) {
    return (int32_t)((int64_t)(CLAMP(position, -4 * WORLD_EXTENT, 4 * WORLD_EXTENT) + 0x1p32) >> (4 + level));
}

static bool same_cell(GridCell a, GridCell b) {
    return a.x == b.x && a.y == b.y && a.level == b.level;
}

static uint32_t *bucket_of(const Grid *grid, GridCell cell) {
    uint32_t mixed = ((uint32_t)cell.y * 0x9e3779b1U + (uint32_t)cell.level * 0x85ebca6bU) >> 8;
    return &grid->buckets[(mixed + (uint32_t)cell.x) & (grid->bucket_count - 1)];
}

static void chain(Grid *grid, uint32_t slot) {
    GridEntry *entry = &grid->entries.items[slot];
    uint32_t *bucket = bucket_of(grid, entry->cell);
    entry->previous = 0;
    entry->next = *bucket;
    if (entry->next) grid->entries.items[entry->next - 1].previous = slot + 1;
    *bucket = slot + 1;
}

static void make_room(Grid *grid, Arena *arena, uint32_t slot) {
    while (grid->entries.count <= slot) LIST_ADD(arena, grid->entries) = (GridEntry){0};
    if (grid->bucket_count >= 2 * grid->entries.count) return;
    arena_free(arena, grid->buckets);
    for (grid->bucket_count = 64; grid->bucket_count < 2 * grid->entries.count;) grid->bucket_count *= 2;
    grid->buckets = arena_new(arena, grid->bucket_count * sizeof *grid->buckets);
    for (uint32_t i = 0; i < grid->entries.count; i++)
        if (grid->entries.items[i].filed) chain(grid, i);
}

void grid_remove(Grid *grid, uint32_t slot) {
    if (slot >= grid->entries.count || !grid->entries.items[slot].filed) return;
    GridEntry *entries = grid->entries.items, *entry = &entries[slot];
    entry->filed = false;
    if (entry->next) entries[entry->next - 1].previous = entry->previous;
    *(entry->previous ? &entries[entry->previous - 1].next : bucket_of(grid, entry->cell)) = entry->next;
    if (--grid->level_counts[entry->cell.level] == 0) grid->levels_in_use &= ~(1U << entry->cell.level);
}

void grid_place(Grid *grid, Arena *arena, uint32_t slot, Box box) {
    if (slot >= grid->entries.count) make_room(grid, arena, slot);
    double side = MAX(box.right - box.left, box.bottom - box.top);
    int level = 0;
    while (level < GRID_LEVELS - 1 && cell_size(level) < side) level++;
    Point center = box_center(box);
    GridCell cell = {cell_at(center.x, level), cell_at(center.y, level), level};

    GridEntry *entry = &grid->entries.items[slot];
    entry->box = box;
    if (entry->filed && same_cell(entry->cell, cell)) return;
    grid_remove(grid, slot);
    entry->cell = cell;
    entry->filed = true;
    grid->level_counts[level]++;
    grid->levels_in_use |= 1U << level;
    chain(grid, slot);
}

// False when the level has more cells to visit than the whole grid has entries.
static bool find_in_level(const Grid *grid, Arena *arena, Box box, int level, SlotList *found) {
    double size = cell_size(level);
    int32_t left = cell_at(box.left - size / 2, level), right = cell_at(box.right + size / 2, level);
    int32_t top = cell_at(box.top - size / 2, level), bottom = cell_at(box.bottom + size / 2, level);
    if ((int64_t)(right - left + 1) * (bottom - top + 1) > grid->entries.count) return false;
    for (GridCell cell = {left, top, level}; cell.y <= bottom; cell.y++) {
        for (cell.x = left; cell.x <= right; cell.x++) {
            for (uint32_t link = *bucket_of(grid, cell); link; link = grid->entries.items[link - 1].next) {
                const GridEntry *entry = &grid->entries.items[link - 1];
                if (same_cell(entry->cell, cell) && box_overlaps(entry->box, box)) LIST_ADD(arena, *found) = link - 1;
            }
        }
    }
    return true;
}

void grid_find(const Grid *grid, Arena *arena, Box box, SlotList *found) {
    found->count = 0;
    uint32_t levels = grid->levels_in_use;
    while (levels && find_in_level(grid, arena, box, __builtin_ctz(levels), found)) levels &= levels - 1;
    if (!levels) return;
    found->count = 0;
    LIST_EACH (entry, grid->entries)
        if (entry->filed && box_overlaps(entry->box, box))
            LIST_ADD(arena, *found) = (uint32_t)(entry - grid->entries.items);
}

void grid_free(Grid *grid, Arena *arena) {
    LIST_FREE(arena, grid->entries);
    arena_free(arena, grid->buckets);
}
