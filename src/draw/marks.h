// What scripts drew in the last tick, into a frame.
#pragma once

#include "draw/frame.h"

void marks_gather(Frame *frame);
