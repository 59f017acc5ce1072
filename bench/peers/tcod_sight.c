// Fields of view by libtcod's shadowcasting, as bench/games/loads/scenes/sight.lua takes them. The file has the width,
// the height, a 1 or a 0 for each cell that is clear or not, and then the viewers' cells.
//
//     tcod_sight FILE
#include "../samples.h"
#include "content/lattice.h"

#include <libtcod/fov.h>
#include <stdio.h>

enum { RADIUS = 20 };

int main(int count, char **arguments) {
    FILE *file = count == 2 ? fopen(arguments[1], "r") : NULL;
    CellRect cells = {0};
    if (!file || fscanf(file, "%d %d ", &cells.width, &cells.height) != 2) {
        fputs("usage: tcod_sight FILE\n", stderr);
        return 1;
    }
    TCOD_Map *map = TCOD_map_new(cells.width, cells.height);
    CELLS_EACH (cell, cells) TCOD_map_set_properties(map, cell.x, cell.y, fgetc(file) == '1', true);
    LIST(Cell) viewers = {0};
    for (Cell cell; fscanf(file, "%d %d", &cell.x, &cell.y) == 2;) LIST_ADD(NULL, viewers) = cell;
    fclose(file);

    Samples rounds = {0};
    for (double began = clock_now(); samples_wanted(&rounds, began);) {
        double start = clock_now();
        LIST_EACH (at, viewers) TCOD_map_compute_fov(map, at->x, at->y, RADIUS, true, FOV_SHADOW);
        LIST_ADD(NULL, rounds) = nanoseconds_since(start);
    }
    long shown = 0;
    LIST_EACH (at, viewers) {
        TCOD_map_compute_fov(map, at->x, at->y, RADIUS, true, FOV_SHADOW);
        CellRect near = {at->x - RADIUS, at->y - RADIUS, 2 * RADIUS + 1, 2 * RADIUS + 1};
        CELLS_EACH (cell, near) shown += TCOD_map_is_in_fov(map, cell.x, cell.y);
    }
    printf("round=%.0f views=%u shown=%ld\n", samples_take_median(&rounds), viewers.count, shown);
    return 0;
}
