// Walls, held against a plain search of every cell on random maps of each orientation.
#include "sim_world.h"

#include "content/placement.h"
#include "sim/areas.h"
#include "sim/body.h"
#include "sim/crossing.h"
#include "sim/motion.h"
#include "sim/occupancy.h"
#include "sim/squares.h"

enum { SIDE = 10, ORTHOGONAL_MAP = 0 };
static const Lattice LATTICES[] = {
    {ORTHOGONAL, 16, 12, .side = 0},           {ISOMETRIC, 32, 16, .side = 0},
    {STAGGERED, 32, 16, .stagger_even = true}, {STAGGERED, 24, 24, .stagger_x = true},
    {HEXAGONAL, 28, 32, .side = 16},           {HEXAGONAL, 32, 28, .side = 16, .stagger_x = true, .stagger_even = true},
};

static const Point ARROW[] = {{0, 16}, {20, -3}, {14, 16}, {9, 11}}, SLOPE[] = {{0, 12}, {16, 0}, {16, 12}};
static const Outline OUTLINES[] = {{ARROW, 4, true}, {SLOPE, 3, true}, {ARROW, 3, false}};
#define SHAPED(outline)                                                                                                \
    {                                                                                                                  \
        .key = 2 + (outline), .region = {NULL, 0, 0, 16, 12}, .size = {16, 12}, .ground.flags = GROUND_SHAPED,         \
        .shapes = &OUTLINES[outline], .shape_count = 1                                                                 \
    }
static const Tile WALL = {.ground.flags = GROUND_SOLID}, SHAPES[] = {SHAPED(0), SHAPED(1), SHAPED(2)};

static Figure figure_of(Box box, double inset) {
    return (Figure){
        box_center(box), {{(box.right - box.left) / 2 - inset, 0}, {0, (box.bottom - box.top) / 2 - inset}}, 0};
}

static bool meets(const Figure *figure, Outline outline) {
    Figure parts[3 * LATTICE_MAX_SIDES];
    int count = areas_of_outline(outline, parts);
    while (count && !figures_meet(figure, (Point){0, 0}, &parts[count - 1])) count--;
    return count > 0;
}

// Whether the box, less `inset`, overlaps a wall, a cliff, or if it is `bounded` a cell off the map.
static bool in_wall(const Map *map, Box box, double inset, bool bounded) {
    const Lattice *lattice = &map->lattice;
    Figure figure = figure_of(box, inset);
    CellRect near = lattice_cover(lattice, box_grown(box, 12));
    CELLS_EACH (cell, near) {
        Point points[LATTICE_MAX_SIDES];
        int sides = lattice_outline(lattice, points);
        for (int i = 0; i < sides; i++) points[i] = point_along(points[i], lattice_center(lattice, cell), 1);
        bool solid = cells_hold(map->cells, cell) ? map_ground(map, cell).flags & GROUND_SOLID : bounded;
        if (solid && meets(&figure, (Outline){points, sides, true})) return true;
        for (int i = 0; i < sides; i++)
            if (!crossing_is_open(map, cell, i, 0) &&
                meets(&figure, (Outline){(Point[]){points[i], points[(i + 1) % sides]}, 2, false}))
                return true;
        STACK_EACH (walk, map, cell) {
            const Tile *tile = walk.item.tile;
            if (!tile || !tile->shape_count) continue;
            Placement placed = placement_in_cell(lattice, lattice_corner(lattice, cell), tile->region, tile->size,
                                                 tile->offset, walk.item.flips);
            for (int i = 0; i < tile->shapes->count; i++)
                points[i] = placement_apply(&placed, tile->region, tile->shapes->points[i]);
            if (meets(&figure, (Outline){points, tile->shapes->count, tile->shapes->closed})) return true;
        }
    }
    return false;
}

static Map *add_random_map(Bare *bare, Lattice lattice, Random *random, bool heights) {
    Map *map = bare_add_map(bare, lattice, SIDE, SIDE);
    CELLS_EACH (cell, map->cells) {
        int roll = (int)random_between(random, 0, 24);
        uint32_t flips = (uint32_t)random_between(random, 0, 15) * GID_TURN_120;
        if (roll < 6) bare_set_tiles(map, (CellRect){cell.x, cell.y, 1, 1}, roll < 3 ? &SHAPES[roll] : &WALL, flips, 0);
        if (roll > 22 && heights) bare_set_number(map, cell, "elevation", 1);
    }
    return map;
}

static Actor *add_walker(Scene *scene, Box body, Point at) {
    Actor *actor = actors_add(scene);
    actor->has_body = true;
    actor->body = body;
    body_changed(scene, actor);
    motion_jump(scene, actor, at);
    return actor;
}

static Box box_of(const Actor *actor) {
    return box_at(actor->body, actor->at);
}

