#include "draw/window.h"

#include "base/hash.h"

#include <math.h>

// One of the three bands across the window, or down it.
typedef struct Band {
    int from, size;    // in the sprite
    double start, end; // on the target
} Band;

// A window too small for its borders keeps their outer parts.
static void cut_bands(Band bands[3], int size, int before, int after, double start, double length, int scale) {
    double end = floor(start + length + 0.5);
    start = floor(start + 0.5);
    int room = (int)MAX(0, (end - start) / scale), first = before, last = after;
    if (room < before + after) first = room * before / (before + after), last = room - first;
    bands[0] = (Band){0, first, start, start + first * scale};
    bands[2] = (Band){size - last, last, end - last * scale, end};
    bands[1] = (Band){before, size - before - after, bands[0].end, bands[2].start};
}

static void stretch(Brush brush, Region region, Box box) {
    paint_sprite(
        brush, region, box_center(box), (Vec2){1, 0},
        (Vec2){(float)((box.right - box.left) / region.width), (float)((box.bottom - box.top) / region.height)});
}

// The slice repeated, so that a small one does not take thousands of sprites.
static Region block_of(Derived *derived, Region slice, bool across, bool down) {
    int columns = across ? (WINDOW_BLOCK - 1) / slice.width + 1 : 1,
        rows = down ? (WINDOW_BLOCK - 1) / slice.height + 1 : 1;
    if (columns == 1 && rows == 1) return slice;
    uint32_t *pixels;
    Region block = derived_region(derived, derived_key(hash_text("tiled"), slice), columns * slice.width,
                                  rows * slice.height, &pixels);
    for (int y = 0; pixels && y < block.height; y++)
        for (int x = 0; x < block.width; x++) *pixels++ = region_row(slice, y % slice.height)[x % slice.width];
    return block;
}

// Part of one band of tiles: a block, or what is left of one, or what is left of one of its pixels.
typedef struct Span {
    int from, size; // in the block
    int start, end; // on the target
} Span;

static Span span_at(int start, double first, double last, int size, int scale) {
    int from = (start - (int)first) / scale % size, whole = MIN(size - from, ((int)last - start) / scale);
    return (Span){from, MAX(whole, 1), start, whole ? start + whole * scale : (int)last};
}

// The first that reaches the target.
static Span first_span(double first, double last, int size, int scale) {
    return span_at((int)(first + MAX(0, floor(-first / scale)) * scale), first, last, size, scale);
}

static void tile(Brush brush, Region block, Box box, int scale) {
    if (box.right <= 0 || box.bottom <= 0) return;
    for (Span y = first_span(box.top, box.bottom, block.height, scale); y.start < MIN(box.bottom, brush.list->height);
         y = span_at(y.end, box.top, box.bottom, block.height, scale))
        for (Span x = first_span(box.left, box.right, block.width, scale); x.start < MIN(box.right, brush.list->width);
             x = span_at(x.end, box.left, box.right, block.width, scale))
            stretch(brush, (Region){block.image, block.x + x.from, block.y + y.from, x.size, y.size},
                    (Box){x.start, y.start, x.end, y.end});
}

void window_paint_mark(Frame *frame, const Mark *mark, const char *bytes, Point at) {
    Box target = {0, 0, frame->list->width, frame->list->height};
    if (mark->size.x <= 0 || mark->size.y <= 0 ||
        !box_overlaps(box_at((Box){0, 0, mark->size.x, mark->size.y}, at), target))
        return;
    WindowMark window;
    memcpy(&window, bytes, sizeof window);
    Region whole = frame_show(frame, &mark->look, mark->look.sprite->frames[mark->look.frame]).region;
    Brush brush = frame_brush(frame, &mark->look);
    int scale = (int)mark->look.scale;
    Band columns[3], rows[3];
    cut_bands(columns, whole.width, window.border[0], window.border[2], at.x, mark->size.x, scale);
    cut_bands(rows, whole.height, window.border[1], window.border[3], at.y, mark->size.y, scale);
    for (int i = 0; i < 9; i++) {
        bool across = i % 3 == 1, down = i / 3 == 1;
        Band column = columns[i % 3], row = rows[i / 3];
        WindowFill fill = across && down ? window.middle : across || down ? window.edges : FILL_STRETCH;
        if (fill == FILL_NONE || column.start >= column.end || row.start >= row.end) continue;
        Region slice = {whole.image, whole.x + column.from, whole.y + row.from, column.size, row.size};
        Box box = {column.start, row.start, column.end, row.end};
        if (fill == FILL_TILE)
            tile(brush, block_of(frame->derived, slice, across, down), box, scale);
        else
            stretch(brush, slice, box);
    }
}
