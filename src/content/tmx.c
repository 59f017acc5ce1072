#include "content/tmx.h"

#include "content/path.h"

#include <string.h>

bool tmx_afford(Tmx *tmx, Element element, uint64_t size) {
    if (size > TILEMAP_MAX_BYTES - tmx->spent)
        return xml_fail(element, "the map needs more memory than the limit of %d MiB", TILEMAP_MAX_BYTES >> 20);
    tmx->spent += size;
    return !tmx->status.failed;
}

void *tmx_keep(Tmx *tmx, void *block) {
    LIST_ADD(NULL, *tmx->blocks) = block;
    return block;
}

char *tmx_keep_text(Tmx *tmx, const char *text) {
    return *text ? tmx_keep(tmx, memory_copy_text(text)) : "";
}

const char *tmx_file(Tmx *tmx, Element element, const char *attribute) {
    const char *written = xml_text(element, attribute, "");
    Path path;
    if (!*written) {
        xml_fail(element, "<%s> names no file, and embedded ones are not supported", (const char *)element->name);
        return NULL;
    }
    if (!path_clean(xml_path(element), written, &path)) {
        xml_fail(element, "'%.300s' lies outside the game; move it into the game's folder and point Tiled at it there",
                 written);
        return NULL;
    }
    const char *stored = files_find(tmx->files, path.text);
    if (stored) return stored;
    Error cause;
    files_explain_missing(tmx->files, path.text, &cause);
    xml_fail(element, "%s", cause.text);
    return NULL;
}

Color tmx_color(Element element, const char *attribute, Color fallback) {
    const char *text = xml_text(element, attribute, ""), *digits = text + (*text == '#');
    if (!*text) return fallback;
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (!digits[length] && (length == 6 || length == 8))
        return (Color)strtoul(digits, NULL, 16) | (length == 6 ? COLOR_BLACK : 0);
    xml_fail(element, "'%s' is '%.40s'; it must be a colour, #rrggbb or #aarrggbb", attribute, text);
    return fallback;
}

const char *tmx_class(Element element) {
    const char *name = xml_text(element, "class", "");
    return *name ? name : xml_text(element, "type", "");
}

bool tmx_check_gid(const Tmx *tmx, Element element, uint32_t *gid) {
    uint32_t tile = *gid & GID_TILE;
    *gid = tile ? *gid & (GID_TILE | GID_FLIP_X | GID_FLIP_Y | GID_FLIP_DIAGONAL) : 0;
    if (!tile || (tile < (uint32_t)tmx->own_tile_count && tmx->tiles.items[tile].region.image)) return true;
    return xml_fail(element, "tile %u is in none of the map's tilesets", tile);
}

static bool read_header(Tmx *tmx, Element top) {
    const char *orientation = xml_text(top, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0)
        return xml_fail(top, "%.40s maps are not supported yet, only orthogonal ones", orientation);
    if (xml_int(top, "infinite", 0, 0, 1))
        return xml_fail(top, "infinite maps are not supported yet; untick Infinite in the map's properties");
    TileMap *map = tmx->map;
    map->width = xml_required_int(top, "width", 1, TILEMAP_MAX_SIDE);
    map->height = xml_required_int(top, "height", 1, TILEMAP_MAX_SIDE);
    map->tile_width = xml_required_int(top, "tilewidth", 1, IMAGE_MAX_SIDE);
    map->tile_height = xml_required_int(top, "tileheight", 1, IMAGE_MAX_SIDE);
    map->background = tmx_color(top, "backgroundcolor", 0);
    map->properties = tmx_properties(tmx, top);
    return !tmx->status.failed;
}

static bool read_tilesets(Tmx *tmx, Element top) {
    LIST_ADD(NULL, tmx->tiles) = (Tile){.class_name = ""};
    int first_gid = 1;
    for (Element element = xml_child(top, "tileset"); element; element = xml_next(element, "tileset")) {
        first_gid = xml_required_int(element, "firstgid", first_gid, TILEMAP_MAX_TILES);
        if (tmx->status.failed || !tmx_tileset(tmx, element, first_gid)) return false;
    }
    tmx->own_tile_count = (int)tmx->tiles.count;
    // Not until now, as a tileset may cut off the end of the one before it.
    LIST_EACH (tile, tmx->tiles) {
        for (int i = 0; i < tile->animation.count; i++) {
            uint32_t frame = (uint32_t)tile->animation.frames[i];
            if (!tmx_check_gid(tmx, top, &frame)) return false;
        }
    }
    return true;
}

// The order in which cells are drawn shows only where tiles overlap.
static void check_render_order(const TileMap *map, Element top) {
    const char *order = xml_text(top, "renderorder", "right-down");
    if (map->overhang && strcmp(order, "right-down") != 0)
        xml_fail(top, "the render order %.40s is not supported yet with tiles that overlap; use right-down", order);
}

bool tmx_read(Tmx *tmx, const char *path) {
    TileMap *map = tmx->map;
    Element top = xml_open(tmx->files, path, "map", &tmx->status);
    if (top && read_header(tmx, top) && read_tilesets(tmx, top) && tmx_layers(tmx, top)) check_render_order(map, top);
    map->tiles = tmx_keep(tmx, tmx->tiles.items);
    map->tile_count = (int)tmx->tiles.count;
    map->layers = tmx_keep(tmx, tmx->layers.items);
    map->layer_count = (int)tmx->layers.count;
    map->objects = tmx_keep(tmx, tmx->objects.items);
    map->object_count = (int)tmx->objects.count;
    LIST_FREE(NULL, tmx->tilesets);
    tmx_free_templates(tmx);
    xml_close(top);
    return !tmx->status.failed;
}