static Actor *add_random_walker(Scene *scene, Random *random) {
    double width = 0.1 + 8 * random_unit(random), height = 0.1 + 6 * random_unit(random);
    Actor *actor =
        add_walker(scene, random_unit(random) < 0.3 ? (Box){-8, -6, 8, 6} : box_around((Point){0, 0}, width, height),
                   (Point){0, 0});
    do {
        int x = (int)random_between(random, 0, SIDE - 1);
        motion_place(scene, actor, (Cell){x, (int)random_between(random, 0, SIDE - 1)});
    } while (in_wall(scene->map, box_of(actor), 1e-9, true));
    return actor;
}

static Point random_step(Random *random) {
    static const double LONGEST[] = {0, 1e-5, 1.5, 1.5, 1.5, 20, 20, 400};
    double parts[2];
    for (int i = 0; i < 2; i++) {
        parts[i] = LONGEST[random_between(random, 0, COUNT_OF(LONGEST) - 1)];
        parts[i] *= 2 * random_unit(random) - 1;
        if (random_unit(random) < 0.3) parts[i] = round(parts[i]);
    }
    return (Point){parts[0], parts[1]};
}

static void no_walker_enters_a_wall_or_stops_without_one(void **state) {
    (void)state;
    Bare *bare = bare_open(SIMD_BASELINE);
    Scene *scene = bare->scene;
    Random random = random_seeded(1);
    int stops = 0;
    for (int walk = 0; walk < 120; walk++) {
        const Map *map = add_random_map(bare, LATTICES[walk % COUNT_OF(LATTICES)], &random, true);
        Actor *actor = add_random_walker(scene, &random);
        motion_set_control(bare->scene, actor, 1);
        Point step = {0, 0};
        for (int i = 0; i < 150; i++) {
            if (i % 5 == 0) step = random_step(&random);
            Box before = box_of(actor);
            bool guided = walk / 6 % 2, free = motion_slide(scene, actor, step, guided);
            assert_false(in_wall(map, box_of(actor), 1e-3, true));
            stops += !free;
            bool open = !free;
            for (int part = 0, parts = 1 + (int)(10 * point_length(step)); open && part <= parts; part++)
                open =
                    !in_wall(map, box_at(before, point_along((Point){0, 0}, step, (double)part / parts)), -0.1, true);
            assert_false(open);
        }
        actors_remove(scene, actor);
    }
    assert_true(stops > 3000);
    bare_close(bare);
}

static void pushing_one_way_comes_to_rest(void **state) {
    (void)state;
    Bare *bare = bare_open(SIMD_BASELINE);
    Random random = random_seeded(2);
    for (int walk = 0; walk < 600; walk++) {
        add_random_map(bare, LATTICES[walk % COUNT_OF(LATTICES)], &random, true);
        Actor *actor = add_random_walker(bare->scene, &random);
        motion_set_control(bare->scene, actor, 1);
        double angle = 45.0 * (double)random_between(&random, 0, 7);
        Point step = {3 * maths_cos_degrees(angle), 3 * maths_sin_degrees(angle)}, before = {0, 0};
        for (int i = 0; i < 600; i++) {
            before = actor->at;
            motion_slide(bare->scene, actor, step, true);
        }
        // It may still creep along a wall that is nearly square to it, but it does not shake.
        Point last = point_minus(actor->at, before);
        motion_slide(bare->scene, actor, step, true);
        assert_true(point_length(point_minus(point_minus(actor->at, before), point_along(last, last, 1))) < 1e-3);
        assert_true(point_length(last) < 0.5 && point_dot(last, step) > -1e-3);
        actors_remove(bare->scene, actor);
    }
    bare_close(bare);
}

static void the_short_cut_goes_just_as_far(void **state) {
    (void)state;
    Bare *bare = bare_open(SIMD_BASELINE);
    Random random = random_seeded(5);
    int stops = 0;
    for (int walk = 0; walk < 300; walk++) {
        Map *map = bare_add_map(bare, LATTICES[ORTHOGONAL_MAP], SIDE, SIDE);
        CELLS_EACH (cell, map->cells)
            if (random_unit(&random) < 0.3) bare_set_tiles(map, (CellRect){cell.x, cell.y, 1, 1}, &WALL, 0, 0);
        Actor *actor = add_random_walker(bare->scene, &random);
        motion_set_control(bare->scene, actor, 1);
        Point step = {0, 0};
        for (int i = 0; i < 300; i++) {
            if (i % 20 == 0) step = random_step(&random);
            Walker walker = walls_walker(bare->scene, actor);
            Slid quick, full = slide_walker(bare->scene, &walker, step, false);
            if (squares_slide(map, &walker, step, false, &quick)) {
                assert_true(point_length(point_minus(quick.moved, full.moved)) < 2 * CAST_SKIN);
                stops += quick.contact.met;
            }
            motion_shift(bare->scene, actor, full.moved);
        }
        actors_remove(bare->scene, actor);
    }
    assert_true(stops > 3000);
    bare_close(bare);
}

