// What the bindings of the camera, the screen and pictures share.
#pragma once

#include "script/actor.h"

// A list of option names that starts with these can be given to view_read_timing.
#define TIMING_OPTIONS "over", "ease"
enum { TIMING_OVER, TIMING_EASE, TIMING_COUNT };

// It starts at `now`, and takes `over` ticks along the curve named `ease` unless the options say otherwise.
Transition view_read_timing(const Options *options, double now, double over, const char *ease);

// Whether something that a script may wait for is over.
typedef bool Finished(const Scene *scene, int which, double mark);
// Pushes a sequence that lasts until it is, and returns 1.
int view_return_wait(lua_State *L, Finished *finished, int which, double mark);

// An actor of the running scene, or NULL for any other value, or one that is gone.
const Actor *view_test_actor(lua_State *L, int index);

// False for any other value than a picture's handle.
bool picture_is_gone(lua_State *L, int index);

void api_camera_open(lua_State *L);
void api_screen_open(lua_State *L);
