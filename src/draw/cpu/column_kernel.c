// Culls a column's sprites a vector at a time, and adds the rest to a batch.
#include "draw/cpu/batch.h"
#include "draw/cpu/wide.h"

enum { GROUP = 64, REMEMBERED_FRAMES = 32 };

// A sprite whose centre is outside cannot show.
typedef struct Reach {
    float left, top, right, bottom;
} Reach;

// The sprites of one word of `shown`.
typedef struct Group {
    Spot anchors[GROUP];
    int32_t directions[GROUP];
} Group;

typedef struct Walk {
    Batch *batch;
    const DrawColumn *column;
    Blend blend;
    int steps; // as in Look
    // The sheets last looked up, by frame number modulo REMEMBERED_FRAMES.
    uint32_t known;
    uint32_t frames[REMEMBERED_FRAMES];
    Sheet *sheets[REMEMBERED_FRAMES];
} Walk;

WIDE Floats load(const float *from) {
    return (Floats)wide_load(from);
}

// For a vector of sprites. They may overflow to infinity, which is out of any reach.
WIDE Floats centres(const float *position, const float *heading, const float *speed, float lag, float offset) {
    return (lag == 0 ? load(position) : load(position) - load(heading) * load(speed) * lag) + offset;
}

WIDE Floats centres_x(const DrawColumn *column, int index) {
    return centres(column->x + index, column->dx + index, column->speed + index, column->lag, column->offset.x);
}

WIDE Floats centres_y(const DrawColumn *column, int index) {
    return centres(column->y + index, column->dy + index, column->speed + index, column->lag, column->offset.y);
}

// A bit for each sprite of a group that is in reach.
WIDE uint64_t cull(const DrawColumn *column, int first, Reach reach) {
    uint64_t near = 0;
#pragma GCC unroll 4
    for (int i = 0; i < GROUP; i += LANES)
        near |= (uint64_t)(wide_between(centres_x(column, first + i), reach.left, reach.right) &
                           wide_between(centres_y(column, first + i), reach.top, reach.bottom))
                << i;
    return near;
}

// floor(centre - side / 2 + 0.5)
WIDE Pixels anchors(Floats centre, int side) {
    centre = wide_select(wide_abs(centre) < (float)INT16_MAX, centre, (Floats){0}); // the others are culled
    return (Pixels)(wide_floor(centre + (side & 1 ? 0.0F : 0.5F)) - side / 2);
}

// The numbers, as look_sprite reads them, of the nearest directions.
WIDE Pixels directions(Floats dx, Floats dy, int steps) {
    Ints steep = wide_abs(dy) > wide_abs(dx);
    Floats major = wide_select(steep, dy, dx), minor = wide_select(steep, dx, dy);
    Floats slope = wide_select(major != 0, minor / wide_abs(major), (Floats){0});
    Ints side = (steep & 2) | ((major < 0) & 1);
    return (Pixels)(side * (2 * steps + 1) +
                    __builtin_convertvector(slope * (float)steps + ((float)steps + 0.5F), Ints));
}

static void snap(const Walk *walk, int first, Group *group) {
    const DrawColumn *column = walk->column;
    int width = look_side(column->frames->width, column->scale),
        height = look_side(column->frames->height, column->scale);
    for (int i = 0; i < GROUP; i += LANES) {
        Pixels x = anchors(centres_x(column, first + i), width), y = anchors(centres_y(column, first + i), height);
        wide_store(group->anchors + i, (x & 0xffff) | y << 16);
        Pixels direction = {0};
        if (walk->steps)
            direction = directions(load(column->dx + first + i), load(column->dy + first + i), walk->steps);
        wide_store(group->directions + i, direction);
    }
}

static bool is_animated(const DrawColumn *column) {
    return column->born && column->frame_count > 1;
}

static uint32_t frame_of(const DrawColumn *column, int index) {
    return is_animated(column) ? (column->now - column->born[index]) % column->frame_count : 0;
}

static Color tint_of(const DrawColumn *column, int index) {
    return column->tints ? column->tints[index] : column->tint;
}

static Look look_of_frame(const Walk *walk, uint32_t frame) {
    const DrawColumn *column = walk->column;
    Look look = look_of(&column->frames[frame], (Vec2){column->scale, column->scale}, walk->blend);
    look.steps = (uint8_t)walk->steps;
    return look;
}

