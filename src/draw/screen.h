// The screen's tint, flash and fade into a frame.
#pragma once

#include "draw/frame.h"

// For each scene that is drawn.
void screen_gather(Frame *frame);
