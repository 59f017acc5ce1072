#include "unit.h"

#include "base/hash.h"
#include "content/font_glyphs.h"
#include "content/text.h"
#include "content/text_cache.h"

#include <utf8proc.h>

typedef struct Placed {
    int count, left, right, top, bottom;
    uint64_t picture; // a hash of the ink and where it went
    int width, height;
} Placed;

static void note(Placed *placed, Region glyph, int x, int y) {
    placed->count++;
    placed->left = MIN(placed->left, x);
    placed->right = MAX(placed->right, x + glyph.width);
    placed->top = MIN(placed->top, y);
    placed->bottom = MAX(placed->bottom, y + glyph.height);
    for (int row = 0; row < glyph.height; row++)
        for (int column = 0; column < glyph.width; column++)
            if (glyph.image->pixels[(glyph.y + row) * glyph.image->width + glyph.x + column])
                placed->picture += random_mix(hash_add((uint64_t)x + column, (uint64_t)y + row));
}

static Placed place_bytes(const Font *font, const char *text, size_t length, int wrap, TextAlign align) {
    const TextLayout *layout = text_layout_bytes(&(TextDef){font, wrap, .align = align}, text, length);
    Placed placed = {0, INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN, 0, layout->width, layout->height};
    LIST_EACH (line, layout->lines) {
        for (const Cluster *at = layout->clusters.items + line->first; at < layout->clusters.items + line->end; at++) {
            for (uint32_t i = 0; i < at->glyph_count; i++) {
                const Glyph *glyph = &layout->glyphs.items[at->first_glyph + i];
                const BitmapGlyph *picture = face_picture(font->faces, glyph->id);
                if (picture->region.image)
                    note(&placed, picture->region, line->left + (int)(at->x + glyph->x) / FACE_UNIT,
                         line->baseline + picture->top + glyph->y / FACE_UNIT);
            }
        }
    }
    return placed;
}

static Placed place(const Font *font, const char *text, int wrap) {
    return place_bytes(font, text, strlen(text), wrap, TEXT_LEFT);
}

static void assert_same(const Font *font, const char *text, int wrap, const char *expected) {
    Placed got = place(font, text, wrap), wanted = place(font, expected, 0);
    if (got.picture != wanted.picture) fail_msg("'%s' does not look like '%s'", text, expected);
    assert_int_equal(got.width, wanted.width);
    assert_int_equal(got.height, wanted.height);
}

static size_t count_of(const uint32_t *points) {
    size_t count = 0;
    while (points[count]) count++;
    return count;
}

static void drawings_are_well_formed(void **state) {
    (void)state;
    for (const GlyphStrip *strip = FONT_STRIPS; strip->characters; strip++) {
        int gaps = 0;
        for (int y = 0; y < STRIP_ROWS; y++) {
            assert_int_equal(strlen(strip->rows[y]), strlen(strip->rows[0]));
            for (int x = 0; strip->rows[y][x]; x++) {
                assert_int_equal(strip->rows[y][x] == ' ', strip->rows[0][x] == ' ');
                gaps += y == 0 && strip->rows[y][x] == ' ';
            }
        }
        assert_int_equal(count_of(strip->characters), gaps + 1);
    }
    for (const Accent *accent = FONT_ACCENTS; accent->plain; accent++)
        assert_int_equal(count_of(accent->plain), count_of(accent->accented));
    assert_int_equal(count_of(FONT_TWINS[0]), count_of(FONT_TWINS[1]));
}

// Each alphabet's letters, with the signs.
static void every_character_looks_different(void **state) {
    static const uint32_t ALPHABETS[][8] = {{'!', '~', U'À', U'ď', U'đ', U'ſ', U'Ș', U'ț'},
                                            {U'А', U'я', U'ё', U'ё', U'є', U'ї'}};
    const Font *font = *state;
    for (size_t alphabet = 0; alphabet < COUNT_OF(ALPHABETS); alphabet++) {
        uint32_t points[512] = U"‘’“”–—…←→↑↓♥★•□";
        uint64_t pictures[512];
        size_t count = count_of(points);
        for (const uint32_t *range = ALPHABETS[alphabet]; range < ALPHABETS[alphabet] + 8 && *range; range += 2)
            for (uint32_t point = range[0]; point <= range[1]; point++) points[count++] = point;
        for (size_t i = 0; i < count; i++) {
            const BitmapGlyph *glyph = typeface_glyph(font->faces->typeface, points[i]);
            if (!glyph) fail_msg("U+%04X is missing", points[i]);
            Placed placed = {0};
            if (glyph) note(&placed, glyph->region, 0, glyph->top);
            pictures[i] = placed.picture;
            for (size_t j = 0; j < i; j++)
                if (pictures[i] == pictures[j]) fail_msg("U+%04X looks like U+%04X", points[i], points[j]);
        }
    }
}

static void metrics_are_as_the_header_says(void **state) {
    Placed capitals = place(*state, "ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789", 0);
    assert_int_equal(capitals.top, 1);
    assert_int_equal(capitals.bottom, 8);
    assert_int_equal(place(*state, "gjpqy", 0).bottom, FONT_LINE_HEIGHT);
    assert_int_equal(place(*state, "ÉÅÑ", 0).top, -2);
    assert_int_equal(place(*state, "0123456789", 0).width, 59);
    assert_int_equal(place(*state, "", 0).height, FONT_LINE_HEIGHT);
    assert_int_equal(place(*state, "a\n\nb", 0).height, 3 * FONT_LINE_HEIGHT);
    assert_int_equal(place_bytes(*state, "0", 1, 20, TEXT_RIGHT).left, 15);
    assert_int_equal(place_bytes(*state, "0", 1, 21, TEXT_CENTER).left, 8);
}

