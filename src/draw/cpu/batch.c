#include "draw/cpu/batch.h"

#include <math.h>

void bin_grow(Bin *bin) {
    size_t count = bin->memory ? (size_t)(bin->end - bin->memory) : 0, capacity = MAX(16, count * 2);
    bin->first = bin->memory = memory_resize(bin->memory, capacity * sizeof(Mark));
    bin->end = bin->memory + count;
    bin->limit = bin->memory + capacity;
}

static void free_bins(Batch *batch) {
    for (int i = 0; i < batch->tile_count; i++) free(batch->bins[i].memory);
    free(batch->bins);
}

void batch_begin(Batch *batch, Stamps *stamps, SimdLevel level, int width, int height) {
    batch->stamps = stamps;
    batch->sort = SIMD_PICK(batch_sort, level);
    batch->target = (Box){0, 0, width, height};
    batch->tiles_across = (width + TILE_WIDTH - 1) / TILE_WIDTH;
    int tile_count = batch->tiles_across * ((height + TILE_HEIGHT - 1) / TILE_HEIGHT);
    if (tile_count != batch->tile_count) {
        free_bins(batch);
        batch->bins = memory_alloc(tile_count * sizeof(Bin));
        batch->tile_count = tile_count;
    }
    for (Bin *bin = batch->bins; bin < batch->bins + tile_count; bin++) bin->first = bin->end = bin->memory;
    batch->shapes.count = 0;
    batch->layered = false;
    batch->clip = batch->target;
}

void batch_flush(Batch *batch) {
    if (batch->queued) batch->sort(batch);
}

void batch_free(Batch *batch) {
    free_bins(batch);
    LIST_FREE(NULL, batch->shapes);
}

static int within(int64_t value, int high) {
    return (int)CLAMP(value, 0, high);
}

void batch_clip(Batch *batch, DrawRect clip) {
    int width = batch->target.right, height = batch->target.bottom;
    batch_flush(batch);
    batch->clip =
        (Box){within(clip.x, width), within(clip.y, height), within((int64_t)clip.x + MAX(clip.width, 0), width),
              within((int64_t)clip.y + MAX(clip.height, 0), height)};
}

void batch_add_shape(Batch *batch, const Shape *shape) {
    batch_flush(batch);
    // Every tile must count the layers, whatever the clip.
    Box box = shape_is_layer(shape) ? batch->target : shape->box;
    batch->layered |= shape_is_layer(shape);
    for (int y = box.top / TILE_HEIGHT; y * TILE_HEIGHT < box.bottom; y++)
        for (int x = box.left / TILE_WIDTH; x * TILE_WIDTH < box.right; x++)
            bin_add(&batch->bins[y * batch->tiles_across + x], (Mark){.shape = batch->shapes.count});
    LIST_ADD(NULL, batch->shapes) = *shape;
}

void batch_add_uncached(Batch *batch, const DrawSprite *sprite, Blend blend) {
    Shape shape = {.blend = (uint8_t)blend, .color = sprite->tint};
    if (shape_of_sprite(&shape, sprite, batch->clip)) batch_add_shape(batch, &shape);
}

void batch_add_look(Batch *batch, const Placing *placing, Sheet *sheet) {
    uint32_t stamp = stamps_find(batch->stamps, sheet, placing->image, placing->direction);
    if (stamp) {
        batch->queued =
            batch_queue_stamp(batch, batch->queued, batch->stamps->memory, stamp, placing->anchor, placing->tint);
        return;
    }
    DrawSprite sprite =
        look_sprite(&placing->look, placing->image, placing->direction, placing->anchor.x, placing->anchor.y);
    sprite.tint = placing->tint;
    batch_add_uncached(batch, &sprite, placing->look.blend);
}

// The pixels that a side takes up, or 0 unless they are few and whole.
static int whole_side(int texels, float scale) {
    double side = fabs((double)scale) * texels;
    return side <= STAMP_MAX_SIDE && side == (int)side ? (int)side : 0;
}

void batch_add_sprite(Batch *batch, const DrawSprite *sprite, Blend blend) {
    if (sprite->tint >> 24 == 0) return;
    const Region *region = &sprite->region;
    int along = whole_side(region->width, sprite->scale.x), across = whole_side(region->height, sprite->scale.y);
    bool level = fabsf(sprite->axis.x) == 1 && sprite->axis.y == 0,
         sideways = sprite->axis.x == 0 && fabsf(sprite->axis.y) == 1;
    if (!along || !across || !(level || sideways)) {
        batch_add_uncached(batch, sprite, blend);
        return;
    }
    // Tiles, glyphs and most actors: their pixels are the same wherever they are.
    int width = level ? along : across, height = level ? across : along;
    double left = shape_snap(sprite->position.x - width / 2.0), top = shape_snap(sprite->position.y - height / 2.0);
    Box clip = batch->clip;
    if (left >= clip.right || top >= clip.bottom || left + width <= clip.left || top + height <= clip.top) return;
    Placing placing = {
        look_of(region, sprite->scale, blend), region->image, 0, {(int16_t)left, (int16_t)top}, sprite->tint};
    placing.look.axis_x = (int8_t)sprite->axis.x, placing.look.axis_y = (int8_t)sprite->axis.y;
    batch_add_look(batch, &placing, stamps_sheet(batch->stamps, &placing.look));
}

// Whether the two triangles of four points make an upright rectangle.
static bool is_rectangle(const Vec2 p[4]) {
    return (p[0].y == p[1].y && p[2].y == p[3].y && p[0].x == p[2].x && p[1].x == p[3].x) ||
           (p[0].x == p[1].x && p[2].x == p[3].x && p[0].y == p[2].y && p[1].y == p[3].y);
}

void batch_add_strip(Batch *batch, const Vec2 *points, uint32_t count, Color color, Blend blend) {
    if (color >> 24 == 0) return;
    Shape shape = {.blend = (uint8_t)blend, .color = color};
    for (uint32_t i = 0; i + 3 <= count;) {
        bool rectangle = i + 4 <= count && is_rectangle(points + i);
        if (rectangle ? shape_of_rectangle(&shape, points[i], points[i + 3], batch->clip)
                      : shape_of_triangle(&shape, points + i, batch->clip))
            batch_add_shape(batch, &shape);
        i += rectangle ? 2 : 1;
    }
}
