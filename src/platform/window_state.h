// What window.c, which shows frames, shares with window_events.c, which reads input.
#pragma once

#include "platform/gamepads.h"
#include "platform/present_gpu.h"
#include "platform/window.h"

typedef struct Pointer {
    bool seen, reported;
    SDL_Point in_window; // in the desktop's points, which a high-DPI display makes larger than pixels
    SDL_Point in_game;   // as last reported
} Pointer;

struct Window {
    SDL_Window *handle;
    GpuPresenter gpu; // without a renderer, frames go to the window's surface
    Scaling scaling;
    bool presented, closing;
    // Of the last frame, the window's pixels at the time, and the one in the other.
    Extent frame, output;
    Viewport view;
    Pointer pointer;
    Gamepads gamepads;
    int32_t legends[SDL_SCANCODE_NONUSBACKSLASH + 1]; // as the journal has been told
};
