#include "unit.h"

#include "base/keys.h"

static void every_name_finds_its_own_key(void **state) {
    (void)state;
    int named = 0;
    for (int key = -1; key <= KEY_COUNT; key++) {
        if (!key_name(key)) continue;
        assert_int_equal(key_find(key_name(key), NULL), key);
        named++;
    }
    assert_int_equal(named, 135);
    assert_null(key_name(KEY_NONE));
}

static void unknown_names_get_a_suggestion(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"spcae", "unknown key 'spcae' (did you mean 'space'?)"},
        {"Z", "unknown key 'Z' (did you mean 'z'?)"},
        {"return", "unknown key 'return' (did you mean 'enter'?)"},
        {"lshift", "unknown key 'lshift' (did you mean 'left_shift'?)"},
        {"/", "unknown key '/' (did you mean 'slash'?)"},
        {"trombone", "unknown key 'trombone'"},
        {"", "unknown key ''"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_int_equal(key_find(cases[i][0], &error), KEY_NONE);
        assert_string_equal(error.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_finds_its_own_key),
        cmocka_unit_test(unknown_names_get_a_suggestion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
