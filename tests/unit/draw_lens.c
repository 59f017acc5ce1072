// Zoomed and scrolling frames, pixel by pixel: no seams, no shimmer and no jitter.
#include "sim_world.h"

#include "draw/cpu/compositor.h"
#include "draw/view.h"
#include "sim/motion.h"

#include <math.h>

enum { WIDE = 96, HIGH = 55, TILE_KINDS = 7, MOST_TEXELS = 16 * 16, CELLS = 160 };
static const Color HERO_MARK = 0xffff0000; // no tile has any red

static Bare *bare;
static View *view;
static Compositor *compositor;
static Random chance;

static struct {
    uint32_t texels[MOST_TEXELS];
    Image image;
    Tile tile;
} kinds[TILE_KINDS];

static const Tileset TILESET;
static uint32_t hero_texels[7 * 6];
static const Image HERO_IMAGE = {hero_texels, .width = 7, .height = 6};
static Region hero_frame = {&HERO_IMAGE, 0, 0, 7, 6};
static const Sprite HERO = {.width = 7, .height = 6, .frames = &hero_frame, .frame_count = 1};

static int begin(void **state) {
    (void)state;
    bare = bare_open(simd_supported());
    bare->world.width = WIDE, bare->world.height = HIGH;
    view = view_create();
    compositor = compositor_create(NULL, simd_supported());
    chance = random_seeded(3);
    for (uint32_t i = 0; i < COUNT_OF(hero_texels); i++) hero_texels[i] = HERO_MARK + i;
    return 0;
}

static int end(void **state) {
    (void)state;
    compositor_destroy(compositor);
    view_destroy(view);
    bare_close(bare);
    return 0;
}

static double between(double low, double high) {
    return low + (high - low) * random_unit(&chance);
}

static int kind_at(Cell cell) {
    return (cell.x + 3 * cell.y) % TILE_KINDS;
}

// A texel tells its tile's kind and its own place.
static Color texel_of(int kind, int x, int y) {
    return COLOR_BLACK | (Color)(kind + 1) << 8 | (Color)(y * 16 + x);
}

// Each tile has exactly the pixels of its cell, so that any seam shows the background.
static const Map *lay_map(Lattice lattice) {
    Map *map = bare_add_map(bare, lattice, CELLS, CELLS);
    map->level_height = 0;
    Cell sample = {4, 4};
    Point corner = lattice_corner(&lattice, sample);
    int width = lattice.tile_width, height = lattice.tile_height;
    for (int kind = 0; kind < TILE_KINDS; kind++) {
        for (int i = 0; i < width * height; i++) {
            int x = i % width, y = i / width;
            Cell owner = lattice_cell_at(&lattice, (Point){corner.x + x + 0.5, corner.y + y + 0.5});
            kinds[kind].texels[i] = owner.x == sample.x && owner.y == sample.y ? texel_of(kind, x, y) : 0;
        }
        kinds[kind].image = (Image){kinds[kind].texels, .width = width, .height = height};
        kinds[kind].tile =
            (Tile){&TILESET, .region = {&kinds[kind].image, 0, 0, width, height}, .size = {width, height}};
    }
    CELLS_EACH (cell, map->cells)
        bare_set_tiles(map, (CellRect){cell.x, cell.y, 1, 1}, &kinds[kind_at(cell)].tile, 0, LAYER_MAP);
    return map;
}

static const Map *lay_squares(void) {
    return lay_map((Lattice){ORTHOGONAL, .tile_width = 16, .tile_height = 15});
}

static const Image *draw(double lag) {
    return compositor_draw(compositor, view_build(view, &bare->world, 0, lag));
}

static void tick(void) {
    scene_tick(bare->scene);
    bare->world.ticks++;
}

static void zoom_to(double zoom) {
    camera_zoom_to(bare->scene, 0, zoom, (CameraTiming){0});
}

