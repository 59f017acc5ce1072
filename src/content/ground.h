// What a tile, a layer or a whole cell is like to walk on and see through: the properties that the engine acts on.
#pragma once

#include "base/error.h"
#include "content/properties.h"

enum {
    GROUND_SOLID = 1,     // `solid`: the whole cell stops actors
    GROUND_SHAPED = 2,    // a tile's collision shapes do
    GROUND_PLATFORM = 4,  // `platform`: it only holds up what falls on it
    GROUND_STAIRS = 8,    // `stairs`: it joins neighbours up to a level higher or lower
    GROUND_LEVELED = 16,  // something states its `elevation`
    GROUND_OPENABLE = 32, // `openable`: a path may go through it though it blocks
    GROUND_BLOCKS = GROUND_SOLID | GROUND_SHAPED,
};

enum { LOWEST_LEVEL = -128, HIGHEST_LEVEL = 127 };
// A cost is kept in hundredths up to the first of these, and in whole numbers from there.
enum { FINE_COSTS = 300, HIGHEST_COST = 30000 };

// Zeroed is open, level ground.
typedef struct Ground {
    uint8_t flags;
    int8_t elevation;
    uint8_t opacity; // `opaque`: for how many levels above its elevation it blocks the view; true is 1
    uint8_t ramp;    // `ramp`: 0, or 1 + the side (content/lattice.h) towards which it rises by a level
    uint16_t cost;   // `cost`: for ground_cost; 0 when nothing states it
} Ground;

// Of walking into it, where plain ground costs 1.
static inline double ground_cost(uint16_t cost) {
    return !cost ? 1 : cost <= 100 * FINE_COSTS ? cost / 100.0 : cost - 100 * FINE_COSTS;
}

// Takes in one property, replacing what it had of that. Other names change nothing. False for a wrong value.
bool ground_set(Ground *ground, const Property *property, Error *error);
// All of them, over `ground`. A tile starts as GROUND_SHAPED if it has shapes, which `solid` or `platform` replaces.
bool ground_read(Ground *ground, const Properties *properties, Error *error);
// Describes the named property, if it is one of the engine's that every cell has.
bool ground_get(Ground ground, const char *name, Property *property);

// A cell after a tile on a layer is put on top of it.
static inline Ground ground_stack(Ground below, Ground tile, Ground layer) {
    int elevation = CLAMP(tile.elevation + layer.elevation, LOWEST_LEVEL, HIGHEST_LEVEL);
    uint8_t flags = tile.flags | layer.flags, opacity = MAX(tile.opacity, layer.opacity);
    uint8_t ramp = tile.ramp ? tile.ramp : layer.ramp;
    uint16_t cost = tile.cost ? tile.cost : layer.cost;
    return (Ground){below.flags | flags, flags & GROUND_LEVELED ? (int8_t)elevation : below.elevation,
                    MAX(below.opacity, opacity), ramp ? ramp : below.ramp, cost ? cost : below.cost};
}

// Whether it hides what is behind it from someone who stands at that level.
static inline bool ground_blocks_view(Ground ground, int level) {
    return ground.elevation + ground.opacity > level;
}
