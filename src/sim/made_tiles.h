// Tiles that scripts make from sprites, flat textures and colours. Each is a recipe: the view makes the pixels.
#pragma once

#include "base/list.h"
#include "content/assets.h"
#include "content/tileset.h"

enum { MAX_MADE_TILES = 65536 };

// A sprite's frame or animation times a colour, or a plain colour. Zeroed is none.
typedef struct Surface {
    AssetId id;
    const Sprite *sprite;
    const Animation *animation;
    int frame;
    Color color;
} Surface;

// Where a made tile's recipe came from. Each gives way only to itself and to those after it.
typedef enum MadeFrom { MADE_FROM_NAME, MADE_FROM_SAVE, MADE_FROM_SCRIPT } MadeFrom;

// A Tile without a tileset is one of these. It stays at one address, and keeps its key, when it is defined anew.
// With no surfaces it only holds a name, for a saved tile that the game does not have, or not yet.
typedef struct MadeTile {
    Tile tile;
    Surface picture;   // drawn as it is
    Surface top, side; // laid on the cell's shape
    MadeFrom from;
    char name[];
} MadeTile;

typedef LIST(MadeTile *) MadeTiles;

static inline const MadeTile *tile_made(const Tile *tile) {
    return tile->tileset ? NULL : (const MadeTile *)tile;
}

static inline Region surface_region(const Surface *surface, uint32_t tick) {
    if (!surface->sprite) return (Region){0};
    return surface->sprite->frames[surface->animation ? animation_frame(surface->animation, tick) : surface->frame];
}

MadeTile *made_tiles_add(MadeTiles *tiles, Arena *arena, const char *name);
// Copies the properties, which are sorted. Call after setting the surfaces.
void made_tile_describe(MadeTile *made, Arena *arena, Properties properties, Ground ground);
uint64_t made_tiles_hash(const MadeTiles *tiles, uint64_t hash);
void made_tiles_free(MadeTiles *tiles, Arena *arena);
