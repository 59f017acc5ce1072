// The journal: everything that enters a world from outside, as the events that arrive before each tick.
// Devices are turned into actions before this point, so a replay does not depend on anyone's bindings.
#pragma once

#include "base/list.h"

enum { MAX_PLAYERS = 4, MAX_ACTIONS = 64, ACTION_FULL = 255 };

typedef enum EventKind {
    EVENT_ACTION,     // `player`'s action number `code` is now pushed by `x`, from 0 to ACTION_FULL
    EVENT_KEY,        // the key or mouse button `code` (base/keys.h) is now down if `x` is 1, up if 0
    EVENT_POINTER,    // the pointer is now at `x`, `y` in the game's pixels, perhaps outside the picture
    EVENT_WHEEL,      // the wheel turned by `y` notches, away from the player being positive
    EVENT_TEXT,       // the character `x` was typed
    EVENT_PAD,        // `player` now has a gamepad if `x` is 1, none if 0
    EVENT_BUTTON,     // the key `code` of `player`'s gamepad went down
    EVENT_LEGEND,     // the key `code` bears the character `x` in the keyboard's layout, or 0 if as on a US one
    EVENT_FULLSCREEN, // the player switched fullscreen on if `x` is 1, off if 0
    // From the saved files (content/save_file.h).
    EVENT_STORED, // the file `name`, "profile" or "settings", holds the state `text`
    EVENT_SLOT,   // the slot `name`, or its backup if `code` is 1, is in the condition `x`: `text` is its head or its
                  // fault
    EVENT_ANSWER, // letter number `y` was carried out if `x` is 1, giving `text`; otherwise `text` says why not
} EventKind;

typedef enum SlotCondition { SLOT_EMPTY, SLOT_SOUND, SLOT_DAMAGED } SlotCondition;

typedef struct Event {
    uint8_t kind;   // EventKind
    uint8_t player; // from 0
    uint16_t code;
    int32_t x, y;
    const char *name, *text; // which last for the tick
} Event;

// One tick's events, in the order in which they happened. It lives outside the world.
typedef LIST(Event) Journal;

// `key` (base/keys.h) pushes `action` for `player`. A gamepad's key means that player's own gamepad. Gamepads go to
// the lowest player without one, up to `players`; in a game for one player every gamepad is theirs.
typedef struct Binding {
    uint8_t player, action;
    uint16_t key;
} Binding;
