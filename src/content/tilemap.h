// A Tiled map as it was drawn. It never changes, and may be shared by many worlds.
#pragma once

#include "base/color.h"
#include "content/image_store.h"
#include "content/lattice.h"
#include "content/tileset.h"

enum {
    TILEMAP_MAX_SIDE = 8192,
    TILEMAP_MAX_COORDINATE = 1 << 20, // of a cell of an infinite map, either way from 0
    TILEMAP_MAX_LAYERS = 4096,
    TILEMAP_MAX_TILESETS = 1024,
    TILEMAP_MAX_TILES = 1 << 20,
    TILEMAP_MAX_BYTES = 1 << 30,
};

// Layers' numbers, on the scale by which everything is drawn (sim/look.h). Actors are at 0. Going down from them the
// layers are numbered -100, -101 and so on, and going up 100, 101 and so on, more finely if that would reach 150.
enum { LAYER_MAP = -100, LAYER_ACTORS = 0, LAYER_MAP_ABOVE = 100, LAYER_LIGHT = 150 };

// 64 cells of a row, so that a layer costs little where it is empty.
typedef struct __attribute__((packed, aligned(4))) TileRun {
    uint64_t filled; // a bit for each cell that has a tile, the leftmost lowest
    uint32_t first;  // where their gids start
} TileRun;

typedef enum LayerKind { LAYER_OF_TILES, LAYER_OF_OBJECTS, LAYER_OF_IMAGE, LAYER_OF_LAYERS } LayerKind;

// All but its name, its class and `hides_itself` include what it inherits from the groups around it.
typedef struct MapLayer {
    LayerKind kind;
    const char *name, *class_name;
    int group; // the index of the group that it is in, which is lower than its own, or -1
    double number;
    Point offset, parallax;
    Color tint;     // without the opacity
    double opacity; // from 0 to 1
    Blend blend;
    bool visible;
    bool hides_itself; // whatever its groups do
    Properties properties;
    Ground ground;
    // Of tiles.
    CellRect cells;       // outside these it has none
    const TileRun *runs;  // for each row of `cells`, enough to cover its width
    const uint32_t *gids; // each an index into the map's `tiles`, with GID_ flags on top
    // Of objects.
    bool in_file_order; // Tiled's "manual" drawing order, not "top down"
    // Of an image, whose top left corner is at `offset`.
    const Image *image; // NULL when it has none
    bool repeat_x, repeat_y;
} MapLayer;

static inline const TileRun *layer_row(const MapLayer *layer, int y) {
    return layer->runs + (size_t)(y - layer->cells.top) * (size_t)((layer->cells.width + 63) / 64);
}

// 0 where it has no tile.
static inline uint32_t layer_gid(const MapLayer *layer, Cell cell) {
    if (!cells_hold(layer->cells, cell)) return 0;
    int x = cell.x - layer->cells.left;
    const TileRun *run = layer_row(layer, cell.y) + x / 64;
    uint64_t bit = (uint64_t)1 << x % 64;
    return run->filled & bit ? layer->gids[run->first + (uint32_t)__builtin_popcountll(run->filled & (bit - 1))] : 0;
}

typedef struct ObjectText {
    const char *text, *family;
    int pixel_size;
    Color color;
    bool wrap, bold, italic;
    uint8_t across, down; // 0 for left or top, 1 for the middle, 2 for right or bottom
} ObjectText;

// Its positions are pixels of Tiled's view, whatever the orientation, with its layer's offset.
typedef struct MapObject {
    int id;                        // unique in the map, even where the file repeats or lacks them
    const char *key;               // names it in saves: its id in its own file, after "MAP#" for a map of a world
    const char *name, *class_name; // "" when it has none
    int layer;
    Point center;                   // of its box, whatever point Tiled measures from
    double width, height, rotation; // of that box, which for a shape is the one round it as it shows before turning
    double depth;                   // the y by which Tiled sorts it
    double file_y;          // its y as saved, by which tmxrasterizer sorts it; `depth` differs on isometric maps
    uint32_t gid;           // 0 unless it is a tile
    const ObjectText *text; // NULL unless it is one
    Outline outline;        // from `center`, before turning; no points for a tile, a text or a point
    bool is_box;            // the outline is just its box
    double opacity;         // its own
    bool visible;           // its own
    Properties properties;  // with those of its template, tile and class
} MapObject;

typedef struct TileMap {
    Lattice lattice;
    CellRect cells; // from 0, 0; for an infinite map, round the 16x16 blocks that have tiles, as Tiled measures it
    bool infinite;
    bool draws_leftward, draws_upward; // the render order, which only orthogonal maps heed
    Color background;                  // 0 when the map sets none
    Point parallax_origin;
    const char *class_name;
    Properties properties;
    const Tileset *tilesets;
    int tileset_count;
    const Tile *tiles; // by gid; tiles[0] is unused
    int tile_count;
    const MapLayer *layers; // from the bottom up, each group before what it holds
    int layer_count;
    const MapObject *objects; // by layer, and then in the file's order
    int object_count;
    const Ground *ground; // of each of `cells`, row by row, from every tile layer, even hidden ones
    int lowest, highest;  // elevation, counting 0
} TileMap;

// Reads a map in TMX or JSON, or a .world as one map, and refuses by name whatever it could not show as drawn. Every
// gid in the result, and every frame of an animation, is a tile with an image. `images` must outlive the map.
TileMap *tilemap_load(const Files *files, ImageStore *images, const char *path, Error *error);
// The same for a picture of it: no property is read, so none is heeded or checked.
TileMap *tilemap_load_to_view(const Files *files, ImageStore *images, const char *path, Error *error);
// A tileset's file, as a map that has that tileset and no cells.
TileMap *tilemap_load_tileset(const Files *files, ImageStore *images, const char *path, Error *error);
void tilemap_free(TileMap *map);
