#include "draw/tiles.h"

#include "content/placement.h"

#include <math.h>

Point tiles_layer_origin(const Frame *frame, const Layer *layer) {
    Point parallax = layer->source->parallax;
    Point moved = frame->map->source ? point_minus(frame->center, frame->map->source->parallax_origin) : frame->center;
    return (Point){floor(frame->origin.x - layer->shift.x - (1 - parallax.x) * moved.x + 0.5),
                   floor(frame->origin.y - layer->shift.y - (1 - parallax.y) * moved.y + 0.5)};
}

Brush tiles_brush(Frame *frame, const Layer *layer) {
    const MapLayer *source = layer->source;
    return (Brush){frame->list, color_fade(source->tint, (float)(source->opacity * layer->alpha)), source->blend};
}

void tiles_paint_item(Frame *frame, const StackItem *item, Cell cell, double raise) {
    const Layer *layer = &frame->map->layers.items[item->layer];
    Art art = tile_art(frame, item->tile, cell);
    if (!art.shown.region.image) return;
    Point corner = point_along(lattice_corner(&frame->map->lattice, cell), layer->source->offset, 1);
    corner = point_minus(corner, point_along(tiles_layer_origin(frame, layer), (Point){0, raise}, 1));
    Placement at = placement_in_cell(&frame->map->lattice, corner, art.shown.region, art.size, art.offset, item->flips);
    frame_paint(frame, tiles_brush(frame, layer), art.shown, at.center, at.axis, at.scale);
}

typedef struct Standing {
    StackItem item;
    double raise;
} Standing;

static void paint_standing(Frame *frame, const Entry *entry) {
    const Standing *standing = entry->data;
    tiles_paint_item(frame, &standing->item, entry->cell, standing->raise);
}

void tiles_gather_standing(Frame *frame, const StackItem *item, Cell cell, uint32_t depth, double raise, double level) {
    const Lattice *lattice = &frame->map->lattice;
    Standing *standing = frame_alloc(frame, sizeof *standing);
    *standing = (Standing){*item, raise};
    double top = lattice_corner(lattice, cell).y;
    // An actor in the same cell is in front of it.
    double feet = top + lattice->tile_height * (lattice->orientation == ORTHOGONAL ? 1 : 0.5);
    uint64_t order = (uint64_t)(cell.x - frame->map->cells.left) << 32 | ~depth;
    frame_add(frame,
              (Entry){frame->map->layers.items[item->layer].number, RANK_ACTOR, feet - 0.25, order, .stands = true,
                      top + lattice_row_pitch(lattice), level, paint_standing, standing, .cell = cell});
}

static void visit_layer(Frame *frame, uint32_t index) {
    const Map *map = frame->map;
    const Layer *layer = &map->layers.items[index];
    Point origin = point_minus(tiles_layer_origin(frame, layer), layer->source->offset);
    Box view = box_grown(box_at((Box){0, 0, frame->width, frame->height}, origin), map->overhang);
    CellRect cells = cells_intersect(lattice_cover(&map->lattice, view), map->cells);
    CELLS_EACH (cell, cells) {
        LIST(StackItem) items = {0};
        STACK_EACH (walk, map, cell)
            if (walk.item.tile && walk.item.layer == index) LIST_ADD(NULL, items) = walk.item;
        while (items.count--) {
            if (layer->number == LAYER_ACTORS && frame->scene)
                tiles_gather_standing(frame, &items.items[items.count], cell, items.count, 0, 0);
            else
                tiles_paint_item(frame, &items.items[items.count], cell, 0);
        }
        LIST_FREE(NULL, items);
    }
}

static void paint_layer(Frame *frame, const Entry *entry) {
    visit_layer(frame, entry->index);
}

void tiles_gather(Frame *frame) {
    for (uint32_t i = 0; frame->map && i < frame->map->layers.count; i++) {
        const Layer *layer = &frame->map->layers.items[i];
        if (!layer->visible || layer->source->kind != LAYER_OF_TILES || map_has_relief(frame->map)) continue;
        if (layer->number == LAYER_ACTORS)
            visit_layer(frame, i);
        else
            frame_add(frame, (Entry){layer->number, RANK_MAP, 0, i, .paint = paint_layer, .index = i});
    }
}
