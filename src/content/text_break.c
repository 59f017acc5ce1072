// Fills lines with clusters and pages with lines, and puts each line in the order in which it is seen.
#include "content/text_draft.h"

#include <fribidi.h>
#include <hb.h>

// Sizes stop growing here, so that no length of text overflows them.
enum { FARTHEST = 1 << 29, SPACES_IN_TAB = 4 };

typedef struct Fill {
    uint32_t ink_end, end;
    int64_t width;
} Fill;

static int64_t tab_width(const Font *font) {
    hb_codepoint_t space = 0;
    hb_font_get_nominal_glyph(font->faces[0].shaper, ' ', &space);
    return SPACES_IN_TAB * CLAMP(hb_font_get_glyph_h_advance(font->faces[0].shaper, space), FACE_UNIT, 1 << 20);
}

// A line holds at least one character, however narrow it is. The spaces at which it wraps hang past its end.
static Fill fill_line(const Draft *draft, uint32_t first) {
    const Font *font = draft->def->font;
    int64_t limit = draft->def->wrap ? (int64_t)draft->def->wrap * FACE_UNIT : INT64_MAX, pen = 0;
    Fill inked = {first, first, 0}, best = {0};
    bool spaced = false;
    for (uint32_t i = first;; i++) {
        Cluster *cluster = &draft->layout->clusters.items[i];
        if (cluster_ends_line(cluster))
            return (Fill){inked.ink_end, i + 1, spaced ? MAX(MIN(pen, limit), inked.width) : inked.width};
        if (cluster->kind == CLUSTER_TAB) cluster->advance = (int32_t)(tab_width(font) - pen % tab_width(font));
        int64_t reach = pen + cluster->advance - font->faces[cluster->face].gap * FACE_UNIT;
        if (cluster->kind == CLUSTER_HYPHEN) {
            if (reach <= limit && inked.width > 0) best = (Fill){i + 1, i + 1, reach};
            continue;
        }
        if (cluster->kind >= CLUSTER_SPACE) {
            spaced = true;
        } else if (cluster->advance > 0) {
            if (reach > limit && pen > 0) return best.end ? best : (Fill){inked.ink_end, i, inked.width};
            inked = (Fill){i + 1, i + 1, MAX(reach, 0)}, spaced = false;
        } else if (!spaced) {
            inked.ink_end = i + 1;
        }
        pen += cluster->advance;
        if (cluster->may_break && inked.width > 0) best = (Fill){inked.ink_end, i + 1, inked.width};
    }
}

static void place_clusters(const Draft *draft, const TextLine *line, int64_t width) {
    Cluster *clusters = draft->layout->clusters.items + line->first;
    int count = (int)(line->end - line->first), *order = NULL;
    int64_t pen = 0;
    for (int i = 0; i < count; i++)
        if (clusters[i].kind == CLUSTER_HYPHEN && line->first + i + 1 != line->ink_end)
            clusters[i].advance = clusters[i].glyph_count = 0;
    if (draft->levels) {
        order = memory_alloc((size_t)count * sizeof *order);
        for (int i = 0; i < count; i++) order[i] = i;
        if (!fribidi_reorder_line(0, draft->types + line->first, count, 0,
                                  line->backward ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR, draft->levels + line->first, NULL,
                                  order))
            memory_exhausted();
        for (int i = 0; i < count; i++) clusters[i].backward = draft->levels[line->first + i] & 1;
    }
    // A backward line ends at its right edge, and its spaces hang on the left.
    if (line->backward) {
        pen = width + draft->def->font->faces[clusters->face].gap * FACE_UNIT;
        for (int i = 0; i < count; i++) pen -= clusters[i].advance;
    }
    for (int i = 0; i < count; i++) {
        Cluster *cluster = &clusters[order ? order[i] : i];
        cluster->x = pen;
        pen += cluster->advance;
    }
    free(order);
}

static TextLine make_line(const Draft *draft, uint32_t first) {
    const Font *font = draft->def->font;
    Fill fill = fill_line(draft, first);
    TextLine line = {first,
                     fill.ink_end,
                     fill.end,
                     .width = (int)MIN((fill.width + FACE_UNIT - 1) / FACE_UNIT, FARTHEST),
                     .height = font->line_height,
                     .backward = draft->bases && draft->bases[first]};
    for (const Cluster *cluster = draft->layout->clusters.items + first; first < fill.end; first++, cluster++)
        if (cluster->icon) line.height = MAX(line.height, cluster->icon->height);
    line.baseline = font->ascent + (line.height - font->line_height) / 2;
    place_clusters(draft, &line, fill.width);
    return line;
}

static bool page_is_full(const Draft *draft, const TextPage *page, const TextLine *next) {
    const TextDef *def = draft->def;
    return draft->layout->clusters.items[next->first - 1].kind == CLUSTER_PAGE_END ||
           (def->lines && page->end_line - page->first_line >= (uint32_t)def->lines) ||
           (def->height && page->height + next->height > def->height);
}

// The line end that closes the text stands alone after a last "\n" or page break, and is no reason for a new page.
static void add_line(const Draft *draft, TextLine line) {
    TextLayout *layout = draft->layout;
    const Cluster *clusters = layout->clusters.items;
    uint32_t closing = layout->clusters.count - 1;
    if (!line.first || page_is_full(draft, &layout->pages.items[layout->pages.count - 1], &line)) {
        if (line.first && line.first == closing) return;
        LIST_ADD(NULL, layout->pages) = (TextPage){layout->lines.count, .first = line.first,
                                                   .begins = line.first ? clusters[line.first - 1].shown : 0};
    }
    TextPage *page = &layout->pages.items[layout->pages.count - 1];
    line.top = page->height;
    line.baseline += line.top;
    LIST_ADD(NULL, layout->lines) = line;
    page->end_line = layout->lines.count;
    page->length = MIN(line.end, closing) - page->first;
    page->ends = clusters[line.end - 1].shown;
    page->width = MAX(page->width, line.width);
    page->height = MIN(page->height + line.height, FARTHEST);
    layout->width = MAX(layout->width, page->width);
    layout->height = MAX(layout->height, page->height);
}

void text_break(Draft *draft) {
    TextLayout *layout = draft->layout;
    for (uint32_t first = 0; first < layout->clusters.count;) {
        TextLine line = make_line(draft, first);
        add_line(draft, line);
        first = line.end;
    }
    int box = layout->box = draft->def->wrap ? draft->def->wrap : layout->width;
    LIST_EACH (line, layout->lines) {
        TextAlign align = draft->def->align != TEXT_START ? draft->def->align : line->backward ? TEXT_RIGHT : TEXT_LEFT;
        line->left = align == TEXT_RIGHT ? box - line->width : align == TEXT_CENTER ? box / 2 - line->width / 2 : 0;
    }
}
