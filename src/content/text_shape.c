// Gives each cluster a face, and has HarfBuzz turn runs of one face, script and direction into glyphs.
#include "content/text_draft.h"

#include <hb.h>

enum { BOX = 0x25a1, JOINER = 0x200d };
// HarfBuzz's worst cases grow with the square of a run, so one ends at a space after the first of these code points,
// and anywhere after the second.
enum { LONG_RUN = 256, LONGEST_RUN = 1024, WIDEST_GLYPH = 1 << 20 };

static hb_unicode_general_category_t category_of(uint32_t point) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), point);
}

// Joiners, direction marks and variation selectors need no glyph.
static bool is_invisible(uint32_t point) {
    return (point >= 0xfe00 && point <= 0xfe0f) || point >= 0xe0000 ||
           category_of(point) == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

static bool covers_all(const FontFace *face, const uint32_t *points, uint32_t count) {
    uint32_t letter = points[0], composed;
    for (uint32_t i = 1; i < count; i++) {
        if (hb_unicode_compose(hb_unicode_funcs_get_default(), letter, points[i], &composed))
            letter = composed;
        else if (!is_invisible(points[i]) && !face_covers(face, points[i]))
            return false;
    }
    return face_covers(face, letter);
}

// The first that has the whole character, or else its letter. A character that none has becomes a box.
static uint8_t choose_face(const Font *font, uint32_t *points, uint32_t count, uint8_t previous) {
    for (int face = 0; points[0] >= ' ' && face < font->count; face++)
        if (covers_all(&font->faces[face], points, count)) return (uint8_t)face;
    for (int face = 0; count > 1 && face < font->count; face++)
        if (face_covers(&font->faces[face], points[0])) return (uint8_t)face;
    // HarfBuzz makes any kind of space from the plain one.
    if (is_invisible(points[0]) || category_of(points[0]) == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR)
        return previous;
    for (uint32_t i = 0; i < count; i++) points[i] = i ? JOINER : BOX;
    return (uint8_t)(font->count - 1);
}

static bool has_glyphs(const Cluster *cluster) {
    return cluster->kind == CLUSTER_INK || cluster->kind == CLUSTER_HYPHEN || cluster->kind == CLUSTER_SPACE;
}

static int32_t fitted(const FontFace *face, int32_t units) {
    units = CLAMP(units, -WIDEST_GLYPH, WIDEST_GLYPH);
    return face->smooth ? units : (units + FACE_UNIT / 2) & -FACE_UNIT;
}

static void take_glyphs(Draft *draft, hb_buffer_t *buffer, const FontFace *face, uint32_t at) {
    TextLayout *layout = draft->layout;
    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    // A crisp face's pen is rounded, not each step, as HarfBuzz shares a kerning between the two glyphs.
    int64_t pen = 0;
    for (unsigned i = 0; i < count; i++) {
        while (infos[i].cluster >= draft->starts.items[at + 1]) at++;
        while (infos[i].cluster < draft->starts.items[at]) at--;
        Cluster *cluster = &layout->clusters.items[at];
        int32_t owed = face->smooth || !face->typeface->pairs.count ? 0 : (int32_t)pen;
        int32_t advance = fitted(face, owed + places[i].x_advance);
        pen += places[i].x_advance - advance;
        if (!infos[i].codepoint || cluster->glyph_count == UINT16_MAX) continue;
        if (!cluster->glyph_count++) cluster->first_glyph = layout->glyphs.count;
        LIST_ADD(NULL, layout->glyphs) =
            (Glyph){infos[i].codepoint, cluster->advance + fitted(face, owed + places[i].x_offset),
                    -fitted(face, places[i].y_offset)};
        cluster->advance = CLAMP(cluster->advance + advance, -WIDEST_GLYPH, WIDEST_GLYPH);
    }
}

// Shapes the run that starts at `first`, and returns its end.
static uint32_t shape_run(Draft *draft, hb_buffer_t *buffer, uint32_t first) {
    const Cluster *clusters = draft->layout->clusters.items;
    const uint32_t *starts = draft->starts.items;
    hb_script_t script = HB_SCRIPT_COMMON;
    uint32_t end = first;
    for (; has_glyphs(&clusters[end]) && clusters[end].face == clusters[first].face; end++) {
        uint32_t length = starts[end] - starts[first];
        if (draft->levels && draft->levels[end] != draft->levels[first]) break;
        if (length > LONGEST_RUN || (length > LONG_RUN && clusters[end].kind == CLUSTER_SPACE)) break;
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), draft->points.items[starts[end]]);
        if (own == HB_SCRIPT_COMMON || own == HB_SCRIPT_INHERITED || own == HB_SCRIPT_UNKNOWN) continue;
        if (script != HB_SCRIPT_COMMON && own != script) break;
        script = own;
    }
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_segment_properties(
        buffer, &(hb_segment_properties_t){clusters[first].backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR, script,
                                           .language = hb_language_from_string(draft->def->language.text, -1)});
    hb_buffer_add_codepoints(buffer, draft->points.items, (int)draft->points.count, starts[first],
                             (int)(starts[end] - starts[first]));
    // Without the optional ligatures, each letter can be typed, coloured and pointed at alone.
    static const hb_feature_t FEATURES[] = {{HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END},
                                            {HB_TAG('c', 'l', 'i', 'g'), 0, 0, HB_FEATURE_GLOBAL_END}};
    const FontFace *face = &draft->def->font->faces[clusters[first].face];
    hb_shape(face->shaper, buffer, FEATURES, script == HB_SCRIPT_LATIN ? COUNT_OF(FEATURES) : 0);
    take_glyphs(draft, buffer, face, first);
    return end;
}

void text_shape(Draft *draft) {
    Cluster *clusters = draft->layout->clusters.items;
    uint32_t count = draft->layout->clusters.count;
    const Font *font = draft->def->font;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t *points = draft->points.items + draft->starts.items[i];
        if (clusters[i].kind == CLUSTER_HYPHEN) *points = '-';
        if (clusters[i].icon) clusters[i].advance = (clusters[i].icon->width + font->faces[0].gap) * FACE_UNIT;
        if (has_glyphs(&clusters[i]))
            clusters[i].face = choose_face(font, points, draft->starts.items[i + 1] - draft->starts.items[i],
                                           i ? clusters[i - 1].face : 0);
    }
    hb_buffer_t *buffer = hb_buffer_create();
    for (uint32_t i = 0; i < count;) i = has_glyphs(&clusters[i]) ? shape_run(draft, buffer, i) : i + 1;
    hb_buffer_destroy(buffer);
}
