#include "sim/relief.h"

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
    double found = 0;
    Cell cell = lattice_cell_at(&map->lattice, drawn);
    // Down the line of sight a pixel at a time, which is how the cells were stacked up.
    for (int64_t raise = (int64_t)(map->highest * map->level_height);
         map_has_relief(map) && (double)raise >= map->lowest * map->level_height; raise--) {
        Point point = {drawn.x, drawn.y + (double)raise};
        Cell under = lattice_cell_at(&map->lattice, point);
        if (level_in(map, under, point) * map->level_height + 0.5 < (double)raise || !has_tiles(map, under)) continue;
        cell = under;
        found = (double)raise / map->level_height;
        break;
    }
    if (level) *level = found;
    return cell;
}

Box relief_bounds(const Map *map) {
    Box bounds = map->bounds;
    if (!map_has_relief(map)) return bounds;
    bounds.top -= map->highest * map->level_height;
    bounds.bottom -= (map->lowest - !map->source) * map->level_height;
    return bounds;
}
