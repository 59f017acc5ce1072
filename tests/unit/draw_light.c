// Light and weather in the picture: it agrees with the simulation, owes nothing to caches, and moves smoothly.
#include "sim_world.h"

#include "draw/cpu/compositor.h"
#include "draw/view.h"
#include "sim/beam.h"
#include "sim/motion.h"

enum { WIDTH = 160, HEIGHT = 120 };

static Bare *bare;
static View *view;
static Compositor *compositor;

static int begin(void **state) {
    (void)state;
    bare = bare_open(simd_supported());
    bare->world.width = WIDTH, bare->world.height = HEIGHT;
    bare->scene->background = COLOR_WHITE;
    view = view_create();
    compositor = compositor_create(NULL, simd_supported());
    return 0;
}

static int end(void **state) {
    (void)state;
    compositor_destroy(compositor);
    view_destroy(view);
    bare_close(bare);
    return 0;
}

typedef struct Shot {
    uint8_t red[HEIGHT][WIDTH];
} Shot;

static Shot shoot(double lag) {
    Shot shot;
    const Image *image = compositor_draw(compositor, view_build(view, &bare->world, 0, lag));
    for (int i = 0; i < WIDTH * HEIGHT; i++) shot.red[i / WIDTH][i % WIDTH] = (uint8_t)(image->pixels[i] >> 16);
    return shot;
}

static bool alike(const Shot *a, const Shot *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

// Of the world, at the screen's top left corner.
static Point origin(void) {
    Box box = camera_view(bare->scene, 0, 0);
    return (Point){floor(box.left + 0.5), floor(box.top + 0.5)};
}

static Light *add_light(Point at, double radius) {
    Light light = light_plain();
    light.at = at, light.radius = radius, light.color = COLOR_WHITE, light.glow = 0;
    lights_fix_ambient(bare->scene, COLOR_BLACK, 0);
    return lights_add(bare->scene, light);
}

static Point add_maze(Lattice lattice, Random *random) {
    Map *map = bare_add_map(bare, lattice, 60, 60);
    CELLS_EACH (cell, map->cells)
        if (random_unit(random) < 0.12) bare_set_number(map, cell, "opaque", 1);
    Point middle = lattice_center(&map->lattice, (Cell){30, 30});
    camera_move_to(bare->scene, 0, (Point){floor(middle.x), floor(middle.y)});
    scene_tick(bare->scene);
    return middle;
}

// A pixel on the edge of a shadow or a wall may be anything between its neighbours.
static bool is_plain_floor(const Beam *beam, Point place) {
    for (int i = 0; i < 25; i++) {
        Point near = {place.x + (i % 5 - 2) * 0.4, place.y + (i - i % 5 - 10) * 0.08};
        if (map_ground(beam->map, lattice_cell_at(&beam->map->lattice, near)).opacity) return false;
        if (beam_reaches(beam, near) != beam_reaches(beam, place)) return false;
    }
    return true;
}

static void the_picture_agrees_with_the_simulation(void **state) {
    (void)state;
    static const Lattice LATTICES[] = {
        {ORTHOGONAL, 16, 12, .side = 0},
        {ISOMETRIC, 32, 16, .origin_x = 960},
        {STAGGERED, 32, 16, .stagger_even = true},
        {STAGGERED, 20, 20, .stagger_x = true},
        {HEXAGONAL, 14, 16, .side = 8},
        {HEXAGONAL, 16, 14, 8, .stagger_x = true},
    };
    Random random = random_seeded(3);
    for (size_t round = 0; round < 4 * COUNT_OF(LATTICES); round++) {
        Point at = add_maze(LATTICES[round % COUNT_OF(LATTICES)], &random), corner = origin();
        at.x += (double)random_between(&random, -20, 20);
        at.y += (double)random_between(&random, -20, 20);
        Light *light = add_light(at, 90);
        light->cone = round % 5 ? 360 : 200;
        Beam beam = beam_of(bare->scene, light, 0);
        Shot shot = shoot(0);
        int wrong = 0, lit = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i += 7) {
            int x = i % WIDTH, y = i / WIDTH;
            Point place = {corner.x + x + 0.5, corner.y + y + 0.5};
            lit += shot.red[y][x] > 0;
            wrong += fabs(shot.red[y][x] - 255 * lights_at(bare->scene, place)) > 3 && is_plain_floor(&beam, place);
        }
        assert_int_equal(wrong, 0);
        assert_true(lit > 20);
        lights_remove(bare->scene, light);
    }
}

static void a_wall_is_lit_on_its_face_and_dark_behind(void **state) {
    (void)state;
    Map *map = bare_add_map(bare, (Lattice){ORTHOGONAL, 20, 20, .side = 0}, 8, 6);
    CELLS_EACH (cell, ((CellRect){3, 0, 2, 6})) bare_set_number(map, cell, "opaque", 1);
    add_light((Point){40, 60}, 400);
    scene_tick(bare->scene);
    Shot shot = shoot(0);
    for (int y = 0; y < HEIGHT; y++) {
        assert_in_range(shot.red[y][62], 230, 255);
        assert_int_equal(shot.red[y][90], 0);
        assert_int_equal(shot.red[y][101], 0);
    }
}

