#include "content/tilemap.h"

#include "content/tmx.h"

#include <string.h>

// The parts of a map share strings and properties freely, so it frees them from one list.
typedef struct OwnedMap {
    TileMap map;
    Blocks blocks;
} OwnedMap;

TileMap *tilemap_load(const Files *files, ImageStore *images, const char *path, Error *error) {
    OwnedMap *owned = memory_alloc(sizeof *owned);
    Tmx tmx = {.files = files, .images = images, .map = &owned->map, .blocks = &owned->blocks};
    const char *stored = files_find(files, path);
    if (tmx_read(&tmx, stored ? stored : path)) return &owned->map;
    error_set(error, "%s", tmx.status.error.text);
    tilemap_free(&owned->map);
    return NULL;
}

void tilemap_free(TileMap *map) {
    if (!map) return;
    OwnedMap *owned = (OwnedMap *)map;
    LIST_EACH (block, owned->blocks) free(*block);
    LIST_FREE(NULL, owned->blocks);
    free(owned);
}

static int compare_name(const void *name, const void *property) {
    return strcmp(name, ((const Property *)property)->name);
}

const Property *properties_find(const Properties *properties, const char *name) {
    if (!properties->count) return NULL;
    return bsearch(name, properties->items, (size_t)properties->count, sizeof(Property), compare_name);
}
