// What edited cells hold. A stack is a chain of items from the top down. Equal stacks are one stack, and stacks share
// their lower parts, so a thousand cells of grass cost one item, and putting an item on top costs the same at any
// depth.
#pragma once

#include "base/list.h"
#include "content/tileset.h"

// 0 is the empty stack.
typedef uint32_t Stack;

// The layer of the settings that belong to the cell itself, which lie on top.
enum { CELL_LAYER = UINT16_MAX };

// A tile, or a setting: a property that a script gave to the tile under it, or to the cell.
typedef struct StackItem {
    const Tile *tile;
    const Property *setting; // text, a number or a boolean
    uint32_t flips;          // GID_ flags
    uint16_t layer;          // in the map's `layers`
    Ground layer_ground;
} StackItem;

typedef struct StackNode {
    StackItem item;
    uint64_t hash;     // of all that it holds
    Ground ground;     // likewise
    Ground own, under; // of its top tile with that tile's settings, and of all under that tile
    Stack below;
    Stack next;     // in its bucket, or among the free
    uint32_t users; // 0 when it is free
} StackNode;

typedef struct Stacks {
    Arena *arena;
    LIST(StackNode) nodes;
    Stack *buckets;
    uint32_t bucket_count;
    Stack free;
} Stacks;

void stacks_init(Stacks *stacks, Arena *arena);
void stacks_free(Stacks *stacks);

// The pointer lasts until the next push.
static inline const StackNode *stacks_node(const Stacks *stacks, Stack stack) {
    return &stacks->nodes.items[stack];
}

// Works out the three grounds of a node from its item.
void stack_node_lay(StackNode *node, const StackNode *below);

// Whoever keeps a stack holds it once, and releases it once.
Stack stacks_hold(Stacks *stacks, Stack stack);
void stacks_release(Stacks *stacks, Stack stack);
// These take over the caller's hold on `stack`, and return a held one. A setting is copied.
Stack stacks_push(Stacks *stacks, Stack stack, StackItem item);
// Replaces the items from `from` down to just above `under`, both parts of `stack`, with `item`, or with nothing for
// NULL.
Stack stacks_splice(Stacks *stacks, Stack stack, Stack from, Stack under, const StackItem *item);
// After a tile in use has changed.
void stacks_refresh(Stacks *stacks);

// Copies of properties of the plain types, in one block of the arena.
Property *properties_copy(Arena *arena, const Property *properties, int count);
uint64_t property_hash(const Property *property, uint64_t hash);
