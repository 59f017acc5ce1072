#include "draw/fog.h"

#include "sim/relief.h"
#include "sim/sight_tiling.h"

#include <math.h>

// A larger view has a coarser image.
enum { MOST_PIXELS = 100000 };

typedef struct Sample {
    float light, known; // from 0 to 1
    Ground ground;
} Sample;

// The cells under a box, along the directions of a cell's first two sides.
typedef struct Samples {
    Point origin, per_x, per_y; // the first one's centre, and the steps in each pixel
    int across;
    bool hexagons;
    Sample *items;
} Samples;

static Point steps_to(const Samples *samples, Point place) {
    Point way = point_minus(place, samples->origin);
    return point_along(point_along((Point){0, 0}, samples->per_x, way.x), samples->per_y, way.y);
}

static Sample sample_of(const Frame *frame, Cell cell) {
    const Map *map = frame->map;
    Cell near = cells_nearest(map->cells, cell);
    const FogPlot *plot = fog_plot(map->fog, frame->player, near);
    float stage = plot ? (float)plot->clarity[fog_index(near)] / CLARITY_REMEMBERED : 0, dim = (float)map->fog->dim;
    return (Sample){1 - dim + dim * MAX(0, stage - 1), MIN(1, stage), map_ground(map, cell)};
}

static Samples take_samples(Frame *frame, Box box) {
    const Lattice *lattice = &frame->map->lattice;
    Tiling tiling = tiling_of(lattice);
    Point u = tiling_stride(&tiling, 0), v = tiling_stride(&tiling, 1);
    double area = tiling_cross(u, v);
    Cell middle = lattice_cell_at(lattice, box_center(box));
    Samples samples = {lattice_center(lattice, middle), {v.y / area, -u.y / area}, .per_y = {-v.x / area, u.x / area}};
    Box steps = {0};
    for (int i = 0; i < 4; i++) {
        Point corner = {i % 2 ? box.left : box.right, i / 2 ? box.top : box.bottom};
        steps = box_union(steps, box_around(steps_to(&samples, corner), 2, 2));
    }
    CellRect all = {(int)steps.left, (int)steps.top, (int)(steps.right - steps.left) + 1,
                    (int)(steps.bottom - steps.top) + 1};
    samples.origin = point_along(point_along(samples.origin, u, all.left), v, all.top);
    samples.across = all.width;
    samples.hexagons = tiling.sides == 6;
    Sample *sample = samples.items = frame_alloc(frame, (size_t)all.width * (size_t)all.height * sizeof *sample);
    Spot from = tiling_spot(&tiling, middle), a = tiling.steps[0], b = tiling.steps[1];
    CELLS_EACH (at, all) {
        Spot spot = {from.x + at.x * a.x + at.y * b.x, from.y + at.x * a.y + at.y * b.y};
        *sample++ = sample_of(frame, tiling_cell(&tiling, spot));
    }
    return samples;
}

static float eased(float part) {
    return part * part * (3 - 2 * part);
}

static uint32_t pixel_at(const Samples *samples, Point steps) {
    int i = (int)steps.x, j = (int)steps.y;
    const Sample *a = &samples->items[j * samples->across + i], *b = a + samples->across;
    if (a[0].known + a[1].known + b[0].known + b[1].known == 0) return COLOR_BLACK;
    float x = (float)(steps.x - i), y = (float)(steps.y - j);
    float far = samples->hexagons ? MAX(0, x + y - 1) : x * y; // hexagons meet in threes
    const float weights[] = {1 - x - y + far, x - far, y - far, far};
    float light = a[0].light * weights[0] + a[1].light * weights[1] + b[0].light * weights[2] + b[1].light * weights[3];
    float known = a[0].known * weights[0] + a[1].known * weights[1] + b[0].known * weights[2] + b[1].known * weights[3];
    // Black begins soon after the last explored cell ends, so that the blur gives little away.
    return (uint32_t)(255.5F - 255 * light * eased(CLAMP((known - 0.25F) / 0.75F, 0.0F, 1.0F))) << 24;
}

static double raise_at(const Map *map, const Samples *samples, Point steps, Point place) {
    Ground ground = samples->items[(int)(steps.y + 0.5) * samples->across + (int)(steps.x + 0.5)].ground;
    bool plain = !ground.ramp && !samples->hexagons;
    return (plain ? ground.elevation : relief_level(map, place)) * map->level_height;
}

// Each column is filled from the front, as a block hides what is behind it and its side has the fog of its front edge.
static void paint_fog(Frame *frame, const Entry *entry) {
    (void)entry;
    const Map *map = frame->map;
    int grain = (int)ceil(sqrt((double)frame->width * frame->height / MOST_PIXELS));
    int width = frame->width / grain + 1, height = frame->height / grain + 1;
    bool relief = map_has_relief(map) && map->lowest != map->highest;
    int first = relief ? (int)floor(MAX(map->lowest * map->level_height, -frame->height) / grain) - 1 : 0;
    int end = height + (relief ? (int)ceil(MIN(map->highest * map->level_height, 4.0 * frame->height) / grain) : 0);
    Box flat = box_at((Box){0, (double)first * grain, (double)width * grain, (double)end * grain}, frame->origin);
    Samples samples = take_samples(frame, flat);
    uint32_t *pixels = frame_alloc(frame, (size_t)width * (size_t)height * sizeof *pixels);
    for (int x = 0; x < width; x++) {
        for (int y = end - 1, horizon = height; y >= first && horizon > 0; y--) {
            Point place = point_along(frame->origin, (Point){x + 0.5, y + 0.5}, grain),
                  steps = steps_to(&samples, place);
            int top = y == first ? 0 : y;
            if (relief && y > first) top = (int)MAX(0, y + 0.5 - raise_at(map, &samples, steps, place) / grain);
            uint32_t pixel = top < horizon ? pixel_at(&samples, steps) : 0;
            while (horizon > top) pixels[--horizon * width + x] = pixel;
        }
    }
    paint_sprite((Brush){frame->list, COLOR_WHITE, BLEND_ALPHA}, frame_region(frame, pixels, width, height),
                 (Point){width * grain / 2.0, height * grain / 2.0}, (Vec2){1, 0}, (Vec2){(float)grain, (float)grain});
}

void fog_gather(Frame *frame) {
    if (fog_is_on(frame->map)) frame_add(frame, (Entry){LAYER_FOG, RANK_MAP, -INFINITY, .paint = paint_fog});
}

const uint64_t *fog_shown_bullets(Frame *frame, const BulletBlock *block) {
    if (!fog_is_on(frame->map)) return block->live;
    uint64_t *shown = frame_alloc(frame, sizeof block->live);
    BLOCK_EACH (lane, block->live)
        if (!fog_hides(frame->map, frame->player, (Point){block->x[lane], block->y[lane]}, FOG_SHOWN))
            shown[lane / 64] |= (uint64_t)1 << lane % 64;
    return shown;
}
