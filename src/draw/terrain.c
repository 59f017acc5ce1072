#include "draw/terrain.h"

#include "draw/blocks.h"
#include "draw/tiles.h"
#include "sim/relief.h"

#include <math.h>

double terrain_row(const Map *map, double foot) {
    return ceil(foot / lattice_row_pitch(&map->lattice)) - 1;
}

static bool shows(const Map *map, const StackItem *item) {
    return item->tile && map->layers.items[item->layer].visible;
}

static double number_of(const Map *map, const StackItem *item) {
    return map->layers.items[item->layer].number;
}

// The level down to which a neighbour leaves a cell's side bare.
static int floor_at(const Map *map, Cell cell) {
    STACK_EACH (walk, map, cell)
        if (shows(map, &walk.item)) return map_ground(map, cell).elevation;
    return relief_floor(map);
}

// The pixels by which a side goes on behind its neighbour. Art that was not laid to fit may lie lower than its cell, as
// water's often does.
static int sunk_behind(const Map *map, Cell beyond) {
    bool fits = true;
    STACK_EACH (walk, map, beyond)
        if (shows(map, &walk.item)) fits = tile_made(walk.item.tile) && tile_made(walk.item.tile)->top.color;
    return fits ? 0 : map->lattice.tile_height / 4;
}

static void paint_face(Brush brush, Region region, Point corner) {
    paint_sprite(brush, region, point_along(corner, (Point){region.width, region.height}, 0.5), (Vec2){1, 0},
                 (Vec2){1, 1});
}

// That of the topmost tile that has a side, or else the look of the lowest tile.
static Texture side_of(Frame *frame, const StackItem *items, uint32_t count, Cell cell) {
    for (const StackItem *item = items; item < items + count; item++) {
        const MadeTile *made = tile_made(item->tile);
        const Surface *surface = !made                       ? NULL
                                 : made->side.color          ? &made->side
                                 : item == items + count - 1 ? &made->top
                                                             : NULL;
        if (surface && surface->color)
            return (Texture){tile_art_texture(frame, item->tile, cell, surface).region, surface->color};
    }
    Region region = items[count - 1].tile->region;
    return (Texture){.color = region.image ? blocks_color_of(frame, region) : 0};
}

// Returns a bit for each side that faces away over a drop.
static unsigned paint_sides(Frame *frame, const StackItem *items, uint32_t count, Cell cell, Point corner) {
    const Map *map = frame->map;
    Ground ground = map_ground(map, cell);
    unsigned drops = 0;
    for (int side = 0; side < lattice_sides(&map->lattice); side++) {
        Cell beyond = lattice_neighbor(&map->lattice, cell, side);
        int low = floor_at(map, beyond);
        if (low >= ground.elevation) continue;
        if (!blocks_side_faces_viewer(&map->lattice, side)) {
            bool joined = map_ground(map, beyond).ramp == 1 + (side + 2) % 4 && low + 1 == ground.elevation;
            drops |= (unsigned)(!ground.ramp && !joined) << side;
            continue;
        }
        Texture texture = side_of(frame, items, count, cell);
        Brush brush = tiles_brush(frame, &map->layers.items[items[count - 1].layer]);
        for (int sunk = sunk_behind(map, beyond); sunk > 0; sunk -= (int)map->level_height)
            paint_face(brush, blocks_side(frame, texture, side, low + 1),
                       (Point){corner.x, corner.y - (low + 1) * map->level_height + sunk});
        double highest_shown = floor((corner.y + map->lattice.tile_height) / map->level_height) + 1;
        for (int level = (int)CLAMP(highest_shown, low, ground.elevation);
             level > low && corner.y - level * map->level_height < frame->height; level--)
            paint_face(brush, blocks_side(frame, texture, side, level),
                       (Point){corner.x, corner.y - level * map->level_height});
    }
    return drops;
}

// The tiles of a cell that lie on its block, from the top down.
typedef struct Block {
    uint32_t count;
    StackItem items[];
} Block;

