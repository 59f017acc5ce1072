#include "sim/sight.h"

#include "sim/sight_tiling.h"

#include <math.h>

// A side by which a line may leave a cell.
typedef struct Exit {
    Point edge;   // along it, clockwise
    Point stride; // to the cell beyond
    double reach; // a point is past the side when its cross product with `edge` is more than this
    double last;  // how far clockwise of the cell's middle it ends, across the line
    Spot step;
} Exit;

// From cell to cell along a line. Centres and corners are whole or half pixels, so ties between them are exact.
typedef struct Walk {
    Tiling tiling;
    Point way;
    Exit exits[LATTICE_MAX_SIDES / 2]; // clockwise
    int exit_count;
    Spot spot;
    Point goal; // from the middle of that cell
    bool tied;  // it has met a corner
} Walk;

int sight_level(double height) {
    return (int)floor(CLAMP(height, LOWEST_LEVEL, 4 * HIGHEST_LEVEL) + 0.5);
}

int sight_cell_level(const Map *map, Cell cell) {
    Ground ground = map_ground(map, cell);
    return ground.elevation + (ground.ramp && lattice_sides(&map->lattice) == 4);
}

static Point edge_of(const Tiling *tiling, int side) {
    return point_minus(tiling->corners[side + 1], tiling->corners[side]);
}

static void aim(Walk *walk, const Lattice *lattice, Point way) {
    walk->tiling = tiling_of(lattice);
    const Tiling *tiling = &walk->tiling;
    walk->way = way;
    walk->exit_count = 0;
    walk->tied = false;
    // The sides that face along the way follow one another, after the last that does not.
    int side = 0;
    while (tiling_cross(way, edge_of(tiling, side)) > 0) side++;
    for (int i = 1; i < tiling->sides && walk->exit_count < LATTICE_MAX_SIDES / 2; i++) {
        if (++side == tiling->sides) side = 0;
        Point edge = edge_of(tiling, side);
        if (tiling_cross(way, edge) <= 0) continue;
        walk->exits[walk->exit_count++] =
            (Exit){edge, tiling_stride(tiling, side), tiling_cross(tiling->corners[side], edge),
                   tiling_cross(way, tiling->corners[side + 1]), tiling->steps[side]};
    }
}

static void start(Walk *walk, const Lattice *lattice, Cell cell, Point to) {
    walk->spot = tiling_spot(&walk->tiling, cell);
    walk->goal = point_minus(point_minus(to, lattice_center(lattice, cell)), walk->tiling.middle);
}

// NULL when the line ends in this cell. It passes corners clockwise of them, or on the other side.
static inline const Exit *next_exit(Walk *walk, bool clockwise) {
    if (!walk->exit_count) return NULL;
    double across = tiling_cross(walk->way, walk->goal);
    int index = 0;
    for (int i = 0; i < walk->exit_count - 1; i++) {
        bool tie = across == walk->exits[i].last;
        walk->tied |= tie;
        index += (across > walk->exits[i].last) | (tie & clockwise);
    }
    const Exit *exit = &walk->exits[index];
    return tiling_cross(walk->goal, exit->edge) > exit->reach ? exit : NULL;
}

static inline Cell leave_by(Walk *walk, const Exit *exit) {
    walk->goal = point_minus(walk->goal, exit->stride);
    walk->spot = (Spot){walk->spot.x + exit->step.x, walk->spot.y + exit->step.y};
    return tiling_cell(&walk->tiling, walk->spot);
}

static bool line_is_clear(const Map *map, Walk *walk, Cell first, Cell last, Point to, int level) {
    for (int clockwise = 0; clockwise <= walk->tied; clockwise++) {
        start(walk, &map->lattice, first, to);
        for (;;) {
            const Exit *exit = next_exit(walk, clockwise);
            if (!exit) return true;
            Cell cell = leave_by(walk, exit);
            if (cells_equal(cell, last)) return true;
            if (ground_blocks_view(map_ground(map, cell), level)) break;
        }
    }
    return false;
}

