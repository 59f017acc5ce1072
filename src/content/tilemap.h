// A Tiled map as it was drawn. It never changes, and may be shared by many worlds.
#pragma once

#include "base/color.h"
#include "content/image_store.h"
#include "content/sprite.h"

enum {
    TILEMAP_MAX_SIDE = 8192,
    TILEMAP_MAX_TILESETS = 1024,
    TILEMAP_MAX_TILES = 1 << 20,
    TILEMAP_MAX_BYTES = 1 << 30,
};

// A cell or a tile object holds a "gid": an index into `tiles`, or 0 for nothing, with these flags on top.
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_TILE 0x0fffffffU

typedef enum PropertyType { PROPERTY_TEXT, PROPERTY_INTEGER, PROPERTY_NUMBER, PROPERTY_BOOLEAN } PropertyType;

typedef struct Property {
    char *name;
    PropertyType type;
    char *text;      // never NULL; colours as "#rrggbbaa", which scripts use; files from the game's folder
    int64_t integer; // also a boolean, or an object's id
    double number;
} Property;

// Sorted by name, each name once.
typedef struct Properties {
    Property *items;
    int count;
} Properties;

typedef struct Tile {
    Region region;          // its image is NULL for a number that no tileset uses
    int offset_x, offset_y; // the tileset's drawing offset
    Animation animation;    // its frames are indexes into `tiles`; a count of 0 for a still tile
    char *class_name;       // "" when it has none
    Properties properties;
    bool solid;
} Tile;

typedef struct TileLayer {
    char *name;
    uint32_t *gids; // width * height, row by row
    float offset_x, offset_y;
    Color tint; // with the layer's opacity
    bool visible;
    bool above; // drawn over actors
} TileLayer;

typedef struct MapObject {
    int id;
    char *name, *class_name; // "" when it has none
    float x, y;              // its centre, whatever corner Tiled measures from
    float width, height, rotation;
    uint32_t gid;
    Color tint;            // of its layer, with the opacity
    bool visible;          // false also on a hidden layer
    Properties properties; // with those of its tile
} MapObject;

typedef struct TileMap {
    int width, height; // in cells
    int tile_width, tile_height;
    int overhang;     // the farthest, in pixels, that any tile is drawn outside its cell
    Color background; // 0 when the map sets none
    Properties properties;
    Tile *tiles; // tiles[0] is unused
    int tile_count;
    TileLayer *layers; // from the bottom up, with groups flattened
    int layer_count;
    MapObject *objects; // in the file's order
    int object_count;
    uint8_t *solid; // width * height: nonzero where a cell cannot be walked on
} TileMap;

// Reads a finite orthogonal TMX map, and refuses by name whatever it could not show as drawn. Every gid in the result,
// and every frame of an animation, is a tile with an image. `images` must outlive the map.
TileMap *tilemap_load(const Files *files, ImageStore *images, const char *path, Error *error);
void tilemap_free(TileMap *map);

// NULL when there is none of that name.
const Property *properties_find(const Properties *properties, const char *name);
