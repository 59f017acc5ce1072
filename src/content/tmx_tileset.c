#include "content/tmx.h"

#include "content/grid.h"

#include <string.h>

enum { LONGEST_ANIMATION_MS = 600000 };

static const Image *read_image(Tmx *tmx, Element element) {
    const char *path = tmx_file(tmx, element, "source");
    Color clear = tmx_color(element, "trans", 0);
    if (tmx->status.failed) return NULL;
    const Image *image = image_store_get(tmx->images, path, clear ? clear | COLOR_BLACK : 0, &tmx->status.error);
    tmx->status.failed = !image;
    // Each clear colour makes another copy.
    if (image && clear && !tmx_afford(tmx, element, 4 * (uint64_t)image->width * (uint64_t)image->height)) return NULL;
    return image;
}

// Adds tiles without images until there are `count`.
static bool extend_tiles(Tmx *tmx, Element element, int count) {
    if (count > TILEMAP_MAX_TILES)
        return xml_fail(element, "a map's tilesets hold at most %d tiles", TILEMAP_MAX_TILES);
    if (!tmx_afford(tmx, element, (uint64_t)MAX(0, count - (int)tmx->tiles.count) * sizeof(Tile))) return false;
    while ((int)tmx->tiles.count < count) LIST_ADD(NULL, tmx->tiles) = (Tile){.class_name = ""};
    return true;
}

static bool cut_sheet(Tmx *tmx, Element tileset, Element sheet, int first_gid) {
    int width = xml_required_int(tileset, "tilewidth", 1, IMAGE_MAX_SIDE);
    int height = xml_required_int(tileset, "tileheight", 1, IMAGE_MAX_SIDE);
    int margin = xml_int(tileset, "margin", 0, 0, IMAGE_MAX_SIDE);
    int spacing = xml_int(tileset, "spacing", 0, 0, IMAGE_MAX_SIDE);
    const Image *image = read_image(tmx, sheet);
    if (!image) return false;
    Grid grid = grid_over(image, width, height, margin, spacing);
    if (!extend_tiles(tmx, tileset, first_gid + grid.count)) return false;
    for (int i = 0; i < grid.count; i++) tmx->tiles.items[first_gid + i].region = grid_region(&grid, i);
    return true;
}

// A tile of a collection has an image of its own, or a part of one.
static bool collect_tile(Tmx *tmx, Element element, int first_gid) {
    Element source = xml_child(element, "image");
    if (!source) return true;
    int gid = first_gid + xml_required_int(element, "id", 0, TILEMAP_MAX_TILES);
    const Image *image = read_image(tmx, source);
    if (!image || !extend_tiles(tmx, element, gid + 1)) return false;
    int x = xml_int(element, "x", 0, 0, image->width - 1), y = xml_int(element, "y", 0, 0, image->height - 1);
    int width = xml_int(element, "width", image->width - x, 1, image->width - x);
    int height = xml_int(element, "height", image->height - y, 1, image->height - y);
    tmx->tiles.items[gid].region = (Region){image, x, y, width, height};
    return !tmx->status.failed;
}

static bool has_image(const Tmx *tmx, int gid) {
    return gid < (int)tmx->tiles.count && tmx->tiles.items[gid].region.image;
}

// The cycle is written out as many times as it takes to last a whole number of ticks, so that it never drifts.
static Animation read_animation(Tmx *tmx, Element element, int first_gid) {
    int count = 0, total = 0, repeats = 1;
    for (Element frame = xml_child(element, "frame"); frame && !tmx->status.failed; frame = xml_next(frame, "frame")) {
        int id = xml_required_int(frame, "tileid", 0, TILEMAP_MAX_TILES);
        if (!has_image(tmx, first_gid + id)) xml_fail(frame, "the animation shows tile %d, which does not exist", id);
        total += xml_required_int(frame, "duration", 0, LONGEST_ANIMATION_MS);
        if (total > LONGEST_ANIMATION_MS) xml_fail(frame, "an animation lasts at most %d ms", LONGEST_ANIMATION_MS);
        count++;
    }
    while ((int64_t)total * repeats * TICKS_PER_SECOND % 1000) repeats++;
    size_t size = (size_t)count * (size_t)repeats * sizeof(int);
    if (!total || !tmx_afford(tmx, element, 2 * size)) return (Animation){0};

    Animation animation = {"", tmx_keep(tmx, memory_alloc(size)), tmx_keep(tmx, memory_alloc(size)), 0, true};
    int64_t elapsed = 0;
    while (repeats-- > 0) {
        for (Element frame = xml_child(element, "frame"); frame; frame = xml_next(frame, "frame")) {
            elapsed += xml_required_int(frame, "duration", 0, LONGEST_ANIMATION_MS);
            animation.frames[animation.count] = first_gid + xml_required_int(frame, "tileid", 0, TILEMAP_MAX_TILES);
            animation.ends[animation.count++] = (int)((elapsed * TICKS_PER_SECOND + 999) / 1000);
        }
    }
    return animation;
}