static void light_lies_on_the_ground_as_that_is_drawn(void **state) {
    (void)state;
    Map *map = bare_add_map(bare, (Lattice){ORTHOGONAL, 20, 20, .side = 0}, 20, 20);
    map->level_height = 10;
    CELLS_EACH (cell, ((CellRect){0, 11, 20, 2})) bare_set_number(map, cell, "elevation", 1);
    camera_move_to(bare->scene, 0, (Point){200, 220});
    Light *light = add_light((Point){200, 200}, 400);
    scene_tick(bare->scene);
    int edge = 220 - (int)origin().y;
    // From behind the ridge, its top is lit from 10 pixels above its footprint, and its front is dark.
    Shot shot = shoot(0);
    assert_true(shot.red[edge - 11][80] > 240 && shot.red[edge + 11][80] == 0 && shot.red[edge + 35][80] == 0);
    light->at.y = 275;
    light_index(bare->scene, light);
    shot = shoot(0);
    assert_true(shot.red[edge + 31][80] > 240 && shot.red[edge + 9][80] == 0);
}

static void neither_caches_nor_motion_change_a_pixel(void **state) {
    (void)state;
    Random random = random_seeded(4);
    Point middle = add_maze((Lattice){ISOMETRIC, 32, 16, .origin_x = 960}, &random);
    for (int i = 0; i < 6; i++) add_light(point_along(middle, (Point){13, 5}, i - 3), 40 + 5 * i)->flicker = 0.5;
    sky_change(&bare->world.calendar.sky, spell_plain(WEATHER_SNOW), 0, false);
    for (int tick = 0; tick < 40; tick++) {
        Cell cell = {(int)random_between(&random, 27, 33), 27 + tick % 7};
        bare_set_number(bare->scene->map, cell, "elevation", tick % 3 - 1);
        Light *light = &bare->scene->lights.slots.items[tick % 6];
        light->at.x += 0.7;
        light_index(bare->scene, light);
        scene_tick(bare->scene);
        Shot cached = shoot(0);
        light->moved = (Point){0, 0};
        view_drop_caches(view);
        Shot fresh = shoot(0);
        assert_true(alike(&cached, &fresh));
    }
}

static void lights_glide_between_ticks(void **state) {
    (void)state;
    Actor *actor = actors_add(bare->scene);
    motion_jump(bare->scene, actor, (Point){20, 30});
    motion_set_polar(actor, 20, 0);
    add_light((Point){0, 0}, 4)->on = actor->handle;
    Light *loose = add_light((Point){20, 90}, 4);
    scene_tick(bare->scene);
    loose->at.x = 40;
    light_index(bare->scene, loose);
    scene_tick(bare->scene);
    for (int quarter = 0; quarter < 4; quarter++) {
        Shot shot = shoot(quarter / 4.0);
        assert_true(shot.red[30][60 - 5 * quarter] > 200 && shot.red[90][40 - 5 * quarter] > 200);
    }
}

static void weather_is_fixed_to_the_world_and_moves_between_ticks(void **state) {
    (void)state;
    bare->scene->background = COLOR_BLACK;
    for (WeatherKind kind = WEATHER_RAIN; WEATHER_NAMES[kind]; kind++) {
        sky_change(&bare->world.calendar.sky, spell_plain(kind), 0, false);
        bare->world.calendar.sky.spells->wind = 2;
        camera_move_to(bare->scene, 0, (Point){-1000, 30});
        scene_tick(bare->scene);
        Shot before = shoot(0);
        scene_tick(bare->scene);
        Shot whole_lag = shoot(1), half_lag = shoot(0.5), now = shoot(0);
        assert_true(alike(&before, &whole_lag) && !alike(&half_lag, &before) && !alike(&half_lag, &now));
        camera_move_to(bare->scene, 0, (Point){-1000 + 70, 30 + 9});
        Shot scrolled = shoot(0);
        for (int y = 9; y < HEIGHT; y++) assert_memory_equal(&now.red[y][70], scrolled.red[y - 9], WIDTH - 70);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_picture_agrees_with_the_simulation, begin, end),
        cmocka_unit_test_setup_teardown(a_wall_is_lit_on_its_face_and_dark_behind, begin, end),
        cmocka_unit_test_setup_teardown(light_lies_on_the_ground_as_that_is_drawn, begin, end),
        cmocka_unit_test_setup_teardown(neither_caches_nor_motion_change_a_pixel, begin, end),
        cmocka_unit_test_setup_teardown(lights_glide_between_ticks, begin, end),
        cmocka_unit_test_setup_teardown(weather_is_fixed_to_the_world_and_moves_between_ticks, begin, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
