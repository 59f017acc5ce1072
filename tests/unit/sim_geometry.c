// Hit shapes against a reference that measures between corners and edges, and the grid against a linear scan.
#include "unit.h"

#include "base/random.h"
#include "sim/grid.h"

#include <math.h>

static double between(Random *random, double low, double high) {
    return low + (high - low) * random_unit(random);
}

static Point polar(double length, double radians) {
    return (Point){length * cos(radians), length * sin(radians)};
}

static double side_of(Point a, Point b, Point p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static double to_segment(Point p, Point a, Point b) {
    Point span = point_minus(b, a), rest = point_minus(p, a);
    double square = span.x * span.x + span.y * span.y;
    double along = square > 0 ? (rest.x * span.x + rest.y * span.y) / square : 0;
    return point_length(point_along(rest, span, -CLAMP(along, 0, 1)));
}

static bool opposite(double a, double b) {
    return (a > 1e-9 && b < -1e-9) || (a < -1e-9 && b > 1e-9);
}

static void corners_of(const Figure *figure, Point shift, Point corners[5]) {
    for (int i = 0; i < 5; i++) {
        Point side = point_along(point_along(figure->center, shift, 1), figure->arms[0], i % 4 < 2 ? 1 : -1);
        corners[i] = point_along(side, figure->arms[1], (i + 1) % 4 < 2 ? 1 : -1);
    }
}

static bool encloses(const Point corners[5], Point p) {
    int left = 0, right = 0;
    for (int i = 0; i < 4; i++) {
        double side = side_of(corners[i], corners[i + 1], p);
        left += side > 1e-9, right += side < -1e-9;
    }
    return left == 4 || right == 4;
}

// Between the figures without their radii, at one time of the way.
static double distance_at(const Figure *first, Point motion, const Figure *second, double time) {
    Point a[5], b[5];
    corners_of(first, point_along((Point){0, 0}, motion, time - 1), a);
    corners_of(second, (Point){0, 0}, b);
    double least = INFINITY;
    for (int i = 0; i < 4; i++) {
        if (encloses(a, b[i]) || encloses(b, a[i])) return 0;
        for (int j = 0; j < 4; j++) {
            if (opposite(side_of(a[i], a[i + 1], b[j]), side_of(a[i], a[i + 1], b[j + 1])) &&
                opposite(side_of(b[j], b[j + 1], a[i]), side_of(b[j], b[j + 1], a[i + 1])))
                return 0;
            least = fmin(least, fmin(to_segment(a[i], b[j], b[j + 1]), to_segment(b[j], a[i], a[i + 1])));
        }
    }
    return least;
}

// The distance is convex in time, so a search by thirds finds its least.
static double least_distance(const Figure *a, Point motion, const Figure *b, double until) {
    double from = 0;
    for (int i = 0; i < 45; i++) {
        double third = (until - from) / 3;
        if (distance_at(a, motion, b, from + third) <= distance_at(a, motion, b, until - third))
            until -= third;
        else
            from += third;
    }
    return distance_at(a, motion, b, from);
}

// A circle, a capsule or a box, any of whose sizes may be nothing.
static Figure random_figure(Random *random, int arms, double angle) {
    Figure figure = {0};
    for (int i = 0; i < arms; i++)
        if (random_unit(random) < 0.9) figure.arms[i] = polar(between(random, 0.1, 12), angle + i * M_PI / 2);
    if (arms < 2 && random_unit(random) < 0.9) figure.radius = between(random, 0.1, 6);
    return figure;
}

static void check_pair(const Figure *a, Point motion, const Figure *b, int *meetings) {
    const double slack = 1e-3, radius = a->radius + b->radius;
    double least = least_distance(a, motion, b, 1);
    bool met = figures_meet(a, motion, b);
    Figure grown = *a;
    grown.radius += 2 * slack;
    if (least > radius + slack) assert_false(met);
    if (least < radius - slack) assert_true(met);
    if (least < radius + slack) assert_true(figures_meet(&grown, motion, b));
    if (!met) return;
    ++*meetings;
    double time = figures_meeting_time(a, motion, b);
    assert_true(time >= 0 && time <= 1);
    assert_true(distance_at(a, motion, b, time) < radius + slack);
    if (time > 0) assert_true(least_distance(a, motion, b, time) > radius - slack);
}

// Each angle is either its own, or shared by the pair, as when a spear is thrust along its length.
static void agrees_with_the_reference(void **state) {
    (void)state;
    Random random = random_seeded(1);
    int meetings[9] = {0};
    for (int round = 0; round < 5400; round++) {
        double shared = round % 5 ? between(&random, 0, 2 * M_PI) : 0, angles[4];
        for (int i = 0; i < 4; i++)
            angles[i] = round % 2 || random_unit(&random) < 0.5 ? shared : between(&random, 0, 7);
        Figure a = random_figure(&random, round % 3, angles[0]), b = random_figure(&random, round / 3 % 3, angles[1]);
        Point motion = polar(round % 7 ? between(&random, -60, 60) : 0, angles[2]);
        a.center = point_along(polar(between(&random, -30, 30), angles[3]), motion, random_unit(&random));
        check_pair(&a, motion, &b, &meetings[round % 9]);
    }
    for (int pair = 0; pair < 9; pair++) assert_in_range(meetings[pair], 50, 550);
}

static void thin_figures_that_cross_meet(void **state) {
    (void)state;
    const Figure wall = {.arms = {{0, 5}}}, point = {.center = {1e6, 0}}, box = {.arms = {{3, 0}, {0, 3}}};
    assert_true(figures_meet(&point, (Point){2e6, 1}, &wall));
    assert_false(figures_meet(&point, (Point){2e6, 11}, &wall));
    assert_true(figures_meet(&(Figure){.arms = {{5, 0}}}, (Point){0, 0}, &wall));
    assert_true(figures_meet(&(Figure){.center = {1, 2}}, (Point){0, 0}, &box));
    assert_true(figures_meet(&box, (Point){0, 0}, &box));
}

static void touching_at_the_rim_is_no_overlap(void **state) {
    (void)state;
    const Figure box = {.arms = {{3, 0}, {0, 3}}}, circle = {.center = {5, 0}, .radius = 2};
    assert_false(figures_meet(&circle, (Point){0, 9}, &box));
    assert_false(figures_meet(&circle, (Point){0, 0}, &(Figure){.radius = 3}));
    assert_false(figures_meet(&(Figure){{6, 1}, {{3, 0}, {0, 3}}, 0}, (Point){0, 9}, &box));
}

static Box random_box(Random *random) {
    double far = random_unit(random) < 0.8 ? 300 : WORLD_EXTENT, numbers[4];
    for (int i = 0; i < 2; i++) numbers[i] = between(random, -far, far);
    for (int i = 2; i < 4; i++) numbers[i] = exp2(between(random, -2, random_unit(random) < 0.95 ? 6 : 31));
    // Edges that lie exactly on those of cells.
    if (random_unit(random) < 0.3)
        for (int i = 0; i < 4; i++) numbers[i] = floor(numbers[i] / 8) * 8;
    return box_around((Point){numbers[0], numbers[1]}, numbers[2], numbers[3]);
}

static void grid_finds_what_a_scan_does(void **state) {
    (void)state;
    enum { SLOTS = 1500 };
    static Box boxes[SLOTS];
    static bool filed[SLOTS];
    Random random = random_seeded(2);
    Arena *arena = arena_create();
    Grid grid = {0};
    SlotList found = {0};
    for (int round = 0; round < 20000; round++) {
        uint32_t slot = (uint32_t)random_between(&random, 0, MIN(round / 4, SLOTS - 1));
        if (filed[slot] && round % 4 == 0) {
            grid_remove(&grid, slot);
            filed[slot] = false;
        } else {
            Box box = random_box(&random);
            if (filed[slot] && round % 4 == 1) box = box_around(box_center(boxes[slot]), 3, round % 40);
            grid_place(&grid, arena, slot, boxes[slot] = box);
            filed[slot] = true;
        }
        Box corner = box_around((Point){boxes[slot].right, boxes[slot].top}, 0, 0);
        Box query = round % 3 ? random_box(&random) : corner;
        grid_find(&grid, arena, query, &found);
        uint8_t times[SLOTS] = {0};
        LIST_EACH (each, found) times[*each]++;
        for (int i = 0; i < SLOTS; i++)
            if (times[i] != (filed[i] && box_overlaps(boxes[i], query))) fail_msg("slot %d in round %d", i, round);
    }
    LIST_FREE(arena, found);
    grid_free(&grid, arena);
    assert_int_equal(arena_live_bytes(arena), 0);
    arena_destroy(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_reference),
        cmocka_unit_test(thin_figures_that_cross_meet),
        cmocka_unit_test(touching_at_the_rim_is_no_overlap),
        cmocka_unit_test(grid_finds_what_a_scan_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