static void look_up_frame(Walk *walk, uint32_t frame) {
    uint32_t slot = frame % REMEMBERED_FRAMES;
    Look look = look_of_frame(walk, frame);
    walk->known |= 1U << slot;
    walk->frames[slot] = frame;
    walk->sheets[slot] = stamps_sheet(walk->batch->stamps, &look);
}

WIDE Sheet *sheet_of_frame(Walk *walk, uint32_t frame) {
    uint32_t slot = frame % REMEMBERED_FRAMES;
    if (!(walk->known >> slot & 1) || walk->frames[slot] != frame) look_up_frame(walk, frame);
    return walk->sheets[slot];
}

// A small sprite whose stamp has not been made, and perhaps cannot be.
__attribute__((noinline)) static void add_unstamped(Walk *walk, int index, Spot anchor, int direction) {
    uint32_t frame = frame_of(walk->column, index);
    Placing placing = {look_of_frame(walk, frame), walk->column->frames[frame].image, direction, anchor,
                       tint_of(walk->column, index)};
    batch_add_look(walk->batch, &placing, sheet_of_frame(walk, frame));
}

WIDE void add_snapped(Walk *walk, int first, uint64_t near, const Group *group, bool animated) {
    const DrawColumn column = *walk->column; // a copy, which stores to the queue cannot alias
    Batch *batch = walk->batch;
    const char *memory = batch->stamps->memory;
    Sheet *sheet = animated ? NULL : sheet_of_frame(walk, 0);
    size_t queued = batch->queued;
    for (; near; near &= near - 1) {
        int i = __builtin_ctzll(near);
        if (animated) sheet = sheet_of_frame(walk, frame_of(&column, first + i));
        uint32_t stamp = sheet_stamp(sheet, group->directions[i]);
        if (__builtin_expect(stamp != 0, 1)) {
            queued = batch_queue_stamp(batch, queued, memory, stamp, group->anchors[i], tint_of(&column, first + i));
        } else {
            batch->queued = queued;
            add_unstamped(walk, first + i, group->anchors[i], group->directions[i]);
            queued = batch->queued;
        }
    }
    batch->queued = queued;
}

__attribute__((noinline)) static void add_small(Walk *walk, int first, uint64_t near) {
    Group group;
    snap(walk, first, &group);
    if (is_animated(walk->column))
        add_snapped(walk, first, near, &group, true);
    else
        add_snapped(walk, first, near, &group, false);
}

__attribute__((noinline)) static void add_large(const Walk *walk, int first, uint64_t near) {
    const DrawColumn *column = walk->column;
    for (; near; near &= near - 1) {
        int index = first + __builtin_ctzll(near), lane = index % LANES;
        DrawSprite sprite = {.region = column->frames[frame_of(column, index)],
                             .position = {centres_x(column, index - lane)[lane], centres_y(column, index - lane)[lane]},
                             .axis = column->turned ? (Vec2){column->dx[index], column->dy[index]} : (Vec2){1, 0},
                             .scale = {column->scale, column->scale},
                             .tint = tint_of(column, index)};
        batch_add_uncached(walk->batch, &sprite, walk->blend);
    }
}

void SIMD_NAME(batch_add_column)(Batch *batch, const DrawColumn *column, Blend blend) {
    if (column->count <= 0 || box_empty(batch->clip)) return;
    double side = (double)MAX(column->frames->width, column->frames->height) * column->scale;
    bool small = side <= STAMP_MAX_SIDE;
    // Half a diagonal, and what snapping may add.
    float radius = (float)MIN(side * (column->turned ? 0.71 : 0.5) + 2, 3e38);
    Box clip = batch->clip;
    Reach reach = {(float)clip.left - radius, (float)clip.top - radius, (float)clip.right + radius,
                   (float)clip.bottom + radius};

    Walk walk; // not zeroed, which would cost more than culling a short column
    walk.batch = batch, walk.column = column, walk.blend = blend, walk.known = 0;
    walk.steps = !column->turned ? 0 : side <= 16 ? 16 : side <= 32 ? 32 : 64;
    for (int first = 0; first < column->count; first += GROUP) {
        uint64_t near = column->shown[first / GROUP];
        if (near) near &= cull(column, first, reach);
        if (!near) continue;
        if (small)
            add_small(&walk, first, near);
        else
            add_large(&walk, first, near);
    }
}
