// The draw list: what one frame shows, from back to front, in pixels of the target with y down. It knows nothing of
// games, so that every back end can draw it. Items point at images and columns that must outlive the drawing.
// Every number is finite, but may be huge or far off the target.
#pragma once

#include "base/color.h"
#include "base/list.h"
#include "base/maths.h"
#include "content/image.h"

// A region drawn around its centre, with the nearest texel. It is scaled, then turned, then placed. One that is
// neither turned nor scaled lands on whole pixels: its left edge at floor(x - width / 2 + 0.5).
typedef struct DrawSprite {
    Region region;
    Vec2 position;
    Vec2 axis;  // the unit vector along which the image's own x runs; {1, 0} is upright
    Vec2 scale; // negative flips
    Color tint; // multiplies colour and alpha
} DrawSprite;

// Many sprites of one look, read straight from columns of bullets, first to last. Sprite i is centred on
// (x, y) - (dx, dy) * speed * lag + offset. Columns are aligned to 64 bytes and can be read up to the next multiple
// of 64 entries, where all values are finite.
typedef struct DrawColumn {
    int count;
    const uint64_t *shown;                // a bit for each sprite; those at and past `count` are clear
    const float *x, *y, *dx, *dy, *speed; // (dx, dy) is a unit vector
    const Color *tints;                   // NULL when all have `tint`
    const uint32_t *born;                 // with an animation, sprite i shows frames[(now - born[i]) % frame_count]
    const Region *frames;                 // one for each tick of the animation, all of one size
    uint32_t frame_count, now;
    Color tint;
    Vec2 offset;
    float lag;   // the part of the last step still to be shown, for frames between ticks
    float scale; // above 0
    bool turned; // the image's x runs along (dx, dy)
} DrawColumn;

// A triangle strip of one colour. A pixel is covered when its centre is inside, and triangles that share an edge
// cover none twice.
typedef struct DrawStrip {
    uint32_t first, count; // in the list's `points`
    Color color;
} DrawStrip;

typedef struct DrawRect {
    int x, y, width, height;
} DrawRect;

typedef enum DrawKind {
    DRAW_SPRITE,
    DRAW_COLUMN,
    DRAW_STRIP,
    DRAW_CLIP,        // later items touch only `clip`, until the next DRAW_CLIP
    DRAW_LAYER_BEGIN, // later items go to a transparent off-screen layer; layers nest up to DRAW_MAX_LAYERS deep
    DRAW_LAYER_END,   // puts that layer onto what is below, with `layer_tint` and the item's blend
} DrawKind;

enum { DRAW_MAX_LAYERS = 4 };

typedef struct DrawItem {
    uint8_t kind;  // DrawKind
    uint8_t blend; // Blend
    union {
        DrawSprite sprite;
        uint32_t column; // in the list's `columns`
        DrawStrip strip;
        DrawRect clip;
        Color layer_tint;
    };
} DrawItem;

typedef struct DrawList {
    int width, height;
    Color background; // opaque
    LIST(DrawItem) items;
    LIST(DrawColumn) columns;
    LIST(Vec2) points;
} DrawList;
