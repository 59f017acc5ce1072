#include "base/keys.h"

#include <string.h>

// clang-format off
static const char *const NAMES[KEY_COUNT] = {
    [4] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v",
        "w", "x", "y", "z",
    [30] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [40] = "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket", "right_bracket",
        "backslash",
    [51] = "semicolon", "apostrophe", "backquote", "comma", "period", "slash", "caps_lock",
    [58] = "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    [70] = "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end", "page_down",
    [79] = "right", "left", "down", "up",
    [83] = "num_lock", "keypad_divide", "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter",
    [89] = "keypad_1", "keypad_2", "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9",
        "keypad_0", "keypad_period",
    [100] = "iso_backslash", "menu",
    [224] = "left_ctrl", "left_shift", "left_alt", "left_super", "right_ctrl", "right_shift", "right_alt",
        "right_super",
    [KEY_FIRST_MOUSE] = "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward",
    [KEY_FIRST_PAD] = "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_guide", "pad_start", "pad_left_stick",
        "pad_right_stick", "pad_left_shoulder", "pad_right_shoulder", "pad_up", "pad_down", "pad_left", "pad_right",
    [KEY_LEFT_STICK] = "pad_left_stick_left", "pad_left_stick_right", "pad_left_stick_up", "pad_left_stick_down",
    [KEY_RIGHT_STICK] = "pad_right_stick_left", "pad_right_stick_right", "pad_right_stick_up", "pad_right_stick_down",
    [KEY_LEFT_TRIGGER] = "pad_left_trigger", "pad_right_trigger",
};

// What people write for a key, where spelling would not lead to its name.
static const struct {
    const char *written, *name;
} HINTS[] = {
    {"return", "enter"}, {"esc", "escape"}, {"shift", "left_shift"}, {"lshift", "left_shift"},
    {"rshift", "right_shift"}, {"ctrl", "left_ctrl"}, {"alt", "left_alt"}, {" ", "space"}, {"-", "minus"},
    {"=", "equals"}, {"[", "left_bracket"}, {"]", "right_bracket"}, {"\\", "backslash"}, {";", "semicolon"},
    {"'", "apostrophe"}, {"`", "backquote"}, {",", "comma"}, {".", "period"}, {"/", "slash"},
};
// clang-format on

int key_find(const char *name, Error *error) {
    for (int key = 0; key < KEY_COUNT; key++)
        if (NAMES[key] && strcmp(NAMES[key], name) == 0) return key;

    Suggestion suggestion = {.wanted = name};
    for (size_t i = 0; i < COUNT_OF(HINTS); i++)
        if (strcmp(HINTS[i].written, name) == 0) suggestion.wanted = HINTS[i].name;
    for (int key = 0; key < KEY_COUNT; key++)
        if (NAMES[key]) suggestion_offer(&suggestion, NAMES[key]);
    error_set(error, "unknown key '%s'%s", name, suggestion_text(&suggestion));
    return KEY_NONE;
}

const char *key_name(int key) {
    return key >= 0 && key < KEY_COUNT ? NAMES[key] : NULL;
}
