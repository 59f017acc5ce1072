// Turns the keyboard, the mouse and gamepads into journal events.
#pragma once

#include "base/journal.h"

enum { MAX_GAMEPADS = 8 };

typedef struct Controls Controls;

// Copies the bindings.
Controls *controls_create(const Binding *bindings, int count, int players);
void controls_destroy(Controls *controls);
// Whatever is down now does nothing more until it has been let go.
void controls_rebind(Controls *controls, const Binding *bindings, int count);

// The window reports its devices through the rest. Each call appends the events for whatever it changes, so reporting
// the same thing twice adds nothing.

// A key of the keyboard or a button of the mouse.
void controls_key(Controls *controls, int key, bool down, Journal *journal);
// `pad` is below MAX_GAMEPADS. One that finds no free player waits, and takes the first to come free.
void controls_pad_plugged(Controls *controls, int pad, bool plugged, Journal *journal);
// A button or a trigger, pushed from 0 to 1.
void controls_pad_key(Controls *controls, int pad, int key, float push, Journal *journal);
// `stick` is KEY_LEFT_STICK or KEY_RIGHT_STICK; `x` and `y` run from -1 to 1, with y down.
void controls_pad_stick(Controls *controls, int pad, int stick, float x, float y, Journal *journal);
void controls_release_all(Controls *controls, Journal *journal);
