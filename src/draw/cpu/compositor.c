// A frame takes two rounds of the pool: runs of items are sorted into tiles (batch.h), then tiles are drawn (tile.h).
#include "draw/cpu/compositor.h"

#include "draw/cpu/tile.h"

enum {
    BATCHES_PER_THREAD = 2,
    MAX_BATCHES = POOL_MAX_THREADS * BATCHES_PER_THREAD,
    // Work is counted in sprites of a column.
    ITEM_WORK = 4,
    LEAST_BATCH_WORK = 2048,
};

// The items of one batch.
typedef struct Run {
    uint32_t first, end;
    const DrawRect *clip; // in force at `first`, or NULL
} Run;

struct Compositor {
    Pool *pool;
    SimdLevel level;
    Image frame;
    LIST(Color) blank; // for each tile of the frame: the background, if it holds nothing else, or 0
    Stamps stamps;
    TileScratch *scratch; // for each thread
    const DrawList *list;
    TileJob job;
    Run runs[MAX_BATCHES];
    Batch batches[MAX_BATCHES];
};

Compositor *compositor_create(Pool *pool, SimdLevel level) {
    Compositor *compositor = memory_alloc(sizeof *compositor);
    compositor->pool = pool;
    compositor->level = level;
    compositor->scratch = aligned_alloc(_Alignof(TileScratch), pool_threads(pool) * sizeof(TileScratch));
    if (!compositor->scratch) memory_exhausted();
    stamps_init(&compositor->stamps, level);
    return compositor;
}

void compositor_destroy(Compositor *compositor) {
    if (!compositor) return;
    for (int i = 0; i < MAX_BATCHES; i++) batch_free(&compositor->batches[i]);
    stamps_free(&compositor->stamps);
    free(compositor->scratch);
    free(compositor->frame.pixels);
    LIST_FREE(NULL, compositor->blank);
    free(compositor);
}

void compositor_drop_caches(Compositor *compositor) {
    stamps_clear(&compositor->stamps);
    compositor->blank.count = 0;
}

static uint64_t work_of(const DrawList *list, const DrawItem *item) {
    return ITEM_WORK + (item->kind == DRAW_COLUMN ? (uint64_t)list->columns.items[item->column].count : 0);
}

// Cuts the list into at most `most` runs of about equal work, and returns how many.
static int cut_into_runs(const DrawList *list, int most, Run *runs) {
    uint64_t total = list->columns.count ? 0 : (uint64_t)list->items.count * ITEM_WORK, done = 0;
    for (uint32_t i = 0; list->columns.count && i < list->items.count; i++)
        total += work_of(list, &list->items.items[i]);
    int count = (int)CLAMP(total / LEAST_BATCH_WORK, 1, (uint64_t)most);
    const DrawRect *clip = NULL;
    uint32_t next = 0;
    for (int i = 0; i < count; i++) {
        runs[i] = (Run){.first = next, .clip = clip};
        for (uint64_t goal = total * (i + 1) / count; done < goal; next++) {
            const DrawItem *item = &list->items.items[next];
            done += work_of(list, item);
            if (item->kind == DRAW_CLIP) clip = &item->clip;
        }
        runs[i].end = next;
    }
    return count;
}

// Returns the next item to add.
static const DrawItem *add_items(const Compositor *compositor, Batch *batch, const DrawItem *item,
                                 const DrawItem *end) {
    const DrawList *list = compositor->list;
    switch ((DrawKind)item->kind) {
    case DRAW_SPRITE: return batch_add_sprites(batch, item, end);
    case DRAW_COLUMN:
        SIMD_PICK(batch_add_column, compositor->level)(batch, &list->columns.items[item->column], item->blend);
        break;
    case DRAW_STRIP:
        if (item->strip.count == 0) break;
        batch_add_strip(batch, list->points.items + item->strip.first, item->strip.count, item->strip.color,
                        item->blend);
        break;
    case DRAW_CLIP: batch_clip(batch, item->clip); break;
    case DRAW_LAYER_BEGIN: batch_add_shape(batch, &(Shape){.kind = SHAPE_LAYER_BEGIN}); break;
    case DRAW_LAYER_END:
        batch_add_shape(
            batch,
            &(Shape){.kind = SHAPE_LAYER_END, .blend = item->blend, .color = item->layer_tint, .box = batch->clip});
        break;
    }
    return item + 1;
}

static void fill_batch(void *context, int task, int thread) {
    (void)thread;
    Compositor *compositor = context;
    Batch *batch = &compositor->batches[task];
    Run run = compositor->runs[task];
    batch_begin(batch, &compositor->stamps, compositor->level, compositor->frame.width, compositor->frame.height);
    if (run.clip) batch_clip(batch, *run.clip);
    const DrawItem *items = compositor->list->items.items;
    for (uint32_t i = run.first; i < run.end;)
        i = (uint32_t)(add_items(compositor, batch, items + i, items + run.end) - items);
    batch_flush(batch);
}

static void draw_tile(void *context, int task, int thread) {
    Compositor *compositor = context;
    Color blank = compositor->job.background | COLOR_BLACK;
    for (const Batch *batch = compositor->batches; batch < compositor->batches + compositor->job.batch_count; batch++)
        if (batch->bins[task].end != batch->bins[task].memory) blank = 0;
    if (blank && compositor->blank.items[task] == blank) return;
    compositor->blank.items[task] = blank;
    SIMD_PICK(tile_draw, compositor->level)(&compositor->job, task, &compositor->scratch[thread]);
}

static void resize(Compositor *compositor, int width, int height) {
    Image *frame = &compositor->frame;
    if (frame->width == width && frame->height == height) return;
    free(frame->pixels);
    compositor->blank.count = 0;
    enum { LINE = 64 };
    *frame = (Image){aligned_alloc(LINE, (sizeof *frame->pixels * width * height / LINE + 1) * LINE), width, height,
                     .key = 0};
    if (!frame->pixels) memory_exhausted();
}

const Image *compositor_draw(Compositor *compositor, const DrawList *list) {
    resize(compositor, CLAMP(list->width, 1, COMPOSITOR_MAX_SIDE), CLAMP(list->height, 1, COMPOSITOR_MAX_SIDE));
    stamps_next_frame(&compositor->stamps);
    int batch_count = cut_into_runs(list, pool_threads(compositor->pool) * BATCHES_PER_THREAD, compositor->runs);
    compositor->list = list;
    compositor->job = (TileJob){compositor->batches, batch_count, list->background, &compositor->frame};
    pool_run(compositor->pool, batch_count, fill_batch, compositor);
    while (compositor->blank.count < (uint32_t)compositor->batches->tile_count) LIST_ADD(NULL, compositor->blank) = 0;
    pool_run(compositor->pool, compositor->batches->tile_count, draw_tile, compositor);
    return &compositor->frame;
}
