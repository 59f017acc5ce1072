// `play`: a test's hands on the controls.
#include "app/tester.h"
#include "content/unicode.h"
#include "script/args.h"

#include <ctype.h>

static void send(lua_State *L, Event event) {
    Tester *tester = tester_of(L);
    tester_timeline(L);
    if (event.kind == EVENT_ACTION) {
        if (tester->pushed[event.player][event.code] == event.x) return;
        tester->pushed[event.player][event.code] = event.x;
    }
    LIST_ADD(NULL, tester->journal) = event;
}

enum { PLAYER, TICKS, VALUE };

static Event action_event(lua_State *L, Options *options) {
    static const char *const NAMES[] = {"player", "ticks", "value", NULL};
    const Config *config = &tester_of(L)->project->config;
    Error error;
    int action = config_find_action(config, check_text(L, 1, "the action"), &error);
    if (action < 0) sandbox_error(L, "%s", error.text);
    *options = options_read(L, 2, NAMES);
    lua_Integer player = option_whole(options, PLAYER, 1, 1, config->players);
    double value = option_between(options, VALUE, 1, 0, 1);
    return (Event){EVENT_ACTION, (uint8_t)(player - 1), (uint16_t)action, .x = (int32_t)(value * ACTION_FULL + 0.5)};
}

static int hold(lua_State *L) {
    Options options;
    send(L, action_event(L, &options));
    if (option_given(&options, TICKS))
        sandbox_error(L, "play.hold lasts until play.release; for a set time use play.press");
    return 0;
}

static int release(lua_State *L) {
    Options options;
    Event event = action_event(L, &options);
    event.x = 0;
    send(L, event);
    return 0;
}

static int press(lua_State *L) {
    Options options;
    Event event = action_event(L, &options);
    lua_Integer ticks = option_whole(&options, TICKS, 1, 1, LONGEST_TEST);
    send(L, event);
    tester_play_ticks(L, ticks);
    event.x = 0;
    send(L, event);
    return 0;
}

// As the real key does, it pushes the actions that it is bound to.
static void send_key(lua_State *L, int key, bool down) {
    Keymap *keymap = &tester_of(L)->keymap;
    if (down) *keymap = game_settings(tester_timeline(L)->game)->keymap;
    if (key < KEY_FIRST_PAD) send(L, (Event){EVENT_KEY, 0, (uint16_t)key, .x = down});
    if (key >= KEY_FIRST_PAD && down) send(L, (Event){EVENT_BUTTON, .code = (uint16_t)key});
    for (const Binding *binding = keymap->bindings; binding < keymap->bindings + keymap->count; binding++)
        if (binding->key == key && (key < KEY_FIRST_PAD || binding->player == 0))
            send(L, (Event){EVENT_ACTION, binding->player, binding->action, .x = down * ACTION_FULL});
}

static int check_key(lua_State *L) {
    Error error;
    int key = key_find(check_text(L, 1, "the key"), &error);
    if (key == KEY_NONE) sandbox_error(L, "%s", error.text);
    return key;
}

static int press_key(lua_State *L) {
    static const char *const NAMES[] = {"ticks", NULL};
    int key = check_key(L);
    Options options = options_read(L, 2, NAMES);
    lua_Integer ticks = option_whole(&options, 0, 1, 1, LONGEST_TEST);
    send_key(L, key, true);
    tester_play_ticks(L, ticks);
    send_key(L, key, false);
    return 0;
}

static int hold_key(lua_State *L) {
    send_key(L, check_key(L), true);
    return 0;
}

static int release_key(lua_State *L) {
    send_key(L, check_key(L), false);
    return 0;
}

// A letter, a digit or a space also presses its key, as it would on a real keyboard.
static int type(lua_State *L) {
    const char *at = check_text(L, 1, "the text"), *end = at + lua_rawlen(L, 1);
    while (at < end) {
        Character character;
        at = unicode_read(at, end, &character);
        uint32_t first = character.points[0];
        char name[2] = {(char)(first < 128 ? tolower((int)first) : 0), 0};
        int key = key_find(first == ' ' ? "space" : name, NULL);
        if (key != KEY_NONE) send_key(L, key, true);
        for (int i = 0; i < character.count; i++)
            if (character.points[i]) send(L, (Event){EVENT_TEXT, .x = (int32_t)character.points[i]});
        tester_play_ticks(L, 1);
        if (key != KEY_NONE) send_key(L, key, false);
    }
    return 0;
}

static int point(lua_State *L) {
    double x = check_number(L, 1, "x"), y = check_number(L, 2, "y");
    send(L, (Event){EVENT_POINTER, 0, 0, (int32_t)x, .y = (int32_t)y});
    return 0;
}

static int wheel(lua_State *L) {
    send(L, (Event){EVENT_WHEEL, .y = (int32_t)check_whole(L, 1, "the notches", -1000, 1000)});
    tester_play_ticks(L, 1);
    return 0;
}

void tester_open_input(lua_State *L) {
    static const luaL_Reg PLAY[] = {
        {"hold", hold},         {"press", press},
        {"release", release},   {"key", press_key},
        {"hold_key", hold_key}, {"release_key", release_key},
        {"type", type},         {"point", point},
        {"wheel", wheel},       {0},
    };
    module_extend(L, "play", PLAY);
}
