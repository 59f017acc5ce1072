// Watchers' vision on the ground, pixel by pixel as sim/vision.h has it.
#pragma once

#include "draw/frame.h"

#define COLOR_WARY 0xffffc83cU
#define COLOR_SURE 0xffff4838U

// The actor of a watcher that may be drawn, or NULL: it is awake, visible, and not under the fog.
const Actor *vision_shown_actor(const Frame *frame, const Watcher *watcher);
void vision_gather(Frame *frame);
// gauges.c: the sign over a watcher that has noticed something, and the ripple of each noise.
void gauges_gather(Frame *frame);
