#include "content/tmx.h"

#include <string.h>

enum { DEEPEST_GROUP = 64 };
// How a tile has been placed.
enum { USED_UPRIGHT = 1, USED_TURNED = 2 };

typedef struct Walk {
    Tmx *tmx;
    uint8_t *used;         // by tile
    LIST(int) above;       // by tile layer, as in LayerStyle
    uint32_t under_actors; // how many tile layers lie under the topmost object layer so far
} Walk;

static LayerStyle read_style(Tmx *tmx, Element element, LayerStyle style) {
    style.x += xml_number(element, "offsetx", 0, -TMX_FAR, TMX_FAR);
    style.y += xml_number(element, "offsety", 0, -TMX_FAR, TMX_FAR);
    Color tint = tmx_color(element, "tintcolor", COLOR_WHITE);
    for (int channel = 0; channel < 4; channel++) style.tint[channel] *= (tint >> 8 * channel & 255) / 255.0;
    style.tint[3] *= xml_number(element, "opacity", 1, 0, 1);
    style.visible &= xml_int(element, "visible", 1, 0, 1);
    Properties properties = tmx_properties(tmx, element);
    style.solid = tmx_flag(element, &properties, "solid", style.solid);
    style.above = tmx_flag(element, &properties, "above", style.above);
    return style;
}

static Color tint_of(const LayerStyle *style) {
    Color tint = 0;
    for (int channel = 0; channel < 4; channel++) tint |= (Color)(style->tint[channel] * 255 + 0.5) << 8 * channel;
    return tint;
}

// What cannot be drawn yet does no harm on a hidden layer.
static bool check_drawable(Element element) {
    const char *name = xml_text(element, "name", ""), *mode = xml_text(element, "mode", "normal");
    if (xml_is(element, "imagelayer") && *xml_text(xml_child(element, "image"), "source", ""))
        return xml_fail(element, "layer '%s': image layers are not supported yet", name);
    if (xml_number(element, "parallaxx", 1, -TMX_FAR, TMX_FAR) != 1 ||
        xml_number(element, "parallaxy", 1, -TMX_FAR, TMX_FAR) != 1)
        return xml_fail(element, "layer '%s': parallax is not supported yet", name);
    return strcmp(mode, "normal") == 0 ||
           xml_fail(element, "layer '%s': the blend mode %.40s is not supported yet", name, mode);
}

static bool read_tile_layer(Walk *walk, Element element, const LayerStyle *style) {
    Tmx *tmx = walk->tmx;
    TileMap *map = tmx->map;
    const char *name = xml_text(element, "name", "");
    if (xml_int(element, "width", map->width, 0, INT32_MAX) != map->width ||
        xml_int(element, "height", map->height, 0, INT32_MAX) != map->height ||
        xml_int(element, "x", 0, INT32_MIN, INT32_MAX) || xml_int(element, "y", 0, INT32_MIN, INT32_MAX))
        return xml_fail(element, "layer '%s' does not cover exactly the map's %dx%d cells", name, map->width,
                        map->height);
    Element data = xml_child(element, "data");
    if (!data) return xml_fail(element, "layer '%s' has no <data>", name);
    size_t count = (size_t)map->width * (size_t)map->height;
    uint32_t *gids = tmx_keep(tmx, memory_alloc(count * sizeof *gids));
    if (!tmx_cells(data, gids, count)) return false;

    for (size_t i = 0; i < count; i++) {
        if (gids[i] && !tmx_check_gid(tmx, data, &gids[i])) {
            Error *error = &tmx->status.error;
            return error_set(error, "%s (layer '%s', cell %zu, %zu)", error->text, name, i % (size_t)map->width,
                             i / (size_t)map->width);
        }
        uint32_t tile = gids[i] & GID_TILE;
        if (!tile) continue;
        walk->used[tile] |= gids[i] & GID_FLIP_DIAGONAL ? USED_TURNED : USED_UPRIGHT;
        if (style->solid || tmx->tiles.items[tile].solid) map->solid[i] = 1;
    }
    LIST_ADD(NULL, tmx->layers) = (TileLayer){.name = tmx_keep_text(tmx, name),
                                              .gids = gids,
                                              .offset_x = (float)style->x,
                                              .offset_y = (float)style->y,
                                              .tint = tint_of(style),
                                              .visible = style->visible};
    LIST_ADD(NULL, walk->above) = style->above;
    return true;
}

