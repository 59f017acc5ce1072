#include "draw/cpu/batch.h"

#include <math.h>
#include <string.h>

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
    free(batch->recent);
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

uint32_t batch_add_look(Batch *batch, const Placing *placing, Sheet *sheet) {
    uint32_t stamp = stamps_find(batch->stamps, sheet, placing->image, placing->direction);
    if (stamp) {
        batch->queued =
            batch_queue_stamp(batch, batch->queued, batch->stamps->memory, stamp, placing->anchor, placing->tint);
        return stamp;
    }
    DrawSprite sprite =
        look_sprite(&placing->look, placing->image, placing->direction, placing->anchor.x, placing->anchor.y);
    sprite.tint = placing->tint;
    batch_add_uncached(batch, &sprite, placing->look.blend);
    return 0;
}

// The pixels that a side takes up, or 0 unless they are few and whole.
static int whole_side(int texels, float scale) {
    double side = fabs((double)scale) * texels;
    return side <= STAMP_MAX_SIDE && side == (int)side ? (int)side : 0;
}

// False when it is far off any target. Nearer ones are clipped with their slabs.
static inline bool find_anchor(Vec2 center, int width, int height, Spot *anchor) {
    if (fabsf(center.x) > IMAGE_MAX_SIDE || fabsf(center.y) > IMAGE_MAX_SIDE) return false;
    double x = center.x - width / 2.0 + 0.5, y = center.y - height / 2.0 + 0.5;
    *anchor = (Spot){(int16_t)((int)x - ((int)x > x)), (int16_t)((int)y - ((int)y > y))};
    return true;
}

// Sets `recent` to `wanted` and its stamp, if it has one.
__attribute__((noinline)) static void add_unknown(Batch *batch, const DrawSprite *sprite, Blend blend, Recent *recent,
                                                  Recent wanted) {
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
    Placing placing = {look_of(region, sprite->scale, blend), region->image, .tint = sprite->tint};
    if (!find_anchor(sprite->position, width, height, &placing.anchor)) return;
    Spot at = placing.anchor;
    if (box_empty(box_intersect((Box){at.x, at.y, at.x + width, at.y + height}, batch->clip))) return;
    placing.look.axis_x = (int8_t)sprite->axis.x, placing.look.axis_y = (int8_t)sprite->axis.y;
    placing.look.on_grid = width % SLAB_WIDTH == 0;
    wanted.stamp = batch_add_look(batch, &placing, stamps_sheet(batch->stamps, &placing.look));
    wanted.width = (uint8_t)width, wanted.height = (uint8_t)height;
    if (wanted.stamp) *recent = wanted;
}

static inline Recent recent_of(const DrawItem *item, uint32_t era) {
    const DrawSprite *sprite = &item->sprite;
    Recent recent = {sprite->region.image->key, .era = era, .blend = item->blend};
    memcpy(recent.place, (const char *)&sprite->region + offsetof(Region, x), sizeof recent.place);
    memcpy(&recent.turn[0], &sprite->axis, sizeof sprite->axis);
    memcpy(&recent.turn[1], &sprite->scale, sizeof sprite->scale);
    return recent;
}

const DrawItem *batch_add_sprites(Batch *batch, const DrawItem *item, const DrawItem *end) {
    if (!batch->recent) batch->recent = memory_alloc(RECENT_SPRITES * sizeof *batch->recent);
    const char *memory = batch->stamps->memory;
    uint32_t era = batch->stamps->era;
    Recent *recent = batch->recent;
    size_t queued = batch->queued;
    for (; item < end && item->kind == DRAW_SPRITE; item++) {
        if (item->sprite.tint >> 24 == 0) continue;
        Recent a = recent_of(item, era);
        uint64_t hash = (a.image + a.place[0] + (a.turn[0] >> 7) + (a.turn[1] >> 13)) * 0x9e3779b97f4a7c15U;
        Recent *b = &recent[hash / (UINT64_MAX / RECENT_SPRITES + 1)];
        Spot anchor;
        if ((a.image ^ b->image) | (a.place[0] ^ b->place[0]) | (a.place[1] ^ b->place[1]) | (a.turn[0] ^ b->turn[0]) |
            (a.turn[1] ^ b->turn[1]) | (a.era ^ b->era) | (a.blend ^ b->blend)) {
            batch->queued = queued;
            add_unknown(batch, &item->sprite, item->blend, b, recent_of(item, era));
            queued = batch->queued;
        } else if (find_anchor(item->sprite.position, b->width, b->height, &anchor)) {
            queued = batch_queue_stamp(batch, queued, memory, b->stamp, anchor, item->sprite.tint);
        }
    }
    batch->queued = queued;
    return item;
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
