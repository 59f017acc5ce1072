// Tile animations and palettes, from a script to the pixels.
#include "script_play.h"

#include "draw/cpu/compositor.h"
#include "draw/view.h"

enum { SIDE = 16, INDEXED = 3, RGBA = 6 };

// The screen is the map: four cells a side, of four pixels. Its top row has each tile in turn, and the next is the
// same.
static const char MAP[] =
    "<map orientation='orthogonal' width='4' height='4' tilewidth='4' tileheight='4'>"
    "<tileset firstgid='1' name='set' tilewidth='4' tileheight='4'><image source='set.png'/>"
    "<tile id='0' type='water'/><tile id='1' type='water'/>"
    "<tile id='3'><animation><frame tileid='3' duration='50'/><frame tileid='2' duration='50'/></animation></tile>"
    "</tileset><tileset firstgid='5' name='dyed' tilewidth='4' tileheight='4'><image source='../sprites/bar.png'/>"
    "</tileset><layer name='ground' width='4' height='4'>"
    "<data encoding='csv'>1,2,3,4,1,2,3,4,0,0,0,0,5,0,0,0</data></layer></map>";

static Play *play;
static View *view;
static Compositor *compositor;
static const Image *screen;

static void write_image(const char *path, Png image) {
    Buffer png = png_bytes(image);
    write_bytes(path, png.data, png.size);
    buffer_free(&png);
}

static int begin(void **state) {
    if (folder_enter(state)) return 1;
    write_text("game/game.lua", "return { size = { 16, 16 } }");
    write_text("game/maps/main.tmx", MAP);
    write_png("game/maps/set.png", 16, 4);
    // Each row of the bar has the indices 0 to 3, whose blues are 1 to 4. The spot's 0 is transparent.
    Png bar = {4, 4, 2, INDEXED, .rows = BYTES("\0\x1b\0\x1b\0\x1b\0\x1b"), BYTES("\0\0\1\0\0\2\0\0\3\0\0\4")};
    write_image("game/sprites/bar.png", bar);
    bar.transparency = (Bytes)BYTES("\0");
    write_image("game/sprites/spot.png", bar);
    write_image("game/sprites/donor.png", (Png){1, 1, 2, INDEXED, .rows = BYTES("\0\0"), BYTES("\0\0\5\0\0\6\0\0\7")});
    write_image("game/sprites/plain.png",
                (Png){4, 1, 8, RGBA, .rows = BYTES("\0\0\0\1\xff\0\0\2\xff\0\0\xc8\x80\0\0\xc8\xff")});
    view = view_create();
    compositor = compositor_create(NULL, simd_supported());
    play = NULL;
    return 0;
}

static int end(void **state) {
    if (play) play_close(play);
    compositor_destroy(compositor);
    view_destroy(view);
    return folder_leave(state);
}

static const Image *draw(void) {
    return compositor_draw(compositor, view_build(view, game_world(play->game), 0, 0));
}

// Whatever is cached must make no difference.
static void advance(int ticks) {
    play_ticks(play, ticks);
    uint32_t cached[SIDE * SIDE];
    memcpy(cached, draw()->pixels, sizeof cached);
    view_drop_caches(view);
    screen = draw();
    assert_memory_equal(screen->pixels, cached, sizeof cached);
}

// Shows tick 0.
static void start(const char *script) {
    if (play) play_close(play);
    write_text("game/main.lua", script);
    play = play_open("game", NULL, 1);
    advance(1);
}

// Where in set.png the pixel is from, as 0xXY.
static int source(int x, int y) {
    uint32_t pixel = screen->pixels[y * SIDE + x];
    return (int)((pixel >> 16 & 255) << 4 | (pixel >> 8 & 255));
}

// Of four pixels in a row, a byte each.
static uint32_t blues(int x, int y) {
    uint32_t all = 0;
    for (int i = 0; i < 4; i++) all = all << 8 | (screen->pixels[y * SIDE + x + i] & 255);
    return all;
}

