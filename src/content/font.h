// A font: faces that are tried in turn for each character, of which the last is the built-in one.
#pragma once

#include "content/face.h"

// The height is the built-in font's.
enum { FONT_MAX_FACES = 8, FONT_LINE_HEIGHT = 10, FONT_DEFAULT_SIZE = 12 };

// Keeps fonts, and the texts laid out in them. For one thread.
typedef struct Fonts Fonts;

typedef enum FontEdges { EDGES_NATURAL, EDGES_SMOOTH, EDGES_CRISP } FontEdges;

typedef struct FaceDef {
    const Typeface *typeface; // NULL for the built-in one. It must outlive the Fonts
    int size;                 // 0 for a pixel font's own, or else the first face's, or else FONT_DEFAULT_SIZE
    FontEdges edges;          // naturally, only pixel fonts are crisp
} FaceDef;

// Zeroed is the built-in font.
typedef struct FontDef {
    FaceDef faces[FONT_MAX_FACES];
    int count;
    int line_height; // 0 for that of the faces
} FontDef;

typedef struct Font {
    FontDef def;
    FontFace faces[FONT_MAX_FACES + 1];
    int count;
    int ascent, line_height;
    struct TextCache *texts;
} Font;

Fonts *fonts_create(void);
void fonts_destroy(Fonts *fonts);
// Equal definitions give the same font, which lasts as long as `fonts`.
const Font *fonts_get(Fonts *fonts, const FontDef *def);
