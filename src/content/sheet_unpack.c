#include "content/sheet_unpack.h"

#include "content/grid.h"

#include <string.h>

// Gives `whole` the palette of `packed`, if that has a transparent colour or room for one.
static void inherit_palette(Image *whole, const Image *packed) {
    int clear = 0;
    while (clear < packed->color_count && packed->palette[clear] >> 24) clear++;
    if (!packed->indices || clear == PALETTE_SIZE) return;
    size_t size = PALETTE_SIZE * sizeof *whole->palette;
    whole->palette = memcpy(memory_alloc(size), packed->palette, size);
    whole->palette[clear] &= ~COLOR_BLACK;
    whole->color_count = MAX(packed->color_count, clear + 1);
    whole->indices = memset(memory_alloc(image_area(whole)), clear, image_area(whole));
}

static void copy_frame(Image *whole, Region frame, const Image *image, PackedFrame packed) {
    int left = MAX(0, -packed.x), width = MIN(packed.region.width, frame.width - packed.x) - left;
    int bottom = MIN(packed.region.height, frame.height - packed.y);
    for (int y = MAX(0, -packed.y); y < bottom && width > 0; y++) {
        int from = (packed.region.y + y) * image->width + packed.region.x + left;
        int to = (frame.y + packed.y + y) * whole->width + frame.x + packed.x + left;
        memcpy(whole->pixels + to, image->pixels + from, (size_t)width * sizeof *whole->pixels);
        if (whole->indices) memcpy(whole->indices + to, image->indices + from, (size_t)width);
    }
}

// Replaces `image`, and its night, by one that has the sprite's frames where they now are.
static void spread(Image *image, int width, int height, const Sprite *sprite, const PackedFrame *packed) {
    Image whole = image_create(width, height);
    inherit_palette(&whole, image);
    for (int i = 0; i < sprite->frame_count; i++) copy_frame(&whole, sprite->frames[i], image, packed[i]);
    image_seal(&whole);
    if (image->night) spread((Image *)image->night, width, height, sprite, packed);
    whole.night = image->night;
    image->night = NULL;
    image_free(image);
    *image = whole;
}

bool sheet_unpack(Sprite *sprite, const PackedFrame *packed, Error *error) {
    int count = sprite->frame_count, width = sprite->width, height = sprite->height;
    bool trimmed = false;
    for (int i = 0; i < count; i++) {
        sprite->frames[i] = packed[i].region;
        trimmed |= packed[i].x || packed[i].y || packed[i].region.width != width || packed[i].region.height != height;
    }
    if (!trimmed) return true;

    int most_rows = IMAGE_MAX_SIDE / height, columns = (count + most_rows - 1) / most_rows;
    int rows = (count + columns - 1) / columns;
    if (columns * width > IMAGE_MAX_SIDE || columns * width * rows * height > IMAGE_MAX_PIXELS)
        return error_set(error, "untrimmed, its %d frames of %dx%d are past the limit of %d pixels in all", count,
                         width, height, IMAGE_MAX_PIXELS);
    Grid grid = {{&sprite->image, 0, 0, width, height}, 0, columns, count};
    for (int i = 0; i < count; i++) sprite->frames[i] = grid_region(&grid, i);
    spread(&sprite->image, columns * width, rows * height, sprite, packed);
    return true;
}