static void lines_break_where_they_may(void **state) {
    int width = place(*state, "one two", 0).width;
    assert_same(*state, "one two three", width, "one two\nthree");
    assert_same(*state, "one two three", width - 1, "one\ntwo\nthree");
    assert_same(*state, "one two    three", width, "one two\nthree");
    assert_same(*state, "a one\xc2\xa0two", width, "a\none two");
    assert_same(*state, "a one-two", width, "a one-\ntwo");
    assert_same(*state, "a one\xc2\xadtwo", width, "a one-\ntwo");
    assert_same(*state, "one\xc2\xadtwo", width, "onetwo");
    assert_same(*state, "one two !", width, "one\ntwo !");
    assert_same(*state, "0000000", 17, "000\n000\n0");
    assert_same(*state, "abc", 1, "a\nb\nc");
}

static void text_as_people_save_it(void **state) {
    assert_same(*state, "\xef\xbb\xbfone\r\ntwo", 0, "one\ntwo");
    assert_same(*state, "e\xcc\x81 i\xcc\x88 C\xcc\xa7 s\xcc\xa6", 0, "é ï Ç ș");
    assert_same(*state, "\tx", 0, "    x");
    assert_same(*state, "♥\xef\xb8\x8f", 0, "♥");
    assert_same(*state, "日 \xff \xc0\xaf \xe2\x80 \xed\xa0\x80", 0, "□ □ □□ □□ □□□");
}

static void accents_sit_on_letters_that_were_not_drawn_with_them(void **state) {
    Placed plain = place(*state, "e", 0), accented = place(*state, "ẽ", 0);
    assert_int_equal(accented.count, 2);
    assert_int_equal(accented.width, plain.width);
    assert_int_equal(accented.top, place(*state, "õ", 0).top);
}

static void backward_text_is_reordered_line_by_line(void **state) {
    // U+202E turns what follows round, and its brackets with it.
    assert_same(*state,
                "ab \xe2\x80\xae"
                "c(d\xe2\x80\xac e",
                0, "ab d)c e");
    assert_same(*state,
                "\xe2\x80\xae"
                "one two three\xe2\x80\xac",
                place(*state, "one two", 0).width, "owt eno\neerht");
    assert_same(*state, "א 12 ab!", 0, "!ab 12 □");
}

static void random_bytes_stay_inside_their_measure(void **state) {
    static const char *const PIECES[] = {"a",  "M", "i", ".",    "(",    " ", " ", "\t", "\n",
                                         "\r", "é", "—", "\xf0", "\xff", "א", "7", "日"};
    const Font *font = *state;
    Random random = random_seeded(1);
    for (int round = 0; round < 5000; round++) {
        Buffer text = {0};
        for (int64_t left = random_between(&random, 1, 60); left > 0; left--)
            buffer_format(&text, "%s", PIECES[random_next(&random) % COUNT_OF(PIECES)]);
        int wrap = (int)random_between(&random, 8, 80);
        Placed wrapped = place_bytes(font, text.data, text.size, wrap, TEXT_START);
        assert_int_equal(wrapped.count, place_bytes(font, text.data, text.size, 0, TEXT_LEFT).count);
        if (wrapped.left < 0 || wrapped.right > wrap || wrapped.width > wrap)
            fail_msg("'%s' leaves %d", text.data, wrap);
        assert_true(wrapped.bottom <= wrapped.height);
        if (random_next(&random) % 8 == 0) text_cache_clear(font->texts);
        assert_int_equal(place_bytes(font, text.data, text.size, wrap, TEXT_START).picture, wrapped.picture);
        buffer_free(&text);
    }
}

// A library's tables may lack a rule for some of them.
static void every_code_point_can_be_laid_out(void **state) {
    for (uint32_t first = 0; first < 0x20000; first += 0x100) {
        Buffer text = {0};
        for (uint32_t point = first; point < first + 0x100; point++) {
            uint8_t bytes[4];
            buffer_add(&text, bytes, (size_t)utf8proc_encode_char((int32_t)point, bytes));
        }
        assert_in_range(place_bytes(*state, text.data, text.size, 50, TEXT_START).width, 0, 50);
        buffer_free(&text);
    }
}

int main(void) {
    Fonts *fonts = fonts_create();
    void *font = (void *)fonts_get(fonts, &(FontDef){0});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawings_are_well_formed),
        cmocka_unit_test_prestate(every_character_looks_different, font),
        cmocka_unit_test_prestate(metrics_are_as_the_header_says, font),
        cmocka_unit_test_prestate(lines_break_where_they_may, font),
        cmocka_unit_test_prestate(text_as_people_save_it, font),
        cmocka_unit_test_prestate(accents_sit_on_letters_that_were_not_drawn_with_them, font),
        cmocka_unit_test_prestate(backward_text_is_reordered_line_by_line, font),
        cmocka_unit_test_prestate(every_code_point_can_be_laid_out, font),
        cmocka_unit_test_prestate(random_bytes_stay_inside_their_measure, font),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fonts_destroy(fonts);
    return failures;
}
