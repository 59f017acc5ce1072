// What scripts asked to have drawn in the last tick of one clock. It is data, so that frames can be drawn, skipped
// or repeated without running a script.
#pragma once

#include "base/handle.h"
#include "base/list.h"
#include "sim/geometry.h"
#include "sim/look.h"
#include "sim/mark_details.h"

// A mark is drawn as pieces: a sprite, a letter, or one row of a circle or a polygon.
enum { MAX_PIECES = 1000000, MAX_CORNERS = 1024 };

typedef enum MarkKind { MARK_SPRITE, MARK_RECT, MARK_CIRCLE, MARK_LINE, MARK_POLYGON, MARK_TEXT, MARK_WINDOW } MarkKind;

typedef struct Mark {
    uint8_t kind; // MarkKind
    bool in_world, clipped;
    Handle on; // an actor that `at` is measured from, or 0
    Look look; // all marks use its colour, alpha, blend and layer
    Point at;
    Point size; // a rectangle's; a circle's radius in x; from a line's start to its end; a line of text's height in y
    double outline;        // thickness; 0 fills
    uint32_t first, count; // of the picture's `text` or `points`
    Box clip;              // on the screen
} Mark;

typedef struct Picture {
    LIST(Mark) marks;
    LIST(char) text;
    LIST(Point) points;
    double pieces;
    bool stale; // the marks are the last tick's, and are kept in case this one is cut short before it draws
} Picture;

// Call before adding anything, and at the end of a tick.
static inline void picture_freshen(Picture *picture) {
    if (picture->stale) picture->marks.count = picture->text.count = picture->points.count = 0;
    if (picture->stale) picture->pieces = 0;
    picture->stale = false;
}

static inline void picture_free(Picture *picture, Arena *arena) {
    LIST_FREE(arena, picture->marks);
    LIST_FREE(arena, picture->text);
    LIST_FREE(arena, picture->points);
}
