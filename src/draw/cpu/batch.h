// A run of the draw list's items, sorted into the tiles of the target that they touch. Each batch is filled by one
// thread; a tile is then drawn from its bin of every batch in turn.
#pragma once

#include "draw/cpu/stamps.h"

// A tile fits the processor's nearest cache.
enum { TILE_WIDTH = 128, TILE_HEIGHT = 64 };

// Two 16-bit coordinates, so that vectors can carry them.
typedef struct Spot {
    int16_t x, y;
} Spot;

// A slab that no clip rectangle cuts, or a shape.
typedef struct Mark {
    uint32_t slab; // its place; 0 for a shape
    union {
        Color tint;
        uint32_t shape; // in the batch's `shapes`
    };
    Spot spot; // of the slab's first texel
} Mark;

// Marks from `first` up to `end`, with room up to `limit`. Zeroed is empty.
typedef struct Bin {
    Mark *end, *limit, *first, *memory;
} Bin;

enum { QUEUE_LENGTH = 128 };

// Slabs waiting to be clipped and sorted a vector at a time.
typedef struct Queue {
    uint32_t slabs[QUEUE_LENGTH];
    Color tints[QUEUE_LENGTH];
    Spot anchors[QUEUE_LENGTH];
    SlabExtent extents[QUEUE_LENGTH];
} Queue;

typedef struct Batch Batch;
typedef void BatchSort(Batch *batch);

struct Batch {
    Stamps *stamps;
    BatchSort *sort;
    Box target;
    Box clip; // inside the target
    int tiles_across, tile_count;
    Bin *bins;
    LIST(Shape) shapes;
    bool layered; // some shape begins or ends a layer
    size_t queued;
    Queue queue;
};

// Empties a batch, which may be zeroed, and clips it to the whole target.
void batch_begin(Batch *batch, Stamps *stamps, SimdLevel level, int width, int height);
// After the last item.
void batch_flush(Batch *batch);
void batch_free(Batch *batch);
void batch_clip(Batch *batch, DrawRect clip);

void batch_add_shape(Batch *batch, const Shape *shape);
void batch_add_sprite(Batch *batch, const DrawSprite *sprite, Blend blend);
// The same pixels without the cache.
void batch_add_uncached(Batch *batch, const DrawSprite *sprite, Blend blend);
void batch_add_strip(Batch *batch, const Vec2 *points, uint32_t count, Color color, Blend blend);

// One showing of a look.
typedef struct Placing {
    Look look;
    const Image *image;
    int direction;
    Spot anchor;
    Color tint;
} Placing;

// From the look's sheet if possible, which may be NULL.
void batch_add_look(Batch *batch, const Placing *placing, Sheet *sheet);

typedef void BatchAddColumn(Batch *batch, const DrawColumn *column, Blend blend);
SIMD_DECLARE(BatchAddColumn, batch_add_column);
// Empties the queue into the bins.
SIMD_DECLARE(BatchSort, batch_sort);

// Queues a stamp, given by its first slab. `queued` stands in for the batch's own count, so that a loop can keep it in
// a register; the new count is returned.
static inline size_t batch_queue_stamp(Batch *batch, size_t queued, const char *memory, uint32_t place, Spot anchor,
                                       Color tint) {
    do {
        const Slab *slab = slab_at(memory, place);
        batch->queue.slabs[queued] = place;
        batch->queue.tints[queued] = tint;
        batch->queue.anchors[queued] = anchor;
        batch->queue.extents[queued] = slab->extent;
        place = slab->next;
        if (++queued == QUEUE_LENGTH) {
            batch->queued = queued;
            batch->sort(batch);
            queued = 0;
        }
    } while (place);
    return queued;
}

void bin_grow(Bin *bin);

static inline void bin_add(Bin *bin, Mark mark) {
    if (__builtin_expect(bin->end == bin->limit, 0)) bin_grow(bin);
    Mark *end = bin->end++;
    end->slab = mark.slab, end->tint = mark.tint, end->spot = mark.spot; // as a whole, GCC copies it through the stack
}
