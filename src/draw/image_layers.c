#include "draw/image_layers.h"

#include "base/hash.h"
#include "draw/tiles.h"

#include <math.h>

// A smaller pattern is first repeated up to this size, or it would take a sprite for every few pixels.
enum { LEAST_PATTERN = 64 };

static int pattern_side(int side, bool repeats) {
    return repeats ? (LEAST_PATTERN + side - 1) / side * side : side;
}

static Region pattern_of(Frame *frame, const MapLayer *layer, Region region) {
    if (!region.image) return region;
    int width = pattern_side(region.width, layer->repeat_x), height = pattern_side(region.height, layer->repeat_y);
    if (width == region.width && height == region.height) return region;
    uint32_t *pixel;
    uint64_t key = HASH_WORDS(hash_text("pattern"), (uint64_t)width, (uint64_t)height);
    Region pattern = derived_region(frame->derived, derived_key(key, region), width, height, &pixel);
    for (int y = 0; pixel && y < height; y++)
        for (int x = 0; x < width; x++) *pixel++ = region_row(region, y % region.height)[x % region.width];
    return pattern;
}

// Along one axis: where the first copy starts, and how many there are.
typedef struct Copies {
    double start;
    int count;
} Copies;

static Copies copies_of(double start, int side, bool repeats, int view) {
    if (!repeats) return (Copies){start, 1};
    start -= ceil(start / side) * side;
    return (Copies){start, (int)ceil((view - start) / side)};
}

void image_layer_paint(Frame *frame, const Layer *layer) {
    const MapLayer *source = layer->source;
    if (!source->image) return;
    Shown shown = frame_show(frame, NULL, (Region){source->image, 0, 0, source->image->width, source->image->height});
    shown = (Shown){pattern_of(frame, source, shown.region), pattern_of(frame, source, shown.shine)};
    Point offset = {floor(source->offset.x + 0.5), floor(source->offset.y + 0.5)};
    Point corner = point_minus(tiles_layer_origin(frame, layer), offset);
    int width = shown.region.width, height = shown.region.height;
    Copies across = copies_of(-corner.x, width, source->repeat_x, frame->width);
    Copies down = copies_of(-corner.y, height, source->repeat_y, frame->height);
    Brush brush = tiles_brush(frame, layer);
    for (int y = 0; y < down.count; y++)
        for (int x = 0; x < across.count; x++)
            frame_paint(frame, brush, shown, (Point){across.start + (x + 0.5) * width, down.start + (y + 0.5) * height},
                        (Vec2){1, 0}, (Vec2){1, 1});
}
