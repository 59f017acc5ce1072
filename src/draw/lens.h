// The camera's part in a frame.
//
// A zoomed frame shows, at the centre of each pixel, whatever the world has at that very point. All tiles are sampled
// on one grid, so none leaves a seam beside another, whatever their shape. That grid is fixed to the world and moves by
// whole pixels of the screen, so nothing shimmers.
#pragma once

#include "draw/frame.h"

#include <math.h>

// Sets `origin`, `center`, `width`, `height` and `zoom`.
void lens_aim(Frame *frame);
// Takes items that were painted in the world's pixels to the screen's, once all of the scene is painted. A clip is in
// the screen's pixels already.
void lens_apply(Frame *frame, uint32_t first, uint32_t end);
// Where a point of the world is drawn, shake and all.
Point lens_to_screen(const Frame *frame, Point in_world);
// Moves the sprites and strips from `first` on.
void lens_nudge(Frame *frame, uint32_t first, Point by);

// The nearest place or distance in the world that is whole on the screen. What moves by such steps keeps its pixels.
static inline Point lens_snap(const Frame *frame, Point point) {
    return (Point){floor(point.x * frame->zoom + 0.5) / frame->zoom, floor(point.y * frame->zoom + 0.5) / frame->zoom};
}
