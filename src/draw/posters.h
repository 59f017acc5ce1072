// Pictures and arrows into a frame.
#pragma once

#include "draw/frame.h"

void posters_gather(Frame *frame);
