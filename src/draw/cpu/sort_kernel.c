// Clips queued slabs and puts each into the one to four tiles that it touches. Which those are is too random for a
// processor to predict, so vectors work it out as bits, and one loop walks the bits.
#include "draw/cpu/batch.h"
#include "draw/cpu/wide.h"

_Static_assert((int)SLAB_WIDTH <= TILE_WIDTH && (int)SLAB_MAX_HEIGHT <= TILE_HEIGHT, "a slab spans at most 2x2 tiles");

// Four bits for each fill a word.
enum { GROUP = 16 };

typedef struct Group {
    Spot spots[GROUP];
    uint32_t tiles[GROUP]; // of the top left corner
    uint64_t visits; // for each slab: that tile, the one to its right, the one below, and the one below that right
    unsigned cut;    // slabs that cross the clip inside the target
} Group;

WIDE void locate(const Batch *batch, size_t first, int lane, Group *group) {
    Box clip = batch->clip;
    Pixels anchor = wide_load(batch->queue.anchors + first + lane),
           extent = wide_load(batch->queue.extents + first + lane);
    Ints x = ((Ints)(anchor << 16) >> 16) + ((Ints)(extent << 24) >> 24),
         y = ((Ints)anchor >> 16) + ((Ints)(extent << 16) >> 24);
    Ints end_x = x + (Ints)(extent >> 16 & 255), end_y = y + (Ints)(extent >> 24);
    Ints left = wide_max(x, clip.left), top = wide_max(y, clip.top);
    Ints right = wide_min(end_x, clip.right), bottom = wide_min(end_y, clip.bottom);
    Ints shown = (left < right) & (top < bottom) & (wide_lanes() + lane < (int)(batch->queued - first));

    Pixels column = (Pixels)left / TILE_WIDTH, row = (Pixels)top / TILE_HEIGHT;
    Pixels across = (Pixels)((Pixels)(right - 1) / TILE_WIDTH != column),
           down = (Pixels)((Pixels)(bottom - 1) / TILE_HEIGHT != row);
    Pixels visits = (across | 0x00ff00ffU) & (down | 0x0000ffffU) & (Pixels)shown;
    group->visits |= wide_byte_bits(visits) << lane * 4;
    wide_store(group->spots + lane, ((Pixels)x & 0xffff) | (Pixels)y << 16);
    wide_store(group->tiles + lane, row * (uint32_t)batch->tiles_across + column);

    // Tiles themselves cut off what is outside the target.
    Ints cut = (left != wide_max(x, 0)) | (top != wide_max(y, 0)) | (right != wide_min(end_x, batch->target.right)) |
               (bottom != wide_min(end_y, batch->target.bottom));
    group->cut |= wide_bits(cut & shown) << lane;
}

// Slabs are drawn whole, so a cut one becomes a shape that copies its texels.
static void make_shape(Batch *batch, size_t index, Spot spot) {
    Queue *queue = &batch->queue;
    const Slab *slab = slab_at(batch->stamps->memory, queue->slabs[index]);
    Box box = {spot.x, spot.y, spot.x + slab->extent.width, spot.y + slab->extent.height};
    Texture texture = {.texels = slab->texels[0], .stride = SLAB_WIDTH, .x = spot.x, .y = spot.y};
    LIST_ADD(NULL, batch->shapes) =
        (Shape){SHAPE_COPY, BLEND_ALPHA, queue->tints[index], box_intersect(box, batch->clip), {texture}};
    queue->slabs[index] = 0;
    queue->tints[index] = batch->shapes.count - 1;
}

void SIMD_NAME(batch_sort)(Batch *batch) {
    Group groups[QUEUE_LENGTH / GROUP];
    size_t count = (batch->queued + GROUP - 1) / GROUP;
    for (size_t g = 0; g < count; g++) {
        Group *group = &groups[g];
        group->visits = group->cut = 0;
        for (int lane = 0; lane < GROUP; lane += LANES) locate(batch, g * GROUP, lane, group);
    }
    Bin *const corners[4] = {batch->bins, batch->bins + 1, batch->bins + batch->tiles_across,
                             batch->bins + MIN(batch->tiles_across + 1, batch->tile_count)};
    for (size_t g = 0; g < count; g++) {
        const Group *group = &groups[g];
        for (unsigned cut = group->cut; cut; cut &= cut - 1)
            make_shape(batch, g * GROUP + __builtin_ctz(cut), group->spots[__builtin_ctz(cut)]);
        const uint32_t *slabs = batch->queue.slabs + g * GROUP, *tints = batch->queue.tints + g * GROUP;
        for (uint64_t visits = group->visits; visits; visits &= visits - 1) {
            unsigned visit = (unsigned)__builtin_ctzll(visits), i = visit / 4;
            bin_add(corners[visit % 4] + group->tiles[i], (Mark){slabs[i], {tints[i]}, group->spots[i]});
        }
    }
    batch->queued = 0;
}
