// The replay file's writer and reader.
#include "script_play.h"

#include "app/replay.h"

static const Event EVENTS[] = {
    {EVENT_ACTION, 3, ACTION_UP, 255, .y = 0},
    {EVENT_KEY, 0, KEY_MOUSE_LEFT, 1, .y = 0},
    {EVENT_POINTER, 0, 0, -7, .y = INT32_MAX},
    {EVENT_POINTER, 0, 0, INT32_MIN, .y = 0},
    {EVENT_WHEEL, 0, 0, 0, .y = -2},
    {EVENT_TEXT, 0, 0, 0x10ffff, .y = 0},
    {EVENT_PAD, 1, 0, 1, .y = 0},
    {EVENT_STORED, .name = "profile", .text = " a\n\\n\r"},
    {EVENT_SLOT, 0, 1, SLOT_DAMAGED, .name = "%41", .text = "cut short"},
    {EVENT_ANSWER, .x = 1, .y = 7, .text = ""},
};
static const ReplayStart START = {UINT64_MAX, UINT64_MAX - 1, "a scene", " {\r\n'\\n' }", NULL};

static Play *play;
static Buffer whole;

static int begin(void **state) {
    if (folder_enter(state)) return 1;
    write_text("game/main.lua", "");
    play = play_open("game", NULL, 0);
    FILE *file = open_memstream(&whole.data, &whole.size);
    replay_write_start(file, START);
    for (uint32_t i = 0; i < COUNT_OF(EVENTS); i++) {
        replay_write_event(file, &play->config, 1 + 5 * i, EVENTS[i]);
        replay_write_check(file, 1 + 5 * i, ~i);
    }
    replay_write_end(file, 99);
    return fclose(file);
}

static int end(void **state) {
    buffer_free(&whole);
    play_close(play);
    return folder_leave(state);
}

static void expect_whole(const Buffer *text) {
    write_bytes("a.replay", text->data, text->size);
    Replay replay;
    Error error;
    if (!replay_read(&replay, "a.replay", &play->config, &error)) fail_msg("%s", error.text);
    assert_true(replay.start.content == START.content && replay.start.seed == START.seed && replay.length == 99);
    assert_string_equal(replay.start.scene, START.scene);
    assert_string_equal(replay.start.args, START.args);
    assert_int_equal(replay.lines.count, 2 * COUNT_OF(EVENTS));
    for (uint32_t i = 0; i < COUNT_OF(EVENTS); i++) {
        const ReplayLine *pair = &replay.lines.items[2 * i];
        const Event *read = &pair[0].event, *written = &EVENTS[i];
        assert_memory_equal(read, written, offsetof(Event, y) + sizeof read->y);
        if (written->name) assert_string_equal(read->name, written->name);
        if (written->text) assert_string_equal(read->text, written->text);
        assert_true(pair[0].tick == 1 + 5 * i && pair[1].is_check && pair[1].hash == ~i);
    }
    replay_free(&replay);
}

static void reads_what_was_written_also_with_a_bom_and_crlf(void **state) {
    (void)state;
    expect_whole(&whole);
    Buffer windows = {0};
    buffer_add(&windows, "\xef\xbb\xbf", 3);
    for (const char *at = whole.data; *at; at++) buffer_format(&windows, "%s%c", *at == '\n' ? "\r" : "", *at);
    expect_whole(&windows);
    buffer_free(&windows);
}

static void read_damaged(void *context, Bytes damaged) {
    write_bytes("a.replay", damaged.data, damaged.size);
    Replay replay;
    Error error;
    if (replay_read(&replay, "a.replay", &play->config, &error)) {
        uint64_t tick = 1;
        LIST_EACH (line, replay.lines) {
            assert_in_range(line->tick, tick, replay.length);
            assert_true(line->is_check || input_event_is_valid(line->event));
            tick = line->tick + line->is_check;
        }
    } else {
        assert_memory_equal(error.text, "a.replay:", 9);
        ++*(int *)context;
    }
    replay_free(&replay);
}

static void a_damaged_file_is_sound_or_named(void **state) {
    (void)state;
    int refused = 0;
    damage_repeatedly((Bytes){whole.data, whole.size}, 3000, read_damaged, &refused);
    assert_in_range(refused, 1500, 2950);
}

static void says_what_is_wrong(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "a.replay: this is not a Rondel replay"},
        {"rondel-replay 7\n", "a.replay: this replay has format version 7"},
        {"rondel-replay 1\n1 = 0\n", "a.replay: the replay is cut short"},
        {"rondel-replay 1\n1 action 1 fier 9\nend 1", "a.replay:2: unknown action 'fier' (did you mean 'fire'?)"},
        {"rondel-replay 1\n2 = 0\n1 = 0\nend 2", "a.replay:3: the replay is damaged"},
        {"rondel-replay 1\n1 action 5 fire 9\nend 1", "a.replay:2: the replay is damaged"},
        {"rondel-replay 1\n1 wheel 2147483648\nend 1", "a.replay:2: the replay is damaged"},
        {"rondel-replay 1\nend 1\n1 = 0", "a.replay:3: the replay is damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_text("a.replay", CASES[i][0]);
        Replay replay;
        Error error;
        assert_false(replay_read(&replay, "a.replay", &play->config, &error));
        ASSERT_SAYS(error, CASES[i][1]);
        replay_free(&replay);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_what_was_written_also_with_a_bom_and_crlf),
        cmocka_unit_test(a_damaged_file_is_sound_or_named),
        cmocka_unit_test(says_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, begin, end);
}
