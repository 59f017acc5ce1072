// The state hash sees all that a script can change about a map.
#include "script_play.h"

#define MAP "map.from_text('..\\n..', { ['.'] = 'red' }, { id = 'a' }) "

static uint64_t hash_after(const char *code) {
    write_text("game/main.lua", code);
    Play *play = play_open("game", NULL, 1);
    play_ticks(play, 2);
    uint64_t hash = game_hash(play->game, NULL);
    play_close(play);
    return hash;
}

static void no_two_maps_are_alike(void **state) {
    (void)state;
    static const char *const SOURCES[] = {
        "",
        "map.create { size = { 2, 2 } }",
        "map.create { size = { 2, 3 } }",
        "map.create { size = { 2, 2 }, id = 'a' }",
        "map.create { size = { 2, 2 }, level_height = 3 }",
        "map.create { size = { 2, 2 }, tile_size = { 8, 16 } }",
        "map.create { size = { 2, 2 }, orientation = 'isometric' }",
        "map.create { size = { 2, 2 }, orientation = 'staggered' }",
        MAP,
        MAP "map.set(0, 0, 'red')",
        MAP "map.insert(0, 0, 'red')",
        MAP "map.insert(1, 0, 'red')",
        MAP "map.insert(0, 1, 'red')",
        MAP "map.insert(0, 0, 'red', 5)",
        MAP "map.insert(0, 0, 'red', 6)",
        MAP "map.insert(0, 0, 'red', { flip_x = true })",
        MAP "map.insert(0, 0, 'red', { n = 1 })",
        MAP "map.set(0, 0, { n = 1 })",
        MAP "map.set(0, 0, { n = 1.0 })",
        MAP "map.set(0, 0, { n = '1' })",
        MAP "map.set(0, 0, { m = 1 })",
        MAP "map.remove(0, 0)",
        MAP "map.define('red', { top = 'red' })",
        MAP "map.define('red', { top = 'blue' })",
        MAP "map.define('red', { top = 'red', side = 'blue' })",
        MAP "map.define('red', { top = 'red', solid = true })",
        MAP "map.define('red', { top = 'red', offset = { 0, 1 } })",
        MAP "map.set(0, 0, { n = 1 }) map.create { size = { 2, 2 } }",
        MAP "map.set(0, 0, { n = 2 }) map.create { size = { 2, 2 } }",
    };
    uint64_t hashes[COUNT_OF(SOURCES)];
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        hashes[i] = hash_after(SOURCES[i]);
        for (size_t j = 0; j < i; j++)
            if (hashes[i] == hashes[j]) fail_msg("alike: %s and %s", SOURCES[j], SOURCES[i]);
    }
}

static void the_order_of_edits_does_not_show(void **state) {
    (void)state;
    assert_true(hash_after(MAP "map.set(0, 0, { n = 1 }) map.set(1, 1, { n = 9 }) map.set(1, 1, { n = 2 })") ==
                hash_after(MAP "map.set(1, 1, { n = 2 }) map.set(0, 0, { n = 1 })"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_maps_are_alike),
        cmocka_unit_test(the_order_of_edits_does_not_show),
    };
    return cmocka_run_group_tests(tests, folder_enter, folder_leave);
}
