// Builds the font's atlas from its drawings.
#include "content/font_glyphs.h"

#include "base/color.h"
#include "base/hash.h"
#include "base/memory.h"

// Each glyph has a cell with a clear border, so that a scaled or rotated one picks up nothing from its neighbours.
enum { CELL_WIDTH = 10, CELL_HEIGHT = 14, COLUMNS = 16, ROWS = 14 };
// Rows of a cell.
enum { CAPITAL_TOP = 4, LINE_TOP = CAPITAL_TOP - 1 };
enum { ASCII_END = 128 };

#define MISSING U'□'

struct Font {
    Image atlas;
    Glyph glyphs[COLUMNS * ROWS];
    int count;
    const Glyph *ascii[ASCII_END];
};

static uint32_t *pixel_at(const Region *region, int x, int y) {
    return &region->image->pixels[(region->y + y) * region->image->width + region->x + x];
}

static Glyph *add_glyph(Font *font, uint32_t character, int width) {
    int cell = font->count++;
    Region region = {&font->atlas, cell % COLUMNS * CELL_WIDTH + 1, cell / COLUMNS * CELL_HEIGHT, width, CELL_HEIGHT};
    font->glyphs[cell] = (Glyph){character, region, -LINE_TOP};
    return &font->glyphs[cell];
}

static void draw_row(Glyph *glyph, int x, int y, const char *row, int width) {
    for (int i = 0; i < width; i++)
        if (row[i] == '#') *pixel_at(&glyph->region, x + i, y) = COLOR_WHITE;
}

static bool row_is_clear(const Region *region, int y) {
    for (int x = 0; x < region->width; x++)
        if (*pixel_at(region, x, y)) return false;
    return true;
}

static void trim(Glyph *glyph) {
    Region *region = &glyph->region;
    for (; row_is_clear(region, 0); glyph->top++) {
        region->y++;
        region->height--;
    }
    while (row_is_clear(region, region->height - 1)) region->height--;
}

static void add_strip(Font *font, const GlyphStrip *strip) {
    int column = 0;
    for (const uint32_t *character = strip->characters; *character; character++) {
        int width = (int)strcspn(strip->rows[0] + column, " ");
        Glyph *glyph = add_glyph(font, *character, width);
        for (int y = 0; y < STRIP_ROWS; y++) draw_row(glyph, 0, CAPITAL_TOP + y, strip->rows[y] + column, width);
        trim(glyph);
        column += width + 1;
    }
}

static const Glyph *search(const Font *font, uint32_t character) {
    for (int i = 0; i < font->count; i++)
        if (font->glyphs[i].character == character) return &font->glyphs[i];
    return NULL;
}

static void add_accented(Font *font, const Accent *accent, uint32_t plain, uint32_t accented) {
    const Glyph *letter = search(font, plain == 'i' ? U'ı' : plain);
    int width = letter->region.width, top = LINE_TOP + letter->top;
    Glyph *glyph = add_glyph(font, accented, width);
    for (int y = 0; y < letter->region.height; y++)
        memcpy(pixel_at(&glyph->region, 0, top + y), pixel_at(&letter->region, 0, y), width * sizeof(uint32_t));

    // A mark of two rows floats above its letter; one of three rests on it.
    const char *const *rows = accent->rows[width % 2];
    int mark_width = (int)strlen(rows[0]), mark_top = accent->below ? CAPITAL_TOP + CAPITAL_ROWS : top - ACCENT_ROWS;
    // A slanted mark that cannot be centred keeps its lower end over the middle.
    int left = (width - mark_width + (rows[1][0] == '#')) / 2;
    for (int y = 0; y < ACCENT_ROWS && rows[y]; y++) draw_row(glyph, left, mark_top + y, rows[y], mark_width);
    trim(glyph);
}

static int compare_glyphs(const void *a, const void *b) {
    return COMPARE(((const Glyph *)a)->character, ((const Glyph *)b)->character);
}

static const Glyph *find(const Font *font, uint32_t character) {
    return bsearch(&(Glyph){.character = character}, font->glyphs, font->count, sizeof(Glyph), compare_glyphs);
}

const Glyph *font_glyph(const Font *font, uint32_t character) {
    const Glyph *glyph = character < ASCII_END ? font->ascii[character] : find(font, character);
    return glyph ? glyph : find(font, MISSING);
}

Font *font_create(void) {
    Font *font = memory_alloc(sizeof *font);
    font->atlas = (Image){.width = COLUMNS * CELL_WIDTH, .height = ROWS * CELL_HEIGHT};
    size_t size = sizeof(uint32_t) * font->atlas.width * font->atlas.height;
    font->atlas.pixels = memory_alloc(size);
    for (const GlyphStrip *strip = FONT_STRIPS; strip->characters; strip++) add_strip(font, strip);
    for (const Accent *accent = FONT_ACCENTS; accent->plain; accent++)
        for (int i = 0; accent->plain[i]; i++) add_accented(font, accent, accent->plain[i], accent->accented[i]);
    font->atlas.key = hash_bytes(font->atlas.pixels, size);
    qsort(font->glyphs, font->count, sizeof(Glyph), compare_glyphs);
    for (uint32_t character = 0; character < ASCII_END; character++) font->ascii[character] = find(font, character);
    return font;
}

void font_destroy(Font *font) {
    if (font) free(font->atlas.pixels);
    free(font);
}
