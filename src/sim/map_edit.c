#include "sim/map_edit.h"

#include "base/hash.h"

static const MapLayer PLAIN_LAYER = {
    .name = "", .class_name = "", .group = -1, .parallax = {1, 1}, .tint = COLOR_WHITE, .opacity = 1, .visible = true};

int map_numbered_layer(Map *map, double number) {
    for (uint32_t i = map->source ? (uint32_t)map->source->layer_count : 0; i < map->layers.count; i++)
        if (map->layers.items[i].number == number) return (int)i;
    if (map->layers.count == MAX_MAP_LAYERS) return -1;
    LIST_ADD(map->arena, map->layers) = (Layer){&PLAIN_LAYER, number, 1, .visible = true};
    return (int)map->layers.count - 1;
}

StackItem map_tile_item(Map *map, const Tile *tile, uint32_t flips, uint16_t layer) {
    map_allow_for(map, tile);
    map->layers.items[layer].edited = true;
    return (StackItem){tile, NULL, flips, layer, map->layers.items[layer].source->ground};
}

static Edit *own_edit(Map *map, Cell cell) {
    int x = cell.x - map->cells.left, y = cell.y - map->cells.top;
    size_t patches_down = (size_t)(map->cells.height + PATCH_SIDE - 1) / PATCH_SIDE;
    if (!map->patches)
        map->patches = (Patch **)arena_new(map->arena, patches_down * map->patches_across * sizeof(Patch *));
    Patch **patch = &map->patches[y / PATCH_SIDE * map->patches_across + x / PATCH_SIDE];
    if (!*patch) *patch = arena_new(map->arena, sizeof **patch);
    Chunk **chunk = &(*patch)->chunks[y / CHUNK_SIDE % CHUNK_SIDE][x / CHUNK_SIDE % CHUNK_SIDE];
    if (!*chunk) *chunk = arena_new(map->arena, sizeof **chunk);
    return chunk_cell(map, *chunk, cell);
}

static void note_level(Map *map, Ground ground) {
    map->lowest = MIN(map->lowest, ground.elevation);
    map->highest = MAX(map->highest, ground.elevation + (ground.ramp != 0));
}

// The map's hash is the sum of these, so an edit updates it at once.
static uint64_t edit_hash(const Map *map, Cell cell, Edit edit) {
    if (!edit) return 0;
    uint64_t place = (uint64_t)(uint32_t)cell.x << 32 | (uint32_t)cell.y;
    return random_mix(hash_add(stacks_node(&map->stacks, (edit & ~EDIT_SAVED) - 1)->hash + (edit & EDIT_SAVED), place));
}

static uint64_t cell_grounds(const Map *map, Cell cell, Edit edit) {
    if (!edit) return 0;
    uint64_t ground = ground_key(stacks_node(&map->stacks, (edit & ~EDIT_SAVED) - 1)->ground);
    return random_mix(hash_add((uint64_t)(uint32_t)cell.x << 32 | (uint32_t)cell.y, ground));
}

// The cell has a chunk.
static void add_grounds(Map *map, Cell cell, uint64_t change) {
    int x = cell.x - map->cells.left, y = cell.y - map->cells.top;
    map_chunk(map, cell)->grounds += change;
    map->patches[y / PATCH_SIDE * map->patches_across + x / PATCH_SIDE]->grounds += change;
    map->grounds += change;
}

static void set_edit(Map *map, Cell cell, Edit edit) {
    Edit *slot = own_edit(map, cell);
    map->hash += edit_hash(map, cell, edit) - edit_hash(map, cell, *slot);
    add_grounds(map, cell, cell_grounds(map, cell, edit) - cell_grounds(map, cell, *slot));
    stacks_hold(&map->stacks, (edit & ~EDIT_SAVED) - 1);
    if (*slot) stacks_release(&map->stacks, (*slot & ~EDIT_SAVED) - 1);
    *slot = edit;
}

void map_put(Map *map, Cell cell, Stack stack) {
    set_edit(map, cell, (stack + 1) | EDIT_SAVED);
    note_level(map, stacks_node(&map->stacks, stack)->ground);
}

static Stack hold_cell(Map *map, Cell cell) {
    Stack stack;
    if (map_stack_at(map, cell, &stack)) return stacks_hold(&map->stacks, stack);
    LIST(StackItem) items = {0};
    STACK_EACH (walk, map, cell) LIST_ADD(map->arena, items) = walk.item;
    while (items.count) {
        map->layers.items[items.items[--items.count].layer].edited = true;
        stack = stacks_push(&map->stacks, stack, items.items[items.count]);
    }
    LIST_FREE(map->arena, items);
    return stack;
}

static const StackNode *node_of(const Map *map, Stack stack) {
    return stacks_node(&map->stacks, stack);
}

// The part of a stack that is on that layer or under it.
static Stack down_to(const Map *map, Stack stack, uint16_t layer) {
    while (stack && map_layer_above(map, node_of(map, stack)->item.layer, layer)) stack = node_of(map, stack)->below;
    return stack;
}

static Stack past_layer(const Map *map, Stack stack, uint16_t layer) {
    while (stack && node_of(map, stack)->item.layer == layer) stack = node_of(map, stack)->below;
    return stack;
}

static Stack without_setting(Map *map, Stack stack, const char *name) {
    for (Stack at = stack; at && node_of(map, at)->item.layer == CELL_LAYER; at = node_of(map, at)->below)
        if (strcmp(node_of(map, at)->item.setting->name, name) == 0)
            return stacks_splice(&map->stacks, stack, at, node_of(map, at)->below, NULL);
    return stack;
}

