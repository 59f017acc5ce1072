#include "draw/cpu/tile.h"

#include "draw/cpu/blend.h"

typedef struct Tile {
    TileScratch *scratch;
    Canvas canvas;
    int depth; // of layers; those past DRAW_MAX_LAYERS draw straight onto the last
} Tile;

static void use_layer(Tile *tile) {
    tile->canvas.pixels = tile->scratch->layers[tile->depth] + CANVAS_MARGIN;
}

static void clear(const Canvas *canvas, uint32_t pixel) {
    uint32_t *end = canvas->pixels + (ptrdiff_t)(canvas->box.bottom - canvas->box.top) * TILE_STRIDE;
    for (uint32_t *at = canvas->pixels; at < end; at += LANES) wide_store(at, wide_all(pixel));
}

static void begin_layer(Tile *tile) {
    if (++tile->depth > DRAW_MAX_LAYERS) return;
    use_layer(tile);
    clear(&tile->canvas, 0);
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

WIDE void draw_slab(const Canvas *canvas, const Slab *slab, Mark mark) {
    int x = mark.x - canvas->box.left, y = mark.y - canvas->box.top;
    int top = MAX(0, -y), rows = MIN(slab->height, TILE_HEIGHT - y) - top,
        width = LANES == SLAB_WIDTH ? LANES : slab->width;
    uint32_t *to = canvas->pixels + (ptrdiff_t)(y + top) * TILE_STRIDE + x;
    const uint32_t *from = slab->texels[top], *end = slab->texels[top + rows];
    if (mark.tint != COLOR_WHITE) {
        Factors tint = blend_tint(mark.tint);
        for (; from < end; from += SLAB_WIDTH, to += TILE_STRIDE)
            for (int i = 0; i < width; i += LANES)
                blend_onto(to + i, blend_scale(wide_load(from + i), tint), BLEND_ALPHA);
    } else if (slab->solid) {
        for (; from < end; from += SLAB_WIDTH, to += TILE_STRIDE) memcpy(to, from, sizeof *slab->texels);
    } else {
        for (; from < end; from += SLAB_WIDTH, to += TILE_STRIDE)
            for (int i = 0; i < width; i += LANES) blend_onto(to + i, wide_load(from + i), BLEND_ALPHA);
    }
}

static void copy_out(const uint32_t *from, Box box, Image *frame) {
    for (int y = box.top; y < box.bottom; y++, from += TILE_STRIDE)
        memcpy(frame->pixels + (size_t)y * frame->width + box.left, from, sizeof *from * (box.right - box.left));
}

void SIMD_NAME(tile_draw)(const TileJob *job, int number, TileScratch *scratch) {
    int across = job->batches->tiles_across, left = number % across * TILE_WIDTH, top = number / across * TILE_HEIGHT;
    Box box = box_intersect((Box){left, top, left + TILE_WIDTH, top + TILE_HEIGHT}, job->batches->target);
    Tile tile = {.scratch = scratch, .canvas = {.stride = TILE_STRIDE, .box = box}};
    use_layer(&tile);
    clear(&tile.canvas, job->background | COLOR_BLACK);
    for (const Batch *batch = job->batches; batch < job->batches + job->batch_count; batch++) {
        Bin bin = batch->bins[number];
        LIST_EACH (mark, bin) {
            if (mark->slab)
                draw_slab(&tile.canvas, stamps_slab(batch->stamps, mark->slab), *mark);
            else
                draw_shape(&tile, &batch->shapes.items[mark->shape]);
        }
    }
    copy_out(scratch->layers[0] + CANVAS_MARGIN, box, job->frame);
}
