// Weather into a frame. Each drop is a function of the tick and of its place in the world, so none is kept.
#pragma once

#include "draw/frame.h"

void weather_gather(Frame *frame);
// The ambient light under the scene's clouds and lightning.
Ambience weather_ambience(const Frame *frame, Ambience ambience);
