#include "content/image_write.h"

#include "base/memory.h"

#include <errno.h>
#include <libdeflate.h>
#include <stdio.h>
#include <string.h>

Scanlines scanlines_create(int width, int height) {
    return (Scanlines){memory_resize(NULL, (1 + 4 * (size_t)width) * (size_t)height), 0, width, height};
}

// Rows are not filtered: tiles and sprites repeat exactly, which deflate finds best in the bytes as they are.
void scanlines_add(Scanlines *lines, const Color *colors) {
    typedef uint32_t Four __attribute__((vector_size(16)));
    uint8_t *out = lines->bytes + lines->size;
    *out++ = 0;
    for (int x = 0; x < lines->width; x += 4, out += sizeof(Four)) {
        Four four = {0};
        size_t size = sizeof *colors * (size_t)(lines->width - x);
        size >= sizeof four ? memcpy(&four, colors + x, sizeof four) : memcpy(&four, colors + x, size);
        four = (four & 0xff00ff00) | (four >> 16 & 255) | (four & 255) << 16; // red first, in little-endian memory
        size >= sizeof four ? memcpy(out, &four, sizeof four) : memcpy(out, &four, size);
    }
    lines->size += 1 + 4 * (size_t)lines->width;
}

static void set_big_endian(uint8_t *bytes, uint32_t number) {
    for (int i = 0; i < 4; i++) bytes[i] = (uint8_t)(number >> (24 - 8 * i));
}

static void put_chunk(FILE *file, const char *name, const void *data, size_t size) {
    uint8_t length[4], checksum[4];
    set_big_endian(length, (uint32_t)size);
    set_big_endian(checksum, libdeflate_crc32(libdeflate_crc32(0, name, 4), data, size));
    fwrite(length, 1, sizeof length, file);
    fputs(name, file);
    fwrite(data, 1, size, file);
    fwrite(checksum, 1, sizeof checksum, file);
}

static bool put_file(const Scanlines *lines, const void *packed, size_t size, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    enum { DEPTH = 8, RGBA = 6 };
    uint8_t header[13] = {[8] = DEPTH, [9] = RGBA};
    set_big_endian(header, (uint32_t)lines->width);
    set_big_endian(header + 4, (uint32_t)lines->height);
    fputs("\x89PNG\r\n\x1a\n", file);
    put_chunk(file, "IHDR", header, sizeof header);
    put_chunk(file, "IDAT", packed, size);
    put_chunk(file, "IEND", "", 0);
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

bool scanlines_write(Scanlines *lines, int effort, const char *path, Error *error) {
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(effort);
    if (!compressor) memory_exhausted();
    size_t room = libdeflate_zlib_compress_bound(compressor, lines->size);
    void *packed = memory_resize(NULL, room);
    size_t size = libdeflate_zlib_compress(compressor, lines->bytes, lines->size, packed, room);
    bool ok =
        put_file(lines, packed, size, path) || error_set(error, "%s: cannot be written: %s", path, strerror(errno));
    libdeflate_free_compressor(compressor);
    free(packed);
    free(lines->bytes);
    return ok;
}

static Color unpremultiply(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, result = alpha << 24;
    if (alpha == 255 || alpha == 0) return pixel;
    for (int shift = 0; shift < 24; shift += 8)
        result |= MIN(255, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha) << shift;
    return result;
}

bool image_write_png(const Image *image, const char *path, Error *error) {
    Scanlines lines = scanlines_create(image->width, image->height);
    Color *row = memory_alloc(sizeof *row * (size_t)image->width);
    const uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) row[x] = unpremultiply(*pixel++);
        scanlines_add(&lines, row);
    }
    free(row);
    return scanlines_write(&lines, 6, path, error);
}
