#include "draw/tiles.h"

#include "content/placement.h"
#include "draw/image_layers.h"
#include "draw/lens.h"
#include "draw/tile_layers.h"

#include <math.h>

Point tiles_layer_origin(const Frame *frame, const Layer *layer) {
    Point parallax = layer->source->parallax;
    Point moved = frame->map->source ? point_minus(frame->center, frame->map->source->parallax_origin) : frame->center;
    Point behind = {(parallax.x - 1) * moved.x - layer->shift.x, (parallax.y - 1) * moved.y - layer->shift.y};
    return point_along(frame->origin, lens_snap(frame, behind), 1);
}

Point tiles_layer_corner(const Frame *frame, const Layer *layer) {
    // In steps that a float holds exactly, so that every tile rounds to pixels in the same way and leaves no seam.
    enum { STEPS = 64 };
    Point offset = layer->source->offset;
    offset = (Point){floor(offset.x * STEPS) / STEPS, floor(offset.y * STEPS) / STEPS};
    return point_minus(tiles_layer_origin(frame, layer), offset);
}

Brush tiles_brush(Frame *frame, const Layer *layer) {
    const MapLayer *source = layer->source;
    return (Brush){frame->list, color_fade(source->tint, (float)(source->opacity * layer->alpha)), source->blend};
}

void tiles_paint_item(Frame *frame, const StackItem *item, Cell cell, double raise) {
    const Layer *layer = &frame->map->layers.items[item->layer];
    Art art = tile_art(frame, item->tile, cell);
    if (!art.shown.region.image) return;
    Point corner = point_minus(lattice_corner(&frame->map->lattice, cell), tiles_layer_corner(frame, layer));
    corner.y -= raise;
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

static void paint_tiles(Frame *frame, const Entry *entry) {
    tile_layer_paint(frame, (TileMemo *)entry->data, entry->index, NULL);
}

static void paint_image(Frame *frame, const Entry *entry) {
    image_layer_paint(frame, entry->data);
}

void tiles_gather(Frame *frame) {
    if (!frame->map) return;
    TileMemo *memo = tile_memo_create(frame);
    for (uint32_t i = 0; i < frame->map->layers.count; i++) {
        const Layer *layer = &frame->map->layers.items[i];
        if (layer->visible && layer->source->kind == LAYER_OF_IMAGE)
            frame_add(frame, (Entry){layer->number, RANK_MAP, 0, i, .paint = paint_image, layer});
        if (!layer->visible || layer->source->kind != LAYER_OF_TILES || map_has_relief(frame->map)) continue;
        if (layer->number == LAYER_ACTORS)
            tile_layer_gather_standing(frame, i);
        else
            frame_add(frame, (Entry){layer->number, RANK_MAP, 0, i, .paint = paint_tiles, memo, .index = i});
    }
}
