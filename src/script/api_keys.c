// input: reading and changing which keys push which actions.
#include "script/keys.h"
#include "script/saves.h"

static const char *const DEVICE_NAMES[] = {"keyboard", "pad"};

// More than anyone has fingers for. It bounds what a stored list costs.
enum { MOST_KEYS = 16 };

static const Config *config_of(lua_State *L) {
    return game_of(L)->outside->def.config;
}

static Keymap *keymap_of(lua_State *L) {
    return &game_of(L)->settings.keymap;
}

// A list with keys of which none is known here says nothing.
static void read_keys(lua_State *L, int list, Control control, Keymap *keymap) {
    lua_Integer count = (lua_Integer)MIN(lua_rawlen(L, list), MOST_KEYS);
    bool cleared = false;
    for (lua_Integer i = 1; i <= count; i++, lua_pop(L, 1)) {
        int key = lua_rawgeti(L, list, i) == LUA_TSTRING ? key_find(lua_tostring(L, -1), NULL) : KEY_NONE;
        if (key == KEY_NONE || key_device(key) != control.device) continue;
        if (!cleared) keymap_clear(keymap, control);
        cleared = true;
        keymap_add(keymap, (Binding){(uint8_t)control.player, (uint8_t)control.action, (uint16_t)key});
    }
    if (!count) keymap_clear(keymap, control);
}

// False when nothing is stored for the device.
static bool read_device(lua_State *L, Device device, Keymap *keymap) {
    const Config *config = config_of(L);
    int stored = stored_push(L, STORED_SETTINGS), players = stored + 1, actions = stored + 2;
    bool any = lua_getfield(L, stored, DEVICE_NAMES[device]) == LUA_TTABLE;
    for (int player = 0; any && player < config->players; player++, lua_settop(L, players)) {
        if (lua_rawgeti(L, players, player + 1) != LUA_TTABLE) continue;
        for (int action = 0; action < config->action_count; action++, lua_settop(L, actions))
            if (lua_getfield(L, actions, config->actions[action]) == LUA_TTABLE)
                read_keys(L, actions + 1, (Control){player, action, device}, keymap);
    }
    lua_settop(L, stored - 1);
    return any;
}

void keys_refresh(lua_State *L) {
    Keymap *keymap = keymap_of(L);
    keymap_reset(keymap, config_of(L));
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        Keymap chosen = *keymap;
        if (read_device(L, device, &chosen) && keymap_fault(&chosen, config_of(L), device) < 0) *keymap = chosen;
    }
}

static void push_keys(lua_State *L, const Keymap *keymap, Control control) {
    lua_newtable(L);
    for (int place = 0, key; (key = keymap_key(keymap, control, place)) != KEY_NONE; place++) {
        lua_pushstring(L, key_name(key));
        lua_rawseti(L, -2, place + 1);
    }
}

// The list, or nil, is on top.
static void store_keys(lua_State *L, Control control) {
    int list = lua_gettop(L);
    luaL_getsubtable(L, stored_push(L, STORED_SETTINGS), DEVICE_NAMES[control.device]);
    if (lua_rawgeti(L, -1, control.player + 1) != LUA_TTABLE) {
        lua_newtable(L);
        lua_copy(L, -1, -2);
        lua_rawseti(L, -3, control.player + 1);
    }
    lua_pushvalue(L, list);
    lua_setfield(L, -2, config_of(L)->actions[control.action]);
    lua_settop(L, list - 1);
}

// Only what differs from game.lua is stored, so the rest follows the game's updates.
static void store_device(lua_State *L, Device device, const Keymap *wanted) {
    const Config *config = config_of(L);
    Keymap defaults, stored;
    keymap_reset(&defaults, config);
    stored = defaults;
    read_device(L, device, &stored);
    for (int player = 0; player < config->players; player++) {
        for (int action = 0; action < config->action_count; action++) {
            Control control = {player, action, device};
            if (keymap_agrees(&stored, wanted, control)) continue;
            if (keymap_agrees(&defaults, wanted, control))
                lua_pushnil(L);
            else
                push_keys(L, wanted, control);
            store_keys(L, control);
        }
    }
    keys_refresh(L);
}

