// The camera's part in a frame.
#pragma once

#include "draw/frame.h"

// Sets `origin`, `center`, `width`, `height` and `zoom`.
void lens_aim(Frame *frame);
// Takes items that were painted in the world's pixels to the screen's, once all of the scene is painted.
void lens_apply(Frame *frame, uint32_t first, uint32_t end);
