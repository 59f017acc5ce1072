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
    float x[GROUP], y[GROUP];
    int32_t anchor_x[GROUP], anchor_y[GROUP], direction[GROUP];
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

// Sets the group's centres, and returns a bit for each that is in reach. One that overflows is not.
static uint64_t cull(const DrawColumn *column, int first, Reach reach, Group *group) {
    uint64_t near = 0;
    for (int i = 0; i < GROUP; i += LANES) {
        Floats x = load(column->x + first + i), y = load(column->y + first + i);
        if (column->lag != 0) {
            Floats speed = load(column->speed + first + i);
            x -= load(column->dx + first + i) * speed * column->lag;
            y -= load(column->dy + first + i) * speed * column->lag;
        }
        x += column->offset.x, y += column->offset.y;
        Ints inside = (x > reach.left) & (x < reach.right) & (y > reach.top) & (y < reach.bottom);
        near |= (uint64_t)wide_bits(inside) << i;
        wide_store(group->x + i, (Pixels)((Ints)x & inside));
        wide_store(group->y + i, (Pixels)((Ints)y & inside));
    }
    return near;
}

// floor(centre - side / 2 + 0.5)
WIDE Pixels anchors(Floats centre, int side) {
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
        wide_store(group->anchor_x + i, anchors(load(group->x + i), width));
        wide_store(group->anchor_y + i, anchors(load(group->y + i), height));
        Pixels direction = {0};
        if (walk->steps)
            direction = directions(load(column->dx + first + i), load(column->dy + first + i), walk->steps);
        wide_store(group->direction + i, direction);
    }
}

static uint32_t frame_of(const DrawColumn *column, int index) {
    return column->born && column->frame_count > 1 ? (column->now - column->born[index]) % column->frame_count : 0;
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

static Sheet *sheet_of_frame(Walk *walk, uint32_t frame) {
    uint32_t slot = frame % REMEMBERED_FRAMES;
    if (!(walk->known >> slot & 1) || walk->frames[slot] != frame) {
        Look look = look_of_frame(walk, frame);
        walk->known |= 1U << slot;
        walk->frames[slot] = frame;
        walk->sheets[slot] = stamps_sheet(walk->batch->stamps, &look);
    }
    return walk->sheets[slot];
}

static void add_small(Walk *walk, int first, uint64_t near, Group *group) {
    const DrawColumn *column = walk->column;
    snap(walk, first, group);
    for (; near; near &= near - 1) {
        int i = __builtin_ctzll(near), x = group->anchor_x[i], y = group->anchor_y[i], direction = group->direction[i];
        uint32_t frame = frame_of(column, first + i);
        Color tint = tint_of(column, first + i);
        const Image *image = column->frames[frame].image;
        uint32_t stamp = stamps_find(walk->batch->stamps, sheet_of_frame(walk, frame), image, direction);
        if (stamp) {
            batch_add_stamp(walk->batch, stamp, x, y, tint);
        } else {
            Look look = look_of_frame(walk, frame);
            batch_add_uncached(walk->batch, look_sprite(&look, image, direction, x, y), tint, walk->blend);
        }
    }
}

static void add_large(const Walk *walk, int first, uint64_t near, const Group *group) {
    const DrawColumn *column = walk->column;
    for (; near; near &= near - 1) {
        int i = __builtin_ctzll(near), index = first + i;
        DrawSprite sprite = {.region = column->frames[frame_of(column, index)],
                             .position = {group->x[i], group->y[i]},
                             .axis = column->turned ? (Vec2){column->dx[index], column->dy[index]} : (Vec2){1, 0},
                             .scale = {column->scale, column->scale}};
        batch_add_uncached(walk->batch, sprite, tint_of(column, index), walk->blend);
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
        Group group;
        uint64_t near = column->shown[first / GROUP];
        if (near) near &= cull(column, first, reach, &group);
        if (!near) continue;
        if (small)
            add_small(&walk, first, near, &group);
        else
            add_large(&walk, first, near, &group);
    }
}
