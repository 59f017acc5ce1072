// Starts and stops SDL's subsystems one at a time. SDL does not guard that itself, and audio starts on its own thread.
#pragma once

#include "base/common.h"

// `flags` are SDL_INIT_*. On failure SDL_GetError says why.
bool subsystem_start(uint32_t flags);
void subsystem_stop(uint32_t flags);
// Whether a start would have to wait for another thread's.
bool subsystem_busy(void);

// The system's drivers, D-Bus and Mesa among them, never free some of what they allocate as they load. LeakSanitizer
// overlooks what this thread allocates between a call with true and one with false.
void subsystem_excuse_leaks(bool excuse);