Control keys_check_control(lua_State *L, int action_index, int player_index) {
    Error error;
    int action = config_find_action(config_of(L), check_text(L, action_index, "the action"), &error);
    if (action < 0) sandbox_error(L, "%s", error.text);
    return (Control){check_player(L, player_index), action, DEVICE_KEYBOARD};
}

int keys_check_key(lua_State *L, int index) {
    Error error;
    int key = key_find(check_text(L, index, "the key"), &error);
    if (key == KEY_NONE) sandbox_error(L, "%s", error.text);
    return key;
}

static Binding check_binding(lua_State *L, int player_index) {
    Control control = keys_check_control(L, 1, player_index);
    return (Binding){(uint8_t)control.player, (uint8_t)control.action, (uint16_t)keys_check_key(L, 2)};
}

static int refuse(lua_State *L, int action) {
    lua_pushboolean(L, false);
    lua_pushstring(L, config_of(L)->actions[action]);
    return 2;
}

// Returns true and the other actions that have lost the key, or false and the action that is in the way.
static int adopt(lua_State *L, const Keymap *wanted, Binding changed) {
    Control control = binding_control(changed);
    int fault = keymap_fault(wanted, config_of(L), control.device);
    if (fault >= 0) return refuse(L, fault);
    if (keymap_key(wanted, control, MOST_KEYS) != KEY_NONE) return refuse(L, changed.action);
    lua_pushboolean(L, true);
    lua_newtable(L);
    const Keymap *old = keymap_of(L);
    for (const Binding *binding = old->bindings; binding < old->bindings + old->count; binding++) {
        bool own = binding->player == changed.player && binding->action == changed.action;
        if (own || binding->key != changed.key || keymap_has(wanted, *binding)) continue;
        lua_pushstring(L, config_of(L)->actions[binding->action]);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
    store_device(L, control.device, wanted);
    return 2;
}

static int bind_key(lua_State *L) {
    enum { PLAYER, REPLACE };
    static const char *const NAMES[] = {"player", "replace", NULL};
    lua_settop(L, 3);
    Options options = options_read(L, 3, NAMES);
    Binding binding = check_binding(L, option_index(&options, PLAYER));
    int old = option_given(&options, REPLACE) ? keys_check_key(L, option_index(&options, REPLACE)) : KEY_NONE;
    if (old != KEY_NONE && key_device(old) != key_device(binding.key))
        sandbox_error(L, "'%s' cannot replace '%s', which is on another device", key_name(binding.key), key_name(old));
    Keymap wanted = *keymap_of(L);
    keymap_bind(&wanted, config_of(L), binding, old);
    return keymap_has(&wanted, binding) ? adopt(L, &wanted, binding) : refuse(L, binding.action);
}

static int unbind_key(lua_State *L) {
    Binding binding = check_binding(L, 3);
    Keymap wanted = *keymap_of(L);
    keymap_remove(&wanted, binding);
    adopt(L, &wanted, binding);
    lua_pop(L, 1);
    return 1;
}

static int reset_keys(lua_State *L) {
    Keymap defaults;
    keymap_reset(&defaults, config_of(L));
    for (Device device = 0; device < DEVICE_COUNT; device++) store_device(L, device, &defaults);
    return 0;
}

static int keys(lua_State *L) {
    Control control = keys_check_control(L, 1, 2);
    for (; control.device < DEVICE_COUNT; control.device++) push_keys(L, keymap_of(L), control);
    return DEVICE_COUNT;
}

static int actions(lua_State *L) {
    lua_newtable(L);
    for (int action = 0; action < config_of(L)->action_count; action++) {
        lua_pushstring(L, config_of(L)->actions[action]);
        lua_rawseti(L, -2, action + 1);
    }
    return 1;
}

static int any_key(lua_State *L) {
    const Game *game = game_of(L);
    int key = KEY_NONE;
    while (key < KEY_COUNT && !input_pressed(&game->world.input, game->context.clock, key)) key++;
    lua_pushstring(L, key_name(key));
    return 1;
}

void api_keys_open(lua_State *L) {
    static const luaL_Reg KEYS[] = {
        {"actions", actions},
        {"keys", keys},
        {"bind", bind_key},
        {"unbind", unbind_key},
        {"reset_keys", reset_keys},
        {"any_key", any_key},
        {"prompt", keys_prompt},
        {"key_label", keys_label},
        {0},
    };
    module_extend(L, "input", KEYS);
}
