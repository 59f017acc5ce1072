// A temporary folder for each test, and writers for the files that tests put in it.
#pragma once

#define _GNU_SOURCE
#include "unit.h"

#include "base/random.h"
#include "content/assets.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#define FOLDER_TEST(test) cmocka_unit_test_setup_teardown(test, folder_enter, folder_leave)
#define ASSERT_SAYS(error, words) (strstr((error).text, words) ? (void)0 : assert_string_equal((error).text, words))

// The test runs inside the folder.
typedef struct Folder {
    char path[64];
    char *before;
    Files *files;
    Assets *assets;
    Error error;
} Folder;

static inline int folder_enter(void **state) {
    Folder *folder = *state = memory_alloc(sizeof *folder);
    *folder = (Folder){.path = "/tmp/rondel-test-XXXXXX", .before = getcwd(NULL, 0)};
    return !mkdtemp(folder->path) || chdir(folder->path) || mkdir("game", 0700);
}

static inline int remove_entry(const char *path, const struct stat *info, int type, struct FTW *place) {
    (void)info, (void)type, (void)place;
    return remove(path);
}

static inline int folder_leave(void **state) {
    Folder *folder = *state;
    assets_destroy(folder->assets);
    files_close(folder->files);
    int failed = chdir(folder->before) || nftw(folder->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(folder->before);
    free(folder);
    return failed;
}

// Opens a stack afresh. `mod` may be NULL.
static inline void folder_open(Folder *folder, const char *game, const char *mod) {
    assets_destroy(folder->assets);
    files_close(folder->files);
    folder->assets = NULL;
    folder->files = files_open((const char *[]){game, mod}, mod ? 2 : 1, &folder->error);
    if (!folder->files) fail_msg("%s", folder->error.text);
    folder->assets = assets_create(folder->files);
}

static inline void write_bytes(const char *path, const void *bytes, size_t size) {
    char *parent = memory_copy_text(path);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        mkdir(parent, 0700);
        *slash = '/';
    }
    free(parent);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

static inline void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

static inline void add_little(Buffer *out, uint64_t value, int size) {
    for (int i = 0; i < size; i++) *buffer_extend(out, 1) = (char)(value >> 8 * i);
}

static inline void add_big(Buffer *out, uint32_t value) {
    add_little(out, __builtin_bswap32(value), 4);
}

static inline void add_chunk(Buffer *png, const char *name, const void *bytes, size_t size) {
    add_big(png, (uint32_t)size);
    buffer_add(png, name, 4);
    buffer_add(png, bytes, size);
    add_big(png, (uint32_t)crc32(0, (const Bytef *)png->data + png->size - size - 4, (uInt)size + 4));
}

typedef struct Bytes {
    const char *data;
    size_t size;
} Bytes;

#define BYTES(literal)                                                                                                 \
    { literal, sizeof(literal) - 1 }

typedef struct Png {
    uint32_t width, height;
    uint8_t depth, type, interlace;
    Bytes rows; // each after its filter byte
    Bytes palette, transparency, gamma;
} Png;

static inline Buffer png_bytes(Png png) {
    Buffer out = {0}, part = {0};
    buffer_add(&out, "\x89PNG\r\n\x1a\n", 8);
    add_big(&part, png.width);
    add_big(&part, png.height);
    buffer_add(&part, (uint8_t[]){png.depth, png.type, 0, 0, png.interlace}, 5);
    add_chunk(&out, "IHDR", part.data, part.size);
    if (png.gamma.size) add_chunk(&out, "gAMA", png.gamma.data, png.gamma.size);
    if (png.palette.size) add_chunk(&out, "PLTE", png.palette.data, png.palette.size);
    if (png.transparency.size) add_chunk(&out, "tRNS", png.transparency.data, png.transparency.size);
    uLongf size = compressBound(png.rows.size);
    Bytef *packed = (Bytef *)buffer_extend(&part, size);
    assert_int_equal(compress(packed, &size, (const Bytef *)png.rows.data, png.rows.size), Z_OK);
    add_chunk(&out, "IDAT", packed, size);
    add_chunk(&out, "IEND", "", 0);
    buffer_free(&part);
    return out;
}

// Each pixel tells its place: red is x and green is y.
static inline void write_png(const char *path, uint32_t width, uint32_t height) {
    Buffer rows = {0};
    for (uint32_t y = 0; y < height; y++) {
        add_little(&rows, 0, 1);
        for (uint32_t x = 0; x < width; x++) add_little(&rows, x | y << 8, 3);
    }
    Buffer png = png_bytes((Png){width, height, 8, 2, .rows = {rows.data, rows.size}});
    write_bytes(path, png.data, png.size);
    buffer_free(&png);
    buffer_free(&rows);
}

// Loads every file made from `bytes` by changing a few of them or cutting it short. `load` must return.
static inline void damage_repeatedly(Bytes bytes, int rounds, void (*load)(void *context, Bytes damaged),
                                     void *context) {
    Random random = random_seeded(bytes.size);
    while (rounds-- > 0) {
        size_t size = rounds % 8 ? bytes.size : (size_t)random_between(&random, 1, (int64_t)bytes.size);
        char *copy = memcpy(memory_alloc(size), bytes.data, size);
        for (int changes = 1 + rounds % 3; changes > 0; changes--) {
            char *at = &copy[random_between(&random, 0, (int64_t)size - 1)];
            // Digits for digits, so that text often stays well formed.
            bool digit = *at >= '0' && *at <= '9';
            *at = (char)(digit ? random_between(&random, '0', '9') : random_between(&random, 0, 255));
        }
        load(context, (Bytes){copy, size});
        free(copy);
    }
}