// The id of the tile in a cell, at each of the next ticks.
static void assert_frames(int x, int y, const char *ids) {
    char shown[32] = "";
    for (int i = 0; ids[i]; i++, advance(1)) shown[i] = (char)('0' + source(4 * x, 4 * y) / 0x40);
    assert_string_equal(shown, ids);
}

static void frames_follow_their_lists(void **state) {
    (void)state;
    start("map.animate { water = { frames = { 2, 'set#3', 'water' }, ticks = { 1, 3, 2 } } }");
    assert_frames(0, 0, "233300");
    assert_frames(1, 1, "233300");
    start("map.animate { water = { frames = { 3 } }, ['set#1'] = { frames = 2, ticks = 1.5 } }");
    assert_frames(1, 0, "112112");
    assert_frames(0, 0, "33");
    start("wait(2) map.animate { { x = 2, y = 1, frames = { 0, 1 }, ticks = 2, loop = false } } wait(6)\n"
          "map.animate { { x = 2, y = 1, frames = false } }");
    assert_frames(2, 1, "2200111122");
    start("map.animate { water = { x = 0, y = 1, frames = { 3 } }, { tile = 0, frames = { 2 } } } wait(4)\n"
          "map.animate { ['set#0'] = false }");
    assert_frames(0, 1, "33");
    assert_frames(0, 0, "2200");
}

static void pixels_move(void **state) {
    (void)state;
    const struct {
        const char *motion;
        int ticks, source; // of the pixel at 1, 1 in the second tile
    } cases[] = {
        {"scroll = 'right', ticks = 2", 3, 0x41},  {"scroll = 'left', ticks = 2", 6, 0x41},
        {"scroll = 'down', ticks = 0.5", 1, 0x53}, {"scroll = 'up'", 8, 0x52},
        {"rotate = 90, ticks = 1", 1, 0x52},       {"rotate = -45, ticks = 1", 2, 0x61},
        {"bob = 1, ticks = 1", 4, 0x52},           {"bob = 1, ticks = 1", 12, 0x50},
        {"circle = 1, ticks = 2", 0, 0x41},        {"circle = 1, ticks = 2", 8, 0x50},
        {"circle = -1, ticks = 2", 8, 0x52},       {"frames = { 2 }, scroll = 'up'", 8, 0x92},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char script[128];
        snprintf(script, sizeof script, "map.animate { water = { %s } }", cases[i].motion);
        start(script);
        advance(cases[i].ticks);
        if (source(5, 1) != cases[i].source) fail_msg("%s gave %x", cases[i].motion, source(5, 1));
        assert_int_equal(source(9, 1), 0x91);
    }
}

static void a_thing_bobs_out_of_its_cell(void **state) {
    (void)state;
    start("map.create { size = { 4, 4 }, tile_size = { 4, 4 } } map.set(1, 1, 'spot')\n"
          "map.animate { spot = { bob = 2, ticks = 1 } }");
    advance(4);
    for (int y = 0; y < 9; y++) assert_int_equal(blues(4, y), y >= 2 && y < 6 ? 0x00020304 : 0);
}

