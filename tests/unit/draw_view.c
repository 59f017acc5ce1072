// From a world to a draw list: frames between ticks, order, tile flips and culling.
#include "sim_world.h"

#include "draw/cpu/compositor.h"
#include "draw/view.h"
#include "sim/motion.h"

#include <math.h>

static Bare *bare;
static View *view;

static int begin(void **state) {
    (void)state;
    bare = bare_open(simd_supported());
    view = view_create();
    return 0;
}

static int end(void **state) {
    (void)state;
    view_destroy(view);
    bare_close(bare);
    return 0;
}

static const DrawList *frame(double lag) {
    return view_build(view, &bare->world, 0, lag);
}

static Actor *add_actor(double x, double y) {
    Actor *actor = actors_add(bare->scene);
    actor->look.sprite = &BARE_SPRITE;
    motion_jump(bare->scene, actor, (Point){x, y});
    actor->drawn_from = actor->at;
    return actor;
}

static Mark *add_mark(ClockId clock, Mark mark) {
    Picture *picture = &bare->scene->pictures[clock];
    mark.look = look_plain(LAYER_PICTURE);
    mark.look.sprite = &BARE_SPRITE;
    LIST_ADD(bare->world.arena, picture->marks) = mark;
    return &picture->marks.items[picture->marks.count - 1];
}

// The camera follows the first actor, so all are measured from it.
typedef struct Places {
    double followed, still, moving, bullet;
} Places;

static Places places_at(double lag) {
    const DrawList *list = frame(lag);
    assert_int_equal(list->items.count, 4);
    const DrawItem *items = list->items.items;
    const DrawColumn *column = list->columns.items;
    return (Places){items[0].sprite.position.x, items[1].sprite.position.x, items[2].sprite.position.x,
                    column->x[0] - column->dx[0] * column->speed[0] * column->lag + column->offset.x};
}

// Four frames a tick, as on a screen of 240 Hz.
static void expect_even_frames(double speed) {
    Places last = places_at(0);
    for (int i = 0; i < 10 * 4; i++) {
        if (i % 4 == 0) scene_tick(bare->scene);
        Places now = places_at(0.75 - i % 4 * 0.25);
        assert_true(now.followed == last.followed);
        assert_float_equal(now.still - last.still, -80 * speed / 4, 0.01);
        assert_float_equal(now.moving - last.moving, 160 * speed / 4, 0.01);
        assert_float_equal(now.bullet - last.bullet, -240 * speed / 4, 0.01);
        last = now;
    }
}

static void frames_between_ticks_move_evenly(void **state) {
    (void)state;
    bare->world.width = 100000;
    Actor *followed = add_actor(0, 0);
    motion_set_polar(followed, 80, 0);
    camera_follow(bare->scene, 0, followed->handle, 0);
    add_actor(0, 1);
    motion_set_polar(add_actor(0, 2), 240, 0);
    Volley volley = bare_add_kind(bare, false);
    volley.speed = -160;
    bullets_fire(bare->scene, &volley);
    scene_tick(bare->scene);

    static const double SPEEDS[] = {1, 0.5, 0.25, 0.4, 0.75, 0, 0.1, 0.9};
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        scene_set_speed(bare->scene, SPEEDS[i]);
        expect_even_frames(SPEEDS[i]);
        bare->scene->paused = true;
        expect_even_frames(0);
        bare->scene->paused = false;
    }
}

static void the_followed_actor_stands_still_at_any_screen_size(void **state) {
    (void)state;
    Actor *actor = add_actor(0, 0);
    motion_set_velocity(actor, (Point){0.1, -0.7});
    camera_follow(bare->scene, 0, actor->handle, 0);
    for (int odd = 0; odd < 2; odd++) {
        bare->world.width = 320 + odd, bare->world.height = 180 + odd;
        for (int i = 0; i < 900; i++) {
            if (i % 3 == 0) scene_tick(bare->scene);
            Vec2 at = frame(i % 3 / 3.0)->items.items[0].sprite.position;
            assert_true(at.x == 160 + odd && at.y == 90 + odd);
        }
    }
}

static void a_camera_that_was_never_aimed_shows_the_origin(void **state) {
    (void)state;
    bare->world.width = 321;
    add_actor(7, 9);
    Vec2 at = frame(0.5)->items.items[0].sprite.position;
    assert_true(at.x == 7 && at.y == 9);
}

// Each thing's x is the place in which it should be drawn.
static void layers_come_first_then_feet_then_age(void **state) {
    (void)state;
    Handle gone = add_actor(99, 0)->handle;
    add_actor(8, 10)->look.layer = LAYER_BULLETS + 1;
    add_actor(5, 45)->look.scale = 3;
    add_actor(2, 50);
    actors_remove(bare->scene, actors_find(&bare->scene->actors, gone));
    add_actor(3, 50); // in the first slot
    add_actor(4, 51);
    add_actor(1, 20);
    add_actor(0, 99)->look.layer = -0.5;
    add_actor(99, 5)->visible = false;
    add_mark(CLOCK_ALWAYS, (Mark){MARK_SPRITE, .at = {11, 0}});
    add_mark(CLOCK_WORLD, (Mark){MARK_SPRITE, .at = {9, 50}});
    add_mark(CLOCK_WORLD, (Mark){MARK_SPRITE, .at = {10, 0}});
    add_mark(CLOCK_WORLD, (Mark){MARK_SPRITE, .at = {6, 0}})->look.layer = LAYER_ACTORS;
    Volley volley = bare_add_kind(bare, false);
    volley.at.x = 7;
    bullets_fire(bare->scene, &volley);

    const DrawList *list = frame(0);
    assert_int_equal(list->items.count, 12);
    LIST_EACH (item, list->items)
        assert_int_equal(item->kind == DRAW_COLUMN ? list->columns.items[0].x[0] : item->sprite.position.x,
                         item - list->items.items);
}

