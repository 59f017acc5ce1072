// Sight against plain geometry, on every kind of lattice, with the map edited between queries.
#include "sim/beam.h"
#include "sim/fog.h"
#include "sim/map_edit.h"
#include "sim_world.h"

enum { SIDE = 19, ROUNDS = 25 };

static const Lattice LATTICES[] = {
    {ORTHOGONAL, 16, 16, 0, false, false, 0}, {ORTHOGONAL, 15, 9, 0, false, false, 0},
    {ISOMETRIC, 32, 16, 0, false, false, 96}, {STAGGERED, 32, 16, 0, false, false, 0},
    {STAGGERED, 32, 16, 0, true, true, 0},    {HEXAGONAL, 28, 32, 16, false, true, 0},
    {HEXAGONAL, 32, 28, 16, true, false, 0},  {HEXAGONAL, 14, 12, 6, false, false, 0},
    {HEXAGONAL, 20, 30, 4, true, true, 0},
};

static Random dice = {5};

static int roll(int count) {
    return (int)(random_unit(&dice) * count);
}

static Ground any_ground(void) {
    Ground ground = {.flags = GROUND_LEVELED, .elevation = (int8_t)(roll(6) ? 0 : roll(4) - 1)};
    ground.opacity = (uint8_t)(roll(7) ? 0 : 1 + roll(2));
    return ground;
}

static Cell any_cell(const Map *map) {
    int x = map->cells.left + roll(SIDE);
    return (Cell){x, map->cells.top + roll(SIDE)};
}

static void edit(Map *map) {
    Ground ground = any_ground();
    Property level, opaque;
    ground_get(ground, "elevation", &level);
    ground_get(ground, "opaque", &opaque);
    StackItem items[] = {{.setting = &level, .layer = CELL_LAYER}, {.setting = &opaque, .layer = CELL_LAYER}};
    Cell cell = any_cell(map);
    map_change(map, (CellRect){cell.x, cell.y, 1, 1}, &(CellChange){.items = items, .count = 2});
}

// Whether any of a line is inside a cell.
static bool crosses(const Lattice *lattice, Cell cell, Point from, Point way) {
    Point corners[LATTICE_MAX_SIDES], start = point_minus(from, lattice_center(lattice, cell));
    double enters = 0, leaves = 1;
    for (int sides = lattice_outline(lattice, corners), i = 0; i < sides; i++) {
        Point edge = point_minus(corners[(i + 1) % sides], corners[i]), to = point_minus(corners[i], start);
        double room = to.x * edge.y - to.y * edge.x, speed = way.x * edge.y - way.y * edge.x;
        if (speed == 0 && room <= 0) return false;
        if (speed > 0) leaves = MIN(leaves, room / speed);
        if (speed < 0) enters = MAX(enters, room / speed);
    }
    return enters < leaves;
}

static bool plainly_clear(const Map *map, Point from, int level, Point to) {
    Cell first = lattice_cell_at(&map->lattice, from), last = lattice_cell_at(&map->lattice, to);
    Point way = point_minus(to, from);
    CellRect near = lattice_cover(&map->lattice, box_union(box_around(from, 1, 1), box_around(to, 1, 1)));
    for (int hand = -1; hand <= 1; hand += 2) {
        Point moved = point_along(from, (Point){way.y, -way.x}, hand * 1e-9);
        bool clear = true;
        CELLS_EACH (cell, near) {
            Ground ground = map_ground(map, cell);
            if (ground.elevation + ground.opacity > level && !cells_equal(cell, first) && !cells_equal(cell, last))
                clear &= !crosses(&map->lattice, cell, moved, way);
        }
        if (clear) return true;
    }
    return false;
}

