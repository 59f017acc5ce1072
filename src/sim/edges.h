// What the edges of the view do to actors: push them along, and tell them when they have fallen off.
#pragma once

#include "sim/actors.h"

// An actor's `sighting`, which is kept up only while it is controlled or has on_fall_off.
typedef enum Sighting {
    SIGHTING_NEVER,  // it has been neither in view nor on the map, and may be on its way in
    SIGHTING_ON_MAP, // out of view, where only the map's edge counts
    SIGHTING_IN_VIEW,
    SIGHTING_FALLEN, // and not back in view since
} Sighting;

// A bit beside it, once a player has controlled the actor.
enum { SIGHTING_HERO = 0x80 };

// After a player's camera has scrolled by `moved`. Returns one of the actors that it keeps, or NULL.
const Actor *edges_keep_in_view(Scene *scene, int player, Point moved);
// After the cameras have moved. Queues on_fall_off.
void edges_find_falls(Scene *scene);
