#include "sim/crossing.h"

static int level_at_corner(Ground ground, int corner) {
    return ground.elevation + (ground.ramp && (corner % 4 == ground.ramp - 1 || corner % 4 == ground.ramp % 4));
}

bool crossing_is_open(const Map *map, Cell cell, int side, int climb) {
    Ground near = map_ground(map, cell), far = map_ground(map, lattice_neighbor(&map->lattice, cell, side));
    bool stairs = (near.flags | far.flags) & GROUND_STAIRS;
    int gap = abs(near.elevation - far.elevation);
    if ((near.ramp || far.ramp) && lattice_sides(&map->lattice) == 4) {
        // The neighbour goes round the side that they share the other way.
        gap = MAX(abs(level_at_corner(near, side) - level_at_corner(far, side + 3)),
                  abs(level_at_corner(near, side + 1) - level_at_corner(far, side + 2)));
    } else if (near.ramp || far.ramp) {
        stairs = true; // a hexagon has no slope
    }
    return gap <= MAX(climb, (int)stairs);
}
