#include "base/hash.h"
#include "content/grid.h"
#include "content/path.h"
#include "content/tiled.h"

// Adds tiles without images until the tileset has `count`.
static bool extend(Tiled *tiled, const Node *node, Tileset *tileset, int count) {
    int more = count - tileset->tile_count;
    if (more <= 0) return true;
    if ((int)tiled->tiles.count + more > TILEMAP_MAX_TILES)
        return NODE_FAIL(node, "a map's tilesets hold at most %d tiles", TILEMAP_MAX_TILES);
    if (!tiled_afford(tiled, node, (uint64_t)more * sizeof(Tile))) return false;
    LIST_RESERVE(NULL, tiled->tiles, tiled->tiles.count + (uint32_t)more);
    uint64_t key = hash_text(tileset->name);
    for (int id = tileset->tile_count; id < count; id++)
        LIST_ADD(NULL, tiled->tiles) =
            (Tile){.id = id, .key = hash_add(key, random_mix((uint64_t)id)), .class_name = ""};
    tileset->tile_count = count;
    return true;
}

// The same image, but with the night's version that the tileset's `night` property names.
static const Image *with_night(Tiled *tiled, const Node *sheet, const Tileset *tileset, const Image *day) {
    const Property *named = properties_find(&tileset->properties, "night");
    if (!day || tiled->viewing || !named || named->type != PROPERTY_TEXT || !named->text[0]) return day;
    Color clear = tiled_color(sheet, "trans", 0);
    Error error;
    Image *paired = hoard_alloc(tiled->hoard, sizeof *paired);
    *paired = *day;
    paired->night = image_store_get(tiled->images, named->text, clear ? clear | COLOR_BLACK : 0, &error);
    if (!paired->night)
        NODE_FAIL(sheet, "the tileset's 'night' must be a file property that names an image: %s", error.text);
    else if (paired->night->width != day->width || paired->night->height != day->height)
        NODE_FAIL(sheet, "the tileset's 'night', %s, must be %dx%d as by day", named->text, day->width, day->height);
    return tiled->status.failed ? NULL : paired;
}

// As in Tiled, the image decides how many tiles there are, whatever the file remembers.
static void cut_sheet(Tiled *tiled, const Node *node, Tileset *tileset, TilesetNotes *notes) {
    const Node *sheet = node_child(node, "image");
    const Image *image = with_night(tiled, sheet, tileset, tiled_image(tiled, sheet));
    int margin = node_int(node, "margin", 0, 0, IMAGE_MAX_SIDE);
    int spacing = node_int(node, "spacing", 0, 0, IMAGE_MAX_SIDE);
    if (!image) return;
    if (!tileset->tile_width || !tileset->tile_height) {
        NODE_FAIL(node, "the tileset needs a 'tilewidth' and a 'tileheight' to cut its image by");
        return;
    }
    Image saved = {.width = node_int(sheet, "width", 0, -1, 2 * IMAGE_MAX_SIDE),
                   .height = node_int(sheet, "height", 0, -1, 2 * IMAGE_MAX_SIDE)};
    int count = node_int(node, "tilecount", 0, 0, INT32_MAX);
    notes->claimed = MAX(count, grid_over(&saved, tileset->tile_width, tileset->tile_height, margin, spacing).count);
    Grid grid = grid_over(image, tileset->tile_width, tileset->tile_height, margin, spacing);
    if (!extend(tiled, node, tileset, grid.count)) return;
    for (int id = 0; id < grid.count; id++) tiled->tiles.items[notes->first + id].region = grid_region(&grid, id);
}

static int tile_id(const Node *tile) {
    return node_required_int(tile, "id", 0, GID_TILE);
}

// A tile of a collection has an image of its own, or a part of one.
static void collect_tile(Tiled *tiled, const Node *node, Tileset *tileset, const TilesetNotes *notes) {
    const Image *image = tiled_image(tiled, node_child(node, "image"));
    int id = tile_id(node);
    if (!image || !extend(tiled, node, tileset, id + 1)) return;
    int x = node_int(node, "x", 0, 0, image->width - 1), y = node_int(node, "y", 0, 0, image->height - 1);
    int width = node_int(node, "width", 0, 0, INT32_MAX), height = node_int(node, "height", 0, 0, INT32_MAX);
    if (!width || width > image->width - x) width = image->width - x;
    if (!height || height > image->height - y) height = image->height - y;
    tiled->tiles.items[notes->first + id].region = (Region){image, x, y, width, height};
}

// A tile stands on the bottom left corner of its cell, or is fitted to `cell` if that has a size.
static void size_tile(Tile *tile, Point offset, Point cell, bool keeps_aspect) {
    tile->size = (Point){tile->region.width, tile->region.height};
    tile->offset = offset;
    if (cell.x == 0 || cell.y == 0 || !tile->region.image) return;
    Point scale = {cell.x / tile->size.x, cell.y / tile->size.y};
    if (keeps_aspect) scale.x = scale.y = MIN(scale.x, scale.y);
    tile->size = keeps_aspect ? (Point){tile->size.x * scale.x, tile->size.y * scale.y} : cell;
    tile->offset =
        (Point){offset.x * scale.x + (cell.x - tile->size.x) / 2, offset.y * scale.y - (cell.y - tile->size.y) / 2};
}

