#include "draw/exported.h"

#include <math.h>

enum { BLOCK = 16 }; // Tiled keeps cells in blocks this wide

static Box diamonds_box(const Lattice *lattice, CellRect cells) {
    double width = lattice->tile_width, height = lattice->tile_height, side = cells.width + cells.height;
    Point corner = {trunc((cells.left - cells.top - cells.height) * width / 2) + lattice->origin_x,
                    trunc((cells.left + cells.top) * height / 2)};
    return box_at((Box){0, 0, floor(side * width / 2), floor(side * height / 2)}, corner);
}

static Box cells_box(const TileMap *map) {
    const Lattice *lattice = &map->lattice;
    CellRect cells = map->cells;
    Box box = lattice_bounds(lattice, cells);
    if (lattice->orientation == ORTHOGONAL) return box;
    if (lattice->orientation == ISOMETRIC) {
        box = diamonds_box(lattice, cells);
        // It finds an infinite map's left edge as it does the top one, which may cut cells off.
        double left = trunc((double)(cells.left + cells.top) * lattice->tile_width / 2);
        return map->infinite ? box_at(box, (Point){left - box.left, 0}) : box;
    }
    // It starts where a row that is not shifted would, even if the only row is, and drops an odd pixel of a hexagon.
    int spare = lattice->side & 1;
    if (lattice->stagger_x)
        return box_at((Box){box.left, 0, box.right - spare, box.bottom - box.top},
                      (Point){0, (double)cells.top * lattice->tile_height});
    return box_at((Box){0, box.top, box.right - box.left, box.bottom - spare},
                  (Point){(double)cells.left * lattice->tile_width, 0});
}

Box exported_bounds(const TileMap *map, bool is_world) {
    Box cells = cells_box(map), bounds = cells;
    for (int i = 0; i < map->layer_count && !is_world; i++)
        if (map->layers[i].kind != LAYER_OF_LAYERS) bounds = box_union(bounds, box_at(cells, map->layers[i].offset));
    return (Box){floor(bounds.left), floor(bounds.top), ceil(bounds.right), ceil(bounds.bottom)};
}

// The top left corner of all that a layer's blocks and the tilesets used in them might reach.
static Point reach_of(const TileMap *map, const MapLayer *layer) {
    Cell low = {INT32_MAX, INT32_MAX}, high = {INT32_MIN, INT32_MIN};
    Point offset = {0, 0};
    int side = 0;
    CELLS_EACH (cell, layer->cells) {
        uint32_t gid = layer_gid(layer, cell);
        if (!gid) continue;
        const Tileset *tileset = map->tiles[gid & GID_TILE].tileset;
        low = (Cell){MIN(low.x, cell.x & -BLOCK), MIN(low.y, cell.y & -BLOCK)};
        high = (Cell){MAX(high.x, cell.x | (BLOCK - 1)), MAX(high.y, cell.y | (BLOCK - 1))};
        offset = (Point){MAX(offset.x, tileset->offset.x), MAX(offset.y, tileset->offset.y)};
        side = MAX(side, MAX(tileset->tile_width, tileset->tile_height));
    }
    if (low.x > high.x) return offset;
    CellRect blocks = {low.x, low.y, high.x + 1 - low.x, high.y + 1 - low.y};
    Box box = (map->lattice.orientation == ISOMETRIC ? diamonds_box : lattice_bounds)(&map->lattice, blocks);
    return (Point){box.left - (offset.x + side - map->lattice.tile_width), box.top - offset.y};
}

// Tiled starts from the diamond at that corner, and steps from row to row by half a diamond, rounded down.
static Nudge diamonds_nudge(const Lattice *lattice, Point from) {
    Nudge nudge = {0};
    Point half = {floor(lattice->tile_width / 2.0), floor(lattice->tile_height / 2.0)};
    Cell cell = lattice_cell_at(lattice, from);
    Point at = lattice_corner(lattice, cell);
    at.x += lattice->tile_width / 2.0 - half.x;
    bool upper = at.y + lattice->tile_height - from.y > half.y, left = from.x - at.x < half.x;
    if (upper) {
        cell = (Cell){cell.x - left, cell.y - !left};
        at = (Point){at.x + (left ? -half.x : half.x), at.y - half.y};
    }
    double down = at.y - lattice_corner(lattice, cell).y;
    nudge.rows[(cell.x + cell.y) & 1] = (Point){trunc(at.x) - lattice_corner(lattice, cell).x, down};
    bool leftward = upper != left;
    cell = (Cell){cell.x + !leftward, cell.y + leftward};
    at.x += leftward ? -half.x : half.x;
    nudge.rows[(cell.x + cell.y) & 1] = (Point){trunc(at.x) - lattice_corner(lattice, cell).x, down};
    return nudge;
}

// It starts from a pair of columns at that corner, and steps to the next pair by one pixel too many.
static Nudge hexagons_nudge(const Lattice *lattice, Point from) {
    Cell cell = lattice_cell_at(lattice, from);
    cell.x -= from.x - lattice_corner(lattice, cell).x < floor((lattice->tile_width - lattice->side) / 2.0);
    cell.x -= (cell.x & 1) != lattice->stagger_even;
    return (Nudge){{{-cell.x / 2.0, 0}, {-(cell.x + 1) / 2.0, 0}}, 0.5};
}

Nudge exported_nudge(const TileMap *map, const MapLayer *layer) {
    const Lattice *lattice = &map->lattice;
    if (lattice->orientation == ISOMETRIC && (lattice->tile_width | lattice->tile_height) & 1)
        return diamonds_nudge(lattice, reach_of(map, layer));
    return lattice->stagger_x && lattice->side & 1 ? hexagons_nudge(lattice, reach_of(map, layer)) : (Nudge){0};
}
