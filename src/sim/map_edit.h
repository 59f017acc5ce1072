// Changing a map while the game runs. Every cell given here is on the map.
#pragma once

#include "sim/map.h"

typedef enum Clearing {
    CLEAR_NOTHING,
    CLEAR_LAYER,
    CLEAR_TILES, // the cell keeps its level and its own settings
    CLEAR_ALL,
} Clearing;

// What is cleared, and then items, each of which goes on top of its layer. A setting of the cell replaces its namesake.
typedef struct CellChange {
    Clearing clearing;
    uint16_t layer;
    const StackItem *items;
    int count;
} CellChange;

// The layer that scripts get for a number, which is added if it is new; -1 when there is no room.
int map_numbered_layer(Map *map, double number);
StackItem map_tile_item(Map *map, const Tile *tile, uint32_t flips, uint16_t layer);

void map_change(Map *map, CellRect cells, const CellChange *change);
// Takes out the item that is `depth` from the top, with its settings.
void map_remove(Map *map, Cell cell, uint32_t depth);
// The caller still holds the stack.
void map_put(Map *map, Cell cell, Stack stack);
// What the change makes of an empty cell, held for the caller.
Stack map_build_stack(Map *map, const CellChange *change);
// Puts an item on top of its layer. It takes over the hold on `stack`, and returns a held one.
Stack map_stack_with(Map *map, Stack stack, const StackItem *item);
// The edits so far become part of the map as it was made, and are not saved.
void map_settle(Map *map);
// After a tile in use has changed.
void map_refresh(Map *map);

// Moves `cell` on, row by row, to the first edited cell at or after it. False at the end of the map.
bool map_next_edit(const Map *map, Cell *cell);
