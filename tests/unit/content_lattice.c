// Seeded properties of where cells lie, for every orientation.
#include "unit.h"

#include "base/random.h"
#include "content/lattice.h"

#include <math.h>

enum { ROUNDS = 2000 };

static int between(Random *random, int low, int high) {
    return (int)random_between(random, low, high);
}

static Lattice any_lattice(Random *random, int round) {
    Lattice lattice = {.orientation = (Orientation)(round % 4)};
    lattice.tile_width = between(random, 2, 40);
    lattice.tile_height = between(random, 2, 40);
    if (lattice.orientation == ISOMETRIC) lattice.origin_x = between(random, -99, 99);
    if (lattice.orientation < STAGGERED) return lattice;
    lattice.tile_width &= ~1, lattice.tile_height &= ~1;
    lattice.stagger_x = between(random, 0, 1);
    lattice.stagger_even = between(random, 0, 1);
    if (lattice.orientation == HEXAGONAL)
        lattice.side = between(random, 0, (lattice.stagger_x ? lattice.tile_width : lattice.tile_height) - 2);
    return lattice;
}

static Cell any_cell(Random *random) {
    int x = between(random, -12, 12);
    return (Cell){x, between(random, -12, 12)};
}

static CellRect any_cells(Random *random) {
    Cell first = any_cell(random);
    int width = between(random, 1, 14);
    return (CellRect){first.x, first.y, width, between(random, 1, 14)};
}

// Its edges are on half pixels, so that they often meet those of cells.
static Box any_box(Random *random, const Lattice *lattice) {
    Point corner = lattice_corner(lattice, any_cell(random));
    double edges[4];
    for (int i = 0; i < 4; i++) edges[i] = between(random, 1, 160) / 2.0;
    return (Box){corner.x - edges[0], corner.y - edges[1], corner.x + edges[2], corner.y + edges[3]};
}

static Box box_of(const Lattice *lattice, Cell cell) {
    return box_at((Box){0, 0, lattice->tile_width, lattice->tile_height}, lattice_corner(lattice, cell));
}

static bool reaches_inside(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static void a_point_is_inside_the_outline_of_its_cell(void **state) {
    (void)state;
    Random random = random_seeded(1);
    for (int round = 0; round < ROUNDS; round++) {
        Lattice lattice = any_lattice(&random, round);
        Cell cell = any_cell(&random);
        assert_true(same_cell(lattice_cell_at(&lattice, lattice_center(&lattice, cell)), cell));
        Box box = any_box(&random, &lattice);
        Point point = {box.left, box.top}, corners[LATTICE_MAX_SIDES];
        point = point_minus(point, lattice_center(&lattice, lattice_cell_at(&lattice, point)));
        for (int i = 0, count = lattice_outline(&lattice, corners); i < count; i++) {
            Point side = point_minus(corners[(i + 1) % count], corners[i]), inward = point_minus(point, corners[i]);
            assert_true(side.x * inward.y - side.y * inward.x > -1e-9);
        }
    }
}

static void neighbours_share_their_side(void **state) {
    (void)state;
    Random random = random_seeded(2);
    for (int round = 0; round < ROUNDS; round++) {
        Lattice lattice = any_lattice(&random, round);
        Cell cell = any_cell(&random);
        Point corners[LATTICE_MAX_SIDES];
        for (int side = 0, count = lattice_outline(&lattice, corners); side < count; side++) {
            Cell beyond = lattice_neighbor(&lattice, cell, side);
            int back = (side + count / 2) % count;
            assert_true(same_cell(lattice_neighbor(&lattice, beyond, back), cell));
            Point ours = point_along(lattice_center(&lattice, cell), corners[side], 1);
            Point theirs = point_along(lattice_center(&lattice, beyond), corners[(back + 1) % count], 1);
            assert_true(ours.x == theirs.x && ours.y == theirs.y);
        }
    }
}

static void bounds_are_the_box_round_every_cell(void **state) {
    (void)state;
    Random random = random_seeded(3);
    for (int round = 0; round < ROUNDS; round++) {
        Lattice lattice = any_lattice(&random, round);
        CellRect cells = any_cells(&random);
        Box all = box_of(&lattice, (Cell){cells.left, cells.top}), bounds = lattice_bounds(&lattice, cells);
        CELLS_EACH (cell, cells) all = box_union(all, box_of(&lattice, cell));
        assert_true(all.left == bounds.left && all.top == bounds.top);
        assert_true(all.right == bounds.right && all.bottom == bounds.bottom);
    }
}

static void rows_hold_each_cell_in_a_box_once_and_in_order(void **state) {
    (void)state;
    Random random = random_seeded(4);
    int total = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Lattice lattice = any_lattice(&random, round);
        CellRect cells = any_cells(&random);
        Box box = any_box(&random, &lattice);
        int wanted = 0, found = 0;
        CELLS_EACH (cell, cells) {
            if (!reaches_inside(box_of(&lattice, cell), box)) continue;
            assert_true(cells_hold(lattice_cover(&lattice, box), cell));
            wanted++;
        }
        RowRange rows = lattice_rows(&lattice, cells, box);
        for (int number = rows.first; number < rows.end; number++) {
            CellRow row = lattice_row(&lattice, cells, box, number);
            assert_true(row.pitch > 0 && row.corner.y == number * lattice_row_pitch(&lattice));
            for (int i = 0; i < row.count; i++, found++) {
                Cell cell = {row.first.x + i * row.step.x, row.first.y + i * row.step.y};
                Box own = box_of(&lattice, cell);
                assert_true(cells_hold(cells, cell) && reaches_inside(own, box));
                assert_true(own.left == row.corner.x + i * row.pitch && own.top == row.corner.y);
            }
        }
        assert_int_equal(found, wanted);
        total += found;
    }
    assert_true(total > ROUNDS);
}

static void far_boxes_hold_no_cells(void **state) {
    (void)state;
    Random random = random_seeded(5);
    for (int round = 0; round < 64; round++) {
        Lattice lattice = any_lattice(&random, round);
        CellRect cells = any_cells(&random);
        Box box = box_around((Point){round & 4 ? 1e15 : -1e15, round & 8 ? 1e15 : round & 16 ? 0 : -1e15}, 999, 999);
        RowRange rows = lattice_rows(&lattice, cells, box);
        for (int row = rows.first; row < rows.end; row++)
            assert_int_equal(lattice_row(&lattice, cells, box, row).count, 0);
        assert_false(cells_hold(cells, lattice_cell_at(&lattice, box_center(box))));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_is_inside_the_outline_of_its_cell),
        cmocka_unit_test(neighbours_share_their_side),
        cmocka_unit_test(bounds_are_the_box_round_every_cell),
        cmocka_unit_test(rows_hold_each_cell_in_a_box_once_and_in_order),
        cmocka_unit_test(far_boxes_hold_no_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