Stack map_stack_with(Map *map, Stack stack, const StackItem *item) {
    Stack under = down_to(map, stack, item->layer);
    return stacks_splice(&map->stacks, stack, under, under, item);
}

static Stack with_item(Map *map, Stack stack, const StackItem *item) {
    if (item->layer == CELL_LAYER) stack = without_setting(map, stack, item->setting->name);
    return map_stack_with(map, stack, item);
}

// What a change's tiles are like by themselves, with the settings that come with them.
static Ground ground_added(const CellChange *change) {
    StackNode top = {0};
    for (const StackItem *item = change->items; item < change->items + change->count; item++) {
        if (item->layer == CELL_LAYER) continue;
        StackNode below = top;
        top.item = *item;
        stack_node_lay(&top, &below);
    }
    return top.ground;
}

// A cell that a script opened is closed again by a wall put there later.
static Stack closed_again(Map *map, Stack stack, Ground own) {
    if ((own.flags & GROUND_BLOCKS) && !(node_of(map, stack)->ground.flags & GROUND_BLOCKS))
        stack = without_setting(map, stack, "solid");
    return own.opacity && !node_of(map, stack)->ground.opacity ? without_setting(map, stack, "opaque") : stack;
}

static Stack changed(Map *map, Stack stack, const CellChange *change) {
    Ground old = node_of(map, stack)->ground;
    Stack from = stack, under = 0;
    if (change->clearing == CLEAR_TILES) from = past_layer(map, stack, CELL_LAYER);
    if (change->clearing == CLEAR_LAYER) from = down_to(map, stack, change->layer);
    if (change->clearing == CLEAR_LAYER) under = past_layer(map, from, change->layer);
    if (change->clearing != CLEAR_NOTHING) stack = stacks_splice(&map->stacks, stack, from, under, NULL);
    for (int i = 0; i < change->count; i++) stack = with_item(map, stack, &change->items[i]);
    stack = closed_again(map, stack, ground_added(change));
    if (change->clearing != CLEAR_TILES || !old.elevation || (node_of(map, stack)->ground.flags & GROUND_LEVELED))
        return stack;
    Property level;
    ground_get(old, "elevation", &level);
    return with_item(map, stack, &(StackItem){.setting = &level, .layer = CELL_LAYER});
}

void map_change(Map *map, CellRect cells, const CellChange *change) {
    // Neighbours are mostly alike, so the last answer is kept.
    Stack before = 0, after = 0;
    bool known = false;
    CELLS_EACH (cell, cells) {
        Stack stack = change->clearing == CLEAR_ALL ? 0 : hold_cell(map, cell);
        if (!known || stack != before) {
            stacks_release(&map->stacks, after);
            after = changed(map, stacks_hold(&map->stacks, stack), change);
            known = true;
        }
        stacks_release(&map->stacks, before);
        before = stack;
        map_put(map, cell, after);
    }
    stacks_release(&map->stacks, before);
    stacks_release(&map->stacks, after);
}

void map_remove(Map *map, Cell cell, uint32_t depth) {
    Stack stack = hold_cell(map, cell), from = stack, at = stack;
    for (; depth > 0; depth--) {
        const StackNode *node = node_of(map, at);
        at = node->below;
        if (node->item.tile || node->item.layer == CELL_LAYER) from = at;
    }
    stack = stacks_splice(&map->stacks, stack, from, node_of(map, at)->below, NULL);
    map_put(map, cell, stack);
    stacks_release(&map->stacks, stack);
}

Stack map_build_stack(Map *map, const CellChange *change) {
    Stack stack = changed(map, 0, change);
    note_level(map, node_of(map, stack)->ground);
    return stack;
}

void map_settle(Map *map) {
    for (Cell cell = {map->cells.left, map->cells.top}; map_next_edit(map, &cell); cell.x++)
        set_edit(map, cell, map_edit_at(map, cell) & ~EDIT_SAVED);
}

static uint64_t stack_grounds(const Map *map) {
    uint64_t hash = 0;
    LIST_EACH (node, map->stacks.nodes) hash = hash_add(hash, ground_key(node->ground));
    return hash;
}

static void recount_grounds(Map *map) {
    for (Cell cell = {map->cells.left, map->cells.top}; map_next_edit(map, &cell); cell.x++)
        add_grounds(map, cell, 0 - map_chunk(map, cell)->grounds);
    for (Cell cell = {map->cells.left, map->cells.top}; map_next_edit(map, &cell); cell.x++)
        add_grounds(map, cell, cell_grounds(map, cell, map_edit_at(map, cell)));
}

void map_refresh(Map *map) {
    uint64_t before = stack_grounds(map);
    stacks_refresh(&map->stacks);
    if (stack_grounds(map) != before) recount_grounds(map);
    LIST_EACH (node, map->stacks.nodes) {
        if (node->users) note_level(map, node->ground);
        if (node->users && node->item.tile) map_allow_for(map, node->item.tile);
    }
}

bool map_next_edit(const Map *map, Cell *cell) {
    int x = cell->x - map->cells.left;
    for (int y = cell->y - map->cells.top; map->patches && y < map->cells.height; y++, x = 0) {
        while (x < map->cells.width) {
            *cell = (Cell){map->cells.left + x, map->cells.top + y};
            if (map_edit_at(map, *cell)) return true;
            bool has_patch = map->patches[y / PATCH_SIDE * map->patches_across + x / PATCH_SIDE];
            int skipped = map_chunk(map, *cell) ? 1 : has_patch ? CHUNK_SIDE : PATCH_SIDE;
            x += skipped - x % skipped;
        }
    }
    return false;
}
