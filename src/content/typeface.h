// One file of fonts/, at no size yet: outlines from a TTF or an OTF, or pictures from BMFont, BDF or a grid.
#pragma once

#include "content/hoard.h"
#include "content/image_store.h"

enum { TYPEFACE_LARGEST = 512, TYPEFACE_MAX_GLYPHS = 1 << 17 };

// Measured from the pen, which stands on the baseline, with y down.
typedef struct BitmapGlyph {
    uint32_t point;
    Region region; // without an image if it has no ink
    int left, top, advance;
} BitmapGlyph;

typedef struct KerningPair {
    uint64_t points; // the left one in the high half
    int amount;
} KerningPair;

typedef struct Typeface {
    const char *family;
    int size;     // at which a pixel font is drawn pixel for pixel; 0 for any other
    void *shapes; // HarfBuzz's face

    // Of outlines.
    void *library, *outlines; // FreeType's
    uint64_t key;             // of the file's contents

    // Of pictures.
    LIST(BitmapGlyph) glyphs; // by code point
    LIST(KerningPair) pairs;  // by `points`
    int ascent, descent;
    int gap; // the blank that ends every advance, and is no part of a line's width
    Hoard hoard;
} Typeface;

// By the file's extension: .ttf, .otf, .ttc, .bdf, .fnt, or .json for a grid. `images` must outlive it.
Typeface *typeface_load(const Files *files, ImageStore *images, const char *path, Error *error);
// White, proportional glyphs of size 10. Capitals fill rows 1 to 7 of a line and descenders rows 8 and 9. Accents rise
// up to 2 pixels above the line.
Typeface *typeface_builtin(void);
void typeface_free(Typeface *typeface);

// NULL when it has no picture for the code point.
const BitmapGlyph *typeface_glyph(const Typeface *typeface, uint32_t point);
int typeface_kerning(const Typeface *typeface, uint32_t left, uint32_t right);
