#include "content/image_file.h"

#include <SDL_endian.h>
#include <string.h>
#include <zlib.h>

// A PNG's chunk is its length, its name, its data and a checksum.
enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12, HEADER_SIZE = 13, DEPTH_AT = 24, COLOR_TYPE_AT = 25, RGB_KEY_SIZE = 6 };
enum { PNG_GREY = 0, PNG_INDEXED = 3 };

static uint32_t big_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++) value = value << 8 | bytes[i];
    return value;
}

static uint32_t little_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    while (count-- > 0) value = value << 8 | bytes[count];
    return value;
}

static bool cut_short(Error *error) {
    return error_set(error, "the image is cut short");
}

// SDL2_image keeps the high bytes of 16-bit pixels, but compares them with the low bytes of the transparent colour.
static void mend_transparent_color(uint8_t *chunk) {
    uint8_t *color = chunk + 8;
    for (int i = 0; i < RGB_KEY_SIZE; i += 2) color[i + 1] = color[i];
    uint32_t checksum = SDL_SwapBE32((uint32_t)crc32(0, chunk + 4, 4 + RGB_KEY_SIZE));
    memcpy(color + RGB_KEY_SIZE, &checksum, sizeof checksum);
}

// Copies only the chunks that decide the pixels. Under SDL2_image, libpng complains on standard error about the
// colour profiles that common editors write and about damage, without naming the file. A palette's alphas are kept
// back too, as SDL2_image would give up the indices for them.
static bool inspect_png(const uint8_t *bytes, size_t size, ImageFile *file, Error *error) {
    const uint8_t *header = bytes + SIGNATURE_SIZE;
    if (size < SIGNATURE_SIZE + CHUNK_FRAME + HEADER_SIZE || memcmp(header + 4, "IHDR", 4) != 0)
        return error_set(error, "the image is damaged: it has no header");
    file->width = big_endian(header + 8, 4);
    file->height = big_endian(header + 12, 4);
    file->grey = bytes[COLOR_TYPE_AT] == PNG_GREY;
    buffer_add(&file->cleaned, bytes, SIGNATURE_SIZE);
    for (size_t at = SIGNATURE_SIZE; size - at >= CHUNK_FRAME;) {
        size_t length = big_endian(bytes + at, 4);
        if (length > size - at - CHUNK_FRAME) break;
        const uint8_t *name = bytes + at + 4;
        bool critical = !(name[0] & 0x20), alphas = memcmp(name, "tRNS", 4) == 0;
        if ((critical || alphas) && crc32(0, name, (uInt)length + 4) != big_endian(name + 4 + length, 4))
            return error_set(error, "the image is damaged: a checksum is wrong");
        if (alphas && bytes[COLOR_TYPE_AT] == PNG_INDEXED) {
            file->alphas = name + 4;
            file->alpha_count = length;
        } else if (critical || alphas) {
            buffer_add(&file->cleaned, bytes + at, length + CHUNK_FRAME);
            uint8_t *copy = (uint8_t *)file->cleaned.data + file->cleaned.size - length - CHUNK_FRAME;
            if (alphas && length == RGB_KEY_SIZE && bytes[DEPTH_AT] == 16) mend_transparent_color(copy);
        }
        if (memcmp(name, "IEND", 4) == 0) return true;
        at += length + CHUNK_FRAME;
    }
    return cut_short(error);
}

// A marker is 0xff and a code. Most start a segment, with its length; between them are the packed pixels.
static bool inspect_jpeg(const uint8_t *bytes, size_t size, ImageFile *file, Error *error) {
    enum { FIRST_FRAME = 0xc0, HUFFMAN = 0xc4, LAST_FRAME = 0xcb, FIRST_RESTART = 0xd0, END = 0xd9, FRAME_SIZE = 10 };
    for (size_t at = 2; at + 2 <= size; at++) {
        uint8_t code = bytes[at + 1];
        if (bytes[at] != 0xff || code < FIRST_FRAME || code == 0xff || (code >= FIRST_RESTART && code < END)) continue;
        if (code == END) return true;
        if (size - at < 4) break;
        if (code <= LAST_FRAME && code != HUFFMAN && size - at >= FRAME_SIZE) {
            if (bytes[at + 9] == 4) return error_set(error, "the image is in CMYK colours; save it as RGB");
            file->height = MAX(file->height, big_endian(bytes + at + 5, 2));
            file->width = MAX(file->width, big_endian(bytes + at + 7, 2));
        }
        at += 1 + big_endian(bytes + at + 2, 2);
    }
    return cut_short(error);
}

static bool inspect_bmp(const uint8_t *bytes, size_t size, ImageFile *file, Error *error) {
    enum { HEADER_AT = 14, OLD_HEADER_SIZE = 12, WIDTH_AT = 18 };
    if (size < WIDTH_AT + 8) return cut_short(error);
    int field = little_endian(bytes + HEADER_AT, 4) == OLD_HEADER_SIZE ? 2 : 4;
    file->width = little_endian(bytes + WIDTH_AT, field);
    file->height = llabs((int32_t)little_endian(bytes + WIDTH_AT + field, field)); // negative for the top row first
    return true;
}

static size_t gif_palette_size(uint8_t flags) {
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

// Extensions and frames each end in blocks, which start with their lengths.
static bool inspect_gif(const uint8_t *bytes, size_t size, ImageFile *file, Error *error) {
    enum { FLAGS_AT = 10, SCREEN_SIZE = 13, FRAME_SIZE = 10 };
    size_t at = size < SCREEN_SIZE ? size : SCREEN_SIZE + gif_palette_size(bytes[FLAGS_AT]);
    while (at + FRAME_SIZE < size) {
        bool frame = bytes[at] == ',';
        if (!frame && bytes[at] != '!') return error_set(error, "the image is damaged: it has no frame");
        if (frame) {
            file->width = little_endian(bytes + at + 5, 2);
            file->height = little_endian(bytes + at + 7, 2);
        }
        at += frame ? FRAME_SIZE + gif_palette_size(bytes[at + 9]) + 1 : 2;
        while (at < size && bytes[at]) at += 1 + (size_t)bytes[at];
        if (at++ < size && frame) return true;
    }
    return cut_short(error);
}

static const struct {
    const char *type, *signature;
    bool (*inspect)(const uint8_t *bytes, size_t size, ImageFile *file, Error *error);
} FORMATS[] = {
    {"PNG", "\x89PNG\r\n\x1a\n", inspect_png},
    {"JPG", "\xff\xd8", inspect_jpeg},
    {"BMP", "BM", inspect_bmp},
    {"GIF", "GIF8", inspect_gif},
};

static bool check_size(int64_t width, int64_t height, Error *error) {
    if (MIN(width, height) > 0 && MAX(width, height) <= IMAGE_MAX_SIDE && width * height <= IMAGE_MAX_PIXELS)
        return true;
    return error_set(error, "the image is %lldx%lld; the limits are 1 to %d pixels a side and %d in all",
                     (long long)width, (long long)height, IMAGE_MAX_SIDE, IMAGE_MAX_PIXELS);
}

bool image_file_inspect(const uint8_t *bytes, size_t size, ImageFile *file, Error *error) {
    *file = (ImageFile){0};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        size_t length = strlen(FORMATS[i].signature);
        if (size < length || memcmp(bytes, FORMATS[i].signature, length) != 0) continue;
        file->type = FORMATS[i].type;
        return FORMATS[i].inspect(bytes, size, file, error) && check_size(file->width, file->height, error);
    }
    return error_set(error, "is not a PNG, JPEG, BMP or GIF image");
}
