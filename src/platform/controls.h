// Turns the keyboard, the mouse and gamepads into journal events.
#pragma once

#include "base/journal.h"

// `key` (base/keys.h) pushes `action` for `player`. A gamepad's key means that player's own gamepad. Gamepads go to
// the lowest player without one, up to `players`; in a game for one player every gamepad is theirs.
typedef struct Binding {
    uint8_t player, action;
    uint16_t key;
} Binding;

typedef struct Controls Controls;

// Copies the bindings.
Controls *controls_create(const Binding *bindings, int count, int players);
void controls_destroy(Controls *controls);
