#include "content_folder.h"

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
    assert_false(image_decode("\xff\xd8\xff", 3, "a.png", &image, &error));
    ASSERT_SAYS(error, "JPEG");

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
    Image image = {pixels, 32, 8, 0}, back;
    assert_true(image_write_png(&image, "game/out.png", NULL));
    folder_open(folder, "game", NULL);
    assert_true(image_load(folder->files, "out.png", &back, NULL));
    assert_memory_equal(back.pixels, pixels, sizeof pixels);
    image_seal(&image);
    assert_int_equal(back.key, image.key);
    image = (Image){pixels, 8, 32, 0};
    image_seal(&image);
    assert_int_not_equal(back.key, image.key);
    image_free(&back);
    assert_false(image_write_png(&image, "absent/out.png", &folder->error));
    ASSERT_SAYS(folder->error, "absent/out.png: cannot be written");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_decodes),
        cmocka_unit_test(bad_images_are_refused),
        FOLDER_TEST(a_written_image_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
