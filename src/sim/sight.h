// Who sees what. Cells, places, fields of view, cones, fog and lights all go by one rule:
//
// - A straight line is blocked by each cell between its ends for which ground_blocks_view holds at the viewer's level.
//   The cells at its ends block nothing.
// - A line that only touches cells is open if moving it a hair to the left, or to the right, clears them all. So it
//   passes a corner, but not between two walls that meet at one.
// - Whoever stands on a cell higher than the viewer is unseen.
//
// Nothing here keeps state, so every answer is that of the map as it is now.
#pragma once

#include "sim/map.h"

enum { MAX_SIGHT_RADIUS = 1024 };

// The whole level that someone sees from, who is that high, as Actor.level and relief_level tell it.
int sight_level(double height);
// That of someone at a cell's centre: a ramp's upper end.
int sight_cell_level(const Map *map, Cell cell);

// Whether someone on one cell sees someone on another, centre to centre. False if either is off the map.
bool sight_cells(const Map *map, Cell from, Cell to);

// Places are in pixels at level 0: for an actor, its beam_footing. Off the map is open ground at level 0, as is
// everywhere when `map` is NULL. These take time by the cells crossed, so test range and angle first.

// Whether someone at one place sees someone at another.
bool sight_places(const Map *map, Point from, int level, Point to);
// Whether nothing is between them, however high the second is: light falls on the face of a cliff.
bool sight_clear(const Map *map, Point from, int level, Point to);

// How far someone could go along a line and stay in view.
typedef struct SightEnd {
    double part; // of the way, from 0 to 1
    Cell cell;   // that ends the view, or NO_CELL
    int side;    // tells apart the straight edges at which that cell may end it
} SightEnd;

// The view ends at the near side of a solid or higher cell, and at the far side of one that can be stood in.
SightEnd sight_end(const Map *map, Point from, int level, Point to);

typedef struct SightCone {
    Point eye;
    int level;
    double angle, width; // in degrees on the screen; a width of 360 is all round
    double range;        // in pixels across the screen
    double stretch;      // the range down the screen is this many times less; 0 is 1
} SightCone;

typedef LIST(Point) SightOutline;

// Replaces `outline` with the far edge of what a cone sees, clockwise, to within half a pixel. Each two neighbours
// make a triangle with the eye, which is not among them. `arena` is the list's, and may be NULL.
void sight_outline(const Map *map, const SightCone *cone, Arena *arena, SightOutline *outline);

// What a field of view holds for each cell.
enum {
    SIGHT_SEEN = 1, // sight_cells accepts it
    SIGHT_FACE = 2, // it blocks the view, and some of its side shows
};

// The cells that a field can reach: all on the map, and none from off it. `radius` is from 0 to MAX_SIGHT_RADIUS cells,
// between centres, as if the cells were squares or regular hexagons.
CellRect sight_field_cells(const Map *map, Cell from, double radius);
// Whether a cell is within such a radius.
bool sight_within(const Map *map, Cell from, Cell to, double radius);
// Fills a byte for each of those cells, row by row. With sight_cell_level for `level`, it agrees with sight_cells.
void sight_field(const Map *map, Cell from, int level, double radius, uint8_t *field);

static inline uint8_t sight_field_at(const uint8_t *field, CellRect cells, Cell cell) {
    if (!cells_hold(cells, cell)) return 0;
    return field[(size_t)(cell.y - cells.top) * (size_t)cells.width + (size_t)(cell.x - cells.left)];
}