// What the map has at the point of the world that camera_to_world names. As that is fixed to the world, a frame that
// agrees with it everywhere has no seam, and is the last frame moved by whole pixels.
static void expect_the_world(const Map *map) {
    const Image *drawn = draw(0);
    for (int i = 0; i < WIDE * HIGH; i++) {
        int x = i % WIDE, y = i / WIDE;
        Point at = camera_to_world(bare->scene, 0, (Point){x + 0.5, y + 0.5});
        at = (Point){floor(at.x) + 0.5, floor(at.y) + 0.5};
        Cell cell = lattice_cell_at(&map->lattice, at);
        Point within = point_minus(at, lattice_corner(&map->lattice, cell));
        Color wanted =
            cells_hold(map->cells, cell) ? texel_of(kind_at(cell), (int)within.x, (int)within.y) : COLOR_BLACK;
        if (drawn->pixels[y * drawn->width + x] != wanted)
            fail_msg("at zoom %g, pixel %d, %d is %08x, not %08x", camera_zoom(bare->scene, 0), x, y,
                     drawn->pixels[y * drawn->width + x], wanted);
    }
}

static double some_zoom(int round) {
    static const double USUAL[] = {1, 2, 3, 0.5, 1.5, 0.75, 1.25, 1.1, 1.0 / 3, 2.5, 1.0 / 16, 64};
    return round < (int)COUNT_OF(USUAL) ? USUAL[round] : maths_pow(2, between(-2, 3));
}

static void every_pixel_shows_its_point_of_the_world(void **state) {
    (void)state;
    static const Lattice LATTICES[] = {{ORTHOGONAL, .tile_width = 16, .tile_height = 15},
                                       {ISOMETRIC, .tile_width = 16, .tile_height = 8},
                                       {STAGGERED, .tile_width = 16, .tile_height = 8}};
    for (size_t i = 0; i < COUNT_OF(LATTICES); i++) {
        const Map *map = lay_map(LATTICES[i]);
        for (int round = 0; round < 200; round++) {
            zoom_to(some_zoom(round / 4));
            double x = between(map->bounds.left - 200, map->bounds.right + 200);
            camera_move_to(bare->scene, 0, (Point){x, between(map->bounds.top - 200, map->bounds.bottom + 200)});
            expect_the_world(map);
        }
    }
}

static void nothing_past_the_map_shows_even_in_a_shake(void **state) {
    (void)state;
    lay_squares();
    int moved = 0;
    for (int round = 0; round < 300; round++) {
        zoom_to(some_zoom(round));
        camera_move_to(bare->scene, 0, (Point){round % 2 * 9999, round / 2 % 2 * 9999});
        screen_shake(&bare->world, (Point){0, 0}, (Transition){0});
        Color still = draw(0)->pixels[0];
        screen_shake(&bare->world, (Point){9, 9}, (Transition){0, INFINITY, 0});
        tick();
        const Image *drawn = draw(between(0, 1));
        moved += drawn->pixels[0] != still;
        for (int i = 0; i < WIDE * HIGH; i++) assert_int_not_equal(drawn->pixels[i], COLOR_BLACK);
    }
    assert_true(moved > 200);
}

static Actor *add_hero(Point velocity) {
    Actor *hero = actors_add(bare->scene);
    hero->look.sprite = &HERO;
    hero->flying = true;
    motion_jump(bare->scene, hero, (Point){1200.3, 1200.6});
    motion_set_velocity(hero, velocity);
    return hero;
}

// Of where the hero's pixels are, and what they are.
static uint64_t hero_print(double lag) {
    const Image *drawn = draw(lag);
    uint64_t print = 0;
    for (int i = 0; i < WIDE * HIGH; i++)
        if (drawn->pixels[i] >= HERO_MARK) print = HASH_WORDS(print, (uint64_t)i, drawn->pixels[i]);
    assert_true(print != 0);
    return print;
}

static void expect_a_still_hero(void) {
    uint64_t first = hero_print(0);
    for (int frame = 0; frame < 60; frame++) {
        if (frame % 3 == 0) tick();
        assert_int_equal(hero_print(between(0, 1)), first);
    }
}

static void a_followed_actor_keeps_its_pixels(void **state) {
    (void)state;
    lay_squares();
    for (int round = 0; round < 60; round++) {
        if (round == 10 || round == 11) continue; // too small to see, and too large to fit
        zoom_to(MIN(some_zoom(round), 4));
        Actor *hero = add_hero(round % 2 ? (Point){1.5, -0.5} : (Point){between(-1, 1), 0.3});
        camera_follow(bare->scene, 0, hero->handle, round % 3 ? 0 : 3);
        bare->scene->cameras[0].dead_zone = round % 4 == 1 ? (Point){3.3, 1.7} : (Point){0, 0};
        bare->scene->cameras[0].offset = round % 5 ? (Point){0, 0} : (Point){2.2, -0.4};
        Poster hat = {.look = look_plain(1), .at = {0, -3}, .on = hero->handle, .in_world = true, .visible = true};
        hat.look.sprite = &HERO;
        posters_add(bare->scene, hat);
        for (int i = 0; i < 150; i++) tick();
        expect_a_still_hero();
        actors_remove(bare->scene, hero);
    }
}

