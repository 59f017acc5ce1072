// Frames small enough to state exactly.
#include "unit.h"

#include "compositor_scene.h"

#include <float.h>

static const Color GROUND = 0xff204060;

// Draws at every level, frees the scene, and compares with `expected`, which has the frame's size.
static void expect_pixels(Scene *scene, const uint32_t *expected) {
    for (SimdLevel level = 0; level <= simd_supported(); level++) {
        Compositor *compositor = compositor_create(NULL, level);
        const Image *frame = compositor_draw(compositor, &scene->list);
        for (int i = 0; i < scene->list.width * scene->list.height; i++)
            if (frame->pixels[i] != expected[i])
                fail_msg("%s: pixel %d is %08x, not %08x", simd_name(level), i, frame->pixels[i], expected[i]);
        compositor_destroy(compositor);
    }
    scene_free(scene);
}

static uint32_t letter(char name) {
    return name == '.' ? GROUND : COLOR_BLACK | (uint32_t)name;
}

// A letter for each pixel, with a space between rows.
static void expect_letters(Scene *scene, const char *rows) {
    uint32_t *expected = scene_alloc(scene, strlen(rows) * sizeof *expected), *next = expected;
    for (; *rows; rows++)
        if (*rows != ' ') *next++ = letter(*rows);
    assert_int_equal(next - expected, scene->list.width * scene->list.height);
    expect_pixels(scene, expected);
}

// "abc" above "def", in the middle of an image whose other texels must never show.
static Region lettered(Scene *scene, uint64_t key) {
    const Image *image = scene_image(scene, 5, 4, key).image;
    for (int i = 0; i < 20; i++) image->pixels[i] = letter("XXXXXXabcXXdefXXXXXX"[i]);
    return (Region){image, 1, 1, 3, 2};
}

