#include "content/lattice.h"

#include <math.h>

const char *const ORIENTATION_NAMES[] = {"orthogonal", "isometric", "staggered", "hexagonal", NULL};

// Leaves room to add a map's size to any cell.
static int whole_cells(double cells) {
    return (int)floor(CLAMP(cells, -WORLD_EXTENT, WORLD_EXTENT));
}

// A staggered lattice is worked out for shifted rows. One with shifted columns is its mirror image in the diagonal.
typedef struct Rows {
    int width, height, pitch;
    int slope; // the height of the slanting sides
} Rows;

static Rows rows_of(const Lattice *lattice) {
    int width = lattice->stagger_x ? lattice->tile_height : lattice->tile_width;
    int height = lattice->stagger_x ? lattice->tile_width : lattice->tile_height;
    int slope = (height - lattice->side) / 2;
    return (Rows){width, height, MAX(1, slope + lattice->side), slope};
}

static Point mirrored(const Lattice *lattice, Point point) {
    return lattice->stagger_x ? (Point){point.y, point.x} : point;
}

static Cell mirrored_cell(const Lattice *lattice, Cell cell) {
    return lattice->stagger_x ? (Cell){cell.y, cell.x} : cell;
}

static double row_shift(const Lattice *lattice, Rows rows, int row) {
    return (row & 1) != lattice->stagger_even ? rows.width / 2.0 : 0;
}

Point lattice_corner(const Lattice *lattice, Cell cell) {
    double width = lattice->tile_width, height = lattice->tile_height, x = cell.x, y = cell.y;
    if (lattice->orientation == ORTHOGONAL) return (Point){x * width, y * height};
    if (lattice->orientation == ISOMETRIC)
        return (Point){lattice->origin_x + (x - y - 1) * width / 2, (x + y) * height / 2};
    Rows rows = rows_of(lattice);
    cell = mirrored_cell(lattice, cell);
    return mirrored(
        lattice, (Point){(double)cell.x * rows.width + row_shift(lattice, rows, cell.y), (double)cell.y * rows.pitch});
}

Point lattice_center(const Lattice *lattice, Cell cell) {
    return point_along(lattice_corner(lattice, cell), (Point){lattice->tile_width, lattice->tile_height}, 0.5);
}

static Cell staggered_cell_at(const Lattice *lattice, Point point) {
    Rows rows = rows_of(lattice);
    point = mirrored(lattice, point);
    int row = whole_cells(point.y / rows.pitch);
    double across = (point.x - row_shift(lattice, rows, row)) / rows.width;
    // Above the slanting sides is the row before.
    if (point.y - (double)row * rows.pitch < fabs(across - floor(across) - 0.5) * 2 * rows.slope) row--;
    return mirrored_cell(lattice, (Cell){whole_cells((point.x - row_shift(lattice, rows, row)) / rows.width), row});
}

// In cells along the two axes of an orthogonal or isometric lattice.
static Point in_cells(const Lattice *lattice, Point point) {
    double x = (point.x - lattice->origin_x) / lattice->tile_width, y = point.y / lattice->tile_height;
    return lattice->orientation == ISOMETRIC ? (Point){y + x, y - x} : (Point){x, y};
}

Cell lattice_cell_at(const Lattice *lattice, Point point) {
    if (lattice->orientation >= STAGGERED) return staggered_cell_at(lattice, point);
    point = in_cells(lattice, point);
    return (Cell){whole_cells(point.x), whole_cells(point.y)};
}

int lattice_sides(const Lattice *lattice) {
    return lattice->orientation == HEXAGONAL && lattice->side > 0 ? 6 : 4;
}

int lattice_outline(const Lattice *lattice, Point corners[LATTICE_MAX_SIDES]) {
    double x = lattice->tile_width / 2.0, y = lattice->tile_height / 2.0, slope = rows_of(lattice).slope;
    double side = lattice->side;
    const Point shapes[][LATTICE_MAX_SIDES] = {
        {{x, -y}, {x, y}, {-x, y}, {-x, -y}},
        {{x, 0}, {0, y}, {-x, 0}, {0, -y}},
        {{x, slope - y},
         {x, slope + side - y},
         {0, 2 * slope + side - y},
         {-x, slope + side - y},
         {-x, slope - y},
         {0, -y}},
        {{2 * slope + side - x, 0},
         {slope + side - x, y},
         {slope - x, y},
         {-x, 0},
         {slope - x, -y},
         {slope + side - x, -y}},
    };
    int count = lattice_sides(lattice),
        shape = count == 6 ? 2 + lattice->stagger_x : lattice->orientation != ORTHOGONAL;
    for (int i = 0; i < count; i++) corners[i] = shapes[shape][i];
    return count;
}

