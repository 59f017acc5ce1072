#include "content/image.h"

#include "base/memory.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>

static uint32_t unpremultiply(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, result = alpha << 24;
    if (alpha == 255 || alpha == 0) return pixel;
    for (int shift = 0; shift < 24; shift += 8)
        result |= MIN(255, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha) << shift;
    return result;
}

bool image_write_png(const Image *image, const char *path, Error *error) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, image->width, image->height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) return error_set(error, "%s: cannot be written: %s", path, SDL_GetError());
    uint32_t *out = surface->pixels;
    size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++) out[i] = unpremultiply(image->pixels[i]);

    // Encoded in memory, since SDL2_image does not notice a write that fails. No PNG of it can be this large.
    size_t room = count * 5 + (size_t)image->height * 2 + 4096;
    char *png = memory_resize(NULL, room);
    SDL_RWops *sink = SDL_RWFromMem(png, (int)room);
    bool ok = IMG_SavePNG_RW(surface, sink, 0) == 0 || error_set(error, "%s: %s", path, SDL_GetError());
    if (ok) {
        FILE *file = fopen(path, "wb");
        ok = file && fwrite(png, (size_t)SDL_RWtell(sink), 1, file) == 1;
        if (file && fclose(file) != 0) ok = false;
        if (!ok) error_set(error, "%s: cannot be written: %s", path, strerror(errno));
    }
    if (sink) SDL_RWclose(sink);
    free(png);
    SDL_FreeSurface(surface);
    return ok;
}
