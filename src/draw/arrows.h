// An arrow to a goal into a frame: at the screen's edge while the goal is out of view.
#pragma once

#include "draw/frame.h"

// `look` and `at` are the poster's at this moment.
void arrows_gather(Frame *frame, const Poster *poster, const Look *look, Point at);
