// settings: the engine's own, and those that a game adds.
#include "script/keys.h"
#include "script/saves.h"
#include "script/translations.h"

#include <string.h>

enum { FULLSCREEN = VOLUME_COUNT, WINDOW_SCALE, SCALING, LANGUAGE, FIELD_COUNT };
static const char *const FIELDS[] = {"volume",       "music_volume", "sound_volume", "fullscreen",
                                     "window_scale", "scaling",      "language",     NULL};

// Those of `settings.add`: a list of their definitions that is also by name.
#define ADDED lua_upvalueindex(1)

enum { LARGEST_SCALE = 16 };

const PlayerSettings *game_settings(const Game *game) {
    return &game->settings;
}

static int receive(lua_State *L) {
    stored_receive(L, lua_touserdata(L, 1));
    return 0;
}

void settings_peek(GameDef def, const Journal *journal, PlayerSettings *settings) {
    Game *game = game_create(def);
    Outbox outbox = {0};
    game_run(game, receive, (void *)journal, &outbox);
    *settings = game->settings;
    outbox_free(&outbox);
    game_destroy(game);
}

static bool is_between(lua_State *L, int index, double low, double high) {
    return lua_type(L, index) == LUA_TNUMBER && lua_tonumber(L, index) >= low && lua_tonumber(L, index) <= high;
}

void settings_refresh(lua_State *L) {
    PlayerSettings *settings = &game_of(L)->settings;
    const Config *config = game_of(L)->outside->def.config;
    int stored = stored_push(L, STORED_SETTINGS), first = stored + 1;
    for (int field = 0; field < FIELD_COUNT; field++) lua_getfield(L, stored, FIELDS[field]);
    for (int i = 0; i < VOLUME_COUNT; i++)
        settings->volumes[i] = is_between(L, first + i, 0, 1) ? lua_tonumber(L, first + i) : 1;
    int fullscreen = first + FULLSCREEN, scale = first + WINDOW_SCALE;
    settings->fullscreen = lua_isboolean(L, fullscreen) ? lua_toboolean(L, fullscreen) : config->fullscreen;
    settings->window_scale = is_between(L, scale, 0, LARGEST_SCALE) ? (int)lua_tointeger(L, scale) : 0;
    int scaling = find_choice(L, first + SCALING, SCALING_NAMES);
    settings->sharp_scaling = scaling < 0 ? config->sharp_scaling : scaling;
    lua_settop(L, stored - 1);
    keys_refresh(L);
}

void settings_apply(lua_State *L) {
    settings_refresh(L);
    int stored = stored_push(L, STORED_SETTINGS), code = stored + 1;
    if (lua_getfield(L, stored, FIELDS[LANGUAGE]) == LUA_TSTRING && translations_have(L, code))
        translations_switch(L, code);
    lua_settop(L, stored - 1);
}

// The value is on top.
static void store(lua_State *L, int field) {
    stored_push(L, STORED_SETTINGS);
    lua_insert(L, -2);
    lua_setfield(L, -2, FIELDS[field]);
    lua_pop(L, 1);
    settings_refresh(L);
}

void settings_receive(lua_State *L, const Journal *journal) {
    keys_receive(L, journal);
    LIST_EACH (event, *journal) {
        if (event->kind != EVENT_FULLSCREEN) continue;
        lua_pushboolean(L, event->x);
        store(L, FULLSCREEN);
    }
}

static bool is_among(lua_State *L, int list, int value) {
    bool found = false;
    for (lua_Integer i = (lua_Integer)lua_rawlen(L, list); i > 0 && !found; i--, lua_pop(L, 1)) {
        lua_rawgeti(L, list, i);
        found = lua_rawequal(L, -1, value);
    }
    return found;
}

// Whether an added setting can have that value.
static bool allows(lua_State *L, int definition, int value) {
    int top = lua_gettop(L);
    lua_getfield(L, definition, "default");
    bool allowed = lua_type(L, -1) == lua_type(L, value);
    if (lua_getfield(L, definition, "choices") == LUA_TTABLE) allowed = is_among(L, lua_gettop(L), value);
    lua_getfield(L, definition, "min");
    if (lua_getfield(L, definition, "max") == LUA_TNUMBER)
        allowed = is_between(L, value, lua_tonumber(L, -2), lua_tonumber(L, -1));
    lua_settop(L, top);
    return allowed;
}

// Of the setting named at 2. It returns the index.
static int push_definition(lua_State *L) {
    Suggestion nearest = {.wanted = check_text(L, 2, "a setting's name")};
    if (lua_getfield(L, ADDED, nearest.wanted) == LUA_TTABLE) return lua_gettop(L);
    for (int field = 0; field < FIELD_COUNT; field++) suggestion_offer(&nearest, FIELDS[field]);
    suggest_keys(L, ADDED, &nearest);
    suggest_keys(L, 1, &nearest);
    return sandbox_error(L, "there is no settings.%s%s", nearest.wanted,
                         nearest.best[0] ? suggestion_text(&nearest) : "; make it with settings.add in common.lua");
}

static void push_added(lua_State *L) {
    int definition = push_definition(L);
    if (lua_getfield(L, stored_push(L, STORED_SETTINGS), "game") == LUA_TTABLE) {
        lua_getfield(L, -1, lua_tostring(L, 2));
        if (allows(L, definition, lua_gettop(L))) return;
    }
    lua_getfield(L, definition, "default");
}

