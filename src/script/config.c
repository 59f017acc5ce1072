#include "script/config.h"

#include "base/keys.h"
#include "script/args.h"
#include "script/source.h"
#include "sim/world.h"

#include <stdio.h>
#include <string.h>

typedef struct DefaultAction {
    const char *name;
    const char *keys[4];
    const char *second_key; // player 2's, or player 1's as well in a game for one
} DefaultAction;

static const DefaultAction DEFAULTS[] = {
    {"left", {"left", "pad_left", "pad_left_stick_left"}, "a"},
    {"right", {"right", "pad_right", "pad_left_stick_right"}, "d"},
    {"up", {"up", "pad_up", "pad_left_stick_up"}, "w"},
    {"down", {"down", "pad_down", "pad_left_stick_down"}, "s"},
    {"jump", {"z", "space", "pad_a"}, "f"},
    {"confirm", {"z", "enter", "space", "pad_a"}, "f"},
    {"cancel", {"x", "escape", "backspace", "pad_b"}, "g"},
    {"menu", {"escape", "pad_start"}, NULL},
    {"fire", {"z", "space", "pad_a", "pad_right_trigger"}, "f"},
    {"bomb", {"x", "pad_b"}, "g"},
    {"focus", {"left_shift", "right_shift", "pad_right_shoulder", "pad_left_trigger"}, "q"},
};

int config_find_action(const Config *config, const char *name, Error *error) {
    for (int i = 0; i < config->action_count; i++)
        if (strcmp(config->actions[i], name) == 0) return i;
    Suggestion nearest = {.wanted = name};
    for (int i = 0; i < config->action_count; i++) suggestion_offer(&nearest, config->actions[i]);
    error_set(error, "unknown action '%s'%s", name,
              nearest.best[0] ? suggestion_text(&nearest) : "; add it to 'actions' in game.lua");
    return -1;
}

// A gamepad's key is bound for every player, each on their own gamepad, unless it was listed for one.
static void bind(lua_State *L, Config *config, int action, const char *key_text, int player, bool shared) {
    Error error;
    int key = key_find(key_text, &error);
    if (key == KEY_NONE) sandbox_error(L, "%s", error.text);
    int last = shared && key >= KEY_FIRST_PAD ? config->players - 1 : player;
    for (; player <= last && player < config->players; player++) {
        if (config->binding_count == MAX_BINDINGS) sandbox_error(L, "more than %d keys are bound", MAX_BINDINGS);
        config->bindings[config->binding_count++] = (Binding){(uint8_t)player, (uint8_t)action, (uint16_t)key};
    }
}

static void bind_list(lua_State *L, Config *config, int action, int list, int player, bool shared) {
    if (lua_type(L, list) == LUA_TSTRING) {
        bind(L, config, action, lua_tostring(L, list), player, shared);
        return;
    }
    check_table(L, list, config->actions[action]);
    for (int i = 1; lua_rawgeti(L, list, i) != LUA_TNIL; i++, lua_pop(L, 1))
        bind(L, config, action, check_text(L, -1, "a key"), player, shared);
    lua_pop(L, 1);
}

static void bind_action(lua_State *L, Config *config, int action, int keys) {
    static const char *const PLAYERS[] = {"player1", "player2", "player3", "player4", NULL};
    bind_list(L, config, action, keys, 0, true);
    if (!lua_istable(L, keys)) return;
    Options options = options_read_beside_list(L, keys, PLAYERS);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (option_given(&options, player)) bind_list(L, config, action, option_index(&options, player), player, false);
}

static void read_actions(lua_State *L, Config *config, int actions) {
    int top = lua_gettop(L);
    for (const DefaultAction *entry = DEFAULTS; entry < DEFAULTS + COUNT_OF(DEFAULTS); entry++, lua_settop(L, top)) {
        int action = config->action_count++;
        snprintf(config->actions[action], MAX_ACTION_NAME, "%s", entry->name);
        if (lua_getfield(L, actions, entry->name) != LUA_TNIL) continue;
        for (size_t i = 0; i < COUNT_OF(entry->keys) && entry->keys[i]; i++)
            bind(L, config, action, entry->keys[i], 0, true);
        if (entry->second_key) bind(L, config, action, entry->second_key, config->players > 1, false);
    }
    lua_Integer count = sandbox_push_keys(L, actions);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, top + 1)) {
        lua_rawgeti(L, top + 1, i);
        const char *name = check_text(L, -1, "an action's name");
        size_t length = strlen(name);
        if (!length || length >= MAX_ACTION_NAME || strpbrk(name, " \t\r\n"))
            sandbox_error(L, "the action '%s' needs a name of 1 to %d letters, without spaces", name,
                          MAX_ACTION_NAME - 1);
        int action = config_find_action(config, name, NULL);
        if (action < 0 && config->action_count == MAX_ACTIONS) sandbox_error(L, "more than %d actions", MAX_ACTIONS);
        if (action < 0) memcpy(config->actions[action = config->action_count++], name, length + 1);
        lua_rawget(L, actions);
        bind_action(L, config, action, lua_gettop(L));
    }
}