static void describe_tile(Tmx *tmx, Element element, int first_gid) {
    int gid = first_gid + xml_required_int(element, "id", 0, TILEMAP_MAX_TILES);
    // Tiled keeps what it knew of tiles that a smaller image no longer has.
    if (!has_image(tmx, gid)) return;
    Tile *tile = &tmx->tiles.items[gid];
    tile->class_name = tmx_keep_text(tmx, tmx_class(element));
    tile->properties = tmx_properties(tmx, element);
    bool has_shapes = xml_child(xml_child(element, "objectgroup"), "object");
    tile->solid = tmx_flag(element, &tile->properties, "solid", has_shapes);
    tile->animation = read_animation(tmx, xml_child(element, "animation"), first_gid);
}

static void read_anchor(Element element, Tileset *tileset) {
    static const char *const NAMES[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    const char *name = xml_text(element, "objectalignment", "unspecified");
    if (strcmp(name, "unspecified") == 0) name = "bottomleft";
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (strcmp(name, NAMES[3 * row + column]) != 0) continue;
            tileset->anchor_x = (float)column / 2;
            tileset->anchor_y = (float)row / 2;
            return;
        }
    }
    xml_fail(element, "unknown object alignment '%.40s'", name);
}

static bool read_tileset(Tmx *tmx, Element element, Tileset tileset) {
    if (strcmp(xml_text(element, "tilerendersize", "tile"), "tile") != 0)
        return xml_fail(element, "a tile render size of 'Map Grid Size' is not supported yet");
    if (strcmp(xml_text(element, "fillmode", "stretch"), "stretch") != 0)
        return xml_fail(element, "a fill mode of 'Preserve Aspect Ratio' is not supported yet");
    int first_gid = tileset.first_gid;
    // The tileset before may have grown since the map was saved. Its new tiles give way.
    tmx->tiles.count = MIN(tmx->tiles.count, (uint32_t)first_gid);
    if (!extend_tiles(tmx, element, first_gid)) return false;
    Element sheet = xml_child(element, "image");
    if (sheet && !cut_sheet(tmx, element, sheet, first_gid)) return false;
    for (Element tile = xml_child(element, "tile"); tile; tile = xml_next(tile, "tile"))
        if (!collect_tile(tmx, tile, first_gid)) return false;
    for (Element tile = xml_child(element, "tile"); tile; tile = xml_next(tile, "tile"))
        describe_tile(tmx, tile, first_gid);

    Element offset = xml_child(element, "tileoffset");
    int x = xml_int(offset, "x", 0, -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
    int y = xml_int(offset, "y", 0, -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
    for (int gid = first_gid; gid < (int)tmx->tiles.count; gid++) {
        tmx->tiles.items[gid].offset_x = x;
        tmx->tiles.items[gid].offset_y = y;
    }
    read_anchor(element, &tileset);
    LIST_ADD(NULL, tmx->tilesets) = tileset;
    return !tmx->status.failed;
}

bool tmx_tileset(Tmx *tmx, Element element, int first_gid) {
    if (tmx->tilesets.count == TILEMAP_MAX_TILESETS)
        return xml_fail(element, "a map has at most %d tilesets", TILEMAP_MAX_TILESETS);
    Tileset tileset = {.first_gid = first_gid};
    if (!xml_text(element, "source", NULL)) return read_tileset(tmx, element, tileset);
    tileset.path = tmx_file(tmx, element, "source");
    Element top = tileset.path ? xml_open(tmx->files, tileset.path, "tileset", &tmx->status) : NULL;
    bool ok = top && tmx_afford(tmx, element, xml_file_size(top)) && read_tileset(tmx, top, tileset);
    xml_close(top);
    return ok;
}
