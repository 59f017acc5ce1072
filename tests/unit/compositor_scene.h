// Builds draw lists for the compositor's tests, and owns the memory that they point at.
#pragma once

#include "base/random.h"
#include "draw/cpu/compositor.h"

#include <string.h>

typedef struct Scene {
    DrawList list;
    Random random;
    LIST(void *) blocks;
} Scene;

static inline Scene scene_begin(int width, int height, Color background) {
    return (Scene){.list = {.width = width, .height = height, .background = background}};
}

static inline void scene_free(Scene *scene) {
    LIST_EACH (block, scene->blocks) free(*block);
    LIST_FREE(NULL, scene->blocks);
    LIST_FREE(NULL, scene->list.items);
    LIST_FREE(NULL, scene->list.columns);
    LIST_FREE(NULL, scene->list.points);
}

// Zeroed, and with no slack, so that a sanitizer sees any read past the end.
static inline void *scene_alloc(Scene *scene, size_t size) {
    void *block = NULL;
    if (posix_memalign(&block, 64, size) != 0) memory_exhausted();
    LIST_ADD(NULL, scene->blocks) = block;
    return memset(block, 0, size);
}

// The whole of a new, clear image.
static inline Region scene_image(Scene *scene, int width, int height, uint64_t key) {
    Image *image = scene_alloc(scene, sizeof *image);
    *image = (Image){scene_alloc(scene, sizeof(uint32_t) * width * height), width, height, .key = key};
    return (Region){image, 0, 0, width, height};
}

static inline void scene_add(Scene *scene, DrawItem item) {
    LIST_ADD(NULL, scene->list.items) = item;
}

// The item may be changed until the next is added.
static inline DrawItem *scene_sprite(Scene *scene, Region region, float x, float y) {
    scene_add(scene, (DrawItem){.kind = DRAW_SPRITE, .sprite = {region, {x, y}, {1, 0}, {1, 1}, COLOR_WHITE}});
    return &scene->list.items.items[scene->list.items.count - 1];
}

static inline void scene_strip(Scene *scene, const Vec2 *points, uint32_t count, Color color, Blend blend) {
    scene_add(scene, (DrawItem){.kind = DRAW_STRIP, .blend = blend, .strip = {scene->list.points.count, count, color}});
    for (uint32_t i = 0; i < count; i++) LIST_ADD(NULL, scene->list.points) = points[i];
}

static inline void scene_rectangle(Scene *scene, Vec2 from, Vec2 to, Color color, Blend blend) {
    scene_strip(scene, (Vec2[]){from, {to.x, from.y}, {from.x, to.y}, to}, 4, color, blend);
}

// The writable side of a column.
typedef struct Bullets {
    DrawColumn *column; // until the next is added
    uint64_t *shown;
    float *x, *y, *dx, *dy, *speed;
    Color *tints;
    uint32_t *born;
    Region *frames;
} Bullets;

// All zero and hidden, with room for `frame_count` frames. `tints` and `born` are not yet in the column.
static inline Bullets scene_column(Scene *scene, int count, uint32_t frame_count, Blend blend) {
    size_t words = (size_t)(count + 63) / 64, size = words * 64 * sizeof(float);
    Bullets b = {.shown = scene_alloc(scene, words * sizeof(uint64_t)),
                 .frames = scene_alloc(scene, frame_count * sizeof(Region))};
    float **floats[] = {&b.x, &b.y, &b.dx, &b.dy, &b.speed};
    for (size_t i = 0; i < COUNT_OF(floats); i++) *floats[i] = scene_alloc(scene, size);
    b.tints = scene_alloc(scene, size);
    b.born = scene_alloc(scene, size);
    scene_add(scene, (DrawItem){.kind = DRAW_COLUMN, .blend = blend, .column = scene->list.columns.count});
    b.column = &LIST_ADD(NULL, scene->list.columns);
    *b.column = (DrawColumn){.count = count,
                             .shown = b.shown,
                             .x = b.x,
                             .y = b.y,
                             .dx = b.dx,
                             .dy = b.dy,
                             .speed = b.speed,
                             .frames = b.frames,
                             .frame_count = frame_count,
                             .tint = COLOR_WHITE,
                             .scale = 1};
    return b;
}
