// `rondel render`.
#include "app/command.h"
#include "content/image_write.h"
#include "content/path.h"
#include "draw/cpu/proof.h"
#include "draw/exported.h"
#include "draw/whole_map.h"

#include <physfs.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

// Few enough rows that they stay in the processor's cache while their layers are drawn.
enum { BAND_HEIGHT = 64 };

static bool write_picture(WholeMap *whole, Box bounds, const Command *command, Error *error) {
    double width = bounds.right - bounds.left, height = bounds.bottom - bounds.top;
    if (MAX(width, height) > SCANLINES_MAX_SIDE || width * height > SCANLINES_MAX_PIXELS)
        return error_set(error, "%s: its picture would be %.0fx%.0f; the limits are %d pixels a side and %d in all",
                         command->map, width, height, SCANLINES_MAX_SIDE, SCANLINES_MAX_PIXELS);
    Scanlines lines = scanlines_create((int)width, (int)height);
    Color *band = memory_resize(NULL, sizeof *band * (size_t)lines.width * BAND_HEIGHT);
    for (int top = 0; top < lines.height; top += BAND_HEIGHT) {
        int rows = MIN(BAND_HEIGHT, lines.height - top);
        proof_draw(whole_map_list(whole, (Point){bounds.left, bounds.top + top}, lines.width, rows), band);
        for (int y = 0; y < rows; y++) scanlines_add(&lines, band + (ptrdiff_t)y * lines.width);
    }
    free(band);
    return scanlines_write(&lines, 1, command->picture, error);
}

static bool render_file(const Files *files, const char *path, const Command *command, Error *error) {
    bool is_world = strcasecmp(path_extension(path), ".world") == 0;
    if (is_world) files_find_beside(files, path); // for its patterns
    ImageStore *images = image_store_create(files);
    TileMap *map = tilemap_load_to_view(files, images, path, error);
    WholeMap *whole = map ? whole_map_create(map) : NULL;
    for (int layer = 0; map && layer < map->layer_count; layer++)
        for (int i = 0; i < command->hidden_count; i++)
            if (PHYSFS_utf8stricmp(map->layers[layer].name, command->hidden[i]) == 0) whole_map_hide(whole, layer);
    bool written = map && write_picture(whole, exported_bounds(map, is_world), command, error);
    whole_map_destroy(whole);
    tilemap_free(map);
    image_store_destroy(images);
    return written;
}

static const char *find_map(const Files *files, const char *typed) {
    Path here = {0}, absolute;
    if (!getcwd(here.text, sizeof here.text - 1)) return NULL;
    here.text[strlen(here.text)] = '/';
    return path_clean(here.text, typed, &absolute) ? files_find(files, absolute.text) : NULL;
}

int command_render(const Command *command) {
    Files *files = files_open_disk();
    const char *path = find_map(files, command->map);
    Error error;
    int status = STATUS_WRONG_CALL;
    if (!path)
        files_explain_missing(files, command->map, &error);
    else if (strcasecmp(path_extension(command->picture), ".png") != 0 && *path_extension(command->picture))
        error_set(&error, "%s: the picture is a PNG, so end its name in .png", command->picture);
    else
        status = render_file(files, path, command, &error) ? STATUS_OK : STATUS_FAULT;
    if (status != STATUS_OK) fprintf(stderr, "%s\n", error.text);
    files_close(files);
    return status;
}
