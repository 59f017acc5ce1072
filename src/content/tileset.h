// Tiles. One says all that there is to know of itself, so any map can hold tiles from anywhere.
#pragma once

#include "base/plane.h"
#include "content/ground.h"
#include "content/sprite.h"

// How a tile is placed, in the top bits of Tiled's "gid". On hexagons the diagonal flip is a turn of 60 degrees.
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_TURN_120 0x10000000U // only on hexagons
#define GID_TILE 0x0fffffffU

// Any of Tiled's shapes. Ellipses and capsules become polygons. A closed one runs clockwise on the screen, and may be
// concave; an open one is a line, in the order drawn.
typedef struct Outline {
    const Point *points;
    int count;
    bool closed;
} Outline;

typedef struct Tileset Tileset;

typedef struct Tile {
    const Tileset *tileset; // NULL for one that a script made
    int id;                 // in its tileset
    uint64_t key;           // a hash of its tileset's name and its id
    Region region;          // its image is NULL for an id that the tileset does not use
    Point size;             // as drawn in a cell, unflipped: the region's, unless the tileset fits tiles to the grid
    Point offset;           // the tileset's drawing offset, with any shift that such fitting needs
    Animation animation;    // its frames are ids in the tileset; a count of 0 for a still tile
    const char *class_name; // "" when it has none
    Properties properties;  // with its class's defaults
    Ground ground;
    const Outline *shapes; // for collisions, in the region's pixels from its top left corner; no points or texts
    int shape_count;
} Tile;

struct Tileset {
    // Its file's name without folder and extension, or else its own. A second of one name in a map is "NAME~2".
    const char *name;
    const Tile *tiles; // by id
    int tile_count;
    int tile_width, tile_height;
    Point offset; // as stated, for tile objects, which scale it with the tile
    Properties properties;
};

static inline const Tile *tile_at_tick(const Tile *tile, uint32_t tick) {
    return tile->animation.count ? &tile->tileset->tiles[animation_frame(&tile->animation, tick)] : tile;
}
