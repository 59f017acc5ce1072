#include "sim/map.h"

#include <math.h>

// A box that rests against a wall may lie this far inside it, through rounding.
static const double SKIN = 1e-6;

Box map_bounds(const TileMap *map) {
    return (Box){0, 0, (double)map->width * map->tile_width, (double)map->height * map->tile_height};
}

bool map_solid(const TileMap *map, int x, int y) {
    return x >= 0 && y >= 0 && x < map->width && y < map->height && map->solid[(size_t)y * map->width + x];
}

// One of the two directions of the map, and where a box lies along it.
typedef struct Axis {
    double low, high;
    int cell_size, cells, stride;
} Axis;

// From -1 to `cells`, which are both off the map.
static int cell_along(Axis axis, double position) {
    double cell = floor(position / axis.cell_size);
    return (int)CLAMP(cell, -1, axis.cells);
}

// A box with no thickness that lies on the seam between two lanes has them reversed, and is stopped only by both.
static bool lanes_block(const uint8_t *row, Axis across, int first, int last) {
    if (first > last)
        return last >= 0 && first < across.cells && row[(size_t)first * across.stride] &&
               row[(size_t)last * across.stride];
    while (first <= last && !row[(size_t)first * across.stride]) first++;
    return first <= last;
}

static double slide_along(const TileMap *map, Axis along, Axis across, double step) {
    if (step == 0) return 0;
    int way = step > 0 ? 1 : -1;
    double edge = step > 0 ? along.high : along.low;
    int first_lane = MAX(0, cell_along(across, across.low + SKIN));
    int last_lane = MIN(across.cells - 1, cell_along(across, across.high - SKIN));
    int last = cell_along(along, edge + step - way * SKIN);
    for (int cell = cell_along(along, edge - way * SKIN) + way; (last - cell) * way >= 0; cell += way) {
        if (cell < 0 || cell >= along.cells) break;
        if (lanes_block(map->solid + (size_t)cell * along.stride, across, first_lane, last_lane))
            return (double)(cell + (step < 0)) * along.cell_size - edge;
    }
    return step;
}

Point map_slide(const TileMap *map, Box box, Point step) {
    Axis x = {box.left, box.right, map->tile_width, map->width, 1};
    Axis y = {box.top, box.bottom, map->tile_height, map->height, map->width};
    step.x = slide_along(map, x, y, step.x);
    x.low += step.x;
    x.high += step.x;
    step.y = slide_along(map, y, x, step.y);
    return step;
}
