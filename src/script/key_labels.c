// What to call a key on the screen.
#include "script/keys.h"
#include "script/translations.h"

#include <string.h>

// Where the name, with capitals and spaces, would not do.
// clang-format off
static const struct {
    const char *name, *label;
} LABELS[] = {
    {"escape", "Esc"}, {"left_shift", "Shift"}, {"left_ctrl", "Ctrl"}, {"left_alt", "Alt"},
    {"left", "Left Arrow"}, {"right", "Right Arrow"}, {"up", "Up Arrow"}, {"down", "Down Arrow"},
    {"minus", "-"}, {"equals", "="}, {"left_bracket", "["}, {"right_bracket", "]"}, {"backslash", "\\"},
    {"semicolon", ";"}, {"apostrophe", "'"}, {"backquote", "`"}, {"comma", ","}, {"period", "."}, {"slash", "/"},
    {"iso_backslash", "<"}, {"keypad_plus", "Keypad +"}, {"keypad_minus", "Keypad -"},
    {"keypad_multiply", "Keypad *"}, {"keypad_divide", "Keypad /"}, {"keypad_period", "Keypad ."},
    {"pad_left", "D-pad Left"}, {"pad_right", "D-pad Right"}, {"pad_up", "D-pad Up"}, {"pad_down", "D-pad Down"},
    {"pad_left_shoulder", "LB"}, {"pad_right_shoulder", "RB"}, {"pad_left_trigger", "LT"}, {"pad_right_trigger", "RT"},
    {"pad_left_stick", "LS"}, {"pad_left_stick_left", "LS Left"}, {"pad_left_stick_right", "LS Right"},
    {"pad_left_stick_up", "LS Up"}, {"pad_left_stick_down", "LS Down"},
    {"pad_right_stick", "RS"}, {"pad_right_stick_left", "RS Left"}, {"pad_right_stick_right", "RS Right"},
    {"pad_right_stick_up", "RS Up"}, {"pad_right_stick_down", "RS Down"},
};
// clang-format on

// These lie beside the stored files, so as to cross scenes and be in the hash, but are never written.
#define LEGENDS "legends" // a key's number -> the character on it
#define DEVICES "devices" // a player -> the Device that they touched last

// The value is on top.
static void note(lua_State *L, const char *table, int index) {
    int value = lua_gettop(L);
    luaL_getsubtable(L, push_game_table(L, GAME_STORED), table);
    lua_pushvalue(L, value);
    lua_rawseti(L, -2, index);
    lua_settop(L, value - 1);
}

// 0 when there is none.
static lua_Integer recall(lua_State *L, const char *table, int index) {
    int stored = push_game_table(L, GAME_STORED);
    if (lua_getfield(L, stored, table) == LUA_TTABLE) lua_rawgeti(L, -1, index);
    lua_Integer value = lua_tointeger(L, -1);
    lua_settop(L, stored - 1);
    return value;
}

static void note_device(lua_State *L, int player, Device device) {
    if (recall(L, DEVICES, player) == device) return;
    lua_pushinteger(L, device);
    note(L, DEVICES, player);
}

void keys_receive(lua_State *L, const Journal *journal) {
    // Whose key it was shows in the actions that follow it.
    bool after_key = false;
    LIST_EACH (event, *journal) {
        if (event->kind != EVENT_ACTION) after_key = event->kind == EVENT_KEY && event->x;
        if (event->kind == EVENT_ACTION && after_key && event->x) note_device(L, event->player, DEVICE_KEYBOARD);
        if (event->kind == EVENT_PAD && !event->x) note_device(L, event->player, DEVICE_KEYBOARD);
        if (event->kind == EVENT_BUTTON) note_device(L, event->player, DEVICE_PAD);
        if (event->kind != EVENT_LEGEND) continue;
        lua_pushinteger(L, event->x);
        note(L, LEGENDS, event->code);
    }
}

static void push_english(lua_State *L, const char *name) {
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        if (strcmp(LABELS[i].name, name) != 0) continue;
        lua_pushstring(L, LABELS[i].label);
        return;
    }
    if (strncmp(name, "pad_", 4) == 0) name += 4;
    luaL_Buffer label;
    luaL_buffinit(L, &label);
    for (const char *at = name; *at; at++) {
        bool capital = (at == name || at[-1] == '_') && *at >= 'a';
        luaL_addchar(&label, *at == '_' ? ' ' : capital ? *at - 'a' + 'A' : *at);
    }
    luaL_pushresult(&label);
}

static int return_label(lua_State *L, int key) {
    lua_Integer legend = recall(L, LEGENDS, key);
    if (legend) {
        lua_pushfstring(L, "%U", (long)legend);
        return 1;
    }
    push_english(L, key_name(key));
    Phrase phrase = translations_find(L, lua_tostring(L, -1), lua_rawlen(L, -1));
    lua_pushlstring(L, phrase.text, phrase.length);
    return 1;
}

int keys_label(lua_State *L) {
    return return_label(L, keys_check_key(L, 1));
}

int keys_prompt(lua_State *L) {
    Control control = keys_check_control(L, 1, 2);
    control.device = (Device)recall(L, DEVICES, control.player);
    for (int tried = 0; tried < DEVICE_COUNT; tried++, control.device = !control.device) {
        int key = keymap_key(&game_of(L)->settings.keymap, control, 0);
        if (key != KEY_NONE) return return_label(L, key);
    }
    lua_pushliteral(L, "?");
    return 1;
}
