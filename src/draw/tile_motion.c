#include "draw/tile_motion.h"

#include "base/hash.h"

#include <math.h>

// A bob or a circle comes round in this many steps.
enum { STEPS_A_ROUND = 16 };

// Where a motion has taken a tile's pixels: turned about its centre, and then shifted.
typedef struct Pose {
    int x, y, degrees;
    bool wraps;
    bool diamond; // the pattern repeats by isometric cells, and the corners round it stay as they are
} Pose;

static const TileAnimation *animation_of(const Frame *frame, const Tile *placed, Cell cell) {
    return frame->scene ? tile_animations_find(&frame->scene->tile_animations, placed, cell) : NULL;
}

static uint32_t age_of(const Frame *frame, const TileAnimation *animation) {
    return animation_group_time(frame->scene, animation->group) - animation->start;
}

bool tile_motion_varies(const Frame *frame, const Tile *placed) {
    return tile_animations_by_cell(&frame->scene->tile_animations, placed);
}

uint32_t tile_motion_tick(const Frame *frame) {
    const AnimationGroup *group = frame->scene ? frame->scene->tile_animations.tiled : NULL;
    return group ? animation_group_time(frame->scene, group) : frame->tick;
}

const Tile *tile_motion_frame(Frame *frame, const Tile *placed, Cell cell) {
    const TileAnimation *animation = animation_of(frame, placed, cell);
    if (!animation || !animation->frames.count) return tile_at_tick(placed, tile_motion_tick(frame));
    return animation->tiles[animation_frame(&animation->frames, age_of(frame, animation))];
}

static Point swing(const TileMotion *motion, uint32_t age) {
    if (motion->bob == 0 && motion->circle == 0) return (Point){0, 0};
    double degrees = fmod(age / motion->ticks, STEPS_A_ROUND) * 360 / STEPS_A_ROUND;
    double sine = maths_sin_degrees(degrees), cosine = maths_cos_degrees(degrees);
    return (Point){round(fabs(motion->circle) * cosine), round((motion->circle - motion->bob) * sine)};
}

Point tile_motion_offset(const Frame *frame, const Tile *placed, Cell cell) {
    const TileAnimation *animation = animation_of(frame, placed, cell);
    return animation && !animation->motion.wraps ? swing(&animation->motion, age_of(frame, animation)) : (Point){0, 0};
}

static int wrapped(int64_t value, int size) {
    return (int)((value % size + size) % size);
}

static bool in_diamond(Region region, int x, int y) {
    return abs(2 * x + 1 - region.width) * region.height + abs(2 * y + 1 - region.height) * region.width <=
           region.width * region.height;
}

// Where two like neighbours meet at a corner of the pixel they cut it off, which keeps a turned outline in one piece.
static uint32_t pixel_near(Region region, int x, int y, Point from_middle) {
    int side = from_middle.x < 0 ? -1 : 1, level = from_middle.y < 0 ? -1 : 1;
    const uint32_t *row = region_row(region, y);
    if (fabs(from_middle.x) + fabs(from_middle.y) <= 0.5 || !x || !y || x == region.width - 1 || y == region.height - 1)
        return row[x];
    uint32_t beside = row[x + side];
    bool cut = beside == region_row(region, y + level)[x] && beside != row[x - side] &&
               beside != region_row(region, y - level)[x];
    return cut ? beside : row[x];
}

static uint32_t pixel_posed(Region region, const Pose *pose, Vec2 axis, int x, int y) {
    int width = region.width, height = region.height;
    if (pose->diamond && !in_diamond(region, x, y)) return region_row(region, y)[x];
    int from_x = x - pose->x + (x < pose->x ? width : 0), from_y = y - pose->y + (y < pose->y ? height : 0);
    Point from_middle = {0, 0};
    if (pose->degrees) {
        double across = from_x + 0.5 - width / 2.0, down = from_y + 0.5 - height / 2.0;
        Point from = {across * axis.x + down * axis.y + width / 2.0, down * axis.x - across * axis.y + height / 2.0};
        from_x = (int)floor(from.x), from_y = (int)floor(from.y);
        from_middle = (Point){from.x - from_x - 0.5, from.y - from_y - 0.5};
        if (!pose->wraps && (from_x < 0 || from_x >= width || from_y < 0 || from_y >= height)) return 0;
        from_x = wrapped(from_x, width), from_y = wrapped(from_y, height);
    }
    if (pose->diamond && !in_diamond(region, from_x, from_y))
        from_x = (from_x + width / 2) % width, from_y = (from_y + height / 2) % height;
    return pixel_near(region, from_x, from_y, from_middle);
}

// Drawn to fit a diamond, with no opaque corner. A made tile's texture is still flat here.
static bool is_diamond(const Frame *frame, const Tile *placed, Region region) {
    const Lattice *lattice = &frame->map->lattice;
    return (lattice->orientation == ISOMETRIC || lattice->orientation == STAGGERED) && placed->region.image &&
           region.width == lattice->tile_width && region.height == lattice->tile_height &&
           !*region_row(placed->region, 0);
}

Region tile_motion_move(Frame *frame, const Tile *placed, Cell cell, Region region) {
    const TileAnimation *animation = animation_of(frame, placed, cell);
    if (!animation || animation->motion.ticks == 0 || !region.image) return region;
    const TileMotion *motion = &animation->motion;
    uint32_t age = age_of(frame, animation);
    int64_t steps = (int64_t)(age / motion->ticks);
    Point swung = motion->wraps ? swing(motion, age) : (Point){0, 0};
    Pose pose = {wrapped(steps * motion->scroll_x + (int)swung.x, region.width),
                 wrapped(steps * motion->scroll_y + (int)swung.y, region.height),
                 wrapped((int64_t)round((double)steps * motion->rotate), 360), motion->wraps,
                 frame->map && is_diamond(frame, placed, region)};
    if (!pose.x && !pose.y && !pose.degrees) return region;

    uint32_t *out;
    uint64_t key = HASH_WORDS(0, (uint64_t)pose.x, (uint64_t)pose.y, (uint64_t)pose.degrees, pose.wraps, pose.diamond);
    Region moved = derived_region(frame->derived, derived_key(key, region), region.width, region.height, &out);
    if (!out) return moved;
    Vec2 axis = maths_direction(pose.degrees);
    for (int y = 0; y < region.height; y++)
        for (int x = 0; x < region.width; x++) *out++ = pixel_posed(region, &pose, axis, x, y);
    return moved;
}