static void read_placing(Tiled *tiled, const Node *node, Tileset *tileset, TilesetNotes *notes) {
    static const char *const ALIGNMENTS[] = {"unspecified", "topleft",    "top",    "topright",    "left", "center",
                                             "right",       "bottomleft", "bottom", "bottomright", NULL};
    notes->alignment = node_choice(node, "objectalignment", 0, ALIGNMENTS);
    notes->keeps_aspect =
        node_choice(node, "fillmode", 0, (const char *const[]){"stretch", "preserve-aspect-fit", NULL});
    const Node *offset = node_child(node, "tileoffset");
    tileset->offset = (Point){node_number(offset, "x", 0, -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE),
                              node_number(offset, "y", 0, -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE)};
    const Lattice *lattice = &tiled->owned->map.lattice;
    bool fitted = node_choice(node, "tilerendersize", 0, (const char *const[]){"tile", "grid", NULL});
    Point cell = fitted ? (Point){lattice->tile_width, lattice->tile_height} : (Point){0, 0};
    for (int id = 0; id < tileset->tile_count; id++)
        size_tile(&tiled->tiles.items[notes->first + id], tileset->offset, cell, notes->keeps_aspect);
}

static Lattice read_grid(const Node *node) {
    if (strcmp(node_text(node, "orientation", ""), "isometric") != 0) return (Lattice){0};
    int width = node_required_int(node, "width", 1, IMAGE_MAX_SIDE);
    return (Lattice){ISOMETRIC, width, node_required_int(node, "height", 1, IMAGE_MAX_SIDE), .origin_x = width / 2};
}

static void read_tileset(Tiled *tiled, const Node *node, Tileset *tileset, TilesetNotes *notes) {
    // The oldest versions left out a size that was the map's.
    tileset->tile_width = node_int(node, "tilewidth", tiled->part.lattice.tile_width, 0, IMAGE_MAX_SIDE);
    tileset->tile_height = node_int(node, "tileheight", tiled->part.lattice.tile_height, 0, IMAGE_MAX_SIDE);
    tileset->properties =
        tiled_with_defaults(tiled, node, tiled_properties(tiled, node), node_text(node, "class", ""), "tileset");
    cut_sheet(tiled, node, tileset, notes);
    NODE_EACH (tile, node, "tile") collect_tile(tiled, tile, tileset, notes);
    read_placing(tiled, node, tileset, notes);
    notes->stated = hoard_alloc(&tiled->scratch, (size_t)tileset->tile_count * sizeof(Properties));
    notes->faults = (const char **)hoard_alloc(&tiled->scratch, (size_t)tileset->tile_count * sizeof(char *));
    Lattice grid = read_grid(node_child(node, "grid"));
    NODE_EACH (tile, node, "tile") {
        // Tiled keeps what it knew of tiles that a smaller image no longer has.
        int id = tile_id(tile);
        if (id < tileset->tile_count && tiled->tiles.items[notes->first + id].region.image)
            tiled_describe_tile(tiled, tile, &grid, id);
    }
}

static void name_tileset(Tiled *tiled, const Node *node, Tileset *tileset, TilesetNotes *notes) {
    const char *path = node->document->path, *slash = strrchr(path, '/'), *file = slash ? slash + 1 : path;
    notes->name = tileset->name = node->parent ? hoard_text(tiled->hoard, node_text(node, "name", ""))
                                               : hoard_copy(tiled->hoard, file, (size_t)(path_extension(file) - file));
    int namesakes = 0;
    LIST_EACH (other, tiled->notes) namesakes += strcmp(other->name, notes->name) == 0;
    if (namesakes == 1) return;
    Buffer name = {0};
    buffer_format(&name, "%s~%d", notes->name, namesakes);
    tileset->name = hoard_adopt(tiled->hoard, name.data);
}

// The maps of a world share an embedded tileset if they say the same of it from the same folder.
static uint64_t embedded_identity(const Node *node) {
    const char *path = node->document->path, *slash = strrchr(path, '/');
    return hash_add(node_hash(node, "firstgid"), hash_bytes(path, slash ? (size_t)(slash - path) : 0));
}

int tiled_tileset(Tiled *tiled, const Node *node) {
    const char *path = node->parent && *node_text(node, "source", "") ? tiled_file(tiled, node, "source") : NULL;
    if (tiled->status.failed) return -1;
    uint64_t identity = path ? hash_text(path) : embedded_identity(node);
    int index = 0;
    for (; index < (int)tiled->notes.count; index++)
        if (tiled->notes.items[index].identity == identity) return index;
    if (index == TILEMAP_MAX_TILESETS) NODE_FAIL(node, "a map has at most %d tilesets", TILEMAP_MAX_TILESETS);
    if (path) node = tiled_open(tiled, path, "tileset");
    if (tiled->status.failed) return -1;

    LIST_ADD(NULL, tiled->tilesets) = (Tileset){0};
    LIST_ADD(NULL, tiled->notes) = (TilesetNotes){.identity = identity, .first = tiled->tiles.count};
    name_tileset(tiled, node, &tiled->tilesets.items[index], &tiled->notes.items[index]);
    read_tileset(tiled, node, &tiled->tilesets.items[index], &tiled->notes.items[index]);
    if (path) tiled_close(node);
    return tiled->status.failed ? -1 : index;
}
