#include "content/image_file.h"

#include <SDL_image.h>

static const uint8_t *row_of(const SDL_Surface *surface, int y) {
    return (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
}

static void take_indices(SDL_Surface *surface, const ImageFile *file, Image *image) {
    const SDL_Palette *palette = surface->format->palette;
    uint32_t clear = PALETTE_SIZE;
    if (SDL_HasColorKey(surface)) SDL_GetColorKey(surface, &clear);
    image->color_count = MIN(palette->ncolors, PALETTE_SIZE);
    image->palette = memory_alloc(PALETTE_SIZE * sizeof *image->palette);
    for (uint32_t i = 0; i < PALETTE_SIZE; i++) {
        SDL_Color color = (int)i < image->color_count ? palette->colors[i] : (SDL_Color){0};
        uint32_t alpha = i == clear ? 0 : i < file->alpha_count ? file->alphas[i] : 255;
        image->palette[i] = alpha << 24 | (uint32_t)(color.r << 16 | color.g << 8 | color.b);
    }
    image->indices = memory_alloc(image_area(image));
    for (int y = 0; y < image->height; y++)
        memcpy(image->indices + (size_t)y * (size_t)image->width, row_of(surface, y), (size_t)image->width);
    image_apply_palette(image);
}

static bool take_colors(SDL_Surface *loaded, const ImageFile *file, Image *image) {
    // SDL2_image hands over grey with a transparent shade as pairs of grey and alpha, labelled as 16-bit colour.
    bool grey_pairs = file->grey && loaded->format->BytesPerPixel == 2;
    SDL_Surface *surface = grey_pairs ? loaded : SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    if (!surface) return false;
    uint32_t *out = image->pixels;
    for (int y = 0; y < surface->h; y++) {
        const void *row = row_of(surface, y);
        const uint8_t(*pairs)[2] = row;
        const uint32_t *colors = row;
        for (int x = 0; x < surface->w; x++)
            *out++ = pixel_from_color(grey_pairs ? (uint32_t)pairs[x][1] << 24 | pairs[x][0] * 0x010101U : colors[x]);
    }
    if (surface != loaded) SDL_FreeSurface(surface);
    image_seal(image);
    return true;
}

static bool decode(const void *bytes, size_t size, const ImageFile *file, Image *image) {
    SDL_Surface *loaded = IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)size), 1, file->type);
    if (!loaded) return false;
    *image = image_create(loaded->w, loaded->h);
    bool indexed = loaded->format->format == SDL_PIXELFORMAT_INDEX8 && !file->grey;
    if (indexed) take_indices(loaded, file, image);
    bool ok = indexed || take_colors(loaded, file, image);
    if (!ok) image_free(image);
    SDL_FreeSurface(loaded);
    return ok;
}

bool image_decode(const void *bytes, size_t size, const char *path, Image *image, Error *error) {
    ImageFile file;
    Error cause;
    bool ok = image_file_inspect(bytes, size, &file, &cause) || error_set(error, "%s: %s", path, cause.text);
    if (file.cleaned.size) {
        bytes = file.cleaned.data;
        size = file.cleaned.size;
    }
    if (ok && !decode(bytes, size, &file, image))
        ok = error_set(error, "%s: the image is damaged: %s", path, SDL_GetError());
    buffer_free(&file.cleaned);
    return ok;
}
