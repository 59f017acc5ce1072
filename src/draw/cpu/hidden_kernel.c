// Walks a tile's marks from front to back with a bit for each pixel that is already covered by an opaque texel, and
// drops the slabs that have no ink anywhere else. An opaque texel replaces what is under it, so no pixel changes.
#include "draw/cpu/tile.h"
#include "draw/cpu/wide.h"

enum {
    // With fewer marks, about six for each pixel, too few are hidden to pay for the walk.
    CROWD = 6 * TILE_WIDTH * TILE_HEIGHT / (SLAB_WIDTH * SLAB_WIDTH),
    STRIPS = TILE_WIDTH / SLAB_WIDTH + 2,
    ROWS = TILE_HEIGHT + 2 * SLAB_MAX_HEIGHT,
    ROWS_AT_ONCE = LANES * 2,
    MARKS_BETWEEN_CHECKS = 64,
};

// Vertical strips as wide as a slab, so that the rows under one are neighbours in memory. The border round the tile
// counts as covered.
typedef struct Cover {
    _Alignas(64) uint16_t strips[STRIPS][ROWS];
    Box box;
    bool begun; // something inside the tile may be covered
} Cover;

static void uncover(Cover *cover) {
    memset(cover->strips, 0xff, sizeof cover->strips);
    int width = cover->box.right - cover->box.left, height = cover->box.bottom - cover->box.top;
    for (int x = 0; x < width; x += SLAB_WIDTH) {
        uint16_t outside = (uint16_t)(0xffffU << MIN(width - x, SLAB_WIDTH));
        for (int y = 0; y < height; y++) cover->strips[1 + x / SLAB_WIDTH][SLAB_MAX_HEIGHT + y] = outside;
    }
    cover->begun = false;
}

static bool all_covered(const Cover *cover) {
    Pixels open = {0};
    for (int strip = 1; strip < STRIPS - 1; strip++)
        for (int y = 0; y < TILE_HEIGHT; y += ROWS_AT_ONCE)
            open |= ~wide_load(&cover->strips[strip][SLAB_MAX_HEIGHT + y]);
    return !wide_any(open);
}

// The bits of a slab's rows that fall in the strip where it starts, and in the next.
WIDE Pixels in_first(const uint16_t *rows, unsigned shift) {
    return (Pixels)((Halves)wide_load(rows) << shift);
}

WIDE Pixels in_second(const uint16_t *rows, unsigned shift) {
    return (Pixels)((Halves)wide_load(rows) >> 1 >> (SLAB_WIDTH - 1 - shift));
}

// Whether any of the slab shows. If so, it joins the cover.
WIDE bool shows(Cover *cover, const Slab *slab, const Mark *mark) {
    bool hides = slab->kind >= SLAB_HIDING && mark->tint >= COLOR_BLACK;
    if (!cover->begun && !hides) return true;
    unsigned x = (unsigned)(mark->spot.x - cover->box.left + SLAB_WIDTH), shift = x % SLAB_WIDTH;
    uint16_t *first = &cover->strips[x / SLAB_WIDTH][mark->spot.y - cover->box.top + SLAB_MAX_HEIGHT],
             *second = first + ROWS;
    int rows = LANES * 2 == SLAB_MAX_HEIGHT ? SLAB_MAX_HEIGHT : slab->extent.height;
    Pixels seen = {0};
    for (int y = 0; y < rows; y += ROWS_AT_ONCE)
        seen |= (in_first(slab->inked + y, shift) & ~wide_load(first + y)) |
                (in_second(slab->inked + y, shift) & ~wide_load(second + y));
    if (!wide_any(seen)) return false;
    if (!hides) return true;
    for (int y = 0; y < rows; y += ROWS_AT_ONCE) {
        wide_store(first + y, wide_load(first + y) | in_first(slab->opaque + y, shift));
        wide_store(second + y, wide_load(second + y) | in_second(slab->opaque + y, shift));
    }
    cover->begun = true;
    return true;
}

// Gathers the marks that stay at the bin's end.
static void sift(Cover *cover, const Batch *batch, Bin *bin) {
    const char *memory = batch->stamps->memory;
    Mark *kept = bin->end, *mark = bin->end;
    while (mark != bin->first && (batch->layered || !all_covered(cover))) {
        for (const Mark *stop = mark - MIN(mark - bin->first, MARKS_BETWEEN_CHECKS); mark != stop;) {
            mark--;
            if (mark->slab && !shows(cover, slab_at(memory, mark->slab), mark)) continue;
            // What is drawn on one surface hides nothing on another.
            if (!mark->slab && shape_is_layer(&batch->shapes.items[mark->shape])) uncover(cover);
            *--kept = *mark;
        }
    }
    bin->first = kept;
}

void SIMD_NAME(tile_drop_hidden)(const TileJob *job, int tile, Box box) {
    ptrdiff_t marks = 0;
    for (int i = 0; i < job->batch_count; i++) {
        const Bin *bin = &job->batches[i].bins[tile];
        if (bin->memory) marks += bin->end - bin->first;
    }
    if (marks < CROWD) return;
    Cover cover;
    cover.box = box;
    uncover(&cover);
    for (int i = job->batch_count - 1; i >= 0; i--) sift(&cover, &job->batches[i], &job->batches[i].bins[tile]);
}
