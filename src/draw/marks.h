// What scripts drew in the last tick, into a frame.
#pragma once

#include "draw/frame.h"

void marks_gather(Frame *frame);
// A MARK_SPRITE that stands for a poster in this frame. It is copied.
void marks_add_poster(Frame *frame, const Mark *mark, uint64_t order);
