// A scene's map: the cells that Tiled drew, or none, under the edits that scripts have made. Only the edits are in the
// arena. This header reads it; sim/map_edit.h changes it.
#pragma once

#include "content/tilemap.h"
#include "sim/geometry.h"
#include "sim/stacks.h"

// Off every map.
#define NO_CELL ((Cell){INT32_MIN, INT32_MIN})

enum { MAX_MAP_LAYERS = 2 * TILEMAP_MAX_LAYERS, MAX_LEVEL_HEIGHT = 1024 };

// One of Tiled's layers, at the same index, or one that a script named by its number.
typedef struct Layer {
    const MapLayer *source; // for a script's, a plain layer with no tiles
    double number;
    double alpha; // on top of its source's opacity
    Point shift;  // on top of its offset
    bool visible;
    bool edited; // some edited cell has had a tile on it
} Layer;

// Edits are kept in square chunks, which are found through square patches of chunks.
enum { CHUNK_SIDE = 16, PATCH_SIDE = CHUNK_SIDE * CHUNK_SIDE };

// 0 for a cell that is as the map was made; otherwise its stack plus one, and EDIT_SAVED if it is to be saved.
typedef uint32_t Edit;
#define EDIT_SAVED 0x80000000U

typedef struct Chunk {
    Edit cells[CHUNK_SIDE][CHUNK_SIDE];
    uint64_t grounds; // a hash of its edited cells' Ground, by which caches find what has changed
} Chunk;

typedef struct Patch {
    Chunk *chunks[CHUNK_SIDE][CHUNK_SIDE];
    uint64_t grounds; // the sum of its chunks'
} Patch;

typedef struct Map {
    Arena *arena;
    const TileMap *source; // NULL for one that a script made
    Lattice lattice;
    CellRect cells;
    Box bounds;           // round the cells, at level 0
    double level_height;  // whole pixels by which each level raises what is drawn; 0 leaves that to the art
    bool raised_in_tiled; // its layers' offsets already raise its tiles
    int lowest, highest;  // levels that it has had, counting 0
    double overhang;      // no tile is drawn farther outside its cell's box, but for its layer's offset and its level
    bool has_shapes;      // some tile has collision shapes
    Box shape_reach;      // how far those go past each side of their cell's box, but for their layer's offset
    LIST(Layer) layers;
    LIST(uint16_t) tile_layers; // the source's layers of tiles, from the bottom up
    Stacks stacks;
    Stack fill;      // what a script's map has where it is not edited
    Patch **patches; // row by row; NULL until the first edit
    int patches_across;
    uint64_t hash;    // of the edits
    uint64_t grounds; // the sum of its patches'
    struct Fog *fog;  // NULL until it is needed
} Map;

static inline uint64_t ground_key(Ground ground) {
    return (uint64_t)ground.cost << 32 | (uint64_t)ground.ramp << 24 | (uint64_t)ground.opacity << 16 |
           (uint64_t)(uint8_t)ground.elevation << 8 | ground.flags;
}

Map *map_from_tiled(Arena *arena, const TileMap *source);
// A `level_height` below 0 takes the orientation's default.
Map *map_create(Arena *arena, Lattice lattice, int width, int height, double level_height);
void map_destroy(Map *map);
// `map` may be NULL.
uint64_t map_hash(const Map *map, uint64_t hash);

// NULL when none of its cells is edited. In all of these, down to map_ground, the cell is on the map.
static inline Chunk *map_chunk(const Map *map, Cell cell) {
    if (!map->patches) return NULL;
    unsigned x = (unsigned)(cell.x - map->cells.left), y = (unsigned)(cell.y - map->cells.top);
    const Patch *patch = map->patches[y / PATCH_SIDE * (unsigned)map->patches_across + x / PATCH_SIDE];
    return patch ? patch->chunks[y / CHUNK_SIDE % CHUNK_SIDE][x / CHUNK_SIDE % CHUNK_SIDE] : NULL;
}

static inline Edit *chunk_cell(const Map *map, Chunk *chunk, Cell cell) {
    return &chunk->cells[(unsigned)(cell.y - map->cells.top) % CHUNK_SIDE]
                        [(unsigned)(cell.x - map->cells.left) % CHUNK_SIDE];
}

static inline Edit map_edit_at(const Map *map, Cell cell) {
    Chunk *chunk = map_chunk(map, cell);
    return chunk ? *chunk_cell(map, chunk, cell) : 0;
}

// False for a cell that is as Tiled drew it.
static inline bool map_stack_at(const Map *map, Cell cell, Stack *stack) {
    Edit edit = map_edit_at(map, cell);
    *stack = edit ? (edit & ~EDIT_SAVED) - 1 : map->fill;
    return edit || !map->source;
}

// Of the cell's tiles and settings, without its actors. Zeroed off the map.
static inline Ground map_ground(const Map *map, Cell cell) {
    if (!cells_hold(map->cells, cell)) return (Ground){0};
    Stack stack;
    if (map_stack_at(map, cell, &stack)) return stacks_node(&map->stacks, stack)->ground;
    return map->source
        ->ground[(size_t)(cell.y - map->cells.top) * (size_t)map->cells.width + (size_t)(cell.x - map->cells.left)];
}

// Goes down through a cell's items, of which there are none off the map. The map must not change meanwhile.
typedef struct StackWalk {
    StackItem item;
    Cell cell;
    Stack stack;
    uint32_t layers_left;
} StackWalk;

StackWalk map_walk(const Map *map, Cell cell);
bool map_walk_on(const Map *map, StackWalk *walk);
#define STACK_EACH(walk, map, cell) for (StackWalk(walk) = map_walk(map, cell); map_walk_on(map, &(walk));)

// Whether layer `a` is drawn after layer `b`. Either may be CELL_LAYER.
bool map_layer_above(const Map *map, uint16_t a, uint16_t b);
// The topmost property of that name: a setting, a tile's, or that of a tile's layer. NULL when there is none.
const Property *map_property(const Map *map, Cell cell, const char *name);
// Makes `overhang` and `shape_reach` allow for the tile.
void map_allow_for(Map *map, const Tile *tile);

// Whether heights are drawn, so that actors and cells hide one another.
static inline bool map_has_relief(const Map *map) {
    return map && map->level_height > 0 && (map->lowest != map->highest || !map->source);
}