static void a_diamond_scrolls_within_its_outline(void **state) {
    (void)state;
    // A diamond of 8x4, with a blue for each pixel.
    Buffer rows = {0};
    for (int y = 0; y < 4; y++) {
        add_little(&rows, 0, 1);
        for (int x = 0; x < 8; x++)
            add_big(&rows, abs(2 * x - 7) + 2 * abs(2 * y - 3) <= 8 ? (1 + y * 8 + x) << 8 | 255 : 0);
    }
    write_image("game/maps/set.png", (Png){8, 4, 8, RGBA, .rows = {rows.data, rows.size}});
    buffer_free(&rows);
    write_text("game/maps/main.tmx",
               "<map orientation='isometric' width='2' height='2' tilewidth='8' tileheight='4'>"
               "<tileset firstgid='1' name='set' tilewidth='8' tileheight='4'><image source='set.png'/></tileset>"
               "<layer width='2' height='2'><data encoding='csv'>1,1,1,1</data></layer></map>");
    start("map.animate { ['set#0'] = { scroll = 'right', ticks = 1 } }");
    for (int tick = 0; tick < 8; tick++) {
        uint32_t before[SIDE * SIDE];
        memcpy(before, screen->pixels, sizeof before);
        advance(1);
        for (int i = 1; i < SIDE * SIDE; i++) {
            assert_int_equal(screen->pixels[i] == COLOR_BLACK, before[i] == COLOR_BLACK);
            if (before[i] != COLOR_BLACK && before[i - 1] != COLOR_BLACK)
                assert_int_equal(screen->pixels[i], before[i - 1]);
        }
    }
}

static void a_stopped_group_goes_on_from_where_it_stood(void **state) {
    (void)state;
    start("map.animate { water = { frames = 4, ticks = 1, group = 'sea' } } wait(2)\n"
          "map.animating('sea', false) wait(2) map.animating('sea', false) wait(1) map.animating('sea', true)");
    assert_frames(0, 0, "012222301");
    start("wait(4) map.animating('tiled', false) wait(4) map.animating('tiled', true)");
    assert_frames(3, 0, "3332222222333");
    start("map.palette { cycle = { 0, 3, ticks = 1, group = 'sea' } } wait(1) map.animating('sea', false)");
    advance(3);
    assert_int_equal(blues(0, 12), 0x04010203);
}

static void palettes_swap_and_cycle(void **state) {
    (void)state;
    const struct {
        const char *sprite, *palette;
        uint32_t blues; // at tick 2
    } cases[] = {
        {"bar", "{ [0] = '#000009', ['#000003'] = '#00000a' }", 0x09020a04},
        {"bar", "{ [1] = '#000009', ['#000002'] = '#00000a', [3] = '#00001080' }", 0x01090308},
        {"bar", "'donor'", 0x05060704},
        {"spot", "{ from = 'donor', [1] = '#000009' }", 0x00090704},
        {"bar", "{ cycle = { 1, 3, ticks = 2 } }", 0x01040203},
        {"bar", "{ cycle = { 1, 200, ticks = 2 } }", 0x01040203},
        {"bar", "{ cycle = { 9, 200, ticks = 1 } }", 0x01020304},
        {"bar", "{ cycle = { 3, 1, ticks = 2 }, [1] = '#000009' }", 0x01030409},
        {"spot", "{ cycle = { { 0, 1, ticks = 2 }, { 2, 3, ticks = 1 } } }", 0x02000304},
        {"plain", "{ ['#000002'] = '#000009', ['#0000c8'] = '#000040' }", 0x01092040},
    };
    const char *uses[] = {
        "actors.spawn { sprite = s, palette = p, x = 10, y = 12 }",
        "bullets.fire(bullets.kind { sprite = s, palette = p }, { x = 10, y = 12, speed = 0 })",
        "every_tick(function() draw.sprite(s, 10, 12, { palette = p }) end)",
        "map.set(2, 3, s) map.palette(palette.new(p), s)",
    };
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(uses); i++) {
        size_t c = i / COUNT_OF(uses), use = i % COUNT_OF(uses);
        char script[256];
        snprintf(script, sizeof script, "local s, p = '%s', %s %s", cases[c].sprite, cases[c].palette, uses[use]);
        start(script);
        advance(2);
        uint32_t shown = blues(8, 12) | blues(8, 14);
        if (shown != cases[c].blues) fail_msg("%s gave %08x", script, shown);
    }
}

