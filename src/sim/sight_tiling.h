// Any lattice as sight goes through it: one shape, repeated by steps that are the same from every cell.
#pragma once

#include "content/lattice.h"

// A cell's place, counted in half cells along the axis on which every other row or column is shifted.
typedef struct Spot {
    int x, y;
} Spot;

typedef struct Tiling {
    int sides;
    Point corners[LATTICE_MAX_SIDES + 1]; // from the shape's middle, clockwise; the first comes again at the end
    Point middle;                         // from lattice_center: half a pixel off on some hexagons
    const Spot *steps;                    // across each side
    int halved_x, halved_y;               // 1 for the axis of half cells
    int even;
} Tiling;

static inline Tiling tiling_of(const Lattice *lattice) {
    static const Spot STEPS[][LATTICE_MAX_SIDES] = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}},
                                                    {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}},
                                                    {{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}},
                                                    {{1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}}};
    bool staggered = lattice->orientation >= STAGGERED;
    Tiling tiling;
    tiling.sides = lattice_outline(lattice, tiling.corners);
    tiling.steps = STEPS[tiling.sides == 6 ? 2 + lattice->stagger_x : staggered];
    tiling.halved_x = staggered && !lattice->stagger_x;
    tiling.halved_y = staggered && lattice->stagger_x;
    tiling.even = lattice->stagger_even;
    Point first = tiling.corners[0], opposite = tiling.corners[tiling.sides / 2];
    tiling.middle = (Point){(first.x + opposite.x) / 2, (first.y + opposite.y) / 2};
    for (int i = 0; i < tiling.sides; i++) tiling.corners[i] = point_minus(tiling.corners[i], tiling.middle);
    tiling.corners[tiling.sides] = tiling.corners[0];
    return tiling;
}

// In pixels, to the neighbour across a side.
static inline Point tiling_stride(const Tiling *tiling, int side) {
    return point_along(tiling->corners[side], tiling->corners[side + 1], 1);
}

static inline Spot tiling_spot(const Tiling *tiling, Cell cell) {
    return (Spot){tiling->halved_x ? 2 * cell.x + ((cell.y ^ tiling->even) & 1) : cell.x,
                  tiling->halved_y ? 2 * cell.y + ((cell.x ^ tiling->even) & 1) : cell.y};
}

static inline Cell tiling_cell(const Tiling *tiling, Spot spot) {
    return (Cell){spot.x >> tiling->halved_x, spot.y >> tiling->halved_y};
}

// Above 0 when `b` is clockwise of `a`.
static inline double tiling_cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}
