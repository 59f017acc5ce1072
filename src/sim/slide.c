#include "sim/slide.h"

#include <math.h>

// A box that rests against a wall may lie this far inside it, through rounding.
static const double SKIN = 1e-6;

// One of the two directions of the map, and where a box lies along it.
typedef struct Axis {
    double low, high;
    int cell_size, cells, first;
    bool vertical;
} Axis;

// From -1 to `cells`, which are both off the map.
static int cell_along(Axis axis, double position) {
    double cell = floor(position / axis.cell_size) - axis.first;
    return (int)CLAMP(cell, -1, axis.cells);
}

static bool blocks(const Map *map, Axis across, int row, int lane) {
    Cell cell = across.vertical ? (Cell){row, lane} : (Cell){lane, row};
    return map_ground(map, (Cell){map->cells.left + cell.x, map->cells.top + cell.y}).flags & GROUND_BLOCKS;
}

// A box with no thickness that lies on the seam between two lanes has them reversed, and is stopped only by both.
static bool lanes_block(const Map *map, int row, Axis across, int first, int last) {
    if (first > last) return blocks(map, across, row, first) && blocks(map, across, row, last);
    while (first <= last && !blocks(map, across, row, first)) first++;
    return first <= last;
}

static double slide_along(const Map *map, Axis along, Axis across, double step) {
    if (step == 0) return 0;
    int way = step > 0 ? 1 : -1;
    double edge = step > 0 ? along.high : along.low;
    int first_lane = MAX(0, cell_along(across, across.low + SKIN));
    int last_lane = MIN(across.cells - 1, cell_along(across, across.high - SKIN));
    int last = cell_along(along, edge + step - way * SKIN);
    for (int cell = cell_along(along, edge - way * SKIN) + way; (last - cell) * way >= 0; cell += way) {
        if (cell < 0 || cell >= along.cells) break;
        if (lanes_block(map, cell, across, first_lane, last_lane))
            return (double)(along.first + cell + (step < 0)) * along.cell_size - edge;
    }
    return step;
}

Point map_slide(const Map *map, Box box, Point step) {
    Axis x = {box.left, box.right, map->lattice.tile_width, map->cells.width, map->cells.left, false};
    Axis y = {box.top, box.bottom, map->lattice.tile_height, map->cells.height, map->cells.top, true};
    step.x = slide_along(map, x, y, step.x);
    x.low += step.x;
    x.high += step.x;
    step.y = slide_along(map, y, x, step.y);
    return step;
}
