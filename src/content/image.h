// Pixels in memory.
#pragma once

#include "base/error.h"

enum { IMAGE_MAX_SIDE = 16384, IMAGE_MAX_PIXELS = 8192 * 8192 };

// Rows of 0xAARRGGBB with premultiplied alpha, `width` pixels apart. A loaded image never changes.
typedef struct Image {
    uint32_t *pixels;
    int width, height;
    uint64_t key; // equal keys mean equal pixels, so caches can use it; 0 for an image that is drawn into
} Image;

// A rectangle of an image, wholly inside it.
typedef struct Region {
    const Image *image;
    int x, y, width, height;
} Region;

// Decodes a PNG file's bytes as they are stored, with no gamma or colour profile. `path` is for messages.
bool image_decode(const void *bytes, size_t size, const char *path, Image *image, Error *error);
void image_free(Image *image);
// Sets `key` from the pixels, once they are final.
void image_seal(Image *image);
// Writes to the machine's own file system, for screenshots.
bool image_write_png(const Image *image, const char *path, Error *error);
