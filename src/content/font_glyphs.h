// The drawings of the built-in font, and the atlas that they become. "#" is ink and "." is none.
#pragma once

#include "content/font.h"

// Capitals fill the first seven rows, and descenders the last two.
enum { STRIP_ROWS = 9, CAPITAL_ROWS = 7, ACCENT_ROWS = 3 };

// Glyphs side by side, a space between each and the next.
typedef struct GlyphStrip {
    const uint32_t *characters;
    const char *rows[STRIP_ROWS];
} GlyphStrip;

// A mark that turns each of `plain` into the letter at the same place in `accented`.
typedef struct Accent {
    uint32_t combining; // the mark as a character of its own, which follows its letter in decomposed text
    const uint32_t *plain, *accented;
    const char *rows[2][ACCENT_ROWS]; // for letters of even width, and of odd
    bool below;
} Accent;

// Each ends with a zeroed entry.
extern const GlyphStrip FONT_STRIPS[];
extern const Accent FONT_ACCENTS[];

typedef struct Glyph {
    uint32_t character;
    Region region; // trimmed to the rows that have ink
    int top;       // from the top of the line
} Glyph;

// The box for a character that the font lacks.
const Glyph *font_glyph(const Font *font, uint32_t character);
