// Opens gamepads as they are plugged in, and reports them to the controls.
#pragma once

#include "platform/controls.h"

#include <SDL.h>

typedef struct Gamepad {
    SDL_GameController *device; // NULL for a free place
    SDL_JoystickID id;
    float sticks[2][2];
    bool moved;
} Gamepad;

// Zeroed is ready, and hears of no gamepad until it is started.
typedef struct Gamepads {
    Gamepad pads[MAX_GAMEPADS];
    bool tried, started;
} Gamepads;

// Looks for gamepads, which can be slow. Call it before each poll: it acts once, when it need not wait for its turn.
void gamepads_start(Gamepads *gamepads);
void gamepads_stop(Gamepads *gamepads);
// Ignores events that are not about gamepads.
void gamepads_handle(Gamepads *gamepads, const SDL_Event *event, Controls *controls, Journal *journal);
// Ends a poll. Sticks are reported only here, as they send many events a tick, one axis at a time.
void gamepads_flush(Gamepads *gamepads, Controls *controls, Journal *journal);
// Forgets where the sticks were.
void gamepads_centre(Gamepads *gamepads);