static void a_named_palette_comes_before_the_maps(void **state) {
    (void)state;
    start("map.palette { [0] = '#000009', ['#010000'] = '#020300' } wait(1)\n"
          "map.palette({ [1] = '#000009' }, 'dyed') wait(1) map.palette(nil, 'dyed') map.palette(nil)");
    assert_int_equal(blues(0, 12), 0x09020304);
    assert_int_equal(source(1, 0), 0x23);
    advance(1);
    assert_int_equal(blues(0, 12), 0x01090304);
    advance(1);
    assert_int_equal(blues(0, 12), 0x01020304);
    assert_int_equal(source(1, 0), 0x10);
}

static void a_snapshot_keeps_them(void **state) {
    (void)state;
    start("map.animate { water = { frames = 4, ticks = 1 } } wait(2) map.animating('water', false)\n"
          "wait(2) map.animate { water = false }");
    Buffer snapshot = {0};
    game_snapshot(play->game, &snapshot);
    assert_frames(0, 0, "012200");
    game_restore(play->game, &snapshot);
    advance(0);
    assert_frames(0, 0, "012200");
    buffer_free(&snapshot);
}

#define WATER(fields) "map.animate { water = { " fields " } }"
#define STOPPED(before, after) WATER("bob = 1") before " map.animating('water', false) " after

static void the_hash_tells_each_apart(void **state) {
    (void)state;
    const char *scripts[] = {
        "",
        WATER("bob = 1"),
        WATER("bob = 2"),
        WATER("circle = 1"),
        WATER("rotate = 1"),
        WATER("rotate = 2"),
        WATER("scroll = 'up'"),
        WATER("scroll = 'down'"),
        WATER("scroll = 'left'"),
        WATER("scroll = 'right'"),
        WATER("circle = 2"),
        WATER("bob = 1, ticks = 1"),
        WATER("bob = 1, wrap = false"),
        WATER("bob = 1, group = 'a'"),
        WATER("bob = 1, x = 0, y = 0"),
        WATER("bob = 1, x = 0, y = 1"),
        WATER("bob = 1, x = 1, y = 0"),
        WATER("frames = { 1 }"),
        WATER("frames = { 2 }"),
        WATER("frames = { 1 }, ticks = 1"),
        WATER("frames = { 1 }, loop = false"),
        "map.animate { ['set#0'] = { bob = 1, group = 'water' } }",
        "wait(1)" WATER("bob = 1"),
        STOPPED("", ""),
        STOPPED("wait(1)", ""),
        STOPPED("", "wait(1) map.animating('water', true)"),
        "map.palette {}",
        "map.palette({}, 'set')",
        "map.palette 'bar'",
        "map.palette 'donor'",
        "map.palette { 'red' }",
        "map.palette { 'blue' }",
        "map.palette { [2] = 'red' }",
        "map.palette { cycle = { 0, 1 } }",
        "map.palette { cycle = { 0, 2 } }",
        "map.palette { cycle = { 2, 1 } }",
        "map.palette { cycle = { 0, 1, ticks = 1 } }",
        "map.palette { cycle = { 0, 1, group = 'a' } }",
        "actors.spawn {}",
        "actors.spawn { palette = {} }",
        "actors.spawn { palette = { 'red' } }",
    };
    uint64_t hashes[COUNT_OF(scripts)];
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        start(scripts[i]);
        play_ticks(play, 2);
        const Scene *scene = world_scene(&play->game->world);
        hashes[i] = actors_hash(&scene->actors, palettes_hash(scene, tile_animations_hash(scene, 0)));
        for (size_t j = 0; j < i; j++)
            if (hashes[i] == hashes[j]) fail_msg("the hash misses: %s, against: %s", scripts[i], scripts[j]);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(frames_follow_their_lists),
        TEST(pixels_move),
        TEST(a_thing_bobs_out_of_its_cell),
        TEST(a_diamond_scrolls_within_its_outline),
        TEST(a_stopped_group_goes_on_from_where_it_stood),
        TEST(palettes_swap_and_cycle),
        TEST(a_named_palette_comes_before_the_maps),
        TEST(a_snapshot_keeps_them),
        TEST(the_hash_tells_each_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
