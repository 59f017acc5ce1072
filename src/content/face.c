#include "content/face.h"

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

enum { KNOWN_BOXES = 1024, FARTHEST = 4 * TYPEFACE_LARGEST };

typedef struct KnownBox {
    uint32_t glyph;
    GlyphBox box;
} KnownBox;

// What HarfBuzz asks about a face of pictures.

static hb_bool_t find_glyph(hb_font_t *font, void *face, hb_codepoint_t point, hb_codepoint_t *glyph, void *unused) {
    (void)font, (void)unused;
    const Typeface *typeface = ((const FontFace *)face)->typeface;
    const BitmapGlyph *found = typeface_glyph(typeface, point);
    *glyph = found ? (hb_codepoint_t)(found - typeface->glyphs.items) + 1 : 0;
    return found != NULL;
}

static int unit_of(const FontFace *face) {
    return face->zoom * FACE_UNIT;
}

static hb_position_t find_advance(hb_font_t *font, void *face, hb_codepoint_t glyph, void *unused) {
    (void)font, (void)unused;
    return glyph ? face_picture(face, glyph)->advance * unit_of(face) : 0;
}

static hb_position_t find_kerning(hb_font_t *font, void *face, hb_codepoint_t left, hb_codepoint_t right,
                                  void *unused) {
    (void)font, (void)unused;
    if (!left || !right) return 0;
    return unit_of(face) * typeface_kerning(((const FontFace *)face)->typeface, face_picture(face, left)->point,
                                            face_picture(face, right)->point);
}

static hb_bool_t find_extents(hb_font_t *font, void *face, hb_codepoint_t glyph, hb_glyph_extents_t *extents,
                              void *unused) {
    (void)font, (void)unused;
    if (!glyph) return false;
    const BitmapGlyph *picture = face_picture(face, glyph);
    int unit = unit_of(face);
    *extents = (hb_glyph_extents_t){picture->left * unit, -picture->top * unit, picture->region.width * unit,
                                    -picture->region.height * unit};
    return true;
}

static void open_pictures(FontFace *face) {
    const Typeface *typeface = face->typeface;
    face->zoom = face->size / typeface->size;
    face->ascent = face->zoom * typeface->ascent;
    face->descent = face->zoom * typeface->descent;
    face->gap = face->zoom * typeface->gap;
    hb_font_funcs_t *functions = hb_font_funcs_create();
    hb_font_funcs_set_nominal_glyph_func(functions, find_glyph, NULL, NULL);
    hb_font_funcs_set_glyph_h_advance_func(functions, find_advance, NULL, NULL);
    hb_font_funcs_set_glyph_extents_func(functions, find_extents, NULL, NULL);
    if (typeface->pairs.count) hb_font_funcs_set_glyph_h_kerning_func(functions, find_kerning, NULL, NULL);
    hb_font_set_funcs(face->shaper, functions, face, NULL);
    hb_font_funcs_destroy(functions);
}

static int whole_pixels(int64_t units) {
    return (int)CLAMP((units + FACE_UNIT / 2) / FACE_UNIT, 0, FARTHEST);
}

void face_open(FontFace *face, const Typeface *typeface, int size, bool smooth) {
    // A pixel font would be ragged between its multiples.
    int multiple = typeface->size ? MAX(1, (size + typeface->size / 2) / typeface->size) : 0;
    smooth &= typeface->outlines != NULL;
    if (multiple && !smooth) size = multiple * typeface->size;
    *face = (FontFace){typeface, size, 1, smooth, .shaper = hb_font_create(typeface->shapes)};
    hb_font_set_scale(face->shaper, size * FACE_UNIT, size * FACE_UNIT);
    if (!typeface->outlines) {
        open_pictures(face);
        return;
    }
    hb_font_extents_t extents;
    hb_font_get_extents_for_direction(face->shaper, HB_DIRECTION_LTR, &extents);
    face->ascent = whole_pixels((int64_t)extents.ascender + extents.line_gap / 2);
    face->descent = whole_pixels((int64_t)extents.line_gap / 2 - extents.descender);
    face->boxes = memory_alloc(KNOWN_BOXES * sizeof *face->boxes);
}

void face_close(FontFace *face) {
    hb_font_destroy(face->shaper);
    free(face->boxes);
}

bool face_covers(const FontFace *face, uint32_t point) {
    hb_codepoint_t glyph, letter, accent;
    if (hb_font_get_nominal_glyph(face->shaper, point, &glyph)) return true;
    return hb_unicode_decompose(hb_unicode_funcs_get_default(), point, &letter, &accent) && face_covers(face, letter) &&
           (!accent || face_covers(face, accent));
}

GlyphBox face_box(const FontFace *face, uint32_t glyph) {
    KnownBox *known = &face->boxes[glyph % KNOWN_BOXES];
    if (known->glyph == glyph) return known->box;
    *known = (KnownBox){.glyph = glyph};
    hb_glyph_extents_t ink;
    if (!hb_font_get_glyph_extents(face->shaper, glyph, &ink) || !ink.width || !ink.height) return known->box;
    // The margins are for rounding, phases and hinting.
    return known->box = (GlyphBox){ink.x_bearing / FACE_UNIT - 1, -(ink.y_bearing / FACE_UNIT) - 2,
                                   whole_pixels(ink.width) + 4, whole_pixels(-(int64_t)ink.height) + 4};
}

void face_render(const FontFace *face, uint32_t glyph, int phase, uint32_t *pixels) {
    const Typeface *typeface = face->typeface;
    FT_Face outlines = typeface->outlines;
    // Light hinting moves edges only up and down, so it sharpens small letters and changes no width.
    int hinting = typeface->size ? FT_LOAD_NO_HINTING : FT_LOAD_FORCE_AUTOHINT | FT_LOAD_TARGET_LIGHT;
    if (outlines->size->metrics.y_ppem != face->size) FT_Set_Pixel_Sizes(outlines, 0, (FT_UInt)face->size);
    if (FT_Load_Glyph(outlines, glyph, FT_LOAD_NO_BITMAP | hinting)) return;
    FT_Outline *outline = &outlines->glyph->outline;
    // Some pixel fonts share the gap between letters, half a pixel on each side.
    if (typeface->size && !face->smooth && outline->n_points)
        FT_Outline_Translate(outline, ((outline->points->x + FACE_UNIT / 4) & -FACE_UNIT) - outline->points->x,
                             ((outline->points->y + FACE_UNIT / 4) & -FACE_UNIT) - outline->points->y);
    GlyphBox box = face_box(face, glyph);
    size_t area = (size_t)box.width * (size_t)box.height;
    FT_Bitmap bitmap = {(unsigned)box.height, (unsigned)box.width, box.width,
                        memory_alloc(area),   .num_grays = 256,    .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(outline, phase * FACE_UNIT / FACE_PHASES - (FT_Pos)box.left * FACE_UNIT,
                         ((FT_Pos)box.top + box.height) * FACE_UNIT);
    FT_Outline_Get_Bitmap(typeface->library, outline, &bitmap);
    // Below half, so that a stem one pixel wide always keeps a pixel.
    enum { INKED = 112 };
    for (size_t i = 0; i < area; i++)
        pixels[i] = face->smooth ? bitmap.buffer[i] * 0x01010101U : bitmap.buffer[i] >= INKED ? COLOR_WHITE : 0;
    free(bitmap.buffer);
}