static const Tileset TILESET = {.name = "tiles"};

// Tiled swaps x and y first, then flips across, then down. The tile then stands on its cell's bottom left corner.
static void tiles_flip_as_in_tiled(void **state) {
    (void)state;
    enum { WIDE = 3, HIGH = 2, CELL = 4 };
    uint32_t texels[WIDE * HIGH];
    for (uint32_t i = 0; i < WIDE * HIGH; i++) texels[i] = COLOR_BLACK + 1 + i;
    Image image = {texels, WIDE, HIGH, .key = 0};
    Tile tile = {&TILESET, .region = {&image, 0, 0, WIDE, HIGH}, .size = {WIDE, HIGH}};
    Map *map = bare_add_map(bare, (Lattice){ORTHOGONAL, CELL, CELL, .side = 0}, 1, 1);
    bare->world.width = bare->world.height = CELL;
    Compositor *compositor = compositor_create(NULL, simd_supported());
    for (uint32_t flips = 0; flips < 8; flips++) {
        uint32_t gid = flips << 29;
        bare_set_tiles(map, map->cells, &tile, gid, LAYER_MAP);
        const Image *drawn = compositor_draw(compositor, frame(0));
        bool swapped = gid & GID_FLIP_DIAGONAL;
        int width = swapped ? HIGH : WIDE, height = swapped ? WIDE : HIGH;
        for (int i = 0; i < WIDE * HIGH; i++) {
            int x = swapped ? i / WIDE : i % WIDE, y = swapped ? i % WIDE : i / WIDE;
            if (gid & GID_FLIP_X) x = width - 1 - x;
            if (gid & GID_FLIP_Y) y = height - 1 - y;
            assert_int_equal(drawn->pixels[(CELL - height + y) * drawn->width + x], texels[i]);
        }
    }
    compositor_destroy(compositor);
}

static void only_the_tiles_in_view_are_listed(void **state) {
    (void)state;
    enum { SIDE = 256 };
    Tile tile = {&TILESET, .region = bare_frame, .size = {8, 8}};
    Map *map = bare_add_map(bare, (Lattice){ORTHOGONAL, 8, 8, .side = 0}, SIDE, SIDE);
    bare_set_tiles(map, map->cells, &tile, 0, LAYER_MAP);
    bare_set_tiles(map, map->cells, &tile, 0, LAYER_MAP_ABOVE);
    map->layers.items[1].visible = false;
    for (int left = 0; left + 320 <= SIDE * 8; left += 27) {
        camera_move_to(bare->scene, 0, (Point){left + 160, left + 90});
        int columns = (left + 319) / 8 - left / 8 + 1, rows = (left + 179) / 8 - left / 8 + 1;
        assert_in_range(frame(0)->items.count, 1, (columns + 2) * (rows + 2));
    }
}

static void things_off_the_screen_are_not_listed(void **state) {
    (void)state;
    static const Point PLACES[] = {{-30, 90}, {350, 90}, {160, -30}, {160, 210}, {1e9, -1e9}};
    Picture *picture = &bare->scene->pictures[CLOCK_WORLD];
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        Handle actor = add_actor(PLACES[i].x, PLACES[i].y)->handle;
        for (int j = 0; j < 3; j++) LIST_ADD(bare->world.arena, picture->points) = (Point){j * 5, j % 2 * 9};
        for (int kind = MARK_SPRITE; kind <= MARK_POLYGON; kind++) {
            Mark mark = {(uint8_t)kind, .on = actor, .size = {9, 9},
                         .outline = 1,  .count = 3,  .clip = {0, 0, 320, 180}};
            add_mark(CLOCK_WORLD, mark);
            add_mark(CLOCK_WORLD, mark)->clipped = true;
        }
    }
    assert_int_equal(frame(0)->items.count, 0);
    camera_move_to(bare->scene, 0, PLACES[4]);
    assert_true(frame(0)->items.count > 10);
}

int main(void) {
#define VIEW_TEST(test) cmocka_unit_test_setup_teardown(test, begin, end)
    const struct CMUnitTest tests[] = {
        VIEW_TEST(frames_between_ticks_move_evenly),
        VIEW_TEST(the_followed_actor_stands_still_at_any_screen_size),
        VIEW_TEST(a_camera_that_was_never_aimed_shows_the_origin),
        VIEW_TEST(layers_come_first_then_feet_then_age),
        VIEW_TEST(tiles_flip_as_in_tiled),
        VIEW_TEST(only_the_tiles_in_view_are_listed),
        VIEW_TEST(things_off_the_screen_are_not_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