static void copy_text(const Options *options, int option, char *to, size_t size) {
    const char *text = option_text(options, option, NULL);
    if (text && (size_t)snprintf(to, size, "%s", text) >= size)
        sandbox_error(options->L, "'%s' is longer than %zu bytes", options->names[option], size - 1);
}

static int read_config(lua_State *L) {
    enum { TITLE, ID, SIZE, PLAYERS, SCALING, FULLSCREEN, ACTIONS, FONT, LANGUAGE };
    static const char *const NAMES[] = {"title",      "id",      "size", "players",  "scaling",
                                        "fullscreen", "actions", "font", "language", NULL};
    Config *config = lua_touserdata(L, 1);
    const Files *files = lua_touserdata(L, 2);
    if (files_find(files, "game.lua")) {
        source_push(L, files, "game.lua", lua_touserdata(L, 3));
        lua_call(L, 0, 1);
        if (!lua_istable(L, -1)) sandbox_error(L, "it must return a table, as in: return { title = \"My game\" }");
    } else {
        lua_newtable(L);
    }
    Options options = options_read(L, lua_gettop(L), NAMES);
    copy_text(&options, TITLE, config->title, sizeof config->title);
    copy_text(&options, ID, config->id, sizeof config->id);
    if (option_given(&options, SIZE)) {
        check_table(L, option_index(&options, SIZE), "size");
        lua_rawgeti(L, option_index(&options, SIZE), 1);
        lua_rawgeti(L, option_index(&options, SIZE), 2);
        config->width = (int)check_whole(L, -2, "the width in size", 1, MAX_SCREEN_SIDE);
        config->height = (int)check_whole(L, -1, "the height in size", 1, MAX_SCREEN_SIDE);
    }
    config->players = (int)option_whole(&options, PLAYERS, 1, 1, MAX_PLAYERS);
    config->sharp_scaling = option_choice(&options, SCALING, SCALING_NAMES);
    config->fullscreen = option_flag(&options, FULLSCREEN, false);
    if (option_given(&options, FONT)) font_spec_read(OPTION(&options, FONT), &config->font);
    const char *language = option_text(&options, LANGUAGE, "en");
    if (!language_parse(language, strlen(language), &config->language))
        sandbox_error(L, "'language' must be a code such as \"en\" or \"pt-BR\", not '%s'", language);
    lua_newtable(L);
    int actions = option_given(&options, ACTIONS) ? option_index(&options, ACTIONS) : lua_gettop(L);
    check_table(L, actions, "actions");
    read_actions(L, config, actions);
    return 0;
}

bool config_load(Config *config, const Files *files, const char *name, Watch *watch, Fault *fault) {
    *config = (Config){.width = 320, .height = 180};
    snprintf(config->title, sizeof config->title, "%s", name);
    snprintf(config->id, sizeof config->id, "%s", name);
    Arena *arena = arena_create();
    Sandbox *sandbox = arena_new(arena, sizeof *sandbox);
    sandbox_open(sandbox, arena, watch);
    Random random = random_seeded(0);
    sandbox->random = &random;
    Buffer text = {0};
    lua_State *L = sandbox->main;
    lua_pushcfunction(L, read_config);
    lua_pushlightuserdata(L, config);
    lua_pushlightuserdata(L, (void *)files);
    lua_pushlightuserdata(L, &text);
    sandbox_watch_begin(sandbox);
    bool loaded = sandbox_call(L, 3, 0);
    sandbox_watch_end(sandbox);
    *fault = sandbox->fault;
    if (!loaded && !fault->file[0]) snprintf(fault->file, sizeof fault->file, "game.lua");
    buffer_free(&text);
    arena_destroy(arena);
    return loaded;
}
