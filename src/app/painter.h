// A timeline's present moment as pixels: its world, or the fault that stopped it.
#pragma once

#include "app/timeline.h"
#include "draw/cpu/compositor.h"
#include "draw/view.h"

// Zeroed is ready.
typedef struct Painter {
    View *view;
    Compositor *compositor;
    DrawList report;
} Painter;

// The frame lasts until the next call.
const Image *painter_draw(Painter *painter, const Timeline *timeline, double lag);
void painter_free(Painter *painter);
