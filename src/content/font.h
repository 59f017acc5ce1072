// The built-in pixel font: white, proportional glyphs, and where a text puts them.
#pragma once

#include "content/image.h"

typedef struct Font Font;

// Capitals fill rows 1 to 7 of a line and descenders rows 8 and 9. Accents rise up to 2 pixels above the line.
enum { FONT_LINE_HEIGHT = 10 };

Font *font_create(void);
void font_destroy(Font *font);

// `x` and `y` are the glyph's top left corner, from the top left of the text.
typedef void FontPlace(void *context, Region glyph, int x, int y);

typedef enum TextAlign { TEXT_LEFT, TEXT_CENTER, TEXT_RIGHT } TextAlign;

typedef struct TextLayout {
    int wrap;         // lines break, at spaces where they can, to stay within this width; 0 for no limit
    TextAlign align;  // where x = 0 lies on each line
    FontPlace *place; // NULL only measures
    void *context;
} TextLayout;

typedef struct TextSize {
    int width, height;
} TextSize;

// Lays out UTF-8. "\n" starts a line. Characters that the font lacks, and bytes that are not UTF-8, show as a box.
// The height is a whole number of lines, at least one. A tab goes to the next multiple of four spaces.
TextSize font_layout(const Font *font, const char *text, size_t length, TextLayout layout);
