// Easing, suggestions, colours and random numbers.
#include "unit.h"

#include "base/color.h"
#include "base/ease.h"
#include "base/error.h"
#include "base/random.h"

#include <math.h>
#include <string.h>

static void easing_runs_smoothly_from_0_to_1(void **state) {
    (void)state;
    enum { STEPS = 20000 };
    for (int ease = 0; EASE_NAMES[ease]; ease++) {
        assert_true(ease_apply(ease, 0) == 0 && fabs(ease_apply(ease, 1) - 1) < 1e-12);
        // The circle is upright at one end, where a step moves it by the root of twice its length.
        double steepest = strstr(EASE_NAMES[ease], "circ") ? 0.0101 : 25.0 / STEPS;
        bool wobbles = strstr(EASE_NAMES[ease], "back") || strstr(EASE_NAMES[ease], "elastic") ||
                       strstr(EASE_NAMES[ease], "bounce");
        for (int i = 0; i < STEPS; i++) {
            double rise = ease_apply(ease, (i + 1.0) / STEPS) - ease_apply(ease, (double)i / STEPS);
            if (!(rise <= steepest && rise >= (wobbles ? -steepest : 0))) fail_msg("%s at %d", EASE_NAMES[ease], i);
        }
    }
}

static void easing_matches_its_name(void **state) {
    (void)state;
    static const struct {
        const char *name;
        double at_a_quarter;
    } KNOWN[] = {{"linear", 0.25},        {"in_quad", 0.0625},      {"out_quad", 0.4375},    {"in_out_cubic", 0.0625},
                 {"in_quart", 0.0039063}, {"out_sine", 0.3826834},  {"out_circ", 0.6614378}, {"in_back", -0.0640625},
                 {"in_expo", 0.0045522},  {"out_bounce", 0.4726563}};
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        int ease = 0;
        while (strcmp(EASE_NAMES[ease], KNOWN[i].name) != 0) ease++;
        assert_float_equal(ease_apply(ease, 0.25), KNOWN[i].at_a_quarter, 1e-6);
    }
}

static void suggests_the_nearest_name_in_any_order(void **state) {
    (void)state;
    static const char *const NAMES[] = {"speed", "spread", "radius", "x", "y", "bat", "cat", "sprite"};
    static const char *const CASES[][2] = {
        {"sped", "speed"},
        {"spraed", "spread"},
        {"raduis", "radius"},
        {"SPRITE", "sprite"},
        {"hat", "bat"},
        {"X", "x"},
        {"z", ""},
        {"velocity", ""},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        for (size_t first = 0; first < COUNT_OF(NAMES); first++) {
            Suggestion nearest = {.wanted = CASES[i][0]};
            for (size_t j = 0; j < COUNT_OF(NAMES); j++)
                suggestion_offer(&nearest, NAMES[(first + j) % COUNT_OF(NAMES)]);
            assert_string_equal(nearest.best, CASES[i][1]);
        }
    }
}

static void long_names_and_messages_fit(void **state) {
    (void)state;
    char name[2000] = {0};
    for (size_t length = 1; length < sizeof name; length++) {
        name[length - 1] = 'a';
        Suggestion nearest = {.wanted = name};
        suggestion_offer(&nearest, name);
        assert_int_equal(strlen(suggestion_text(&nearest)), length < 128 ? length + strlen(" (did you mean ''?)") : 0);
    }
    Error error;
    assert_false(error_set(&error, "%s", name));
    error_set(&error, "file: %s", error.text);
    assert_memory_equal(error.text, "file: aaa", 9);
    assert_int_equal(strlen(error.text), sizeof error.text - 1);
}

static void reads_colors(void **state) {
    (void)state;
    static const NamedColor GOOD[] = {{"#1aF", 0xff11aaff},
                                      {"#1aF8", 0x8811aaff},
                                      {"#12Ab56", 0xff12ab56},
                                      {"#12345678", 0x78123456},
                                      {"orange", 0xffff8000}};
    static const char *const BAD[] = {"",           "#",    "#12",  "#12345", "#1234567",
                                      "#123456789", "#12g", "#0x1", "#-12",   "123456"};
    Color color;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        assert_true(color_parse(GOOD[i].name, &color));
        assert_int_equal(color, GOOD[i].color);
    }
    for (size_t i = 0; i < COUNT_OF(BAD); i++) assert_false(color_parse(BAD[i], &color));
    assert_int_equal(color_fade(0x80123456, 0.5F), 0x40123456);
    assert_int_equal(color_fade(0x80123456, 9), 0x80123456);
    assert_int_equal(color_fade(0x80123456, -1), 0x123456);
}

static void random_numbers_are_even_and_in_range(void **state) {
    (void)state;
    // SplitMix64's first number from a state of 0. Saves and replays depend on the stream staying as it is.
    assert_int_equal(random_next(&(Random){0}), 0xe220a8397b1dcdafU);
    Random random = random_seeded(1);
    int faces[5] = {0}, fifths[5] = {0}, negatives = 0;
    for (int i = 0; i < 50000; i++) {
        faces[random_between(&random, -2, 2) + 2]++;
        fifths[(int)(random_unit(&random) * 5)]++;
        negatives += random_between(&random, INT64_MIN, INT64_MAX) < 0;
    }
    for (int i = 0; i < 5; i++) assert_true(faces[i] > 9600 && fifths[i] > 9600);
    assert_in_range(negatives, 24500, 25500);
    assert_int_equal(random_between(&random, INT64_MAX, INT64_MAX), INT64_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(easing_runs_smoothly_from_0_to_1),
        cmocka_unit_test(easing_matches_its_name),
        cmocka_unit_test(suggests_the_nearest_name_in_any_order),
        cmocka_unit_test(long_names_and_messages_fit),
        cmocka_unit_test(reads_colors),
        cmocka_unit_test(random_numbers_are_even_and_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