static void test_placing_turning_and_flipping(void **state) {
    (void)state;
    static const struct {
        Vec2 position, axis, scale;
        const char *rows;
    } cases[] = {
        {{1.5F, 1}, {1, 0}, {1, 1}, "abc. def. .... ...."},
        {{1.99F, 1.49F}, {1, 0}, {1, 1}, "abc. def. .... ...."},
        {{2, 1.5F}, {1, 0}, {1, 1}, ".... .abc .def ...."},
        {{-0.01F, 0}, {1, 0}, {1, 1}, "f... .... .... ...."},
        {{4, 4}, {1, 0}, {1, 1}, ".... .... .... ...a"},
        {{1.5F, 1}, {1, 0}, {-1, 1}, "cba. fed. .... ...."},
        {{1.5F, 1}, {1, 0}, {1, -1}, "def. abc. .... ...."},
        {{1.5F, 1}, {-1, 0}, {1, 1}, "fed. cba. .... ...."},
        {{1.5F, 1}, {-1, 0}, {-1, -1}, "abc. def. .... ...."},
        {{1, 1.5F}, {0, 1}, {1, 1}, "da.. eb.. fc.. ...."},
        {{1, 1.5F}, {0, -1}, {1, 1}, "cf.. be.. ad.. ...."},
        {{1, 1.5F}, {0, 1}, {1, -1}, "ad.. be.. cf.. ...."},
        {{2, 2}, {1, 0}, {2, 2}, "abbc abbc deef deef"},
        {{2, 2}, {1, 0}, {0, 1}, ".... .... .... ...."},
        {{2, 1e29F}, {1, 0}, {1e30F, 1e30F}, "bbbb bbbb bbbb bbbb"},
        {{FLT_MAX, 2}, {0.6F, 0.8F}, {1, 1}, ".... .... .... ...."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (uint64_t key = 0; key < 2; key++) {
            Scene scene = scene_begin(4, 4, GROUND);
            DrawItem *item = scene_sprite(&scene, lettered(&scene, key), cases[i].position.x, cases[i].position.y);
            item->sprite.axis = cases[i].axis, item->sprite.scale = cases[i].scale;
            expect_letters(&scene, cases[i].rows);
        }
    }
}

// Half-clear tiles show a gap as the ground and an overlap as a lighter pixel.
static void test_tiles_meet_without_seams(void **state) {
    (void)state;
    static const Vec2 axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const float zooms[] = {1, 2, 0.5F, 1.5F, 1.28125F, 5};
    enum { SIDE = 150, TILES = 21 };
    for (size_t z = 0; z < COUNT_OF(zooms); z++) {
        Scene scene = scene_begin(SIDE, SIDE, COLOR_BLACK);
        Region tile = scene_image(&scene, 16, 16, 1);
        for (int i = 0; i < 16 * 16; i++) tile.image->pixels[i] = 0x80404040;
        float zoom = zooms[z];
        for (int i = 0; i < TILES * TILES; i++) {
            int column = i % TILES, row = i / TILES;
            DrawItem *item =
                scene_sprite(&scene, tile, (float)column * 16 * zoom + 0.5F, (float)row * 16 * zoom - 0.25F);
            item->sprite.axis = axes[i % 4];
            item->sprite.scale = (Vec2){i & 4 ? -zoom : zoom, i & 8 ? -zoom : zoom};
        }
        uint32_t *expected = scene_alloc(&scene, sizeof *expected * SIDE * SIDE);
        for (int i = 0; i < SIDE * SIDE; i++) expected[i] = 0xff404040;
        expect_pixels(&scene, expected);
    }
}

static void test_blends_and_tints(void **state) {
    (void)state;
    static const struct {
        uint32_t texel;
        Color tint;
        Blend blend;
        uint32_t result;
    } cases[] = {
        {0x80800000, COLOR_WHITE, BLEND_ALPHA, 0xff902030},    {0x00000000, COLOR_WHITE, BLEND_ALPHA, 0xff204060},
        {0xffffffff, 0xff123456, BLEND_ALPHA, 0xff123456},     {0xffffffff, 0x80ff0000, BLEND_ALPHA, 0xff902030},
        {0xffffffff, 0x00ffffff, BLEND_ALPHA, 0xff204060},     {0xff10f010, COLOR_WHITE, BLEND_ADD, 0xff30ff70},
        {0xffffffff, 0x10ffffff, BLEND_ADD, 0xff305070},       {0xffff8000, COLOR_WHITE, BLEND_MULTIPLY, 0xff202000},
        {0x80000000, COLOR_WHITE, BLEND_MULTIPLY, 0xff102030}, {0x00000000, COLOR_WHITE, BLEND_MULTIPLY, 0xff204060},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scene scene = scene_begin(1, 1, GROUND);
        Region dot = scene_image(&scene, 1, 1, 1);
        dot.image->pixels[0] = cases[i].texel;
        DrawItem *item = scene_sprite(&scene, dot, 0.5F, 0.5F);
        item->blend = cases[i].blend, item->sprite.tint = cases[i].tint;
        expect_pixels(&scene, &cases[i].result);
    }
}

static void test_strips_and_clips(void **state) {
    (void)state;
    Scene scene = scene_begin(5, 4, GROUND);
    scene_strip(&scene, (Vec2[]){{0, 0}, {4, 0}, {0, 4}}, 3, letter('t'), BLEND_ALPHA);
    scene_rectangle(&scene, (Vec2){2.5F, 2.5F}, (Vec2){4.5F, 3.5F}, letter('r'), BLEND_ALPHA);
    scene_add(&scene, (DrawItem){.kind = DRAW_CLIP, .clip = {4, -9, 100, 11}});
    scene_rectangle(&scene, (Vec2){-FLT_MAX, -FLT_MAX}, (Vec2){FLT_MAX, FLT_MAX}, letter('c'), BLEND_ALPHA);
    scene_add(&scene, (DrawItem){.kind = DRAW_CLIP, .clip = {1, 3, 1, 1}});
    scene_sprite(&scene, lettered(&scene, 1), 1.5F, 3);
    expect_letters(&scene, "ttt.c tt..c t.rr. .e...");
}

// The shared edges run through pixel centres.
static void test_triangles_cover_each_pixel_once(void **state) {
    (void)state;
    Scene scene = scene_begin(5, 3, COLOR_BLACK);
    Vec2 points[] = {{-3.5F, 3.5F}, {-0.5F, -0.5F}, {3.5F, 3.5F}, {3.5F, -0.5F}, {7.5F, 3.5F}, {9, -1}};
    scene_strip(&scene, points, COUNT_OF(points), letter('a'), BLEND_ADD);
    expect_letters(&scene, "aaaaa aaaaa aaaaa");
}

static void test_a_layer_fades_as_one(void **state) {
    (void)state;
    Scene scene = scene_begin(5, 1, GROUND);
    scene_add(&scene, (DrawItem){.kind = DRAW_LAYER_BEGIN});
    scene_rectangle(&scene, (Vec2){0, 0}, (Vec2){2, 1}, 0xff00ff00, BLEND_ALPHA);
    scene_rectangle(&scene, (Vec2){1, 0}, (Vec2){3, 1}, 0xffff0000, BLEND_ALPHA);
    scene_rectangle(&scene, (Vec2){3, 0}, (Vec2){4, 1}, 0xff202020, BLEND_ADD);
    scene_add(&scene, (DrawItem){.kind = DRAW_LAYER_END, .layer_tint = 0x80ffffff});
    expect_pixels(&scene, (uint32_t[]){0xff10a030, 0xff902030, 0xff902030, 0xff305070, GROUND});
}

static void test_layers_nested_too_deep_are_ignored(void **state) {
    (void)state;
    Scene scene = scene_begin(1, 1, GROUND);
    scene_add(&scene, (DrawItem){.kind = DRAW_LAYER_END, .layer_tint = COLOR_WHITE});
    for (int i = 0; i <= DRAW_MAX_LAYERS; i++) scene_add(&scene, (DrawItem){.kind = DRAW_LAYER_BEGIN});
    scene_rectangle(&scene, (Vec2){0, 0}, (Vec2){1, 1}, letter('a'), BLEND_ALPHA);
    for (int i = 0; i <= DRAW_MAX_LAYERS; i++)
        scene_add(&scene, (DrawItem){.kind = DRAW_LAYER_END, .layer_tint = i ? COLOR_WHITE : 0});
    expect_letters(&scene, "a");
}

static void test_a_column(void **state) {
    (void)state;
    Scene scene = scene_begin(8, 3, GROUND);
    Bullets b = scene_column(&scene, 3, 1, BLEND_ALPHA);
    b.frames[0] = lettered(&scene, 1);
    b.shown[0] = 5;
    b.x[0] = 13.5F, b.y[0] = 1, b.dx[0] = 1, b.speed[0] = 4;
    b.x[1] = 14, b.y[1] = 1, b.dx[1] = 1;
    b.x[2] = 16.5F, b.y[2] = 1, b.dx[2] = -1;
    b.column->turned = true, b.column->lag = 0.5F, b.column->offset = (Vec2){-10, 0};
    expect_letters(&scene, "abc..fed def..cba ........");
}

static void empty_tiles_follow_the_background_and_the_size(void **state) {
    (void)state;
    Compositor *compositor = compositor_create(NULL, simd_supported());
    Vec2 corners[] = {{0, 0}, {4, 0}, {0, 4}, {4, 4}};
    DrawItem square = {DRAW_STRIP, .strip = {0, 4, COLOR_WHITE}};
    DrawList list = {8, 8, 0xff102030, .items = {&square, 0, 1}, .points = {corners, 4, 4}};
    for (int frame = 0; frame < 12; frame++) {
        list.items.count = frame == 2;
        if (frame == 5) list.background = 0xff405060;
        if (frame == 8) list.width = 9;
        assert_int_equal(compositor_draw(compositor, &list)->pixels[0], frame == 2 ? COLOR_WHITE : list.background);
    }
    compositor_destroy(compositor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_tiles_follow_the_background_and_the_size),
        cmocka_unit_test(test_placing_turning_and_flipping),
        cmocka_unit_test(test_tiles_meet_without_seams),
        cmocka_unit_test(test_blends_and_tints),
        cmocka_unit_test(test_strips_and_clips),
        cmocka_unit_test(test_triangles_cover_each_pixel_once),
        cmocka_unit_test(test_a_layer_fades_as_one),
        cmocka_unit_test(test_layers_nested_too_deep_are_ignored),
        cmocka_unit_test(test_a_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
