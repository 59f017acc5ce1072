// Pixels in memory.
#pragma once

#include "base/color.h"
#include "base/error.h"

enum { IMAGE_MAX_SIDE = 16384, IMAGE_MAX_PIXELS = 8192 * 8192, PALETTE_SIZE = 256 };

// Rows of 0xAARRGGBB with premultiplied alpha, `width` pixels apart. A loaded image never changes.
typedef struct Image {
    uint32_t *pixels;
    int width, height;
    uint64_t key;              // equal keys mean equal pixels and indices, for caches; 0 for one that is drawn into
    const struct Image *night; // the same picture by night, of the same size; NULL when it has none
    // These are NULL unless the file was indexed. Then each pixel is the colour of its index, premultiplied.
    uint8_t *indices;
    Color *palette;  // PALETTE_SIZE colours
    int color_count; // how many of them the file gave
} Image;

// A rectangle of an image, wholly inside it.
typedef struct Region {
    const Image *image;
    int x, y, width, height;
} Region;

// Transparent, and not yet sealed.
Image image_create(int width, int height);
// Decodes a PNG, JPEG, BMP or GIF file's bytes as they are stored, with no gamma or colour profile. Of a GIF it takes
// the first frame. `path` is for messages.
bool image_decode(const void *bytes, size_t size, const char *path, Image *image, Error *error);
// Frees its night too.
void image_free(Image *image);
// Sets `key` from the pixels, once they are final.
void image_seal(Image *image);
// Makes the pixels of an opaque colour transparent, by night too, and seals the image again.
void image_clear_color(Image *image, Color clear);
// Sets the pixels of an indexed image from its palette, and seals it.
void image_apply_palette(Image *image);
// Writes to the machine's own file system, for screenshots.
bool image_write_png(const Image *image, const char *path, Error *error);

static inline size_t image_area(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

static inline uint32_t pixel_from_color(Color color) {
    uint32_t alpha = color >> 24, pixel = alpha << 24;
    if (alpha == 255) return color;
    for (int shift = 0; shift < 24; shift += 8) pixel |= ((color >> shift & 255) * alpha + 127) / 255 << shift;
    return pixel;
}
