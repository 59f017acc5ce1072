// Bullets into a frame.
#pragma once

#include "draw/frame.h"

void bullets_gather(Frame *frame);
