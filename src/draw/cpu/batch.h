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

enum { RECENT_SPRITES = 1024 };

// The stamp that an upright sprite had, so that a map's tiles need no search of the cache.
typedef struct Recent {
    uint64_t image;             // its key
    uint64_t place[2], turn[2]; // the bytes of its region's numbers, and of its axis and scale
    uint32_t era, stamp;
    uint8_t blend, width, height;
} Recent;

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
    Recent *recent; // RECENT_SPRITES of them, or NULL until there is a sprite
};

// Empties a batch, which may be zeroed, and clips it to the whole target.
void batch_begin(Batch *batch, Stamps *stamps, SimdLevel level, int width, int height);
// After the last item.
void batch_flush(Batch *batch);
void batch_free(Batch *batch);
void batch_clip(Batch *batch, DrawRect clip);

void batch_add_shape(Batch *batch, const Shape *shape);
// Adds items as far as they are sprites, and returns where it stopped.
const DrawItem *batch_add_sprites(Batch *batch, const DrawItem *item, const DrawItem *end);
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

// From the look's sheet if possible, which may be NULL. Returns the stamp, or 0 if there is none.
uint32_t batch_add_look(Batch *batch, const Placing *placing, Sheet *sheet);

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
