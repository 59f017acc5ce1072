// A sprite cut in nine, and drawn as a box of any size.
#pragma once

#include "draw/frame.h"

// `bytes` are the mark's.
void window_paint_mark(Frame *frame, const Mark *mark, const char *bytes, Point at);
