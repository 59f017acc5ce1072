// The drawings of the built-in font. "#" is ink and "." is none.
#pragma once

#include "base/common.h"

// Capitals fill the first seven rows, and descenders the last two.
enum { STRIP_ROWS = 9, CAPITAL_ROWS = 7, ACCENT_ROWS = 3 };

// Glyphs side by side, a space between each and the next.
typedef struct GlyphStrip {
    const uint32_t *characters;
    const char *rows[STRIP_ROWS];
} GlyphStrip;

// A tail hangs from its letter's right foot.
typedef enum AccentPlace { ACCENT_ABOVE, ACCENT_BELOW, ACCENT_TAIL } AccentPlace;

// A mark that turns each of `plain` into the letter at the same place in `accented`.
typedef struct Accent {
    uint32_t combining; // the mark as a character of its own, which follows its letter in decomposed text
    const uint32_t *plain, *accented;
    const char *rows[2][ACCENT_ROWS]; // for letters of even width, and of odd
    AccentPlace place;
} Accent;

// Each ends with a zeroed entry.
extern const GlyphStrip FONT_STRIPS[];
extern const Accent FONT_ACCENTS[];
// Each character of the first text looks like the one at the same place in the second.
extern const uint32_t *const FONT_TWINS[2];
