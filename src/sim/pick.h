// Which actors are shown at a point of the screen.
#pragma once

#include "sim/actors.h"

typedef struct Pick {
    const Actor *actor;
    bool on_pixel; // and not only inside its frame
} Pick;

typedef LIST(Pick) PickList;

// Adds the visible actors whose frame holds the point, or for a bare object of the map, whose rectangle does. Those
// with a pixel there come first, then the rest, each from front to back.
void pick_actors(const Scene *scene, int player, Point on_screen, PickList *picks);
// Its frame on the screen, before any rotation.
Box pick_screen_box(const Scene *scene, int player, const Actor *actor);
