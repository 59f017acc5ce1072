// Sliding along walls.
#include "sim_world.h"

#include "base/random.h"
#include "sim/slide.h"

#include <math.h>

enum { COLUMNS = 20, ROWS = 15, WIDTH = 16, HEIGHT = 12 };

static const Tile WALL = {.ground.flags = GROUND_SOLID}, FLOOR = {.key = 1};

static Box moved(Box box, double x, double y) {
    return (Box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

// By more than `rounding`.
static bool in_wall(const Map *map, Box box, double rounding) {
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            Box cell = box_around((Point){(x + 0.5) * WIDTH, (y + 0.5) * HEIGHT}, WIDTH / 2.0 - rounding,
                                  HEIGHT / 2.0 - rounding);
            if ((map_ground(map, (Cell){x, y}).flags & GROUND_SOLID) && box_overlaps(box, cell)) return true;
        }
    }
    return false;
}

// Along `way`, the box passes through no wall, and stops short only at one.
static Box check_leg(const Map *map, Box box, Point way, double wanted, double taken) {
    Box end = moved(box, way.x * taken, way.y * taken);
    assert_false(in_wall(map, box_union(box, end), 1e-5));
    assert_true(taken > MIN(wanted, 0) - 1e-5 && taken < MAX(wanted, 0) + 1e-5);
    double nudge = copysign(1e-3, wanted);
    if (taken != wanted) assert_true(in_wall(map, moved(end, way.x * nudge, way.y * nudge), 1e-7));
    return end;
}

static double random_step(Random *random) {
    static const double LONGEST[] = {0, 1e-6, 1.5, 1.5, 20, 20, 400};
    double step = LONGEST[random_between(random, 0, COUNT_OF(LONGEST) - 1)];
    step *= 2 * random_unit(random) - 1;
    return random_unit(random) < 0.3 ? round(step) : step;
}

static void never_enters_a_wall_and_never_sticks(void **state) {
    (void)state;
    Random random = random_seeded(1);
    Bare *bare = bare_open(SIMD_BASELINE);
    Map *map = bare_add_map(bare, (Lattice){ORTHOGONAL, WIDTH, HEIGHT, .side = 0}, COLUMNS, ROWS);
    int stops = 0;
    for (int walk = 0; walk < 300; walk++) {
        CELLS_EACH (cell, map->cells)
            bare_set_tiles(map, (CellRect){cell.x, cell.y, 1, 1}, random_unit(&random) < 0.2 ? &WALL : &FLOOR, 0, 0);
        double size = walk % 2 ? 1 : 0.05 + 1.5 * random_unit(&random);
        Box box = moved((Box){0, 0, WIDTH * size, HEIGHT * size}, 10 * WIDTH, 7 * HEIGHT);
        for (int i = 0; i < 100 && !(i == 0 && in_wall(map, box, 1e-7)); i++) {
            Point step = {random_step(&random), 0};
            step.y = random_step(&random);
            Point taken = map_slide(map, box, step);
            box = check_leg(map, box, (Point){1, 0}, step.x, taken.x);
            box = check_leg(map, box, (Point){0, 1}, step.y, taken.y);
            stops += taken.x != step.x || taken.y != step.y;
        }
    }
    assert_true(stops > 500);
    bare_close(bare);
}

// In a room of 3x3 cells with a wall on the right.
static Point slide_in_room(Box box, Point step) {
    Bare *bare = bare_open(SIMD_BASELINE);
    Map *map = bare_add_map(bare, (Lattice){ORTHOGONAL, 16, 16, .side = 0}, 3, 3);
    bare_set_tiles(map, (CellRect){2, 0, 1, 3}, &WALL, 0, 0);
    step = map_slide(map, box, step);
    bare_close(bare);
    return step;
}

static void a_box_inside_a_wall_can_leave(void **state) {
    (void)state;
    assert_true(slide_in_room((Box){34, 2, 40, 8}, (Point){-20, 0}).x == -20);
}

static void the_longest_step_stops_at_the_first_wall(void **state) {
    (void)state;
    assert_true(slide_in_room((Box){-1e8, 2, -1e8 + 4, 8}, (Point){WORLD_EXTENT, 0}).x == 1e8 + 28);
}

static void a_point_does_not_slip_between_two_cells(void **state) {
    (void)state;
    assert_true(slide_in_room((Box){8, 16, 8, 16}, (Point){100, 0}).x == 24);
    assert_true(slide_in_room((Box){32, 8, 32, 8}, (Point){1, 30}).y == 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(never_enters_a_wall_and_never_sticks),
        cmocka_unit_test(a_box_inside_a_wall_can_leave),
        cmocka_unit_test(the_longest_step_stops_at_the_first_wall),
        cmocka_unit_test(a_point_does_not_slip_between_two_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