static double raise_of(const Map *map, Cell cell) {
    return map->raised_in_tiled ? 0 : map_ground(map, cell).elevation * map->level_height;
}

static void paint_block(Frame *frame, const Entry *entry) {
    const Map *map = frame->map;
    const Block *block = entry->data;
    Point corner = point_minus(lattice_corner(&map->lattice, entry->cell), frame->origin);
    double raise = raise_of(map, entry->cell);
    unsigned drops = map->raised_in_tiled ? 0 : paint_sides(frame, block->items, block->count, entry->cell, corner);
    for (uint32_t i = block->count; i-- > 0;) {
        tiles_paint_item(frame, &block->items[i], entry->cell, raise);
        const MadeTile *made = tile_made(block->items[i].tile);
        if (drops && i == block->count - 1 && made && made->top.color)
            paint_face((Brush){frame->list, COLOR_WHITE, BLEND_ALPHA}, blocks_rim(frame, drops),
                       (Point){corner.x, corner.y - raise});
    }
}

static void gather_cell(Frame *frame, Cell cell, double top) {
    const Map *map = frame->map;
    double level = map_ground(map, cell).elevation * map->level_height;
    uint32_t count = 0, depth = 0;
    STACK_EACH (walk, map, cell) {
        if (!shows(map, &walk.item)) continue;
        if (number_of(map, &walk.item) < LAYER_ACTORS)
            count++;
        else
            tiles_gather_standing(frame, &walk.item, cell, depth++, raise_of(map, cell), level);
    }
    if (!count) return;
    Block *block = frame_alloc(frame, sizeof *block + count * sizeof *block->items);
    STACK_EACH (walk, map, cell)
        if (shows(map, &walk.item) && number_of(map, &walk.item) < LAYER_ACTORS)
            block->items[block->count++] = walk.item;
    frame_add(frame, (Entry){-INFINITY, RANK_MAP, 0, (uint64_t)(cell.x - map->cells.left), .stands = true,
                             top + lattice_row_pitch(&map->lattice), level, paint_block, block, .cell = cell});
}

// Whether a block is neither wholly under the view nor wholly over it. `top` is that of its box at level 0.
static bool reaches(const Map *map, Cell cell, double top, Box view) {
    int level = (int)map_ground(map, cell).elevation;
    if (top - (level + 1) * map->level_height > view.bottom) return false;
    if (map->raised_in_tiled) return true; // its tiles lie at their own layers' heights
    for (int side = 0; top + map->lattice.tile_height - level * map->level_height < view.top; side++) {
        if (side == lattice_sides(&map->lattice)) return false;
        level = MIN(level, floor_at(map, lattice_neighbor(&map->lattice, cell, side)));
    }
    return true;
}

void terrain_gather(Frame *frame) {
    const Map *map = frame->map;
    if (!map_has_relief(map)) return;
    double margin = 0;
    LIST_EACH (layer, map->layers) {
        Point moved =
            point_along(point_minus(frame->origin, tiles_layer_origin(frame, layer)), layer->source->offset, 1);
        if (layer->visible && layer->source->kind == LAYER_OF_TILES)
            margin = MAX(margin, MAX(fabs(moved.x), fabs(moved.y)));
    }
    Box view = box_grown(box_at((Box){0, 0, frame->width, frame->height}, frame->origin),
                         map->overhang + MIN(margin, frame->height));
    // A ramp reaches a level above its cell, and the outer sides a level below the lowest.
    Box flat = {view.left, view.top + (map->lowest - 1) * map->level_height, view.right,
                view.bottom + (map->highest + 1) * map->level_height};
    RowRange rows = lattice_rows(&map->lattice, map->cells, flat);
    for (int number = rows.first; number < rows.end; number++) {
        CellRow row = lattice_row(&map->lattice, map->cells, flat, number);
        for (int i = 0; i < row.count; i++) {
            Cell cell = {row.first.x + i * row.step.x, row.first.y + i * row.step.y};
            if (reaches(map, cell, row.corner.y, view)) gather_cell(frame, cell, row.corner.y);
        }
    }
}