static void a_carried_actor_keeps_its_pixels(void **state) {
    (void)state;
    Actor *hero = add_hero((Point){0, 0});
    motion_set_control(bare->scene, hero, 1);
    for (int round = 0; round < 10; round++) {
        zoom_to(some_zoom(round));
        camera_move_to(bare->scene, 0, point_along(hero->at, (Point){1.37, 2.81}, 1));
        camera_scroll(bare->scene, 0, (Point){between(-2, 2), -0.5}, KEEP_CARRY);
        tick();
        expect_a_still_hero();
    }
}

// While the camera gathers speed and then settles, the ground and the actor should each move one way.
static void smoothing_does_not_flicker(void **state) {
    (void)state;
    int back = 0, back_if_rounded_apart = 0;
    for (int round = 0; round < 200; round++) {
        zoom_to(some_zoom(round));
        Actor *hero = add_hero((Point){0, 0});
        camera_follow(bare->scene, 0, hero->handle, 0);
        tick();
        camera_follow(bare->scene, 0, hero->handle, between(1, 20));
        double ground = -INFINITY, place = 0, plain_place = 0, speed = between(0.2, 3);
        for (int frame = 0; frame < 800; frame++) {
            bool walking = frame < 400;
            motion_set_velocity(hero, (Point){walking ? speed : 0, 0});
            if (frame % 4 == 0) tick();
            double lag = 0.75 - frame % 4 * 0.25;
            Lens lens = camera_lens(bare->scene, 0, lag, lag);
            double actor = floor(actor_shown_at(bare->scene, hero, lag).x * lens.zoom + 0.5),
                   now = actor - lens.corner.x;
            double plain = actor - floor(camera_center(bare->scene, 0, lag).x * lens.zoom + 0.5);
            back_if_rounded_apart += frame && (walking ? plain < plain_place : plain > plain_place);
            back += lens.corner.x < ground || (frame && (walking ? now < place : now > place));
            ground = lens.corner.x, place = now, plain_place = plain;
        }
        actors_remove(bare->scene, hero);
    }
    assert_in_range(back * 200, 0, back_if_rounded_apart);
}

static void pans_and_pictures_are_drawn_between_ticks(void **state) {
    (void)state;
    Scene *scene = bare->scene;
    Poster *poster = posters_add(scene, (Poster){.look = look_plain(1), .pivot = {0.5, 0.5}, .visible = true});
    poster->look.sprite = &HERO;
    tick();
    Camera before = scene->cameras[0];
    camera_move_to(scene, 0, (Point){WIDE / 2.0 + 400, 0});
    camera_pan(scene, 0, &before, (CameraTiming){{0, 10, 0}, CLOCK_WORLD});
    tick();
    poster_will_move(scene, poster, CLOCK_WORLD);
    poster->at.x = 40, poster->look.scale = 5;
    assert_true(camera_lens(scene, 0, 0.25, 0.25).corner.x == 30);
    const DrawSprite *sprite = &view_build(view, &bare->world, 0, 0.25)->items.items[0].sprite;
    assert_true(sprite->position.x == 30 && sprite->scale.x == 4);
    tick();
    assert_true(view_build(view, &bare->world, 0, 0.25)->items.items[0].sprite.position.x == 40);
}

int main(void) {
#define LENS_TEST(test) cmocka_unit_test_setup_teardown(test, begin, end)
    const struct CMUnitTest tests[] = {
        LENS_TEST(every_pixel_shows_its_point_of_the_world),
        LENS_TEST(nothing_past_the_map_shows_even_in_a_shake),
        LENS_TEST(a_followed_actor_keeps_its_pixels),
        LENS_TEST(a_carried_actor_keeps_its_pixels),
        LENS_TEST(smoothing_does_not_flicker),
        LENS_TEST(pans_and_pictures_are_drawn_between_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