static int get(lua_State *L) {
    const PlayerSettings *settings = &game_of(L)->settings;
    lua_settop(L, 2);
    int field = find_choice(L, 2, FIELDS);
    switch (field) {
    case -1: push_added(L); break;
    case FULLSCREEN: lua_pushboolean(L, settings->fullscreen); break;
    case WINDOW_SCALE: lua_pushinteger(L, settings->window_scale); break;
    case SCALING: lua_pushstring(L, SCALING_NAMES[settings->sharp_scaling]); break;
    case LANGUAGE: lua_pushstring(L, game_of(L)->world.language.text); break;
    default: push_number(L, settings->volumes[field]);
    }
    return 1;
}

static int set_added(lua_State *L) {
    int definition = push_definition(L);
    if (!lua_isnil(L, 3) && !allows(L, definition, 3))
        sandbox_error(L, "settings.%s cannot be '%s': see its settings.add", lua_tostring(L, 2),
                      luaL_tolstring(L, 3, NULL));
    luaL_getsubtable(L, stored_push(L, STORED_SETTINGS), "game");
    lua_pushvalue(L, 3);
    lua_setfield(L, -2, lua_tostring(L, 2));
    return 0;
}

static int set(lua_State *L) {
    lua_settop(L, 3);
    int field = find_choice(L, 2, FIELDS);
    if (field < 0) return set_added(L);
    const char *what = lua_pushfstring(L, "settings.%s", FIELDS[field]);
    if (field == LANGUAGE && lua_isnil(L, 3)) game_of(L)->world.language = game_of(L)->outside->def.config->language;
    switch (lua_isnil(L, 3) ? -1 : field) {
    case -1: lua_pushnil(L); break;
    case FULLSCREEN: lua_pushboolean(L, check_flag(L, 3, what)); break;
    case WINDOW_SCALE: lua_pushinteger(L, check_whole(L, 3, what, 0, LARGEST_SCALE)); break;
    case SCALING: lua_pushstring(L, SCALING_NAMES[check_choice(L, 3, what, SCALING_NAMES)]); break;
    case LANGUAGE:
        translations_switch(L, 3);
        lua_pushstring(L, game_of(L)->world.language.text);
        break;
    default: push_number(L, check_between(L, 3, what, 0, 1));
    }
    store(L, field);
    return 0;
}

static bool is_simple(lua_State *L, int index) {
    return lua_isboolean(L, index) || lua_isstring(L, index);
}

// Returns its index.
static int make_definition(lua_State *L, int index) {
    enum { DEFAULT, LABEL, CHOICES, LOW, HIGH, STEP };
    static const char *const NAMES[] = {"default", "label", "choices", "min", "max", "step", NULL};
    Options options = options_read(L, index, NAMES);
    int value = option_index(&options, DEFAULT), choices = option_index(&options, CHOICES);
    if (!is_simple(L, value)) wrong_type(L, value, "default", "true, false, a number or a string");
    option_text(&options, LABEL, NULL);
    option_between(&options, STEP, 1, 1e-6, 1e6);
    if (option_given(&options, CHOICES)) check_table(OPTION(&options, CHOICES));
    for (lua_Integer i = (lua_Integer)lua_rawlen(L, choices); i > 0; i--, lua_pop(L, 1)) {
        lua_rawgeti(L, choices, i);
        if (!lua_isstring(L, -1)) wrong_type(L, -1, "a choice", "a string or a number");
    }
    bool ranged = option_given(&options, LOW) || option_given(&options, HIGH);
    double low = option_number(&options, LOW, 0);
    if (ranged && check_number(OPTION(&options, HIGH)) <= low) sandbox_error(L, "'max' must be more than 'min'");
    if (option_given(&options, LABEL) && !ranged && !option_given(&options, CHOICES) && !lua_isboolean(L, value))
        sandbox_error(L, "a setting with a label needs 'choices', a 'max', or a default of true or false");
    lua_newtable(L);
    int definition = lua_gettop(L);
    copy_fields(L, index, definition);
    if (ranged) set_number_field(L, "min", low);
    if (!allows(L, definition, value)) sandbox_error(L, "the default must be among the choices, or within the range");
    return definition;
}

static int add(lua_State *L) {
    lua_settop(L, 2);
    const char *name = check_text(L, 1, "the name");
    if (find_choice(L, 1, FIELDS) >= 0 || strcmp(name, "add") == 0 || strcmp(name, "added") == 0)
        sandbox_error(L, "settings.%s is the engine's own", name);
    int definition = make_definition(L, 2);
    lua_pushvalue(L, 1);
    lua_setfield(L, definition, "name");
    // A called scene runs common.lua again.
    if (lua_getfield(L, ADDED, name) == LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_rawseti(L, ADDED, (lua_Integer)lua_rawlen(L, ADDED) + 1);
    }
    lua_pushvalue(L, definition);
    lua_setfield(L, ADDED, name);
    return 0;
}

static int added(lua_State *L) {
    lua_newtable(L);
    int list = lua_gettop(L);
    for (int i = 1; lua_rawgeti(L, ADDED, i) == LUA_TSTRING; i++, lua_settop(L, list)) {
        lua_rawget(L, ADDED);
        lua_newtable(L);
        copy_fields(L, list + 1, list + 2);
        lua_rawseti(L, list, i);
    }
    lua_settop(L, list);
    return 1;
}

void api_settings_open(lua_State *L) {
    lua_newtable(L);
    int definitions = lua_gettop(L);
    lua_newtable(L);
    lua_pushvalue(L, definitions);
    luaL_setfuncs(L, (luaL_Reg[]){{"add", add}, {"added", added}, {0}}, 1);
    lua_newtable(L);
    lua_pushvalue(L, definitions);
    luaL_setfuncs(L, (luaL_Reg[]){{"__index", get}, {"__newindex", set}, {0}}, 1);
    lua_setmetatable(L, -2);
    lua_setglobal(L, "settings");
    lua_pop(L, 1);
    api_keys_open(L);
    settings_refresh(L);
}
