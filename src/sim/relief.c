#include "sim/relief.h"

#include <math.h>

double relief_slope(const Lattice *lattice, Ground ground, Point point) {
    Point corners[LATTICE_MAX_SIDES];
    if (!ground.ramp || lattice_outline(lattice, corners) != 4) return 0;
    Point start = corners[ground.ramp - 1], edge = point_minus(corners[ground.ramp % 4], start);
    double along = (point.x * edge.y - point.y * edge.x) / (start.x * edge.y - start.y * edge.x);
    return CLAMP((along + 1) / 2, 0, 1);
}

static double level_in(const Map *map, Cell cell, Point point) {
    Ground ground = map_ground(map, cell);
    if (!ground.ramp) return ground.elevation;
    return ground.elevation +
           relief_slope(&map->lattice, ground, point_minus(point, lattice_center(&map->lattice, cell)));
}

double relief_level(const Map *map, Point point) {
    return level_in(map, lattice_cell_at(&map->lattice, point), point);
}

static bool has_tiles(const Map *map, Cell cell) {
    STACK_EACH (walk, map, cell)
        if (walk.item.tile) return true;
    return false;
}

Cell relief_pick(const Map *map, Point drawn, double *level) {
    drawn.x += 1e-4; // a point on a side goes to the cell on its right, as a pixel does
    // Down the line of sight by half pixels, as the corners of a diamond are no thicker than that.
    int halves = map_has_relief(map) ? (int)(2 * (map->highest - relief_floor(map)) * map->level_height) : -1;
    for (int step = 0; step <= halves; step++) {
        double raise = map->highest * map->level_height - step / 2.0;
        Point point = {drawn.x, drawn.y + raise};
        Cell under = lattice_cell_at(&map->lattice, point);
        if (floor(level_in(map, under, point) * map->level_height + 0.5) < raise || !has_tiles(map, under)) continue;
        if (level) *level = raise / map->level_height;
        return under;
    }
    if (level) *level = 0;
    Cell flat = lattice_cell_at(&map->lattice, drawn);
    return halves >= 0 && has_tiles(map, flat) ? NO_CELL : flat;
}

Box relief_bounds(const Map *map) {
    Box bounds = map->bounds;
    if (!map_has_relief(map)) return bounds;
    bounds.top -= map->highest * map->level_height;
    bounds.bottom -= relief_floor(map) * map->level_height;
    return bounds;
}
