// TTF and OTF, which stay outlines, and BDF, which becomes pictures.
#include "content/typeface_formats.h"

#include "base/hash.h"

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H

enum { SMALLEST_PIXEL_FONT = 4, LARGEST_PIXEL_FONT = 48 };

// Editors round a pixel to whole units, and its corners drift.
static bool on_grid(FT_Pos units, int size, int em) {
    long off = labs(units) * size % em;
    return MIN(off, em - off) <= em / 10;
}

// The smallest size at which some letters are made of whole pixels, or 0.
static int find_pixel_size(FT_Face face) {
    static const uint32_t SAMPLES[] = U"aegSR28@&あ永الم가";
    uint64_t possible = UINT64_MAX;
    bool inked = false;
    for (const uint32_t *point = SAMPLES; *point; point++) {
        FT_UInt glyph = FT_Get_Char_Index(face, *point);
        if (!glyph || FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE)) continue;
        const FT_Outline *outline = &face->glyph->outline;
        for (int i = 0; i < outline->n_points; i++) {
            if (FT_CURVE_TAG(outline->tags[i]) != FT_CURVE_TAG_ON) return 0;
            inked = true;
            for (int size = SMALLEST_PIXEL_FONT; size <= LARGEST_PIXEL_FONT; size++)
                if (!on_grid(outline->points[i].x - outline->points->x, size, face->units_per_EM) ||
                    !on_grid(outline->points[i].y - outline->points->y, size, face->units_per_EM))
                    possible &= ~((uint64_t)1 << size);
        }
    }
    for (int size = SMALLEST_PIXEL_FONT; inked && size <= LARGEST_PIXEL_FONT; size++)
        if (possible >> size & 1) return size;
    return 0;
}

static Region copy_bitmap(Typeface *typeface, const FT_Bitmap *bitmap) {
    Image *image = typeface_add_image(typeface, (int)bitmap->width, (int)bitmap->rows);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (bitmap->buffer[y * bitmap->pitch + x / 8] & 0x80 >> x % 8)
                image->pixels[y * image->width + x] = COLOR_WHITE;
    image_seal(image);
    return (Region){image, 0, 0, image->width, image->height};
}

static bool read_bitmaps(Typeface *typeface, FT_Face face, const char *path, Error *error) {
    if (FT_Select_Size(face, 0) || face->num_glyphs > TYPEFACE_MAX_GLYPHS)
        return error_set(error, "%s: has no usable glyphs, or more than %d", path, TYPEFACE_MAX_GLYPHS);
    typeface->ascent = (int)CLAMP(face->size->metrics.ascender / 64, 1, TYPEFACE_LARGEST);
    typeface->descent = (int)CLAMP(-face->size->metrics.descender / 64, 0, TYPEFACE_LARGEST);
    typeface->size = typeface->ascent + typeface->descent;
    // One that names no encoding has its codes taken as Unicode's.
    if (!face->charmap && face->num_charmaps) FT_Set_Charmap(face, face->charmaps[0]);
    FT_UInt index;
    size_t pixels = 0;
    for (FT_ULong point = FT_Get_First_Char(face, &index); index; point = FT_Get_Next_Char(face, point, &index)) {
        const FT_Bitmap *bitmap = &face->glyph->bitmap;
        if (FT_Load_Glyph(face, index, FT_LOAD_DEFAULT) || bitmap->pixel_mode != FT_PIXEL_MODE_MONO)
            return error_set(error, "%s: has neither outlines nor black and white bitmaps", path);
        pixels += (size_t)bitmap->width * bitmap->rows;
        if (MAX(bitmap->width, bitmap->rows) > TYPEFACE_LARGEST || pixels > IMAGE_MAX_PIXELS)
            return error_set(error, "%s: its glyphs are too large", path);
        LIST_ADD(NULL, typeface->glyphs) =
            (BitmapGlyph){(uint32_t)point, bitmap->width && bitmap->rows ? copy_bitmap(typeface, bitmap) : (Region){0},
                          CLAMP(face->glyph->bitmap_left, -TYPEFACE_LARGEST, TYPEFACE_LARGEST),
                          CLAMP(-face->glyph->bitmap_top, -TYPEFACE_LARGEST, TYPEFACE_LARGEST),
                          (int)CLAMP(face->glyph->advance.x / 64, 0, TYPEFACE_LARGEST)};
    }
    typeface_close_freetype(typeface);
    typeface_settle(typeface);
    return true;
}

bool typeface_read_freetype(Typeface *typeface, Buffer *bytes, const char *path, Error *error) {
    const char *data = hoard_adopt(&typeface->hoard, bytes->data);
    size_t size = bytes->size;
    *bytes = (Buffer){0};
    FT_Library library;
    FT_Face face;
    if (FT_Init_FreeType(&library)) memory_exhausted();
    typeface->library = library;
    if (FT_New_Memory_Face(library, (const FT_Byte *)data, (FT_Long)size, 0, &face))
        return error_set(error, "%s: this is not a font, or it is damaged", path);
    if (face->family_name) typeface->family = hoard_text(&typeface->hoard, face->family_name);
    if (!FT_IS_SCALABLE(face)) return read_bitmaps(typeface, face, path, error);

    hb_blob_t *blob = hb_blob_create(data, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    typeface->shapes = hb_face_create(blob, 0);
    hb_blob_destroy(blob);
    if (!hb_face_get_glyph_count(typeface->shapes) || !face->units_per_EM)
        return error_set(error, "%s: this is neither TrueType nor OpenType; convert it to one of those", path);
    typeface->outlines = face;
    typeface->key = hash_bytes(data, size);
    typeface->size = find_pixel_size(face);
    return true;
}

void typeface_close_freetype(Typeface *typeface) {
    if (typeface->library) FT_Done_FreeType(typeface->library);
    typeface->library = typeface->outlines = NULL;
}