static void no_platformer_enters_a_wall(void **state) {
    (void)state;
    Bare *bare = bare_open(SIMD_BASELINE);
    Scene *scene = bare->scene;
    Random random = random_seeded(3);
    int grounded = 0;
    for (int walk = 0; walk < 100; walk++) {
        Map *map = add_random_map(bare, LATTICES[ORTHOGONAL_MAP], &random, false);
        bare_set_tiles(map, (CellRect){0, SIDE - 1, SIDE, 1}, &WALL, 0, 0);
        Actor *actor = add_random_walker(scene, &random);
        motion_set_movement(scene, actor, MOVEMENT_PLATFORM);
        for (int i = 0; i < 200; i++) {
            if (i % 10 == 0) actor->velocity.x = random_step(&random).x / 4;
            if (random_unit(&random) < 0.03) leap_jump(actor, 100 * random_unit(&random));
            scene_tick(scene);
            assert_false(in_wall(map, box_of(actor), 1e-3, false));
            if (actor->leap.grounded) assert_true(in_wall(map, box_of(actor), -1e-2, false));
            grounded += actor->leap.grounded;
        }
        actors_remove(scene, actor);
    }
    assert_true(grounded > 2000);
    bare_close(bare);
}

static void strides_go_to_neighbours_and_back(void **state) {
    (void)state;
    for (const Lattice *lattice = LATTICES; lattice < LATTICES + COUNT_OF(LATTICES); lattice++) {
        CELLS_EACH (cell, ((CellRect){-2, -2, 4, 4})) {
            for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
                Cell next = direction_neighbor(lattice, cell, direction);
                Cell back = direction_neighbor(lattice, next, direction_opposite(direction));
                Point gap = point_minus(lattice_center(lattice, next), lattice_center(lattice, cell));
                assert_true(back.x == cell.x && back.y == cell.y && point_dot(gap, direction_vector(direction)) > 0);
            }
        }
    }
}

static void the_longest_step_and_the_smallest_body_are_stopped(void **state) {
    (void)state;
    Bare *bare = bare_open(SIMD_BASELINE);
    bare_set_tiles(bare_add_map(bare, LATTICES[ORTHOGONAL_MAP], 3, 3), (CellRect){2, 0, 1, 3}, &WALL, 0, 0);
    Actor *actor = add_walker(bare->scene, (Box){0, 0, 4, 6}, (Point){-1e8, 2});
    assert_false(motion_walk(bare->scene, actor, (Point){WORLD_EXTENT, 0}));
    assert_true(fabs(actor->at.x - 28) < 1e-6);
    actor = add_walker(bare->scene, (Box){0}, (Point){8, 12});
    assert_false(motion_walk(bare->scene, actor, (Point){100, 0}));
    assert_true(actor->at.x < 32 && actor->at.x > 31.99);
    bare_close(bare);
}

static void areas_cover_just_their_outline(void **state) {
    (void)state;
    Random random = random_seeded(4);
    for (int round = 0; round < 200; round++) {
        Point points[24];
        Figure figures[3 * COUNT_OF(points)];
        int count = (int)random_between(&random, 3, COUNT_OF(points));
        for (int i = 0; i < count; i++) {
            double angle = (round % 2 ? 360.0 : -360.0) * i / count, reach = (double)random_between(&random, 1, 5) * 10;
            points[i] = (Point){reach * maths_cos_degrees(angle), reach * maths_sin_degrees(angle)};
        }
        Outline outline = {points, count, true};
        Contour contour = {&outline, 1, .placement = {.axis = {1, 0}, .scale = {1, 1}}};
        int made = areas_of_outline(outline, figures);
        for (int i = 0; i < 100; i++) {
            Figure dot = {.center.x = 100 * random_unit(&random) - 50, .radius = 1e-6};
            dot.center.y = 100 * random_unit(&random) - 50;
            bool covered = false;
            for (int j = 0; j < made; j++) covered |= figures_meet(&dot, (Point){0, 0}, &figures[j]);
            assert_int_equal(covered, contour_holds(&contour, dot.center));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_walker_enters_a_wall_or_stops_without_one),
        cmocka_unit_test(pushing_one_way_comes_to_rest),
        cmocka_unit_test(the_short_cut_goes_just_as_far),
        cmocka_unit_test(no_platformer_enters_a_wall),
        cmocka_unit_test(strides_go_to_neighbours_and_back),
        cmocka_unit_test(the_longest_step_and_the_smallest_body_are_stopped),
        cmocka_unit_test(areas_cover_just_their_outline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
