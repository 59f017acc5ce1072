// Questions about a layout.
#include "content/text.h"

#include <fribidi.h>
#include <hb.h>
#include <math.h>
#include <stdio.h>
#include <utf8proc.h>

// Times are sums of fractions, which must not miss a whole tick by their rounding.
static const double SLACK = 1e-6;

uint32_t text_typed(const TextLayout *layout, const TextPage *page, double ticks) {
    uint32_t low = 0, high = page->length;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (layout->clusters.items[page->first + middle].shown - page->begins <= ticks + SLACK)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

double text_duration(const TextPage *page) {
    return MAX(0, ceil(page->ends - page->begins - SLACK));
}

// Before the cluster at `index`, or else after the line's last one.
static int caret_x(const TextLayout *layout, const TextLine *line, uint32_t index) {
    const Cluster *cluster = &layout->clusters.items[MIN(index, line->end - 1)];
    int64_t x = cluster->x + (cluster->backward != (index == line->end) ? cluster->advance : 0);
    return (int)CLAMP(line->left + (x + FACE_UNIT / 2) / FACE_UNIT, MIN(0, line->left),
                      MAX(layout->box, line->width) + 1);
}

Caret text_caret(const TextLayout *layout, const TextPage *page, uint32_t count) {
    const TextLine *line = &layout->lines.items[page->first_line], *last = &layout->lines.items[page->end_line - 1];
    while (line < last && page->first + count >= line->end) line++;
    return (Caret){caret_x(layout, line, page->first + count), line->top, line->height};
}

uint32_t text_caret_at(const TextLayout *layout, const TextPage *page, double x, double y) {
    const TextLine *line = &layout->lines.items[page->first_line], *last = &layout->lines.items[page->end_line - 1];
    while (line < last && y >= line->top + line->height) line++;
    uint32_t nearest = line->first;
    for (uint32_t i = line->first + 1; i < line->end; i++)
        if (fabs(caret_x(layout, line, i) - x) < fabs(caret_x(layout, line, nearest) - x)) nearest = i;
    return nearest - page->first;
}

TextLibraries text_libraries(void) {
    TextLibraries names;
    snprintf(names.text, sizeof names.text, "harfbuzz %s, fribidi %s, libunibreak %s, utf8proc %s", hb_version_string(),
             FRIBIDI_VERSION, UNIBREAK_PACKAGE_VERSION, utf8proc_version());
    return names;
}