static void check_cells(const Map *map) {
    uint8_t field[SIDE * SIDE];
    Cell from = any_cell(map);
    double radius = roll(36) / 2.0;
    int level = (int)map_ground(map, from).elevation;
    CellRect cells = sight_field_cells(map, from, radius);
    sight_field(map, from, level, radius, field);
    Point eye = lattice_center(&map->lattice, from);
    CELLS_EACH (cell, map->cells) {
        Ground ground = map_ground(map, cell);
        Point center = lattice_center(&map->lattice, cell);
        bool clear = plainly_clear(map, eye, level, center), seen = clear && ground.elevation <= level;
        bool near = sight_within(map, from, cell, radius), wall = ground_blocks_view(ground, level);
        uint8_t flags = sight_field_at(field, cells, cell);
        assert_int_equal(sight_cells(map, from, cell), seen);
        assert_int_equal(sight_places(map, eye, level, center), seen);
        assert_int_equal(beam_reaches(&(Beam){.eye = eye, .level = level, .map = map}, center), clear);
        assert_int_equal(flags & SIGHT_SEEN, seen && near);
        if (!wall || !near) assert_false(flags & SIGHT_FACE);
        if (wall && near && clear && !cells_equal(cell, from)) assert_true(flags & SIGHT_FACE);
        if (ground.elevation == level) assert_int_equal(sight_cells(map, cell, from), seen);
    }
}

static Point any_place(const Map *map) {
    double x = 8 * random_unit(&dice) - 4, y = 8 * random_unit(&dice) - 4;
    return point_along(lattice_center(&map->lattice, any_cell(map)), (Point){x, y}, 1);
}

static void check_places(const Map *map) {
    SightCone cone = {any_place(map), roll(2), .angle = 10, 300, 70, 1};
    for (int i = 0; i < 30; i++) {
        Point to = any_place(map);
        bool seen = plainly_clear(map, cone.eye, cone.level, to) &&
                    map_ground(map, lattice_cell_at(&map->lattice, to)).elevation <= cone.level;
        assert_int_equal(sight_places(map, cone.eye, cone.level, to), seen);
    }
    SightOutline outline = {0};
    sight_outline(map, &cone, NULL, &outline);
    assert_true(outline.count > 10);
    LIST_EACH (point, outline) {
        Point way = point_minus(*point, cone.eye);
        if (point_length(way) < 0.01) continue;
        assert_true(sight_clear(map, cone.eye, cone.level, point_along(*point, way, -1e-7)));
        if (point_length(way) < 69.99)
            assert_false(sight_places(map, cone.eye, cone.level, point_along(*point, way, 1e-7)));
    }
    LIST_FREE(NULL, outline);
}

static void agrees_with_geometry(void **state) {
    (void)state;
    Bare *bare = bare_open(SIMD_BASELINE);
    for (size_t i = 0; i < 4 * COUNT_OF(LATTICES); i++) {
        Ground ground[SIDE * SIDE];
        for (int j = 0; j < SIDE * SIDE; j++) ground[j] = any_ground();
        TileMap source = {.lattice = LATTICES[i / 4], .cells = {-3, -4, SIDE, SIDE}, .ground = ground};
        Arena *arena = bare->scene->arena;
        Map *map = i % 2 ? map_from_tiled(arena, &source) : map_create(arena, source.lattice, SIDE, SIDE, 0);
        for (int round = 0; round < ROUNDS; round++) {
            for (int edits = round < 4 ? 0 : 3; edits > 0; edits--) edit(map);
            check_cells(map);
            check_places(map);
        }
        map_destroy(map);
    }
    bare_close(bare);
}

static void the_hash_sees_the_fog(void **state) {
    (void)state;
    Bare *bare = bare_open(SIMD_BASELINE);
    Map *map = bare->scene->map = map_create(bare->scene->arena, LATTICES[0], 4096, 4096, 0);
    Fog *fog = fog_of(map);
    FogViewer *viewer = &LIST_ADD(map->arena, fog->viewers);
    *viewer = (FogViewer){0};
    uint64_t last = 0;
#define CHANGES(change) ((change), assert_true(map_hash(map, 0) != last), last = map_hash(map, 0))
    CHANGES(fog->on = true);
    CHANGES(fog->shared = false);
    CHANGES(fog->team++);
    CHANGES(fog->radius++);
    CHANGES(fog->dim++);
    CHANGES(fog->outlook++);
    CHANGES(viewer->actor++);
    CHANGES(viewer->radius++);
    CHANGES(viewer->player++);
    CHANGES(fog_explore(map, 0, (Cell){4000, 9}));
    CHANGES(fog_explore(map, 1, (Cell){4000, 9}));
    CHANGES(fog_explore(map, 1, (Cell){4001, 9}));
    assert_int_equal(fog->plots.count, 2);
    bare_close(bare);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_geometry), cmocka_unit_test(the_hash_sees_the_fog)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
