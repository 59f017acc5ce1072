#include "draw/tile_layers.h"

#include "content/placement.h"
#include "draw/tiles.h"

#include <math.h>

enum { MEMO_SLOTS = 1024, RUN_CELLS = 64 };

// A tile as it lies in a cell whose corner is at 0, 0.
typedef struct Laid {
    const Tile *tile;
    uint32_t flips;
    bool plain; // the same in every cell, with an image and nothing that shines; only then is the rest set
    DrawSprite sprite;
    Vec2 reach; // from its centre
} Laid;

struct TileMemo {
    Laid *slots[MEMO_SLOTS];
};

typedef struct Pass {
    Frame *frame;
    TileMemo *memo; // NULL when the tiles stand among the actors
    uint16_t layer;
    const MapLayer *source;
    Brush brush;
    const Tile *tiles; // by gid
    bool culls;        // some tiles reach out of their cells, so cells out of view are visited too
    Vec2 half;         // of the view
    LIST(const StackItem *) pile;
} Pass;

TileMemo *tile_memo_create(Frame *frame) {
    return frame_alloc(frame, sizeof(TileMemo));
}

__attribute__((noinline)) static void lay(Frame *frame, Laid **slot, const Tile *tile, uint32_t flips, Cell cell) {
    Laid *laid = *slot = *slot ? *slot : frame_alloc(frame, sizeof *laid);
    laid->tile = tile, laid->flips = flips, laid->plain = false;
    if (tile_art_varies(frame, tile)) return;
    Art art = tile_art(frame, tile, cell);
    if (!art.shown.region.image || art.shown.shine.image) return;
    Placement at =
        placement_in_cell(&frame->map->lattice, (Point){0, 0}, art.shown.region, art.size, art.offset, flips);
    double cosine = fabsf(at.axis.x), sine = fabsf(at.axis.y);
    laid->plain = true;
    laid->sprite = (DrawSprite){art.shown.region, {(float)at.center.x, (float)at.center.y}, at.axis, at.scale, 0};
    laid->reach = (Vec2){(float)(cosine * art.size.x + sine * art.size.y) / 2,
                         (float)(sine * art.size.x + cosine * art.size.y) / 2};
}

// The loop over cells is the part of a frame that threads cannot share.
#define HOT static inline __attribute__((always_inline))

__attribute__((noinline)) static void put_slowly(const Pass *pass, const Tile *tile, uint32_t flips, Cell cell,
                                                 uint32_t depth) {
    StackItem item = {tile, .flips = flips, .layer = pass->layer};
    if (pass->memo)
        tiles_paint_item(pass->frame, &item, cell, 0);
    else
        tiles_gather_standing(pass->frame, &item, cell, depth, 0, 0);
}

HOT const Laid *laid_of(const Pass *pass, const Tile *tile, uint32_t flips, Cell cell) {
    Laid **slot = &pass->memo->slots[((uintptr_t)tile / sizeof *tile + (size_t)(flips >> 28) * 149) % MEMO_SLOTS];
    if (!*slot || (*slot)->tile != tile || (*slot)->flips != flips) lay(pass->frame, slot, tile, flips, cell);
    return *slot;
}

// `corner` is the cell's, from the view's. `depth` counts the layer's tiles over this one.
HOT void put(const Pass *pass, const Tile *tile, uint32_t flips, Cell cell, Vec2 corner, uint32_t depth) {
    const Laid *laid = pass->memo ? laid_of(pass, tile, flips, cell) : NULL;
    if (!laid || !laid->plain) {
        put_slowly(pass, tile, flips, cell, depth);
        return;
    }
    Vec2 at = {corner.x + laid->sprite.position.x, corner.y + laid->sprite.position.y};
    if (pass->culls && (fabsf(at.x - pass->half.x) >= pass->half.x + laid->reach.x ||
                        fabsf(at.y - pass->half.y) >= pass->half.y + laid->reach.y))
        return;
    DrawItem *item = &LIST_ADD(NULL, pass->brush.list->items);
    item->kind = DRAW_SPRITE, item->blend = pass->brush.blend;
    item->sprite = laid->sprite, item->sprite.position = at, item->sprite.tint = pass->brush.color;
}

HOT void put_gid(const Pass *pass, uint32_t gid, Cell cell, Vec2 corner) {
    put(pass, &pass->tiles[gid & GID_TILE], gid & ~GID_TILE, cell, corner, 0);
}

HOT void put_stack(Pass *pass, Stack stack, Cell cell, Vec2 corner) {
    const StackItem *lowest = NULL;
    for (const StackNode *node; stack; stack = node->below) {
        node = stacks_node(&pass->frame->map->stacks, stack);
        if (node->item.layer != pass->layer || !node->item.tile) continue;
        if (lowest) LIST_ADD(NULL, pass->pile) = lowest;
        lowest = &node->item;
    }
    while (lowest) {
        put(pass, lowest->tile, lowest->flips, cell, corner, pass->pile.count);
        lowest = pass->pile.count ? pass->pile.items[--pass->pile.count] : NULL;
    }
}

