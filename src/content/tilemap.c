#include "content/tilemap.h"

#include "content/path.h"
#include "content/tiled.h"

#include <strings.h>

static void read_maps(Tiled *tiled) {
    if (strcasecmp(path_extension(tiled->path), ".world") != 0) {
        tiled_map(tiled, (WorldPart){.path = tiled->path}, false);
        return;
    }
    WorldParts parts = {0};
    tiled->status.failed = !world_file_read(tiled->files, tiled->path, &parts, &tiled->status.error);
    LIST_EACH (part, parts) tiled_map(tiled, *part, true);
    LIST_FREE(NULL, parts);
}

static void read_tileset(Tiled *tiled) {
    const Node *top = tiled_open(tiled, tiled->path, "tileset");
    if (!top) return;
    int width = node_int(top, "tilewidth", 1, 0, IMAGE_MAX_SIDE);
    int height = node_int(top, "tileheight", 1, 0, IMAGE_MAX_SIDE);
    tiled->owned->map.lattice = (Lattice){.tile_width = MAX(1, width), .tile_height = MAX(1, height)};
    tiled_tileset(tiled, top);
}

// Tiles and tilesets can point at one another only now that neither will move.
static void finish_tiles(Tiled *tiled) {
    TileMap *map = &tiled->owned->map;
    for (uint32_t i = 0; i < tiled->tilesets.count; i++) {
        Tileset *tileset = &tiled->tilesets.items[i];
        Tile *tiles = tiled->tiles.items + tiled->notes.items[i].first;
        tileset->tiles = tiles;
        for (int id = 0; id < tileset->tile_count; id++) tiles[id].tileset = tileset;
    }
    map->tilesets = hoard_adopt(tiled->hoard, tiled->tilesets.items);
    map->tileset_count = (int)tiled->tilesets.count;
    map->tiles = hoard_adopt(tiled->hoard, tiled->tiles.items);
    map->tile_count = (int)tiled->tiles.count;
}

static void free_reader(Tiled *tiled) {
    LIST_EACH (document, tiled->documents) hoard_free(&(*document)->hoard);
    LIST_FREE(NULL, tiled->documents);
    LIST_FREE(NULL, tiled->counted);
    LIST_FREE(NULL, tiled->notes);
    LIST_FREE(NULL, tiled->drafts);
    LIST_FREE(NULL, tiled->objects);
    LIST_FREE(NULL, tiled->classes);
    LIST_FREE(NULL, tiled->part_names);
    hoard_free(&tiled->scratch);
}

static TileMap *load(Tiled tiled, void (*read)(Tiled *), Error *error) {
    const char *stored = files_find(tiled.files, tiled.path);
    if (stored) tiled.path = stored;
    tiled.owned = memory_alloc(sizeof *tiled.owned);
    tiled.hoard = &tiled.owned->hoard;
    TileMap *map = &tiled.owned->map;
    map->class_name = "";
    LIST_ADD(NULL, tiled.tiles) = (Tile){.class_name = ""};
    read(&tiled);
    if (map->infinite && !map->cells.width) map->cells = (CellRect){0, 0, 1, 1};
    map->infinite |= map->cells.left || map->cells.top; // as a world may be
    finish_tiles(&tiled);
    tiled_finish_layers(&tiled);
    if (!tiled.status.failed) tiled_stack_ground(&tiled);
    free_reader(&tiled);
    if (!tiled.status.failed) return map;
    error_set(error, "%s", tiled.status.error.text);
    tilemap_free(map);
    return NULL;
}

TileMap *tilemap_load(const Files *files, ImageStore *images, const char *path, Error *error) {
    return load((Tiled){.files = files, .images = images, .path = path}, read_maps, error);
}

TileMap *tilemap_load_to_view(const Files *files, ImageStore *images, const char *path, Error *error) {
    return load((Tiled){.files = files, .images = images, .path = path, .viewing = true}, read_maps, error);
}

TileMap *tilemap_load_tileset(const Files *files, ImageStore *images, const char *path, Error *error) {
    return load((Tiled){.files = files, .images = images, .path = path}, read_tileset, error);
}

void tilemap_free(TileMap *map) {
    if (!map) return;
    OwnedMap *owned = (OwnedMap *)map;
    LIST_EACH (image, owned->images) image_free(*image);
    LIST_FREE(NULL, owned->images);
    hoard_free(&owned->hoard);
    free(owned);
}
