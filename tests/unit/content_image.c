#include "content_folder.h"

#include <SDL_image.h>

enum { GREY = 0, RGB = 2, INDEXED = 3, GREY_ALPHA = 4, RGBA = 6 };

static bool decode(Png png, Image *image, Error *error) {
    Buffer bytes = png_bytes(png);
    bool ok = image_decode(bytes.data, bytes.size, "a.png", image, error);
    buffer_free(&bytes);
    return ok;
}

static void every_kind_of_png_decodes(void **state) {
    (void)state;
    const Bytes palette = BYTES("\x10\x20\x30\xff\0\0");
    const struct {
        Png png;
        uint32_t pixels[2];
    } cases[] = {
        {{2, 1, 1, GREY, .rows = BYTES("\0\x80")}, {0xffffffff, 0xff000000}},
        {{2, 1, 2, GREY, .rows = BYTES("\0\x60")}, {0xff555555, 0xffaaaaaa}},
        {{2, 1, 8, GREY, .rows = BYTES("\0\x12\x34")}, {0xff121212, 0xff343434}},
        {{2, 1, 16, GREY, .rows = BYTES("\0\x12\x12\x34\x34")}, {0xff121212, 0xff343434}},
        {{2, 1, 1, GREY, .rows = BYTES("\0\x80"), .transparency = BYTES("\0\0")}, {0xffffffff, 0}},
        {{2, 1, 8, GREY, .rows = BYTES("\0\x12\x34"), .transparency = BYTES("\0\x12")}, {0, 0xff343434}},
        {{2, 1, 16, GREY, .rows = BYTES("\0\x12\x01\x12\x02"), .transparency = BYTES("\x12\x02")}, {0xff121212, 0}},
        {{2, 1, 8, GREY_ALPHA, .rows = BYTES("\0\xff\x80\x40\0")}, {0x80808080, 0}},
        {{2, 1, 16, GREY_ALPHA, .rows = BYTES("\0\xff\xff\x80\x80\x40\x40\xff\xff")}, {0x80808080, 0xff404040}},
        {{2, 1, 8, RGB, .rows = BYTES("\0\1\2\3\4\5\6")}, {0xff010203, 0xff040506}},
        {{2, 1, 8, RGB, .rows = BYTES("\0\x40\x50\x60\4\5\6"), .gamma = BYTES("\0\1\x86\xa0")},
         {0xff405060, 0xff040506}},
        {{2, 1, 8, RGB, .rows = BYTES("\0\1\2\3\4\5\6"), .transparency = BYTES("\0\4\0\5\0\6")}, {0xff010203, 0}},
        {{2, 1, 16, RGB, .rows = BYTES("\0\1\1\2\2\3\3\4\4\5\5\6\6")}, {0xff010203, 0xff040506}},
        {{2, 1, 16, RGB, .rows = BYTES("\0\1\1\2\2\3\3\4\0\5\0\6\0"), .transparency = BYTES("\4\0\5\0\6\0")},
         {0xff010203, 0}},
        {{2, 1, 8, RGB, 1, .rows = BYTES("\0\1\2\3\0\4\5\6")}, {0xff010203, 0xff040506}},
        {{2, 1, 8, RGBA, .rows = BYTES("\0\xff\x80\0\x80\1\2\3\xff")}, {0x80804000, 0xff010203}},
        {{2, 1, 16, RGBA, .rows = BYTES("\0\xff\xff\x80\x80\0\0\x80\x80\1\1\2\2\3\3\xff\xff")},
         {0x80804000, 0xff010203}},
        {{2, 1, 4, INDEXED, .rows = BYTES("\0\x10"), palette}, {0xffff0000, 0xff102030}},
        {{2, 1, 1, INDEXED, .rows = BYTES("\0\x80"), palette, BYTES("\0")}, {0xffff0000, 0}},
        {{2, 1, 8, INDEXED, .rows = BYTES("\0\1\0"), palette, BYTES("\xff\x80")}, {0x80800000, 0xff102030}},
        {{2, 1, 8, INDEXED, .rows = BYTES("\0\1\0"), BYTES("\0\0\0\0\0\0"), BYTES("\0")}, {0xff000000, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Image image;
        Error error;
        if (!decode(cases[i].png, &image, &error)) fail_msg("case %zu: %s", i, error.text);
        if (memcmp(image.pixels, cases[i].pixels, sizeof cases[i].pixels) != 0)
            fail_msg("case %zu gave %08x %08x", i, image.pixels[0], image.pixels[1]);
        image_free(&image);
    }
}

static void bad_images_are_refused(void **state) {
    (void)state;
    Image image;
    Error error;
    assert_false(decode((Png){IMAGE_MAX_SIDE + 1, 1, 8, GREY, .rows = BYTES("\0")}, &image, &error));
    ASSERT_SAYS(error, "a.png: the image is 16385x1");
    assert_false(decode((Png){IMAGE_MAX_SIDE, IMAGE_MAX_SIDE, 8, GREY, .rows = BYTES("\0")}, &image, &error));
    ASSERT_SAYS(error, "limits");
    assert_false(decode((Png){4, 4, 8, GREY, .rows = BYTES("\0")}, &image, &error));
    ASSERT_SAYS(error, "damaged");
    assert_false(image_decode("RIFF", 4, "a.png", &image, &error));
    ASSERT_SAYS(error, "a.png: is not a PNG, JPEG, BMP or GIF image");

    Buffer png = png_bytes((Png){2, 1, 8, GREY, .rows = BYTES("\0\1\2")});
    for (size_t i = 0; i < png.size; i++) {
        assert_false(image_decode(png.data, i, "a.png", &image, &error));
        png.data[i] ^= 1;
        assert_false(image_decode(png.data, png.size, "a.png", &image, &error));
        png.data[i] ^= 1;
    }
    buffer_free(&png);
}

static void a_written_image_reads_back(void **state) {
    Folder *folder = *state;
    uint32_t pixels[256];
    for (uint32_t alpha = 0; alpha < 256; alpha++)
        pixels[alpha] = alpha << 24 | alpha << 16 | alpha / 3 << 8 | alpha / 7;
    Image image = {pixels, 32, 8, .key = 0}, back;
    assert_true(image_write_png(&image, "game/out.png", NULL));
    folder_open(folder, "game", NULL);
    assert_true(image_load(folder->files, "out.png", &back, NULL));
    assert_memory_equal(back.pixels, pixels, sizeof pixels);
    image_seal(&image);
    assert_int_equal(back.key, image.key);
    image = (Image){pixels, 8, 32, .key = 0};
    image_seal(&image);
    assert_int_not_equal(back.key, image.key);
    image_free(&back);
    assert_false(image_write_png(&image, "absent/out.png", &folder->error));
    ASSERT_SAYS(folder->error, "absent/out.png: cannot be written");
}

static void indexed_images_keep_their_indices(void **state) {
    (void)state;
    Png png = {3, 1, 2, INDEXED, .rows = BYTES("\0\x90"), BYTES("\1\2\3\xff\0\0\xff\0\0"), BYTES("\0\x80\x80")};
    Image image, twin, grey;
    assert_true(decode(png, &image, NULL));
    assert_memory_equal(image.indices, "\2\1\0", 3);
    assert_int_equal(image.color_count, 3);
    assert_memory_equal(image.palette, ((Color[]){0x00010203, 0x80ff0000, 0x80ff0000}), 3 * sizeof(Color));
    png.rows = (Bytes)BYTES("\0\x60");
    assert_true(decode(png, &twin, NULL));
    assert_memory_equal(image.pixels, twin.pixels, 3 * sizeof(uint32_t));
    assert_int_not_equal(image.key, twin.key);
    assert_true(decode((Png){2, 1, 8, GREY, .rows = BYTES("\0\1\2")}, &grey, NULL));
    assert_null(grey.indices);
    image_free(&image);
    image_free(&twin);
    image_free(&grey);
}

static void decode_damaged(void *context, Bytes bytes) {
    (void)context;
    Image image;
    Error error;
    if (image_decode(bytes.data, bytes.size, "a", &image, &error))
        image_free(&image);
    else
        assert_memory_equal(error.text, "a: ", 3);
}

// `width_at` is the high byte of the width. The last `spare` bytes are not needed.
static Image decode_strictly(Bytes bytes, size_t width_at, size_t spare) {
    Image image;
    Error error;
    for (size_t size = 0; size < bytes.size - spare; size++)
        assert_false(image_decode(bytes.data, size, "a", &image, &error));
    damage_repeatedly(bytes, 200, decode_damaged, NULL);
    char *wide = memcpy(memory_alloc(bytes.size), bytes.data, bytes.size);
    wide[width_at] = 0x7f;
    assert_false(image_decode(wide, bytes.size, "a", &image, &error));
    ASSERT_SAYS(error, "the limits are");
    free(wide);
    if (!image_decode(bytes.data, bytes.size, "a", &image, &error)) fail_msg("%s", error.text);
    return image;
}

static void jpeg_and_bmp_decode(void **state) {
    (void)state;
    char file[2048];
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 4, 2, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 200, 100, 50));
    for (int jpeg = 0; jpeg < 2; jpeg++) {
        SDL_RWops *sink = SDL_RWFromMem(file, sizeof file);
        assert_int_equal(jpeg ? IMG_SaveJPG_RW(surface, sink, 0, 100) : SDL_SaveBMP_RW(surface, sink, 0), 0);
        size_t size = (size_t)SDL_RWtell(sink);
        SDL_RWclose(sink);
        size_t width_at = jpeg ? (size_t)((char *)memmem(file, size, "\xff\xc0", 2) - file) + 7 : 21;
        Image image = decode_strictly((Bytes){file, size}, width_at, 0);
        assert_int_equal(image.width * 10 + image.height, 42);
        assert_int_equal(image.pixels[7] >> 24, 255);
        assert_in_range(image.pixels[7] >> 16 & 255, 198, 202);
        assert_in_range(image.pixels[7] & 255, 48, 52);
        image_free(&image);
    }
    SDL_FreeSurface(surface);
}

