// Names for everything that can be pressed, as games write them: "z", "space", "left_shift", "mouse_left", "pad_a",
// "pad_left_stick_up". A key is named for its place on a US keyboard, so "w a s d" is a cross on every layout.
#pragma once

#include "base/error.h"

// Keyboard keys are numbered by their USB usage ids. Mouse buttons, then gamepad buttons and half-axes, follow.
enum { KEY_NONE = 0, KEY_FIRST_MOUSE = 256, KEY_FIRST_PAD = 272, KEY_COUNT = 320 };

enum { KEY_MOUSE_LEFT = KEY_FIRST_MOUSE, KEY_MOUSE_MIDDLE, KEY_MOUSE_RIGHT, KEY_MOUSE_BACK, KEY_MOUSE_FORWARD };
// Each stick has four keys: left, right, up and down.
enum { KEY_LEFT_STICK = KEY_FIRST_PAD + 32, KEY_RIGHT_STICK = KEY_LEFT_STICK + 4 };
enum { KEY_LEFT_TRIGGER = KEY_RIGHT_STICK + 4, KEY_RIGHT_TRIGGER };

// KEY_NONE for an unknown name, with a message that suggests the nearest.
int key_find(const char *name, Error *error);
// NULL for a number that has no name.
const char *key_name(int key);
