#include "content/image.h"

#include "base/hash.h"
#include "base/memory.h"

#include <SDL_image.h>
#include <zlib.h>

// A chunk is its length, its name, its data and a checksum.
enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12, HEADER_SIZE = 13, DEPTH_AT = 24, RGB_KEY_SIZE = 6 };

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool check_header(const uint8_t *bytes, size_t size, const char *path, Error *error) {
    if (size >= 2 && bytes[0] == 0xff && bytes[1] == 0xd8)
        return error_set(error, "%s: is a JPEG image, which is not supported yet; save it as PNG", path);
    if (size < SIGNATURE_SIZE || memcmp(bytes, "\x89PNG\r\n\x1a\n", SIGNATURE_SIZE) != 0)
        return error_set(error, "%s: is not a PNG image", path);
    const uint8_t *header = bytes + SIGNATURE_SIZE;
    if (size < SIGNATURE_SIZE + CHUNK_FRAME + HEADER_SIZE || memcmp(header + 4, "IHDR", 4) != 0)
        return error_set(error, "%s: the image is damaged: it has no header", path);
    uint32_t width = big_endian(header + 8), height = big_endian(header + 12);
    if (!width || !height || width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE || width * height > IMAGE_MAX_PIXELS)
        return error_set(error, "%s: the image is %ux%u; the limits are 1 to %d pixels a side and %d in all", path,
                         width, height, IMAGE_MAX_SIDE, IMAGE_MAX_PIXELS);
    return true;
}

// SDL2_image keeps the high bytes of 16-bit pixels, but compares them with the low bytes of the transparent colour.
static void mend_transparent_color(uint8_t *chunk) {
    uint8_t *color = chunk + 8;
    for (int i = 0; i < RGB_KEY_SIZE; i += 2) color[i + 1] = color[i];
    uint32_t checksum = SDL_SwapBE32((uint32_t)crc32(0, chunk + 4, 4 + RGB_KEY_SIZE));
    memcpy(color + RGB_KEY_SIZE, &checksum, sizeof checksum);
}

// Copies only the chunks that decide the pixels. Under SDL2_image, libpng complains on standard error about the
// colour profiles that common editors write and about damage, without naming the file.
static bool copy_pixel_chunks(const uint8_t *bytes, size_t size, const char *path, Buffer *out, Error *error) {
    buffer_add(out, bytes, SIGNATURE_SIZE);
    for (size_t at = SIGNATURE_SIZE; size - at >= CHUNK_FRAME;) {
        uint32_t length = big_endian(bytes + at);
        if (length > size - at - CHUNK_FRAME) break;
        const uint8_t *name = bytes + at + 4;
        bool critical = !(name[0] & 0x20);
        if (critical || memcmp(name, "tRNS", 4) == 0) {
            if (crc32(0, name, length + 4) != big_endian(name + 4 + length))
                return error_set(error, "%s: the image is damaged: a checksum is wrong", path);
            uint8_t *copy = memcpy(buffer_extend(out, length + CHUNK_FRAME), bytes + at, length + CHUNK_FRAME);
            if (!critical && length == RGB_KEY_SIZE && bytes[DEPTH_AT] == 16) mend_transparent_color(copy);
        }
        if (memcmp(name, "IEND", 4) == 0) return true;
        at += length + CHUNK_FRAME;
    }
    return error_set(error, "%s: the image is cut short", path);
}

static uint32_t premultiply(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, result = alpha << 24;
    if (alpha == 255) return pixel;
    for (int shift = 0; shift < 24; shift += 8) result |= ((pixel >> shift & 255) * alpha + 127) / 255 << shift;
    return result;
}

static bool take_pixels(SDL_Surface *loaded, Image *image) {
    // SDL2_image hands over grey with a transparent shade as pairs of grey and alpha, labelled as 16-bit colour.
    bool grey_pairs = loaded->format->BytesPerPixel == 2;
    SDL_Surface *surface = grey_pairs ? loaded : SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    if (!surface) return false;
    *image = (Image){.width = surface->w, .height = surface->h};
    uint32_t *out = image->pixels = memory_alloc((size_t)surface->w * (size_t)surface->h * sizeof *out);
    for (int y = 0; y < surface->h; y++) {
        const void *row = (const char *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        const uint8_t(*pairs)[2] = row;
        const uint32_t *colors = row;
        for (int x = 0; x < surface->w; x++)
            *out++ = premultiply(grey_pairs ? (uint32_t)pairs[x][1] << 24 | pairs[x][0] * 0x010101U : colors[x]);
    }
    if (surface != loaded) SDL_FreeSurface(surface);
    image_seal(image);
    return true;
}

bool image_decode(const void *bytes, size_t size, const char *path, Image *image, Error *error) {
    Buffer png = {0};
    bool ok = check_header(bytes, size, path, error) && copy_pixel_chunks(bytes, size, path, &png, error);
    if (ok) {
        SDL_Surface *loaded = IMG_LoadTyped_RW(SDL_RWFromConstMem(png.data, (int)png.size), 1, "PNG");
        ok = (loaded && take_pixels(loaded, image)) ||
             error_set(error, "%s: the image is damaged: %s", path, SDL_GetError());
        SDL_FreeSurface(loaded);
    }
    buffer_free(&png);
    return ok;
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

void image_seal(Image *image) {
    size_t size = (size_t)image->width * (size_t)image->height * sizeof *image->pixels;
    uint64_t key = hash_add(hash_bytes(image->pixels, size), (uint64_t)image->width);
    image->key = MAX(key, 1);
}
