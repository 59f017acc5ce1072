// What the marks of texts and windows keep in their picture's `text`, unaligned.
#pragma once

#include "content/text.h"

enum { MAX_MARK_BYTES = 128 << 20 };

// The text's own bytes follow.
typedef struct TextMark {
    uint64_t key;
    TextDef def;
    uint32_t size, page, reveal;
    Color shadow, outline; // 0 for none
    bool anchored;         // the mark is at the middle or the right of lines that are aligned so, and not at their left
} TextMark;

typedef enum WindowFill { FILL_TILE, FILL_STRETCH, FILL_NONE } WindowFill;

// Tiles are drawn in blocks of at least this many pixels a side.
enum { WINDOW_BLOCK = 64 };

typedef struct WindowMark {
    int border[4]; // left, top, right and bottom, which leave a middle
    WindowFill edges, middle;
} WindowMark;
