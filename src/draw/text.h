// Adds text to a draw list.
#pragma once

#include "content/placement.h"
#include "draw/frame.h"

typedef struct TextPen {
    Brush brush;
    Derived *derived;    // may be NULL for a font of pictures at its own size, without a rim
    Placement placement; // of the layout's pixels
    Point start;         // of the page's top left corner, in those
    uint32_t reveal;     // how many characters show
    bool backing;        // all in the brush's colour and without icons, as for a shadow
    bool rimmed;         // each glyph is a pixel larger all round
} TextPen;

void text_paint_page(const TextPen *pen, const TextLayout *layout, const TextPage *page);
// `bytes` are the mark's.
void text_paint_mark(Frame *frame, const Mark *mark, const char *bytes, Point at);

typedef struct TextStyle {
    double scale;
    int wrap;
    TextAlign align; // where `at` lies on each line
} TextStyle;

// Plain text in such a font, outside any world. Returns its height before scaling.
int text_paint(Brush brush, const Font *font, const char *text, size_t length, Point at, TextStyle style);