Cell lattice_neighbor(const Lattice *lattice, Cell cell, int side) {
    static const Cell STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (lattice->orientation < STAGGERED) return (Cell){cell.x + STEPS[side].x, cell.y + STEPS[side].y};
    Point corners[LATTICE_MAX_SIDES];
    int count = lattice_outline(lattice, corners);
    Point beyond = point_along(corners[side], corners[(side + 1) % count], 1);
    return lattice_cell_at(lattice, point_along(lattice_center(lattice, cell), beyond, 1));
}

Box lattice_bounds(const Lattice *lattice, CellRect cells) {
    Point first = lattice_corner(lattice, (Cell){cells.left, cells.top});
    Box bounds = {first.x, first.y, first.x, first.y};
    // The outermost cells are among the two at each end of each edge.
    const int xs[] = {0, 1, cells.width - 2, cells.width - 1}, ys[] = {0, 1, cells.height - 2, cells.height - 1};
    for (int i = 0; i < 16; i++) {
        Cell cell = {cells.left + xs[i % 4], cells.top + ys[i / 4]};
        Box own = box_at((Box){0, 0, lattice->tile_width, lattice->tile_height}, lattice_corner(lattice, cell));
        if (cells_hold(cells, cell)) bounds = box_union(bounds, own);
    }
    return bounds;
}

CellRect lattice_cover(const Lattice *lattice, Box box) {
    Cell low = lattice_cell_at(lattice, (Point){box.left, box.top});
    Cell high = lattice_cell_at(lattice, (Point){box.right, box.bottom});
    if (lattice->orientation == ISOMETRIC) {
        low.y = lattice_cell_at(lattice, (Point){box.right, box.top}).y;
        high.y = lattice_cell_at(lattice, (Point){box.left, box.bottom}).y;
    }
    int margin = lattice->orientation != ORTHOGONAL;
    return (CellRect){low.x - margin, low.y - margin, high.x - low.x + 1 + 2 * margin, high.y - low.y + 1 + 2 * margin};
}

double lattice_row_pitch(const Lattice *lattice) {
    if (lattice->orientation == ORTHOGONAL) return lattice->tile_height;
    return lattice->orientation == ISOMETRIC || lattice->stagger_x ? lattice->tile_height / 2.0
                                                                   : rows_of(lattice).pitch;
}

// Of spans `size` long that start every `pitch` from 0, the first that reaches past `low`.
static int first_past(double low, double size, double pitch) {
    return whole_cells((low - size) / pitch) + 1;
}

// And the first that starts at `high` or later.
static int first_from(double high, double pitch) {
    return -whole_cells(-high / pitch);
}

RowRange lattice_rows(const Lattice *lattice, CellRect cells, Box box) {
    RowRange rows = {cells.top, cells.top + cells.height};
    if (lattice->orientation == ISOMETRIC)
        rows = (RowRange){rows.first + cells.left, rows.end + cells.left + cells.width - 1};
    else if (lattice->stagger_x)
        rows = (RowRange){2 * rows.first, 2 * rows.end};
    double pitch = lattice_row_pitch(lattice);
    return (RowRange){MAX(rows.first, first_past(box.top, lattice->tile_height, pitch)),
                      MIN(rows.end, first_from(box.bottom, pitch))};
}

CellRow lattice_row(const Lattice *lattice, CellRect cells, Box box, int row) {
    // `from` and `to` count steps from `start`.
    Cell start = {0, row}, step = {1, 0};
    int from = cells.left, to = cells.left + cells.width;
    double pitch = lattice->tile_width;
    if (lattice->orientation == ISOMETRIC) {
        step.y = -1;
        from = MAX(from, row + 1 - cells.top - cells.height);
        to = MIN(to, row + 1 - cells.top);
    } else if (lattice->stagger_x) {
        start = (Cell){(row & 1) != lattice->stagger_even, whole_cells(row / 2.0)};
        step.x = 2;
        from = first_from(from - start.x, 2);
        to = first_from(to - start.x, 2);
        pitch = 2 * rows_of(lattice).pitch;
    }
    Point corner = lattice_corner(lattice, start);
    from = CLAMP(first_past(box.left - corner.x, lattice->tile_width, pitch), from, to);
    to = CLAMP(first_from(box.right - corner.x, pitch), from, to);
    return (CellRow){{start.x + from * step.x, start.y + from * step.y},
                     step,
                     to - from,
                     {corner.x + from * pitch, corner.y},
                     pitch};
}
