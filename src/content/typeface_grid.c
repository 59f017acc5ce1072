// NAME.png cut into equal cells, with NAME.json to say which character each is:
//
//     { "characters": ["ABCDEFGH", "IJKLMNOP"], "size": [8, 8], "baseline": 7, "monospace": false, "gap": 1, "space": 3
//     }
#include "content/grid.h"
#include "content/path.h"
#include "content/sheet_parts.h"
#include "content/typeface_formats.h"
#include "content/unicode.h"

#include <hb.h>
#include <string.h>

static bool has_ink(Region region) {
    for (int y = region.y; y < region.y + region.height; y++)
        for (int x = region.x; x < region.x + region.width; x++)
            if (region.image->pixels[y * region.image->width + x] >> 24) return true;
    return false;
}

static Region column_of(Region region, int x) {
    return (Region){region.image, region.x + x, region.y, 1, region.height};
}

// Steps through a row's characters. An accent typed apart from its letter joins it.
static bool next_point(const char **text, const char *end, uint32_t *point) {
    if (*text == end) return false;
    Character character;
    *text = unicode_read(*text, end, &character);
    *point = character.points[0];
    uint32_t composed;
    for (int i = 1; i < character.count; i++)
        if (hb_unicode_compose(hb_unicode_funcs_get_default(), *point, character.points[i], &composed))
            *point = composed;
    return true;
}

static int count_points(const json_t *row) {
    const char *text = json_string_value(row), *end = text + json_string_length(row);
    int count = 0;
    for (uint32_t point; next_point(&text, end, &point);) count++;
    return count;
}

static void add_glyph(Typeface *typeface, uint32_t point, Region cell, bool monospace) {
    if (point == ' ' || !has_ink(cell)) return;
    while (!monospace && !has_ink(column_of(cell, 0))) cell.x++, cell.width--;
    while (!monospace && !has_ink(column_of(cell, cell.width - 1))) cell.width--;
    LIST_ADD(NULL, typeface->glyphs) = (BitmapGlyph){point, cell, 0, -typeface->ascent, cell.width + typeface->gap};
}

static bool read_size(const json_t *size, const json_t *rows, const Image *image, Grid *grid, Error *error) {
    int columns = 1, count = (int)json_array_size(rows);
    if (count < 1) return error_set(error, "'characters' is empty");
    for (int i = 0; i < count; i++) {
        int length = count_points(json_array_get(rows, i));
        columns = MAX(columns, length);
    }
    int width = image->width / columns, height = image->height / count;
    if (size && json_array_size(size) != 2) return error_set(error, "'size' must be [width, height]");
    if (!size && (image->width % columns || image->height % count || MAX(width, height) > TYPEFACE_LARGEST))
        return error_set(error, "the %dx%d image does not divide into %d rows of %d characters; give a cell's 'size'",
                         image->width, image->height, count, columns);
    if (!sheet_whole(json_array_get(size, 0), "the width in 'size'", 1, TYPEFACE_LARGEST, &width, error) ||
        !sheet_whole(json_array_get(size, 1), "the height in 'size'", 1, TYPEFACE_LARGEST, &height, error))
        return false;
    *grid = grid_over(image, width, height, 0, 0);
    return true;
}

static bool read_grid(Typeface *typeface, json_t *root, const Image *image, Error *error) {
    static const char *const KEYS[] = {"characters", "size", "baseline", "monospace", "gap", "space", NULL};
    json_t *rows = json_object_get(root, "characters");
    if (json_is_string(rows)) json_object_set_new(root, "characters", rows = json_pack("[O]", rows));
    bool listed = json_is_array(rows);
    for (size_t i = 0; i < json_array_size(rows); i++) listed &= json_is_string(json_array_get(rows, i));
    if (!sheet_check_keys(root, KEYS, error)) return false;
    if (!listed) return error_set(error, "'characters' must list the image's rows, as in [\"ABCD\", \"EFGH\"]");
    Grid grid = {0};
    if (!read_size(json_object_get(root, "size"), rows, image, &grid, error)) return false;

    bool monospace = json_is_true(json_object_get(root, "monospace"));
    int height = typeface->size = grid.first.height,
        space = monospace ? grid.first.width : MAX(1, grid.first.width / 2);
    typeface->ascent = height - height / 5;
    typeface->gap = !monospace;
    if (!sheet_whole(json_object_get(root, "baseline"), "'baseline'", 0, height, &typeface->ascent, error) ||
        !sheet_whole(json_object_get(root, "gap"), "'gap'", -grid.first.width, TYPEFACE_LARGEST, &typeface->gap, error))
        return false;
    space += monospace ? typeface->gap : 0;
    if (!sheet_whole(json_object_get(root, "space"), "'space'", 0, TYPEFACE_LARGEST, &space, error)) return false;
    typeface->descent = height - typeface->ascent;
    LIST_ADD(NULL, typeface->glyphs) = (BitmapGlyph){' ', .advance = space};

    for (size_t i = 0, cell = 0; i < json_array_size(rows); i++) {
        const char *text = json_string_value(json_array_get(rows, i)), *end = text + strlen(text);
        for (uint32_t point; next_point(&text, end, &point); cell++) {
            if (cell >= (size_t)MIN(grid.count, TYPEFACE_MAX_GLYPHS))
                return error_set(error, "there are more characters than the image's %d cells", grid.count);
            add_glyph(typeface, point, grid_region(&grid, (int)cell), monospace);
        }
        while (cell && cell % (size_t)grid.columns) cell++;
    }
    typeface_settle(typeface);
    return true;
}

bool typeface_read_grid(Typeface *typeface, const Buffer *text, ImageStore *images, const char *path, Error *error) {
    json_error_t problem;
    json_t *root = json_loadb(text->data, text->size, JSON_REJECT_DUPLICATES, &problem);
    if (!root) return error_set(error, "%s:%d: malformed JSON: %s", path, problem.line, problem.text);
    Buffer name = {0};
    buffer_format(&name, "%.*s.png", (int)(path_extension(path) - path), path);
    Error cause;
    const Image *image = typeface_load_page(typeface, images, name.data, &cause);
    bool read = (image && read_grid(typeface, root, image, &cause)) || error_set(error, "%s: %s", path, cause.text);
    buffer_free(&name);
    json_decref(root);
    return read;
}
