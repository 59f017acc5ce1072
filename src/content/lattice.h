// Where cells lie, for each of Tiled's orientations. Cells are numbered as in Tiled, and pixels are those of its view.
#pragma once

#include "base/plane.h"

typedef enum Orientation { ORTHOGONAL, ISOMETRIC, STAGGERED, HEXAGONAL } Orientation;
extern const char *const ORIENTATION_NAMES[]; // ends with NULL

typedef struct Cell {
    int x, y;
} Cell;

typedef struct CellRect {
    int left, top, width, height;
} CellRect;

static inline bool cells_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool cells_hold(CellRect rect, Cell cell) {
    return (unsigned)cell.x - (unsigned)rect.left < (unsigned)rect.width &&
           (unsigned)cell.y - (unsigned)rect.top < (unsigned)rect.height;
}

static inline CellRect cells_intersect(CellRect a, CellRect b) {
    int left = MAX(a.left, b.left), top = MAX(a.top, b.top);
    int right = MIN(a.left + a.width, b.left + b.width), bottom = MIN(a.top + a.height, b.top + b.height);
    return (CellRect){left, top, MAX(0, right - left), MAX(0, bottom - top)};
}

static inline Cell cells_nearest(CellRect rect, Cell cell) {
    return (Cell){CLAMP(cell.x, rect.left, rect.left + rect.width - 1),
                  CLAMP(cell.y, rect.top, rect.top + rect.height - 1)};
}

// Loops `cell` over a rectangle, row by row.
#define CELLS_EACH(cell, rect)                                                                                         \
    for (Cell(cell) = {(rect).left, (rect).top}; (rect).width > 0 && (cell).y < (rect).top + (rect).height;            \
         ++(cell).x < (rect).left + (rect).width ? 0 : ((cell).x = (rect).left, (cell).y++))

typedef struct Lattice {
    Orientation orientation;
    int tile_width, tile_height; // of the box round a cell; 2 or more, and even, when staggered or hexagonal
    int side;                    // the length of a hexagon's two sides that run along an axis; otherwise 0
    bool stagger_x;              // columns are shifted, not rows
    bool stagger_even;           // the even ones, not the odd
    int origin_x;                // isometric: where the top corner of cell 0, 0 is
} Lattice;

enum { LATTICE_MAX_SIDES = 6 };

// The top left corner of the box round a cell.
Point lattice_corner(const Lattice *lattice, Cell cell);
Point lattice_center(const Lattice *lattice, Cell cell);
// Every point is in exactly one cell. Far points give cells that are off any map.
Cell lattice_cell_at(const Lattice *lattice, Point point);

// A cell's corners from its centre, clockwise, and how many: 4 or 6. Side i runs from corner i to the next. The four
// sides are right, down, left and up, which on diamonds face the lower right, lower left, upper left and upper right.
int lattice_outline(const Lattice *lattice, Point corners[LATTICE_MAX_SIDES]);
int lattice_sides(const Lattice *lattice);
Cell lattice_neighbor(const Lattice *lattice, Cell cell, int side);

// The box round some cells.
Box lattice_bounds(const Lattice *lattice, CellRect cells);
// Cells that include all whose own boxes overlap `box`.
CellRect lattice_cover(const Lattice *lattice, Box box);
// The cells' tops lie on rows this far apart.
double lattice_row_pitch(const Lattice *lattice);

// Cells side by side on the screen, from left to right. Tiled draws these rows from the top down.
typedef struct CellRow {
    Cell first, step;
    int count;
    Point corner; // of the first
    double pitch; // from one corner to the next
} CellRow;

// Rows from `first` up to, but without, `end`. The top of row n is at n times lattice_row_pitch.
typedef struct RowRange {
    int first, end;
} RowRange;

// Between them, the rows hold just those of `cells` whose own boxes reach inside `box`.
RowRange lattice_rows(const Lattice *lattice, CellRect cells, Box box);
CellRow lattice_row(const Lattice *lattice, CellRect cells, Box box, int row);
