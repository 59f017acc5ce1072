// Breaks UTF-8 into lines of the built-in font's glyphs.
#include "content/font_glyphs.h"

enum { GLYPH_GAP = 1, SPACE_WIDTH = 3, TAB_WIDTH = 4 * SPACE_WIDTH };
enum { NO_BREAK_SPACE = 0xa0, SOFT_HYPHEN = 0xad, REPLACEMENT = 0xfffd, BYTE_ORDER_MARK = 0xfeff };
enum { FIRST_COMBINING = 0x300, EMOJI_SELECTOR = 0xfe0f };
// Positions stop growing here, so that no length of text overflows them.
enum { FARTHEST = 1 << 30 };

typedef struct Reader {
    const uint8_t *at, *end;
} Reader;

// A malformed sequence gives REPLACEMENT and uses up one byte.
static uint32_t read_utf8(Reader *reader) {
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = *reader->at++;
    if (lead < 0x80) return lead;
    int more = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    if (!more || lead > 0xf4 || reader->end - reader->at < more) return REPLACEMENT;
    uint32_t character = lead & (0x3f >> more);
    for (int i = 0; i < more; i++) {
        if ((reader->at[i] & 0xc0) != 0x80) return REPLACEMENT;
        character = character << 6 | (reader->at[i] & 0x3f);
    }
    if (character < LEAST[more]) return REPLACEMENT;
    reader->at += more;
    return character;
}

// Joins a letter with the combining accent after it, which is how macOS writes file names.
static uint32_t read_character(Reader *reader) {
    uint32_t character = read_utf8(reader);
    if (reader->at == reader->end || *reader->at != (0xc0 | FIRST_COMBINING >> 6)) return character;
    Reader ahead = *reader;
    uint32_t mark = read_utf8(&ahead);
    for (const Accent *accent = FONT_ACCENTS; accent->plain; accent++) {
        for (int i = 0; accent->combining == mark && accent->plain[i]; i++) {
            if (accent->plain[i] != character) continue;
            *reader = ahead;
            return accent->accented[i];
        }
    }
    return character;
}

// Moves the pen past a character, and returns its glyph if it has ink.
static const Glyph *advance(const Font *font, uint32_t character, int *pen) {
    const Glyph *glyph = NULL;
    switch (character) {
    case '\r':
    case SOFT_HYPHEN:
    case EMOJI_SELECTOR:
    case BYTE_ORDER_MARK: break;
    case ' ':
    case NO_BREAK_SPACE: *pen += SPACE_WIDTH; break;
    case '\t': *pen += TAB_WIDTH - *pen % TAB_WIDTH; break;
    default: glyph = font_glyph(font, character); *pen += glyph->region.width + GLYPH_GAP;
    }
    *pen = MIN(*pen, FARTHEST);
    return glyph;
}

typedef struct Line {
    const uint8_t *end;
    const uint8_t *next; // where the next line starts; NULL after the last
    int width;
} Line;

// A line holds at least one glyph, however narrow `wrap` is. The spaces at which it wraps belong to neither line.
static Line measure_line(const Font *font, Reader reader, int wrap) {
    Line at_space = {0};
    const uint8_t *ink_end = NULL;
    int pen = 0, width = 0, ink_width = 0;
    bool after_space = false;
    while (reader.at < reader.end) {
        const uint8_t *start = reader.at;
        uint32_t character = read_character(&reader);
        if (character == '\n') return (Line){start, reader.at, width};
        int pen_before = pen;
        if (!advance(font, character, &pen)) {
            after_space |= character == ' ' || character == '\t';
            if (pen > pen_before) width = wrap > 0 ? MAX(MIN(pen, wrap), width) : pen;
            continue;
        }
        if (after_space && ink_end) at_space = (Line){ink_end, start, ink_width};
        if (wrap > 0 && pen - GLYPH_GAP > wrap && pen_before > 0)
            return at_space.next ? at_space : (Line){start, start, ink_width};
        after_space = false;
        ink_end = reader.at;
        width = ink_width = pen - GLYPH_GAP;
    }
    return (Line){reader.end, NULL, width};
}

static void place_line(const Font *font, Reader reader, int left, int top, const TextLayout *layout) {
    for (int pen = 0; reader.at < reader.end;) {
        int x = left + pen;
        const Glyph *glyph = advance(font, read_character(&reader), &pen);
        if (glyph) layout->place(layout->context, glyph->region, x, top + glyph->top);
    }
}

TextSize font_layout(const Font *font, const char *text, size_t length, TextLayout layout) {
    const uint8_t *start = (const uint8_t *)(length ? text : ""), *end = start + length;
    TextSize size = {0};
    while (start) {
        Line line = measure_line(font, (Reader){start, end}, layout.wrap);
        int left = layout.align == TEXT_RIGHT ? -line.width : layout.align == TEXT_CENTER ? -(line.width / 2) : 0;
        if (layout.place) place_line(font, (Reader){start, line.end}, left, size.height, &layout);
        size.width = MAX(size.width, line.width);
        size.height = MIN(size.height + FONT_LINE_HEIGHT, FARTHEST);
        start = line.next;
    }
    return size;
}
