#include "content/typeface_formats.h"

#include "content/path.h"

#include <hb.h>
#include <string.h>
#include <strings.h>

Image *typeface_add_image(Typeface *typeface, int width, int height) {
    Image *image = hoard_alloc(&typeface->hoard, sizeof *image);
    *image = (Image){.width = width, .height = height};
    image->pixels = hoard_alloc(&typeface->hoard, image_area(image) * sizeof *image->pixels);
    return image;
}

// The colour of most pixels, by a running vote; 0 if any pixel is see-through.
static Color background_of(const Image *image) {
    Color leader = 0;
    for (size_t i = 0, lead = 0; i < image_area(image); i++) {
        if (image->pixels[i] >> 24 != 0xff) return 0;
        if (!lead) leader = image->pixels[i];
        lead = image->pixels[i] == leader ? lead + 1 : lead - 1;
    }
    return leader;
}

const Image *typeface_load_page(Typeface *typeface, ImageStore *images, const char *path, Error *error) {
    const Image *image = image_store_get(images, path, 0, error);
    Color background = image ? background_of(image) : 0;
    if (!background) return image;
    if (background != COLOR_BLACK && background != COLOR_WHITE) return image_store_get(images, path, background, error);
    // Grays are the letters' soft edges.
    Image *page = typeface_add_image(typeface, image->width, image->height);
    for (size_t i = 0; i < image_area(image); i++) {
        uint32_t ink = image->pixels[i] ^ background;
        page->pixels[i] = ink | MAX(MAX(ink >> 16, ink >> 8 & 255), ink & 255) << 24;
    }
    image_seal(page);
    return page;
}

static int compare_glyphs(const void *a, const void *b) {
    return COMPARE(((const BitmapGlyph *)a)->point, ((const BitmapGlyph *)b)->point);
}

static int compare_pairs(const void *a, const void *b) {
    return COMPARE(((const KerningPair *)a)->points, ((const KerningPair *)b)->points);
}

// qsort may leave equals in any order, so those that a file repeats are told apart by their other bytes.
static int order_glyphs(const void *first, const void *second) {
    const BitmapGlyph *a = first, *b = second;
    int order = compare_glyphs(a, b);
    if (!order) order = COMPARE(a->advance, b->advance);
    if (!order) order = COMPARE(a->region.y, b->region.y);
    return order ? order : COMPARE(a->region.x, b->region.x);
}

static int order_pairs(const void *first, const void *second) {
    const KerningPair *a = first, *b = second;
    return a->points != b->points ? compare_pairs(a, b) : COMPARE(a->amount, b->amount);
}

void typeface_settle(Typeface *typeface) {
    bool has_space = false;
    for (uint32_t i = 0; i < typeface->glyphs.count; i++) has_space |= typeface->glyphs.items[i].point == ' ';
    if (!has_space) LIST_ADD(NULL, typeface->glyphs) = (BitmapGlyph){' ', .advance = MAX(1, typeface->size / 3)};
    LIST_SORT(typeface->glyphs, order_glyphs);
    LIST_SORT(typeface->pairs, order_pairs);
    // A face without tables, so that HarfBuzz composes, mirrors, kerns and places marks from what content/face.c tells
    // it.
    typeface->shapes = hb_face_create(hb_blob_get_empty(), 0);
}

const BitmapGlyph *typeface_glyph(const Typeface *typeface, uint32_t point) {
    const BitmapGlyph *glyphs = typeface->glyphs.items;
    uint32_t guess = point - ' '; // right for ASCII in most fonts
    if (guess < typeface->glyphs.count && glyphs[guess].point == point) return &glyphs[guess];
    return bsearch(&(BitmapGlyph){.point = point}, glyphs, typeface->glyphs.count, sizeof *glyphs, compare_glyphs);
}

int typeface_kerning(const Typeface *typeface, uint32_t left, uint32_t right) {
    if (!typeface->pairs.count) return 0;
    const KerningPair *pair = bsearch(&(KerningPair){.points = (uint64_t)left << 32 | right}, typeface->pairs.items,
                                      typeface->pairs.count, sizeof *pair, compare_pairs);
    return pair ? pair->amount : 0;
}

static bool read_bdf(const Files *files, const char *path, Buffer *text, Error *error) {
    if (!files_read_text(files, path, text, error)) return false;
    buffer_add(text, "\n", 1); // FreeType ignores a last line that has no end
    return true;
}

Typeface *typeface_load(const Files *files, ImageStore *images, const char *path, Error *error) {
    Typeface *typeface = memory_alloc(sizeof *typeface);
    const char *extension = path_extension(path), *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    typeface->family = hoard_copy(&typeface->hoard, name, (size_t)(extension - name));
    Buffer bytes = {0};
    bool loaded;
    if (strcasecmp(extension, ".fnt") == 0)
        loaded =
            files_read_text(files, path, &bytes, error) && typeface_read_bmfont(typeface, &bytes, images, path, error);
    else if (strcasecmp(extension, ".json") == 0)
        loaded =
            files_read_text(files, path, &bytes, error) && typeface_read_grid(typeface, &bytes, images, path, error);
    else if (strcasecmp(extension, ".bdf") == 0)
        loaded = read_bdf(files, path, &bytes, error) && typeface_read_freetype(typeface, &bytes, path, error);
    else
        loaded = files_read(files, path, &bytes, error) && typeface_read_freetype(typeface, &bytes, path, error);
    buffer_free(&bytes);
    if (loaded) return typeface;
    typeface_free(typeface);
    return NULL;
}

void typeface_free(Typeface *typeface) {
    if (!typeface) return;
    hb_face_destroy(typeface->shapes);
    typeface_close_freetype(typeface);
    LIST_FREE(NULL, typeface->glyphs);
    LIST_FREE(NULL, typeface->pairs);
    hoard_free(&typeface->hoard);
    free(typeface);
}
