// One scene while it is being drawn. Each module gathers entries for what it has to show; the view sorts them, and has
// each paint itself. The world is painted at its own scale, from `origin`; draw/lens.h zooms it afterwards.
#pragma once

#include "draw/derived.h"
#include "draw/paint.h"
#include "sim/world.h"

typedef struct Frame Frame;
typedef struct Entry Entry;

// Within one layer, things are drawn in this order.
typedef enum Rank { RANK_MAP, RANK_ACTOR, RANK_BULLETS, RANK_EFFECT, RANK_POSTER, RANK_MARK } Rank;

struct Entry {
    double layer;
    Rank rank;
    double depth;   // among equals, such as an actor's feet
    uint64_t order; // and among those
    bool on_screen; // it paints in the screen's pixels, not the world's
    // Where heights are drawn, whatever is under LAYER_MAP_ABOVE and stands somewhere is sorted among the cells.
    bool stands;
    double foot, raise; // the y of its lower edge at level 0, and the pixels by which it is raised
    void (*paint)(Frame *frame, const Entry *entry);
    const void *data;
    union {
        Cell cell;
        uint32_t index;
    };
};

struct Frame {
    DrawList *list; // while an entry paints, its size is that of the screen or of the view, whichever that paints in
    Derived *derived;
    struct Lighting *lighting;
    const Scene *scene; // NULL when only a map is drawn
    const Map *map;     // NULL for none
    int player;
    double lag, tick_lag; // the parts of the last step, and of the last tick, that are still to be shown
    uint32_t tick;
    Point origin;      // the whole pixel of the world at the view's top left corner
    Point center;      // the middle of the view, for parallax
    int width, height; // of the view, in the world's pixels
    double zoom;
    LIST(Entry) entries;
    LIST(void *) scratch;
    char *unused; // in the last of those, `room` bytes
    size_t room;
};

// A region as it looks now, and what of it shines in the dark, which is as large or has no image.
typedef struct Shown {
    Region region, shine;
} Shown;

static inline void frame_add(Frame *frame, Entry entry) {
    LIST_ADD(NULL, frame->entries) = entry;
}

// Zeroed, aligned to 64 bytes, and kept until the next draw list is begun.
void *frame_alloc(Frame *frame, size_t size);
void frame_drop_scratch(Frame *frame);
// Pixels that change from frame to frame, as an image that no cache keeps.
Region frame_region(Frame *frame, const uint32_t *pixels, int width, int height);

// Whether any of a box, from the view's corner, is in view.
static inline bool frame_shows(const Frame *frame, Box box) {
    return box_overlaps(box, (Box){0, 0, frame->width, frame->height});
}

// With its palette, at this hour. `look` is NULL for the map's images.
Shown frame_show(Frame *frame, const Look *look, Region region);
void frame_paint(Frame *frame, Brush brush, Shown shown, Point center, Vec2 axis, Vec2 scale);
Brush frame_brush(Frame *frame, const Look *look);
// `age` is its animation's.
void frame_paint_look(Frame *frame, const Look *look, uint32_t age, Point center);
