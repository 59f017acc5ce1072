// Builds the built-in typeface from its drawings.
#include "content/font_glyphs.h"
#include "content/typeface_formats.h"

#include <string.h>

// Each glyph has a cell with a clear border, so that a scaled or rotated one picks up nothing from its neighbours.
enum { CELL_WIDTH = 10, CELL_HEIGHT = 14, COLUMNS = 16, ROWS = 28 };
// Rows of a cell.
enum { CAPITAL_TOP = 4, BASELINE = CAPITAL_TOP + CAPITAL_ROWS };
enum { SIZE = 10, ASCENT = 8, GAP = 1, SPACE_WIDTH = 3 };

typedef struct Atlas {
    Typeface *typeface;
    Image *image;
    int cells;
} Atlas;

static uint32_t *pixel_at(const Region *region, int x, int y) {
    return &region->image->pixels[(region->y + y) * region->image->width + region->x + x];
}

static BitmapGlyph new_glyph(Atlas *atlas, uint32_t point, int width) {
    int cell = atlas->cells++;
    Region region = {atlas->image, cell % COLUMNS * CELL_WIDTH + 1, cell / COLUMNS * CELL_HEIGHT, width, CELL_HEIGHT};
    return (BitmapGlyph){point, region, 0, -BASELINE, width + GAP};
}

static void draw_row(BitmapGlyph *glyph, int x, int y, const char *row, int width) {
    for (int i = 0; i < width; i++)
        if (row[i] == '#') *pixel_at(&glyph->region, x + i, y) = COLOR_WHITE;
}

static bool row_is_clear(const Region *region, int y) {
    for (int x = 0; x < region->width; x++)
        if (*pixel_at(region, x, y)) return false;
    return true;
}

static void add_trimmed(Atlas *atlas, BitmapGlyph glyph) {
    Region *region = &glyph.region;
    for (; row_is_clear(region, 0); glyph.top++) region->y++, region->height--;
    while (row_is_clear(region, region->height - 1)) region->height--;
    LIST_ADD(NULL, atlas->typeface->glyphs) = glyph;
}

static void add_strip(Atlas *atlas, const GlyphStrip *strip) {
    int column = 0;
    for (const uint32_t *point = strip->characters; *point; point++) {
        int width = (int)strcspn(strip->rows[0] + column, " ");
        BitmapGlyph glyph = new_glyph(atlas, *point, width);
        for (int y = 0; y < STRIP_ROWS; y++) draw_row(&glyph, 0, CAPITAL_TOP + y, strip->rows[y] + column, width);
        add_trimmed(atlas, glyph);
        column += width + 1;
    }
}

static BitmapGlyph search(const Atlas *atlas, uint32_t point) {
    const BitmapGlyph *glyph = atlas->typeface->glyphs.items;
    while (glyph->point != point) glyph++;
    return *glyph;
}

static void draw_accent(BitmapGlyph *glyph, const char *const *rows, int left, int top) {
    for (int y = 0; y < ACCENT_ROWS && rows[y]; y++) draw_row(glyph, left, top + y, rows[y], (int)strlen(rows[0]));
}

static void add_accented(Atlas *atlas, const Accent *accent, uint32_t plain, uint32_t accented) {
    bool above = accent->place == ACCENT_ABOVE;
    BitmapGlyph letter = search(atlas, above && plain == 'i' ? U'ı' : above && plain == 'j' ? U'ȷ' : plain);
    const char *const *rows = accent->rows[letter.region.width % 2];
    int mark_width = (int)strlen(rows[0]), width = MAX(letter.region.width, mark_width), top = BASELINE + letter.top;
    BitmapGlyph glyph = new_glyph(atlas, accented, width);
    for (int y = 0; y < letter.region.height; y++)
        memcpy(pixel_at(&glyph.region, (width - letter.region.width) / 2, top + y), pixel_at(&letter.region, 0, y),
               letter.region.width * sizeof(uint32_t));

    // A slanted mark that cannot be centred keeps its lower end over the middle.
    int left = accent->place == ACCENT_TAIL ? width - mark_width : (width - mark_width + (rows[1][0] == '#')) / 2;
    // A mark of two rows floats above its letter; one of three rests on it.
    draw_accent(&glyph, rows, left, above ? top - ACCENT_ROWS : BASELINE);
    add_trimmed(atlas, glyph);
}

// For letters that have no glyph with the accent: HarfBuzz places it.
static void add_combining(Atlas *atlas, const Accent *accent) {
    BitmapGlyph glyph = new_glyph(atlas, accent->combining, (int)strlen(accent->rows[0][0]));
    draw_accent(&glyph, accent->rows[0], 0, accent->place == ACCENT_ABOVE ? CAPITAL_TOP - 1 : BASELINE);
    add_trimmed(atlas, glyph);
}

Typeface *typeface_builtin(void) {
    Typeface *typeface = memory_alloc(sizeof *typeface);
    *typeface = (Typeface){"builtin", SIZE, .ascent = ASCENT, .descent = SIZE - ASCENT, .gap = GAP};
    Atlas atlas = {typeface, typeface_add_image(typeface, COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT), 0};
    LIST_ADD(NULL, typeface->glyphs) = (BitmapGlyph){' ', .advance = SPACE_WIDTH};
    for (const GlyphStrip *strip = FONT_STRIPS; strip->characters; strip++) add_strip(&atlas, strip);
    for (int i = 0; FONT_TWINS[0][i]; i++) {
        BitmapGlyph twin = search(&atlas, FONT_TWINS[1][i]);
        twin.point = FONT_TWINS[0][i];
        LIST_ADD(NULL, typeface->glyphs) = twin;
    }
    for (const Accent *accent = FONT_ACCENTS; accent->plain; accent++) {
        for (int i = 0; accent->plain[i]; i++) add_accented(&atlas, accent, accent->plain[i], accent->accented[i]);
        add_combining(&atlas, accent);
    }
    image_seal(atlas.image);
    typeface_settle(typeface);
    return typeface;
}