static Vec2 corner_in(const CellRow *row, int i) {
    return (Vec2){(float)(row->corner.x + row->pitch * i), (float)row->corner.y};
}

// Either way along the row.
static void put_cells(Pass *pass, const CellRow *row, int from, int to) {
    for (int i = from; i != to; i += from < to ? 1 : -1) {
        Cell cell = {row->first.x + i * row->step.x, row->first.y + i * row->step.y};
        Stack stack;
        uint32_t gid = map_stack_at(pass->frame->map, cell, &stack) ? 0 : layer_gid(pass->source, cell);
        if (gid)
            put_gid(pass, gid, cell, corner_in(row, i));
        else
            put_stack(pass, stack, cell, corner_in(row, i));
    }
}

// Cells of one of Tiled's own rows that are not edited. It does not look at the empty ones.
static void put_runs(const Pass *pass, const CellRow *row, int from, int to) {
    const MapLayer *layer = pass->source;
    if (row->first.y < layer->cells.top || row->first.y >= layer->cells.top + layer->cells.height) return;
    int shift = row->first.x - layer->cells.left, end = MIN(to + shift, layer->cells.width);
    for (int x = MAX(from + shift, 0); x < end; x += RUN_CELLS - x % RUN_CELLS) {
        const TileRun *run = layer_row(layer, row->first.y) + x / RUN_CELLS;
        uint64_t before = ((uint64_t)1 << x % RUN_CELLS) - 1, filled = run->filled >> x % RUN_CELLS;
        if (end - x < RUN_CELLS) filled &= ((uint64_t)1 << (end - x)) - 1;
        if (!filled) continue;
        const uint32_t *gid = layer->gids + run->first + __builtin_popcountll(run->filled & before);
        for (; filled; filled &= filled - 1) {
            int i = x - shift + __builtin_ctzll(filled);
            put_gid(pass, *gid++, (Cell){row->first.x + i, row->first.y}, corner_in(row, i));
        }
    }
}

static void put_row(Pass *pass, const CellRow *row) {
    const Map *map = pass->frame->map;
    if (!map->source || row->step.x != 1 || row->step.y != 0) {
        put_cells(pass, row, 0, row->count);
        return;
    }
    int unedited = 0; // where the cells that are still to be put begin
    for (int from = 0, to; map->patches && from < row->count; from = to) {
        Cell cell = {row->first.x + from, row->first.y};
        to = MIN(row->count, from + CHUNK_SIDE - (cell.x - map->cells.left) % CHUNK_SIDE);
        Chunk *chunk = map_chunk(map, cell);
        const Edit *edit = chunk ? chunk_cell(map, chunk, cell) : NULL;
        for (int i = from; edit && i < to; i++) {
            if (!edit[i - from]) continue;
            put_runs(pass, row, unedited, i);
            put_cells(pass, row, i, unedited = i + 1);
        }
    }
    put_runs(pass, row, unedited, row->count);
}

static void visit(Frame *frame, TileMemo *memo, uint32_t index, const Nudge *nudge) {
    const Map *map = frame->map;
    const Layer *layer = &map->layers.items[index];
    Pass pass = {frame,
                 memo,
                 (uint16_t)index,
                 layer->source,
                 tiles_brush(frame, layer),
                 map->source ? map->source->tiles : NULL,
                 map->overhang > 0,
                 .half = {(float)frame->width / 2, (float)frame->height / 2}};
    CellRect cells = layer->edited ? map->cells : cells_intersect(layer->source->cells, map->cells);
    if (pass.brush.color >> 24 == 0 || !cells.width || !cells.height) return;
    Point origin = tiles_layer_corner(frame, layer);
    Box view = box_grown(box_at((Box){0, 0, frame->width, frame->height}, origin), map->overhang + (nudge ? 2 : 0));
    bool ordered = map->source && map->lattice.orientation == ORTHOGONAL;
    RowRange rows = lattice_rows(&map->lattice, cells, view);
    for (int i = rows.first; i < rows.end; i++) {
        int number = ordered && map->source->draws_upward ? rows.first + rows.end - 1 - i : i;
        CellRow row = lattice_row(&map->lattice, cells, view, number);
        row.corner = point_minus(row.corner, origin);
        if (nudge) {
            row.corner =
                point_along(point_along(row.corner, nudge->rows[number & 1], 1), (Point){nudge->drift, 0}, row.first.x);
            row.pitch += nudge->drift * row.step.x;
        }
        if (ordered && map->source->draws_leftward)
            put_cells(&pass, &row, row.count - 1, -1);
        else
            put_row(&pass, &row);
    }
    LIST_FREE(NULL, pass.pile);
}

void tile_layer_paint(Frame *frame, TileMemo *memo, uint32_t layer, const Nudge *nudge) {
    visit(frame, memo, layer, nudge);
}

void tile_layer_gather_standing(Frame *frame, uint32_t layer) {
    visit(frame, NULL, layer, NULL);
}
