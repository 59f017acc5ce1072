// Bytes to clusters, each with its direction and whether a line may break after it.
#include "content/text_draft.h"
#include "content/unicode.h"

#include <fribidi.h>
#include <linebreak.h>
#include <string.h>

enum { SOFT_HYPHEN = 0xad, IDEOGRAPHIC_SPACE = 0x3000, OBJECT = 0xfffc, FIRST_BACKWARD = 0x590 };
// FriBidi's time grows with the square of a paragraph's brackets, so a longer one is taken in parts.
enum { LONGEST_PARAGRAPH = 4096 };

typedef struct Typist {
    Color color;
    double speed, time;
} Typist;

static ClusterKind kind_of(uint32_t point) {
    if ((point >= '\n' && point <= '\r') || point == 0x85 || point == 0x2028 || point == 0x2029)
        return CLUSTER_LINE_END;
    if (point == ' ' || point == IDEOGRAPHIC_SPACE) return CLUSTER_SPACE;
    return point == '\t' ? CLUSTER_TAB : point == SOFT_HYPHEN ? CLUSTER_HYPHEN : CLUSTER_INK;
}

static Cluster *add_cluster(Draft *draft, Typist *typist, ClusterKind kind, const uint32_t *points, int count) {
    TextLayout *layout = draft->layout;
    LIST_ADD(NULL, draft->starts) = draft->points.count;
    for (int i = 0; i < count; i++) LIST_ADD(NULL, draft->points) = points[i];
    typist->time += draft->def->step / typist->speed;
    LIST_ADD(NULL, layout->clusters) = (Cluster){
        .shown = typist->time, .byte = (uint32_t)layout->plain.size, .color = typist->color, .kind = (uint8_t)kind};
    return &layout->clusters.items[layout->clusters.count - 1];
}

static void follow_code(Draft *draft, Typist *typist, TextCode code) {
    switch (code.kind) {
    case CODE_COLOR: typist->color = code.color; break;
    case CODE_SPEED: typist->speed = code.amount; break;
    case CODE_PAUSE: typist->time += code.amount; break;
    case CODE_ICON: add_cluster(draft, typist, CLUSTER_ICON, &(uint32_t){OBJECT}, 1)->icon = code.icon; break;
    case CODE_PAGE:
        add_cluster(draft, typist, CLUSTER_PAGE_END, &(uint32_t){'\n'}, 1);
        buffer_add(&draft->layout->plain, "\n", 1);
    }
}

static void read_clusters(Draft *draft, const char *at, const char *end) {
    Typist typist = {.speed = 1};
    Buffer *plain = &draft->layout->plain;
    buffer_add(plain, "", 0);
    while (at < end) {
        if (draft->def->coded && (uint8_t)*at == TEXT_CODE) {
            TextCode code;
            memcpy(&code, at + 1, sizeof code);
            follow_code(draft, &typist, code);
            at += 1 + sizeof code;
            continue;
        }
        Character character;
        const char *next = unicode_read(at, end, &character);
        add_cluster(draft, &typist, kind_of(character.points[0]), character.points, character.count);
        buffer_add(plain, at, (size_t)(next - at));
        at = next;
    }
    double last = typist.time;
    add_cluster(draft, &typist, CLUSTER_LINE_END, &(uint32_t){'\n'}, 1)->shown = last;
    LIST_ADD(NULL, draft->starts) = draft->points.count;
}

// Unicode leaves it to the layout whether a line may start with a small kana or a long vowel. Games say no.
static bool never_starts_line(uint32_t point) {
    static const uint32_t SMALL[] = U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶーｧｨｩｪｫｬｭｮｯｰ";
    for (const uint32_t *small = SMALL; *small && *small <= point; small++)
        if (*small == point) return true;
    return false;
}

static void find_breaks(Draft *draft) {
    char *breaks = memory_alloc(draft->points.count);
    // Only these languages' tailoring is safe for text that has fallen back to another language.
    const char *language = draft->def->language.text;
    bool ideographic = language_is(language, "zh") || language_is(language, "ja") || language_is(language, "ko");
    set_linebreaks_utf32(draft->points.items, draft->points.count, ideographic ? language : NULL, breaks);
    for (uint32_t i = 0; i + 1 < draft->layout->clusters.count; i++) {
        uint32_t next = draft->starts.items[i + 1];
        draft->layout->clusters.items[i].may_break =
            breaks[next - 1] == LINEBREAK_ALLOWBREAK && !never_starts_line(draft->points.items[next]);
    }
    free(breaks);
}

// A paragraph runs as its first letter does. In a backward language, one backward letter anywhere is enough, so that a
// sentence may open with a Latin name.
static FriBidiParType direction_of(const Draft *draft, uint32_t first, uint32_t end) {
    bool backward = language_runs_backward(draft->def->language.text);
    for (uint32_t i = first; backward && i < end; i++)
        if (FRIBIDI_IS_LETTER(draft->types[i]) && FRIBIDI_IS_RTL(draft->types[i])) return FRIBIDI_PAR_RTL;
    return fribidi_get_par_direction(draft->types + first, (int)(end - first)) == FRIBIDI_PAR_RTL ? FRIBIDI_PAR_RTL
                                                                                                  : FRIBIDI_PAR_LTR;
}

// Each cluster counts as its first code point.
static void find_levels(Draft *draft) {
    Cluster *clusters = draft->layout->clusters.items;
    uint32_t count = draft->layout->clusters.count, *leads = memory_alloc(count * sizeof *leads);
    FriBidiBracketType *brackets = memory_alloc(count * sizeof *brackets);
    draft->types = memory_alloc(count * sizeof *draft->types);
    draft->levels = memory_alloc(count), draft->bases = memory_alloc(count);
    for (uint32_t i = 0; i < count; i++) leads[i] = draft->points.items[draft->starts.items[i]];
    fribidi_get_bidi_types(leads, (int)count, draft->types);
    fribidi_get_bracket_types(leads, (int)count, draft->types, brackets);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        while (!cluster_ends_line(&clusters[end++])) continue;
        FriBidiParType direction = direction_of(draft, first, end);
        memset(draft->bases + first, direction == FRIBIDI_PAR_RTL, end - first);
        for (uint32_t at = first; at < end; at += LONGEST_PARAGRAPH)
            if (!fribidi_get_par_embedding_levels_ex(draft->types + at, brackets + at,
                                                     (int)MIN(end - at, LONGEST_PARAGRAPH), &direction,
                                                     draft->levels + at))
                memory_exhausted();
    }
    for (uint32_t i = 0; i < count; i++) clusters[i].backward = draft->levels[i] & 1;
    free(leads);
    free(brackets);
}

void text_read(Draft *draft, const char *bytes, size_t size) {
    read_clusters(draft, bytes, bytes + size);
    if (draft->def->wrap) find_breaks(draft);
    bool backward = false;
    LIST_EACH (point, draft->points)
        backward |= *point >= FIRST_BACKWARD && FRIBIDI_IS_RTL(fribidi_get_bidi_type(*point));
    if (backward) find_levels(draft);
}
