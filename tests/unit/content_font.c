#include "unit.h"

#include "base/hash.h"
#include "base/memory.h"
#include "content/font_glyphs.h"

typedef struct Placed {
    int count, left, right, top, bottom;
    uint64_t picture; // a hash of the ink and where it went
    TextSize size;
} Placed;

static void note(void *context, Region glyph, int x, int y) {
    Placed *placed = context;
    placed->count++;
    placed->left = MIN(placed->left, x);
    placed->right = MAX(placed->right, x + glyph.width);
    placed->top = MIN(placed->top, y);
    placed->bottom = MAX(placed->bottom, y + glyph.height);
    for (int row = 0; row < glyph.height; row++)
        for (int column = 0; column < glyph.width; column++)
            if (glyph.image->pixels[(glyph.y + row) * glyph.image->width + glyph.x + column])
                placed->picture = hash_add(hash_add(placed->picture, x + column), y + row);
}

static Placed place_bytes(const Font *font, const char *text, size_t length, int wrap, TextAlign align) {
    Placed placed = {.left = INT32_MAX, .top = INT32_MAX, .right = INT32_MIN, .bottom = INT32_MIN};
    placed.size = font_layout(font, text, length, (TextLayout){wrap, align, note, &placed});
    return placed;
}

static Placed place(const Font *font, const char *text, int wrap) {
    return place_bytes(font, text, strlen(text), wrap, TEXT_LEFT);
}

static void assert_same(const Font *font, const char *text, int wrap, const char *expected) {
    Placed got = place(font, text, wrap), wanted = place(font, expected, 0);
    if (got.picture != wanted.picture) fail_msg("'%s' does not look like '%s'", text, expected);
    assert_int_equal(got.size.width, wanted.size.width);
    assert_int_equal(got.size.height, wanted.size.height);
}

static void strips_have_straight_edges(void **state) {
    (void)state;
    for (const GlyphStrip *strip = FONT_STRIPS; strip->characters; strip++) {
        int gaps = 0, characters = 0;
        for (int y = 0; y < STRIP_ROWS; y++) {
            assert_int_equal(strlen(strip->rows[y]), strlen(strip->rows[0]));
            for (int x = 0; strip->rows[y][x]; x++) {
                assert_int_equal(strip->rows[y][x] == ' ', strip->rows[0][x] == ' ');
                gaps += y == 0 && strip->rows[y][x] == ' ';
            }
        }
        while (strip->characters[characters]) characters++;
        assert_int_equal(characters, gaps + 1);
    }
}

static void every_character_looks_different(void **state) {
    uint32_t characters[256] = U"‘’“”–—…←→↑↓♥★•□";
    uint64_t pictures[256];
    int count = 0;
    while (characters[count]) count++;
    for (uint32_t character = '!'; character <= U'ÿ'; character++)
        if (character <= '~' || character >= U'À') characters[count++] = character;
    for (int i = 0; i < count; i++) {
        const Glyph *glyph = font_glyph(*state, characters[i]);
        assert_int_equal(glyph->character, characters[i]);
        Placed placed = {0};
        note(&placed, glyph->region, 0, glyph->top);
        pictures[i] = placed.picture;
        for (int j = 0; j < i; j++)
            if (pictures[i] == pictures[j]) fail_msg("U+%04X looks like U+%04X", characters[i], characters[j]);
    }
}

static void metrics_are_as_the_header_says(void **state) {
    Placed capitals = place(*state, "ABCDEFGHIJKLMNOPRSTUVWXYZ0123456789", 0);
    assert_int_equal(capitals.top, 1);
    assert_int_equal(capitals.bottom, 8);
    assert_int_equal(place(*state, "gjpqy", 0).bottom, FONT_LINE_HEIGHT);
    assert_int_equal(place(*state, "ÉÅÑ", 0).top, -2);
    for (uint32_t digit = '0'; digit <= '9'; digit++) assert_int_equal(font_glyph(*state, digit)->region.width, 5);
    assert_int_equal(place(*state, "", 0).size.height, FONT_LINE_HEIGHT);
    assert_int_equal(place(*state, "a\n\nb", 0).size.height, 3 * FONT_LINE_HEIGHT);
    assert_int_equal(place_bytes(*state, "00\n0", 4, 0, TEXT_RIGHT).left, -11);
    assert_int_equal(place_bytes(*state, "00\n0", 4, 0, TEXT_CENTER).left, -5);
}

static void lines_break_at_spaces_where_they_can(void **state) {
    int width = place(*state, "one two", 0).size.width;
    assert_same(*state, "one two three", width, "one two\nthree");
    assert_same(*state, "one two three", width - 1, "one\ntwo\nthree");
    assert_same(*state, "one two    three", width, "one two\nthree");
    assert_same(*state, "a one\xc2\xa0two", width, "a\none two");
    assert_same(*state, "0000000", 17, "000\n000\n0");
    assert_same(*state, "abc", 1, "a\nb\nc");
}

static void text_as_people_save_it(void **state) {
    assert_same(*state, "\xef\xbb\xbfone\r\ntwo", 0, "one\ntwo");
    assert_same(*state, "e\xcc\x81 i\xcc\x88 C\xcc\xa7", 0, "é ï Ç");
    assert_same(*state, "\tx", 0, "    x");
    assert_same(*state, "日 \xff \xc0\xaf \xe2\x80", 0, "□ □ □□ □□");
}

static void random_bytes_stay_inside_their_measure(void **state) {
    static const char BYTES[] = "aMi.e   \t\n\r\xcc\x81\xc3\xa9\xe2\x80\x94\xf0\xff";
    Random random = random_seeded(1);
    for (int round = 0; round < 5000; round++) {
        size_t length = random_between(&random, 1, 60);
        char *text = memory_alloc(length);
        for (size_t i = 0; i < length; i++) text[i] = BYTES[random_next(&random) % sizeof BYTES];
        int wrap = (int)random_between(&random, 8, 80);
        Placed wrapped = place_bytes(*state, text, length, wrap, TEXT_LEFT);
        assert_int_equal(wrapped.count, place_bytes(*state, text, length, 0, TEXT_LEFT).count);
        assert_true(wrapped.left >= 0 && wrapped.right <= wrapped.size.width && wrapped.size.width <= wrap);
        assert_true(wrapped.bottom <= wrapped.size.height);
        assert_int_equal(font_layout(*state, text, length, (TextLayout){.wrap = wrap}).height, wrapped.size.height);
        free(text);
    }
}

int main(void) {
    Font *font = font_create();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strips_have_straight_edges),
        cmocka_unit_test_prestate(every_character_looks_different, font),
        cmocka_unit_test_prestate(metrics_are_as_the_header_says, font),
        cmocka_unit_test_prestate(lines_break_at_spaces_where_they_can, font),
        cmocka_unit_test_prestate(text_as_people_save_it, font),
        cmocka_unit_test_prestate(random_bytes_stay_inside_their_measure, font),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    font_destroy(font);
    return failures;
}
