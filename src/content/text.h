// Text, shaped in a font and broken into lines and pages. A layout is a pure function of its definition and its bytes,
// so the world keeps only those, and the layouts themselves are a cache.
#pragma once

#include "content/font.h"
#include "content/language.h"

enum { TEXT_MAX_BYTES = 1000000 };

// TEXT_START is the side on which each paragraph begins.
typedef enum TextAlign { TEXT_LEFT, TEXT_CENTER, TEXT_RIGHT, TEXT_START } TextAlign;

typedef struct TextDef {
    const Font *font;
    int wrap;          // lines break to stay within this width; 0 for no limit
    int lines, height; // a page has no more than these, but at least one line; 0 for no limit
    TextAlign align;   // within `wrap`, or else within the widest line
    double step;       // the ticks that it takes to type a character
    bool coded;        // TEXT_CODE and a TextCode may stand between characters
    LanguageCode language;
} TextDef;

// The byte is never part of UTF-8.
enum { TEXT_CODE = 0xff };

typedef enum TextCodeKind { CODE_COLOR, CODE_SPEED, CODE_PAUSE, CODE_ICON, CODE_PAGE } TextCodeKind;

typedef struct TextCode {
    TextCodeKind kind;
    Color color; // 0 for that of the whole text
    union {
        double amount;
        const Region *icon;
    };
} TextCode;

typedef struct Glyph {
    uint32_t id;
    int32_t x, y; // in FACE_UNITs, from the pen at its cluster's left edge
} Glyph;

typedef enum ClusterKind {
    CLUSTER_INK,
    CLUSTER_ICON,
    CLUSTER_HYPHEN, // a soft one, which has no glyphs or width unless a line ends at it
    CLUSTER_SPACE,
    CLUSTER_TAB,
    CLUSTER_LINE_END,
    CLUSTER_PAGE_END,
} ClusterKind;

// One character, as content/unicode.h counts them.
typedef struct Cluster {
    int64_t x;    // of its left edge from its line's, in FACE_UNITs
    double shown; // the tick at which it has been typed
    const Region *icon;
    int32_t advance;
    uint32_t byte; // where it starts in `plain`
    uint32_t first_glyph;
    Color color;
    uint16_t glyph_count;
    uint8_t kind, face;
    bool backward;  // it is read from right to left
    bool may_break; // after it
} Cluster;

// Pixels are from the top left of its page.
typedef struct TextLine {
    uint32_t first, ink_end, end; // clusters
    int left, top, width, height, baseline;
    bool backward; // its paragraph is
} TextLine;

typedef struct TextPage {
    uint32_t first_line, end_line;
    uint32_t first, length; // clusters
    int width, height;
    double begins, ends; // ticks of typing
} TextPage;

typedef struct TextLayout {
    const Font *font;
    LIST(Cluster) clusters; // in the order of reading. One more than the text has: a line end closes it
    LIST(Glyph) glyphs;
    LIST(TextLine) lines;
    LIST(TextPage) pages; // at least one
    Buffer plain;         // the bytes without codes
    int width, height;    // of the widest line and the highest page
    int box;              // the width within which lines are aligned
} TextLayout;

// What a layout is kept under.
uint64_t text_key(const TextDef *def, const char *bytes, size_t size);
// Lays out at most TEXT_MAX_BYTES of UTF-8, unless the font's cache has done so already. Characters that the font
// lacks, and bytes that are not UTF-8, show as a box. A tab goes to the next multiple of four spaces.
// The layout lasts until the next call.
const TextLayout *text_layout(uint64_t key, const TextDef *def, const char *bytes, size_t size);

static inline const TextLayout *text_layout_bytes(const TextDef *def, const char *bytes, size_t size) {
    return text_layout(text_key(def, bytes, size), def, bytes, size);
}

typedef struct Caret {
    int x, y, height;
} Caret;

// How many of the page's characters show after that many ticks.
uint32_t text_typed(const TextLayout *layout, const TextPage *page, double ticks);
double text_duration(const TextPage *page);
// After `count` of the page's characters, which is at most its length.
Caret text_caret(const TextLayout *layout, const TextPage *page, uint32_t count);
uint32_t text_caret_at(const TextLayout *layout, const TextPage *page, double x, double y);

typedef struct TextLibraries {
    char text[160];
} TextLibraries;

// The libraries that decide a layout, with their versions.
TextLibraries text_libraries(void);
