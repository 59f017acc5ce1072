// Weather into a frame.
#pragma once

#include "draw/frame.h"

void weather_gather(Frame *frame);
