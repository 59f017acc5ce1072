// Bytes to clusters, each with its direction and whether a line may break after it.
#include "content/text_draft.h"
#include "content/unicode.h"

#include <fribidi.h>
#include <linebreak.h>
#include <string.h>

enum { SOFT_HYPHEN = 0xad, IDEOGRAPHIC_SPACE = 0x3000, OBJECT = 0xfffc, FIRST_BACKWARD = 0x590 };
enum { FIRST_FLAG = 0x1f1e6, LAST_FLAG = 0x1f1ff, END_MARK = 0xffff };
// FriBidi's time grows with the square of a paragraph's brackets, so a longer one is taken in parts.
enum { LONGEST_PARAGRAPH = 4096 };
// Up to this size, lists are made whole at once.
enum { SHORT_TEXT = 256 };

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

// Each cluster's first code point, by which it breaks and runs.
static uint32_t *make_leads(const Draft *draft) {
    uint32_t count = draft->layout->clusters.count, *leads = memory_alloc(count * sizeof *leads);
    for (uint32_t i = 0; i < count; i++) leads[i] = draft->points.items[draft->starts.items[i]];
    return leads;
}

static void find_breaks(Draft *draft) {
    uint32_t count = draft->layout->clusters.count, *leads = make_leads(draft);
    // libunibreak 1.1 aborts on flags and on its own mark for the end. They break as an ideograph does.
    for (uint32_t i = 0; i < count; i++)
        if ((leads[i] >= FIRST_FLAG && leads[i] <= LAST_FLAG) || leads[i] == END_MARK) leads[i] = U'一';
    // Only these languages' tailoring is safe for text that has fallen back to another language.
    const char *language = draft->def->language.text;
    bool ideographic = language_is(language, "zh") || language_is(language, "ja") || language_is(language, "ko");
    char *breaks = memory_alloc(count);
    set_linebreaks_utf32(leads, count, ideographic ? language : NULL, breaks);
    for (uint32_t i = 0; i + 1 < count; i++)
        draft->layout->clusters.items[i].may_break =
            breaks[i] == LINEBREAK_ALLOWBREAK && !never_starts_line(leads[i + 1]);
    free(breaks);
    free(leads);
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

static void find_levels(Draft *draft) {
    Cluster *clusters = draft->layout->clusters.items;
    uint32_t count = draft->layout->clusters.count, *leads = make_leads(draft);
    FriBidiBracketType *brackets = memory_alloc(count * sizeof *brackets);
    draft->types = memory_alloc(count * sizeof *draft->types);
    draft->levels = memory_alloc(count), draft->bases = memory_alloc(count);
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
    uint32_t likely = (uint32_t)MIN(size, SHORT_TEXT) + 1;
    LIST_RESERVE(NULL, draft->points, likely);
    LIST_RESERVE(NULL, draft->starts, likely + 1);
    LIST_RESERVE(NULL, draft->layout->clusters, likely);
    LIST_RESERVE(NULL, draft->layout->glyphs, likely);
    read_clusters(draft, bytes, bytes + size);
    if (draft->def->wrap) find_breaks(draft);
    bool backward = false;
    LIST_EACH (point, draft->points)
        backward |= *point >= FIRST_BACKWARD && FRIBIDI_IS_RTL(fribidi_get_bidi_type(*point));
    if (backward) find_levels(draft);
}
