// Writes small Tiled files, loads them, and spells out the result.
#pragma once

#include "content_folder.h"

#include <inttypes.h>
#include <math.h>

// art/tiles.png has 4x2 tiles.
#define SIZE "width='2' height='2' tilewidth='8' tileheight='8'"
#define SHEET "tilewidth='8' tileheight='8'><image source='../art/tiles.png'/>"
#define TILES(inside) "<tileset firstgid='1' " SHEET inside "</tileset>"
#define CSV(cells) "<data encoding='csv'>" cells "</data>"
#define LAYER(cells) "<layer>" CSV(cells) "</layer>"
#define TYPED(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"
#define HAS(name, type, value) "<properties>" TYPED(name, type, value) "</properties>"
#define OBJECTS(inside) "<objectgroup>" inside "</objectgroup>"
#define MAP_WITH(attributes, inside) "<map " attributes ">" inside "</map>"
#define MAP(inside) MAP_WITH(SIZE, TILES("") inside)
#define JSON_SIZE "'width':2, 'height':2, 'tilewidth':8, 'tileheight':8"
#define JSON_MAP(layers)                                                                                               \
    "{" JSON_SIZE ", 'tilesets':[{'firstgid':1, 'image':'../art/tiles.png'}], 'layers':[" layers "]}"

// Single quotes stand for double ones.
static inline void write_quoted(const char *path, const char *text) {
    char *copy = memory_copy_text(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    write_text(path, copy);
    free(copy);
}

static inline const TileMap *try_named(Folder *folder, const char *name) {
    write_png("game/art/tiles.png", 32, 16);
    folder_open(folder, "game", NULL);
    AssetId id = assets_find(folder->assets, ASSET_MAP, name, &folder->error);
    return id ? assets_map(folder->assets, id, &folder->error) : NULL;
}

// The contents, not the extension, say which syntax it has.
static inline const TileMap *try_map(Folder *folder, const char *text) {
    write_quoted("game/maps/a.tmx", text);
    return try_named(folder, "a");
}

static inline const TileMap *loaded(const Folder *folder, const TileMap *map) {
    if (map) return map;
    fail_msg("%s", folder->error.text);
    abort();
}

static inline const TileMap *load(Folder *folder, const char *text) {
    return loaded(folder, try_map(folder, text));
}

static inline void spell_properties(Buffer *out, Properties properties) {
    buffer_format(out, "{");
    for (int i = 0; i < properties.count; i++) {
        const Property *property = &properties.items[i];
        buffer_format(out, "%s%s%s", i ? " " : "", property->name, *property->name ? "=" : "");
        switch (property->type) {
        case PROPERTY_TEXT: buffer_format(out, "'%s'", property->text); break;
        case PROPERTY_INTEGER: buffer_format(out, "%" PRId64, property->integer); break;
        case PROPERTY_NUMBER: buffer_format(out, "%gf", property->number); break;
        case PROPERTY_BOOLEAN: buffer_format(out, property->integer ? "true" : "false"); break;
        case PROPERTY_OBJECT: buffer_format(out, "#%" PRId64, property->integer); break;
        case PROPERTY_CLASS:
        case PROPERTY_LIST: spell_properties(out, property->members); break;
        }
    }
    buffer_format(out, "}");
}

static inline void spell_outline(Buffer *out, Outline outline) {
    buffer_format(out, outline.closed ? "closed" : "open");
    for (int i = 0; i < outline.count; i++)
        buffer_format(out, " %g,%g", outline.points[i].x + 0, outline.points[i].y + 0);
}

// Its rows over the whole map, with "." for nothing.
static inline void spell_cells(Buffer *out, const TileMap *map, const MapLayer *layer) {
    CELLS_EACH (cell, map->cells) {
        uint32_t gid = layer_gid(layer, cell);
        if (cell.x == map->cells.left && cell.y > map->cells.top) buffer_format(out, "/");
        buffer_format(out, gid ? "%x" : ".", gid);
    }
}

static inline void assert_spelled(Buffer *spelled, const char *wanted) {
    assert_string_equal(spelled->data, wanted);
    buffer_free(spelled);
}

static inline void assert_properties(Properties properties, const char *wanted) {
    Buffer out = {0};
    spell_properties(&out, properties);
    assert_spelled(&out, wanted);
}

static inline void assert_outline(Outline outline, const char *wanted) {
    Buffer out = {0};
    spell_outline(&out, outline);
    assert_spelled(&out, wanted);
}

static inline void assert_cells(const TileMap *map, int layer, const char *wanted) {
    Buffer out = {0};
    spell_cells(&out, map, &map->layers[layer]);
    assert_spelled(&out, wanted);
}

// Each layer's name and number.
static inline void assert_numbers(const TileMap *map, const char *wanted) {
    Buffer out = {0};
    for (int i = 0; i < map->layer_count; i++)
        buffer_format(&out, "%s%s=%g", i ? " " : "", map->layers[i].name, map->layers[i].number);
    assert_spelled(&out, wanted);
}

static inline void assert_point(Point point, double x, double y) {
    if (fabs(point.x - x) + fabs(point.y - y) > 1e-9) fail_msg("%g, %g is not %g, %g", point.x, point.y, x, y);
}

static inline void assert_drawable(const TileMap *map, uint32_t gid) {
    if (!gid) return;
    assert_in_range(gid & GID_TILE, 1, map->tile_count - 1);
    const Tile *tile = &map->tiles[gid & GID_TILE];
    assert_ptr_equal(tile, &tile->tileset->tiles[tile->id]);
    for (int i = 0; i < tile->animation.count; i++)
        assert_non_null(tile->tileset->tiles[tile->animation.frames[i]].region.image);
    Region region = tile_at_tick(tile, 1000)->region;
    assert_true(region.x + region.width <= region.image->width && region.y + region.height <= region.image->height);
}

// What content/tilemap.h promises.
static inline void assert_sound(const TileMap *map) {
    for (int i = 0; i < map->object_count; i++) {
        const MapObject *object = &map->objects[i];
        assert_drawable(map, object->gid);
        assert_int_equal(map->layers[object->layer].kind, LAYER_OF_OBJECTS);
        assert_true(!i || object[-1].layer <= object->layer);
        for (int other = 0; other < i; other++) assert_int_not_equal(map->objects[other].id, object->id);
    }
    for (int i = 0; i < map->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        assert_true(layer->group < i && (layer->group < 0 || map->layers[layer->group].kind == LAYER_OF_LAYERS));
        CELLS_EACH (cell, layer->cells) {
            assert_true(cells_hold(map->cells, cell));
            assert_drawable(map, layer_gid(layer, cell));
        }
    }
}
