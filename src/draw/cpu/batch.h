// A run of the draw list's items, sorted into the tiles of the target that they touch. Each batch is filled by one
// thread; a tile is then drawn from its bin of every batch in turn.
#pragma once

#include "draw/cpu/stamps.h"

// A tile fits the processor's nearest cache.
enum { TILE_WIDTH = 128, TILE_HEIGHT = 64 };

// A slab that no clip rectangle cuts, or a shape.
typedef struct Mark {
    uint32_t slab; // its place; 0 for a shape
    union {
        Color tint;
        uint32_t shape; // in the batch's `shapes`
    };
    int16_t x, y;
} Mark;

typedef LIST(Mark) Bin;

typedef struct Batch {
    Stamps *stamps;
    Box target;
    Box clip;  // inside the target
    Box uncut; // the clip, but open on the sides where tiles do the cutting
    int tiles_across, tile_count;
    Bin *bins;
    LIST(Shape) shapes;
    char own_cache_line[64];
} Batch;

// Empties a batch, which may be zeroed, and clips it to the whole target.
void batch_begin(Batch *batch, Stamps *stamps, int width, int height);
void batch_free(Batch *batch);
void batch_clip(Batch *batch, DrawRect clip);

void batch_add_shape(Batch *batch, const Shape *shape);
void batch_add_sprite(Batch *batch, const DrawSprite *sprite, Blend blend);
void batch_add_strip(Batch *batch, const Vec2 *points, uint32_t count, Color color, Blend blend);

typedef void BatchAddColumn(Batch *batch, const DrawColumn *column, Blend blend);
SIMD_DECLARE(BatchAddColumn, batch_add_column);

// The slow ways of batch_add_look.
void batch_add_cut_slab(Batch *batch, const Slab *slab, Box box, Color tint);
void batch_add_uncached(Batch *batch, DrawSprite sprite, Color tint, Blend blend);

// `box` is inside the target and not empty.
static inline void batch_add_mark(Batch *batch, Mark mark, Box box) {
    unsigned left = (unsigned)box.left / TILE_WIDTH, right = (unsigned)(box.right - 1) / TILE_WIDTH;
    unsigned top = (unsigned)box.top / TILE_HEIGHT, bottom = (unsigned)(box.bottom - 1) / TILE_HEIGHT;
    for (unsigned y = top; y <= bottom; y++)
        for (unsigned x = left; x <= right; x++) {
            Bin *bin = &batch->bins[y * batch->tiles_across + x];
            LIST_ADD(NULL, *bin) = mark;
        }
}

// Adds a stamp, given by its first slab, with its anchor at `x`, `y`, which is near the target.
static inline void batch_add_stamp(Batch *batch, uint32_t place, int x, int y, Color tint) {
    while (place) {
        const Slab *slab = stamps_slab(batch->stamps, place);
        Box box = {x + slab->x, y + slab->y, x + slab->x + slab->width, y + slab->y + slab->height};
        Box shown = box_intersect(box, batch->clip);
        const Box *uncut = &batch->uncut;
        if (!box_empty(shown)) {
            if (box.left >= uncut->left && box.top >= uncut->top && box.right <= uncut->right &&
                box.bottom <= uncut->bottom)
                batch_add_mark(batch, (Mark){place, {tint}, (int16_t)box.left, (int16_t)box.top}, shown);
            else
                batch_add_cut_slab(batch, slab, box, tint);
        }
        place = slab->next;
    }
}
