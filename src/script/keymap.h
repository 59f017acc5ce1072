// Which keys push which actions, and the rules for changing that.
//
// The actions that work menus are the four directions, confirm, cancel and menu. Two actions clash on one key when both
// work menus, when both act in play (all but confirm and cancel), or when they are different players' on the keyboard.
// Actions that share a key in game.lua never clash.
#pragma once

#include "base/keys.h"
#include "script/config.h"

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

// A control's keys are in the order in which they are shown.
typedef struct Keymap {
    Binding bindings[MAX_BINDINGS];
    int count;
} Keymap;

// One player's action on one device.
typedef struct Control {
    int player, action;
    Device device;
} Control;

// The mouse is part of the keyboard.
static inline Device key_device(int key) {
    return key >= KEY_FIRST_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
}

static inline Control binding_control(Binding binding) {
    return (Control){binding.player, binding.action, key_device(binding.key)};
}

void keymap_reset(Keymap *keymap, const Config *config);
// The control's key at that place, from 0, or KEY_NONE.
int keymap_key(const Keymap *keymap, Control control, int place);
bool keymap_has(const Keymap *keymap, Binding binding);
bool keymap_equals(const Keymap *a, const Keymap *b);
bool keymap_agrees(const Keymap *a, const Keymap *b, Control control);

// These keep no rules. A key is not added twice, or past MAX_BINDINGS.
void keymap_add(Keymap *keymap, Binding binding);
void keymap_remove(Keymap *keymap, Binding binding);
void keymap_clear(Keymap *keymap, Control control);

// Binds a key, in place of the control's `old` one unless that is KEY_NONE. Actions that clash with it lose it, and get
// `old` if they have no other.
void keymap_bind(Keymap *keymap, const Config *config, Binding binding, int old);
// The action that would leave someone unable to work the menus with that device, or -1: it has lost all its keys, or
// one of them is F11, a mouse button or another such action's.
int keymap_fault(const Keymap *keymap, const Config *config, Device device);
