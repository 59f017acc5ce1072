// The parts of the reader of Tiled's XML formats, one file each. Faults stick in `status` (content/xml.h).
#pragma once

#include "base/list.h"
#include "content/tilemap.h"
#include "content/xml.h"

// The largest position, offset or size in pixels.
#define TMX_FAR 1e7

typedef LIST(void *) Blocks;

typedef struct Tileset {
    const char *path; // NULL when it is embedded
    int first_gid;
    float anchor_x, anchor_y; // the point of a tile object that its position names, from 0 to 1 across and down
} Tileset;

typedef struct Template Template;

typedef struct Tmx {
    const Files *files;
    ImageStore *images;
    XmlStatus status;
    TileMap *map;
    Blocks *blocks; // everything that the map owns
    size_t spent;
    LIST(Tileset) tilesets; // by first gid
    LIST(Tile) tiles;
    int own_tile_count; // the rest are of tilesets that only templates name
    LIST(TileLayer) layers;
    LIST(MapObject) objects;
    Template **templates; // by file
} Tmx;

// What a layer has from itself and the groups around it.
typedef struct LayerStyle {
    double x, y;
    double tint[4]; // blue, green, red and alpha, from 0 to 1
    bool visible, solid;
    int above; // 1, 0, or -1 when no property says
} LayerStyle;

// tmx.c. Fills `tmx->map`.
bool tmx_read(Tmx *tmx, const char *path);
// Counts bytes against TILEMAP_MAX_BYTES. Whatever a small file can make large asks first.
bool tmx_afford(Tmx *tmx, Element element, uint64_t size);
// Hands a block over to the map.
void *tmx_keep(Tmx *tmx, void *block);
char *tmx_keep_text(Tmx *tmx, const char *text);
// The stored path of the file that an attribute names; NULL after a fault.
const char *tmx_file(Tmx *tmx, Element element, const char *attribute);
// An attribute written "#rrggbb" or "#aarrggbb".
Color tmx_color(Element element, const char *attribute, Color fallback);
// The class, which some versions of Tiled call the type.
const char *tmx_class(Element element);
// Checks that a gid, counted as in the map's own file, has a tile, and clears the flags that mean nothing.
bool tmx_check_gid(const Tmx *tmx, Element element, uint32_t *gid);

// tmx_properties.c. `own` wins over `inherited`.
Properties tmx_properties(Tmx *tmx, Element owner);
Properties tmx_inherit(Tmx *tmx, Element owner, Properties own, Properties inherited);
// A bool property that the engine acts on: 1, 0 or `fallback`.
int tmx_flag(Element owner, const Properties *properties, const char *name, int fallback);

// tmx_tileset.c. Adds an embedded or external tileset, numbered from `first_gid`.
bool tmx_tileset(Tmx *tmx, Element element, int first_gid);

// tmx_layers.c. Adds every layer and object, and works out the solid cells and the overhang.
bool tmx_layers(Tmx *tmx, Element map);

// tmx_cells.c. Decodes a <data> element into exactly `count` gids.
bool tmx_cells(Element data, uint32_t *gids, size_t count);

// tmx_objects.c.
bool tmx_objects(Tmx *tmx, Element layer, const LayerStyle *style, Color tint);
void tmx_free_templates(Tmx *tmx);