bool sight_cells(const Map *map, Cell from, Cell to) {
    if (!cells_hold(map->cells, from) || !cells_hold(map->cells, to)) return false;
    int level = sight_cell_level(map, from);
    if (map_ground(map, to).elevation > level) return false;
    Point end = lattice_center(&map->lattice, to);
    Walk walk;
    aim(&walk, &map->lattice, point_minus(end, lattice_center(&map->lattice, from)));
    return line_is_clear(map, &walk, from, to, point_along(end, walk.tiling.middle, 1), level);
}

// Shortens a line to what is on or near the map, so that a far end costs nothing. False when none of it is.
static bool trim(const Map *map, Point *from, Point *to) {
    Box near = box_grown(map->bounds, 2.0 * MAX(map->lattice.tile_width, map->lattice.tile_height));
    if (box_overlaps(near, box_around(*from, 0, 0)) && box_overlaps(near, box_around(*to, 0, 0))) return true;
    Point way = point_minus(*to, *from);
    const double speeds[] = {-way.x, way.x, -way.y, way.y},
                 rooms[] = {from->x - near.left, near.right - from->x, from->y - near.top, near.bottom - from->y};
    double enters = 0, leaves = 1;
    for (int i = 0; i < 4; i++) {
        if (speeds[i] == 0 && rooms[i] < 0) return false;
        if (speeds[i] < 0) enters = MAX(enters, rooms[i] / speeds[i]);
        if (speeds[i] > 0) leaves = MIN(leaves, rooms[i] / speeds[i]);
    }
    if (leaves < 1) *to = point_along(*from, way, leaves);
    *from = point_along(*from, way, enters);
    return enters < leaves;
}

static bool reaches(const Map *map, Point from, int level, Point to, bool must_stand) {
    if (!map) return true;
    if (!trim(map, &from, &to)) return level >= 0;
    Cell last = lattice_cell_at(&map->lattice, to);
    if (must_stand && map_ground(map, last).elevation > level) return false;
    Walk walk;
    aim(&walk, &map->lattice, point_minus(to, from));
    return line_is_clear(map, &walk, lattice_cell_at(&map->lattice, from), last, to, level);
}

bool sight_places(const Map *map, Point from, int level, Point to) {
    return reaches(map, from, level, to, true);
}

bool sight_clear(const Map *map, Point from, int level, Point to) {
    return reaches(map, from, level, to, false);
}

// As a part of the line, how much of it is past the exit.
static double part_past(const Walk *walk, const Exit *exit) {
    return (tiling_cross(walk->goal, exit->edge) - exit->reach) / tiling_cross(walk->way, exit->edge);
}

static int side_of(const Exit *exit) {
    return 8 * exit->step.y + exit->step.x;
}

static SightEnd end_of(const Map *map, Walk *walk, int level, bool clockwise) {
    for (const Exit *exit; (exit = next_exit(walk, clockwise));) {
        double past = part_past(walk, exit);
        Cell cell = leave_by(walk, exit);
        Ground ground = map_ground(map, cell);
        if (!ground_blocks_view(ground, level)) continue;
        if (ground.elevation > level || (ground.flags & GROUND_SOLID)) return (SightEnd){1 - past, cell, side_of(exit)};
        exit = next_exit(walk, clockwise);
        if (exit) return (SightEnd){1 - part_past(walk, exit), cell, side_of(exit)};
    }
    return (SightEnd){1, NO_CELL, 0};
}

SightEnd sight_end(const Map *map, Point from, int level, Point to) {
    SightEnd end = {1, NO_CELL, 0};
    Point first = from, last = to, way = point_minus(to, from);
    if (!map || !trim(map, &first, &last)) return end;
    Walk walk;
    aim(&walk, &map->lattice, point_minus(last, first));
    for (int clockwise = 0; clockwise <= walk.tied; clockwise++) {
        start(&walk, &map->lattice, lattice_cell_at(&map->lattice, first), last);
        SightEnd found = end_of(map, &walk, level, clockwise);
        if (!clockwise || found.part > end.part) end = found;
    }
    if (end.cell.x == NO_CELL.x) return end;
    Point gone = point_minus(point_along(first, walk.way, end.part), from);
    end.part = CLAMP((gone.x * way.x + gone.y * way.y) / (way.x * way.x + way.y * way.y), 0, 1);
    return end;
}
