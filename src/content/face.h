// A typeface at one size. Its measures come unhinted from the font's own units, so they do not depend on how glyphs
// are drawn.
#pragma once

#include "content/typeface.h"

// Lengths along a line are in UNITs of a pixel. A smooth glyph is drawn at one of PHASES places within a pixel.
enum { FACE_UNIT = 64, FACE_PHASES = 4 };

// Pixels from the pen, which stands on the baseline.
typedef struct GlyphBox {
    int left, top, width, height;
} GlyphBox;

typedef struct FontFace {
    const Typeface *typeface;
    int size;
    int zoom; // pictures grow by whole multiples; 1 for outlines
    bool smooth;
    int ascent, descent, gap; // pixels
    void *shaper;             // HarfBuzz's font
    struct KnownBox *boxes;
} FontFace;

void face_open(FontFace *face, const Typeface *typeface, int size, bool smooth);
void face_close(FontFace *face);
// Whether it has the code point, or the letter and the accents that make it.
bool face_covers(const FontFace *face, uint32_t point);

// Glyphs are numbered as the shaper numbers them.
static inline const BitmapGlyph *face_picture(const FontFace *face, uint32_t glyph) {
    return &face->typeface->glyphs.items[glyph - 1];
}

// These are for outlines. A box holds its glyph at any phase, and is empty for one without ink.
GlyphBox face_box(const FontFace *face, uint32_t glyph);
// Fills a box's clear pixels with white.
void face_render(const FontFace *face, uint32_t glyph, int phase, uint32_t *pixels);
