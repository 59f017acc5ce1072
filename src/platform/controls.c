#include "platform/controls.h"

#include "base/keys.h"

#include <math.h>
#include <string.h>

// Worn sticks rest off centre, and many never quite reach the rim.
static const float STICK_DEAD_ZONE = 0.2F, TRIGGER_DEAD_ZONE = 0.1F, FULL_TRAVEL = 0.95F;

enum { NOBODY = -1 };

typedef struct Pad {
    bool plugged;
    int player;
    uint8_t pushes[KEY_COUNT - KEY_FIRST_PAD];
    bool spent[KEY_COUNT - KEY_FIRST_PAD]; // held since before the bindings changed
} Pad;

struct Controls {
    LIST(Binding) bindings;
    int players;
    bool down[KEY_FIRST_PAD], spent[KEY_FIRST_PAD];
    Pad pads[MAX_GAMEPADS];
    // What the journal has been told.
    uint8_t actions[MAX_PLAYERS][MAX_ACTIONS];
    bool has_pad[MAX_PLAYERS];
};

Controls *controls_create(const Binding *bindings, int count, int players) {
    Controls *controls = memory_alloc(sizeof *controls);
    controls->players = CLAMP(players, 1, MAX_PLAYERS);
    controls_rebind(controls, bindings, count);
    for (int i = 0; i < MAX_GAMEPADS; i++) controls->pads[i].player = NOBODY;
    return controls;
}

void controls_destroy(Controls *controls) {
    if (controls) LIST_FREE(NULL, controls->bindings);
    free(controls);
}

void controls_rebind(Controls *controls, const Binding *bindings, int count) {
    controls->bindings.count = 0;
    for (int i = 0; i < count; i++)
        if (bindings[i].player < controls->players && bindings[i].action < MAX_ACTIONS && bindings[i].key < KEY_COUNT)
            LIST_ADD(NULL, controls->bindings) = bindings[i];
    memcpy(controls->spent, controls->down, sizeof controls->spent);
    for (Pad *pad = controls->pads; pad < controls->pads + MAX_GAMEPADS; pad++)
        for (size_t i = 0; i < COUNT_OF(pad->spent); i++) pad->spent[i] = pad->pushes[i];
}

static uint8_t push_of(const Controls *controls, Binding binding) {
    if (binding.key < KEY_FIRST_PAD)
        return controls->down[binding.key] && !controls->spent[binding.key] ? ACTION_FULL : 0;
    uint8_t most = 0;
    for (const Pad *pad = controls->pads; pad < controls->pads + MAX_GAMEPADS; pad++)
        if (pad->player == binding.player && !pad->spent[binding.key - KEY_FIRST_PAD])
            most = MAX(most, pad->pushes[binding.key - KEY_FIRST_PAD]);
    return most;
}

static void report_actions(Controls *controls, Journal *journal) {
    uint8_t actions[MAX_PLAYERS][MAX_ACTIONS] = {0};
    LIST_EACH (binding, controls->bindings) {
        uint8_t push = push_of(controls, *binding), *action = &actions[binding->player][binding->action];
        *action = MAX(*action, push);
    }
    for (int player = 0; player < controls->players; player++)
        for (int action = 0; action < MAX_ACTIONS; action++)
            if (actions[player][action] != controls->actions[player][action])
                LIST_ADD(NULL, *journal) = (Event){EVENT_ACTION, player, action, .x = actions[player][action]};
    memcpy(controls->actions, actions, sizeof actions);
}

void controls_key(Controls *controls, int key, bool down, Journal *journal) {
    if (key >= KEY_FIRST_PAD || !key_name(key) || controls->down[key] == down) return;
    controls->down[key] = down;
    controls->spent[key] = false;
    LIST_ADD(NULL, *journal) = (Event){EVENT_KEY, .code = key, .x = down};
    report_actions(controls, journal);
}

static bool has_pad(const Controls *controls, int player) {
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (controls->pads[i].player == player) return true;
    return false;
}

static int free_player(const Controls *controls) {
    for (int player = 0; player < controls->players; player++)
        if (controls->players == 1 || !has_pad(controls, player)) return player;
    return NOBODY;
}

void controls_pad_plugged(Controls *controls, int pad, bool plugged, Journal *journal) {
    if (controls->pads[pad].plugged == plugged) return;
    controls->pads[pad] = (Pad){.plugged = plugged, .player = NOBODY};
    for (Pad *waiting = controls->pads; waiting < controls->pads + MAX_GAMEPADS; waiting++)
        if (waiting->plugged && waiting->player == NOBODY) waiting->player = free_player(controls);
    report_actions(controls, journal);
    for (int player = 0; player < controls->players; player++) {
        if (has_pad(controls, player) == controls->has_pad[player]) continue;
        controls->has_pad[player] = !controls->has_pad[player];
        LIST_ADD(NULL, *journal) = (Event){EVENT_PAD, player, .x = controls->has_pad[player]};
    }
}

// Stretches the travel between the dead zone and the rim over 0 to 1, so that there is no jump at the zone's edge.
static float live_travel(float travel, float dead_zone) {
    return CLAMP((travel - dead_zone) / (FULL_TRAVEL - dead_zone), 0, 1);
}

static void set_push(Pad *pad, int key, float push, Journal *journal) {
    uint8_t *known = &pad->pushes[key - KEY_FIRST_PAD], now = (uint8_t)lroundf(MAX(push, 0) * ACTION_FULL);
    if (pad->player != NOBODY && *known < ACTION_FULL / 2 && now >= ACTION_FULL / 2)
        LIST_ADD(NULL, *journal) = (Event){EVENT_BUTTON, (uint8_t)pad->player, .code = (uint16_t)key};
    if (!*known) pad->spent[key - KEY_FIRST_PAD] = false;
    *known = now;
}

void controls_pad_key(Controls *controls, int pad, int key, float push, Journal *journal) {
    if (key < KEY_FIRST_PAD || !key_name(key)) return;
    set_push(&controls->pads[pad], key, live_travel(push, TRIGGER_DEAD_ZONE), journal);
    report_actions(controls, journal);
}

void controls_pad_stick(Controls *controls, int pad, int stick, float x, float y, Journal *journal) {
    float travel = sqrtf(x * x + y * y);
    float scale = travel > 0 ? live_travel(travel, STICK_DEAD_ZONE) / travel : 0;
    const float towards[] = {-x, x, -y, y};
    for (int i = 0; i < 4; i++) set_push(&controls->pads[pad], stick + i, towards[i] * scale, journal);
    report_actions(controls, journal);
}

void controls_release_all(Controls *controls, Journal *journal) {
    for (int i = 0; i < MAX_GAMEPADS; i++) memset(controls->pads[i].pushes, 0, sizeof controls->pads[i].pushes);
    report_actions(controls, journal);
    for (int key = 0; key < KEY_FIRST_PAD; key++) controls_key(controls, key, false, journal);
}
