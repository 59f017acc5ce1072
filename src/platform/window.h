// The game's window. It shows frames of any size, scaled with black bars, and collects input.
#pragma once

#include "content/image.h"
#include "platform/controls.h"
#include "platform/viewport.h"

typedef struct WindowDef {
    const char *title;
    int width, height; // the game's; the window opens at a whole multiple that suits the display
    Scaling scaling;
    bool fullscreen;
    bool cpu_only; // present without the GPU, and without loading its drivers
    bool any_gpu;  // present through the GPU's driver even where that is only emulated in software
} WindowDef;

typedef struct Window Window;

// NULL when there is no display. It shows with its first frame.
Window *window_open(WindowDef def, Error *error);
void window_close(Window *window);
// Alt+Enter and F11 also switch fullscreen, and the journal gets that in place of those presses.
void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_scaling(Window *window, Scaling scaling);
// The system's. Saying the same again costs nothing.
void window_show_pointer(bool shown);
// Sizes the window to that multiple of the frame, or the largest that fits the display. 0 is the size it opens at.
void window_set_scale(Window *window, int scale);

// Appends all input since the last call, in order; gamepads join once a frame has been shown.
// False once the player has asked to close the window.
bool window_poll(Window *window, Controls *controls, Journal *journal);
// The frame's size may differ from the last one's. Waits for the display's refresh where it can.
void window_present(Window *window, const Image *frame);
// Of the display that the window is on now; 60 when unknown.
double window_refresh_rate(const Window *window);
