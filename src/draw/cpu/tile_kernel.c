#include "draw/cpu/tile.h"

#include "draw/cpu/blend.h"

typedef struct Tile {
    TileScratch *scratch;
    Canvas canvas;
    int shift; // of the pixels in each layer, less than CANVAS_MARGIN
    int depth; // of layers; those past DRAW_MAX_LAYERS draw straight onto the last
} Tile;

static void use_layer(Tile *tile) {
    tile->canvas.pixels = tile->scratch->layers[tile->depth] + CANVAS_MARGIN + tile->shift;
}

static void clear(const Tile *tile, uint32_t pixel) {
    uint32_t *at = tile->canvas.pixels - tile->shift;
    for (uint32_t *end = at + (ptrdiff_t)(tile->canvas.box.bottom - tile->canvas.box.top) * TILE_STRIDE; at < end;
         at += LANES)
        wide_store(at, wide_all(pixel));
}

static void begin_layer(Tile *tile) {
    if (++tile->depth > DRAW_MAX_LAYERS) return;
    use_layer(tile);
    clear(tile, 0);
}

static void end_layer(Tile *tile, Shape shape) {
    if (tile->depth == 0 || tile->depth-- > DRAW_MAX_LAYERS) return;
    Canvas *canvas = &tile->canvas;
    shape.kind = SHAPE_COPY;
    shape.texture =
        (Texture){.texels = canvas->pixels, .stride = TILE_STRIDE, .x = canvas->box.left, .y = canvas->box.top};
    use_layer(tile);
    SIMD_NAME(paint_shape)(canvas, &shape);
}

static void draw_shape(Tile *tile, const Shape *shape) {
    switch (shape->kind) {
    case SHAPE_LAYER_BEGIN: begin_layer(tile); break;
    case SHAPE_LAYER_END: end_layer(tile, *shape); break;
    default: SIMD_NAME(paint_shape)(&tile->canvas, shape); break;
    }
}

// `width`, `kind` and `tinted` are constants, so each call becomes a loop of its own.
WIDE void draw_rows(uint32_t *to, const uint32_t *from, int rows, int width, SlabKind kind, bool tinted, Color color) {
    Factors tint = tinted ? blend_tint(color) : (Factors){{0}, {0}};
    for (; rows > 0; rows--, from += SLAB_WIDTH, to += TILE_STRIDE) {
#pragma GCC unroll 4
        for (int i = 0; i < width; i += LANES) {
            Pixels source = tinted ? blend_scale(wide_load(from + i), tint) : wide_load(from + i);
            if (kind == SLAB_SOLID)
                wide_store(to + i, source);
            else if (kind == SLAB_CUTOUT)
                wide_store_opaque(to + i, source);
            else
                blend_onto(to + i, source, kind == SLAB_GLOW ? BLEND_ADD : BLEND_ALPHA);
        }
    }
}

WIDE void draw_kind(uint32_t *to, const uint32_t *from, int rows, int width, SlabKind kind, Color tint) {
    if (tint != COLOR_WHITE) {
        if (kind == SLAB_GLOW)
            draw_rows(to, from, rows, width, SLAB_GLOW, true, tint);
        else
            draw_rows(to, from, rows, width, SLAB_SHEER, true, tint);
    } else if (kind == SLAB_SHEER || kind == SLAB_HIDING) {
        draw_rows(to, from, rows, width, SLAB_SHEER, false, tint);
    } else if (kind == SLAB_GLOW) {
        draw_rows(to, from, rows, width, SLAB_GLOW, false, tint);
    } else if (kind == SLAB_SOLID) {
        draw_rows(to, from, rows, width, SLAB_SOLID, false, tint);
    } else {
        draw_rows(to, from, rows, width, SLAB_CUTOUT, false, tint);
    }
}

// Draws marks up to the next shape, and returns where it stopped.
static const Mark *draw_slabs(Canvas canvas, const char *memory, const Mark *mark, const Mark *end) {
    for (; mark < end && mark->slab; mark++) {
        const Slab *slab = slab_at(memory, mark->slab);
        int x = mark->spot.x - canvas.box.left, y = mark->spot.y - canvas.box.top;
        int top = -y & y >> 31; // MAX(0, -y), but never compiled to a branch
        int rows = MIN(slab->extent.height, TILE_HEIGHT - y) - top;
        uint32_t *to = canvas.pixels + (ptrdiff_t)(y + top) * TILE_STRIDE + x;
        if (LANES < SLAB_WIDTH && slab->extent.width <= SLAB_WIDTH / 2)
            draw_kind(to, slab->texels[top], rows, SLAB_WIDTH / 2, slab->kind, mark->tint);
        else
            draw_kind(to, slab->texels[top], rows, SLAB_WIDTH, slab->kind, mark->tint);
    }
    return mark;
}

static void draw_bin(Tile *tile, const Batch *batch, const Bin *bin) {
    for (const Mark *mark = bin->first; mark != bin->end;) {
        if (mark->slab)
            mark = draw_slabs(tile->canvas, batch->stamps->memory, mark, bin->end);
        else
            draw_shape(tile, &batch->shapes.items[mark++->shape]);
    }
}

static void copy_out(const uint32_t *from, Box box, Image *frame) {
    int width = box.right - box.left;
    for (int y = box.top; y < box.bottom; y++, from += TILE_STRIDE) {
        uint32_t *to = frame->pixels + (size_t)y * frame->width + box.left;
        if (width < TILE_WIDTH) memcpy(to, from, sizeof *from * width);
#pragma GCC unroll 8
        for (int x = 0; width == TILE_WIDTH && x < TILE_WIDTH; x += LANES) wide_store(to + x, wide_load_once(from + x));
    }
}

// Aligns the first slab in memory, and with it all tiles of a map on its grid: no row of theirs straddles cache lines.
static int best_shift(const TileJob *job, int number) {
    for (int i = 0; i < job->batch_count; i++) {
        const Bin *bin = &job->batches[i].bins[number];
        if (bin->first != bin->end && bin->first->slab) return -bin->first->spot.x & (SLAB_WIDTH - 1);
    }
    return 0;
}

void SIMD_NAME(tile_draw)(const TileJob *job, int number, TileScratch *scratch) {
    int across = job->batches->tiles_across, left = number % across * TILE_WIDTH, top = number / across * TILE_HEIGHT;
    Box box = box_intersect((Box){left, top, left + TILE_WIDTH, top + TILE_HEIGHT}, job->batches->target);
    Tile tile = {.scratch = scratch, .canvas = {.stride = TILE_STRIDE, .box = box}, .shift = best_shift(job, number)};
    use_layer(&tile);
    clear(&tile, job->background | COLOR_BLACK);
    SIMD_NAME(tile_drop_hidden)(job, number, box);
    for (int i = 0; i < job->batch_count; i++) draw_bin(&tile, &job->batches[i], &job->batches[i].bins[number]);
    copy_out(scratch->layers[0] + CANVAS_MARGIN + tile.shift, box, job->frame);
}
