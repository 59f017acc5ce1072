#include "draw/frame.h"

#include "draw/lighting.h"
#include "draw/night.h"
#include "draw/recolor.h"

#include <string.h>

void *frame_alloc(Frame *frame, size_t size) {
    enum { LINE = 64, BLOCK = 1 << 16 };
    size = (MAX(size, 1) + LINE - 1) / LINE * LINE;
    if (size > frame->room) {
        frame->room = MAX(size, BLOCK);
        frame->unused = LIST_ADD(NULL, frame->scratch) = aligned_alloc(LINE, frame->room);
        if (!frame->unused) memory_exhausted();
    }
    frame->room -= size;
    frame->unused += size;
    return memset(frame->unused - size, 0, size);
}

void frame_drop_scratch(Frame *frame) {
    while (frame->scratch.count) free(frame->scratch.items[--frame->scratch.count]);
    frame->room = 0;
}

Region frame_region(Frame *frame, const uint32_t *pixels, int width, int height) {
    Image *image = frame_alloc(frame, sizeof *image);
    *image = (Image){.pixels = (uint32_t *)pixels, .width = width, .height = height};
    return (Region){image, 0, 0, width, height};
}

Shown frame_show(Frame *frame, const Look *look, Region region) {
    return frame->scene ? night_show(frame, region, recolor(frame, look, region)) : (Shown){region, {0}};
}

void frame_paint(Frame *frame, Brush brush, Shown shown, Point center, Vec2 axis, Vec2 scale) {
    uint32_t before = frame->list->items.count;
    paint_sprite(brush, shown.region, center, axis, scale);
    if (shown.shine.image && frame->list->items.count > before) lighting_note_shine(frame, shown.shine);
}

Brush frame_brush(Frame *frame, const Look *look) {
    return (Brush){frame->list, color_fade(look->color, (float)look->alpha), look->blend};
}

void frame_paint_look(Frame *frame, const Look *look, uint32_t age, Point center) {
    Shown shown = frame_show(frame, look, look->sprite->frames[look_frame(look, age)]);
    Vec2 scale = {(float)(look->flip_x ? -look->scale : look->scale),
                  (float)(look->flip_y ? -look->scale : look->scale)};
    frame_paint(frame, frame_brush(frame, look), shown, center, maths_direction(look->rotation), scale);
}