static void a_gif_is_indexed(void **state) {
    (void)state;
    // Two pixels of indices 1 and 0, of which 0 is transparent.
    Bytes gif = BYTES("GIF89a\2\0\1\0\x80\0\0\1\2\3\4\5\6!\xf9\4\1\0\0\0\0,\0\0\0\0\2\0\1\0\0\2\2\x0c\x0a\0;");
    Image image = decode_strictly(gif, 33, 1);
    assert_memory_equal(image.indices, "\1\0", 2);
    assert_memory_equal(image.pixels, ((uint32_t[]){0xff040506, 0}), 2 * sizeof(uint32_t));
    image_free(&image);
}

static void a_night_version_loads_with_its_image(void **state) {
    Folder *folder = *state;
    write_png("game/Town.png", 4, 2);
    write_png("mod/town_Night.PNG", 4, 2);
    write_png("game/sky.png", 4, 2);
    write_png("game/sky_night.png", 4, 3);
    folder_open(folder, "game", "mod");
    ImageStore *store = image_store_create(folder->files);
    const Image *town = image_store_get(store, "town.png", 0xff010000, NULL);
    assert_int_equal(town->night->pixels[1], 0);
    assert_int_equal(town->night->pixels[2], 0xff020000);
    assert_null(image_store_get(store, "town_night.png", 0, NULL)->night);
    assert_null(image_store_get(store, "sky.png", 0, &folder->error));
    ASSERT_SAYS(folder->error, "sky_night.png: is 4x3, but as the night's version of sky.png it must be 4x2");
    image_store_destroy(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_decodes),
        cmocka_unit_test(bad_images_are_refused),
        cmocka_unit_test(indexed_images_keep_their_indices),
        cmocka_unit_test(jpeg_and_bmp_decode),
        cmocka_unit_test(a_gif_is_indexed),
        FOLDER_TEST(a_night_version_loads_with_its_image),
        FOLDER_TEST(a_written_image_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