static bool read_group(Walk *walk, Element group, LayerStyle inherited) {
    Tmx *tmx = walk->tmx;
    for (Element element = xml_child(group, NULL); element && !tmx->status.failed; element = xml_next(element, NULL)) {
        bool tiles = xml_is(element, "layer"), objects = xml_is(element, "objectgroup");
        if (!tiles && !objects && !xml_is(element, "group") && !xml_is(element, "imagelayer")) continue;
        LayerStyle style = read_style(tmx, element, inherited);
        if (tmx->status.failed || (style.visible && !check_drawable(element))) return false;
        if (tiles) {
            read_tile_layer(walk, element, &style);
        } else if (objects) {
            walk->under_actors = tmx->layers.count;
            tmx_objects(tmx, element, &style, tint_of(&style));
        } else if (xml_is(element, "group")) {
            read_group(walk, element, style);
        }
    }
    return !tmx->status.failed;
}

// A tile stands on the bottom left corner of its cell.
static int reach(const TileMap *map, const Tile *tile, bool turned) {
    int width = turned ? tile->region.height : tile->region.width;
    int height = turned ? tile->region.width : tile->region.height;
    int across = MAX(-tile->offset_x, width + tile->offset_x - map->tile_width);
    int down = MAX(tile->offset_y, height - tile->offset_y - map->tile_height);
    return MAX(across, down);
}

static int find_overhang(const Walk *walk) {
    const Tmx *tmx = walk->tmx;
    int overhang = 0;
    for (int gid = 1; gid < tmx->own_tile_count; gid++) {
        const Animation *animation = &tmx->tiles.items[gid].animation;
        for (int use = USED_UPRIGHT; use <= USED_TURNED; use++) {
            for (int i = 0; walk->used[gid] & use && i < MAX(1, animation->count); i++) {
                const Tile *tile = &tmx->tiles.items[animation->count ? animation->frames[i] : gid];
                int distance = reach(tmx->map, tile, use == USED_TURNED);
                overhang = MAX(overhang, distance);
            }
        }
    }
    return overhang;
}

// Refuses a map that is too large before any time goes into decoding it.
static bool check_limits(Tmx *tmx, Element group, int depth) {
    if (depth > DEEPEST_GROUP) return xml_fail(group, "groups are nested more than %d deep", DEEPEST_GROUP);
    uint64_t layer_size = (uint64_t)tmx->map->width * (uint64_t)tmx->map->height * sizeof(uint32_t);
    for (Element element = xml_child(group, NULL); element; element = xml_next(element, NULL)) {
        if (xml_is(element, "layer") && !tmx_afford(tmx, element, layer_size)) return false;
        if (xml_is(element, "group") && !check_limits(tmx, element, depth + 1)) return false;
    }
    return true;
}

bool tmx_layers(Tmx *tmx, Element map) {
    if (!check_limits(tmx, map, 0)) return false;
    tmx->map->solid = tmx_keep(tmx, memory_alloc((size_t)tmx->map->width * (size_t)tmx->map->height));
    Walk walk = {.tmx = tmx, .used = memory_alloc((size_t)tmx->own_tile_count), .under_actors = UINT32_MAX};
    bool ok = read_group(&walk, map, (LayerStyle){.tint = {1, 1, 1, 1}, .visible = true, .above = -1});
    for (uint32_t i = 0; i < walk.above.count; i++)
        tmx->layers.items[i].above = walk.above.items[i] < 0 ? i >= walk.under_actors : walk.above.items[i];
    tmx->map->overhang = find_overhang(&walk);
    LIST_FREE(NULL, walk.above);
    free(walk.used);
    return ok;
}
