#include "content/image.h"

#include "base/hash.h"
#include "base/memory.h"

Image image_create(int width, int height) {
    Image image = {.width = width, .height = height};
    image.pixels = memory_alloc(image_area(&image) * sizeof *image.pixels);
    return image;
}

void image_free(Image *image) {
    if (image->night) image_free((Image *)image->night);
    free((Image *)image->night);
    free(image->pixels);
    free(image->indices);
    free(image->palette);
    *image = (Image){0};
}

void image_seal(Image *image) {
    size_t area = image_area(image);
    uint64_t key = hash_add(hash_bytes(image->pixels, area * sizeof *image->pixels), (uint64_t)image->width);
    if (image->indices)
        key = HASH_WORDS(key, hash_bytes(image->indices, area),
                         hash_bytes(image->palette, PALETTE_SIZE * sizeof *image->palette));
    image->key = MAX(key, 1);
}

void image_clear_color(Image *image, Color clear) {
    for (size_t i = 0, area = image_area(image); i < area; i++)
        if (image->pixels[i] == clear) image->pixels[i] = 0;
    for (int i = 0; image->palette && i < PALETTE_SIZE; i++)
        if (image->palette[i] == clear) image->palette[i] &= ~COLOR_BLACK;
    image_seal(image);
    if (image->night) image_clear_color((Image *)image->night, clear);
}

void image_apply_palette(Image *image) {
    uint32_t pixels[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++) pixels[i] = pixel_from_color(image->palette[i]);
    for (size_t i = 0, area = image_area(image); i < area; i++) image->pixels[i] = pixels[image->indices[i]];
    image_seal(image);
}
