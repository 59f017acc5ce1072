// Solid actors, as paths find them.
#pragma once

#include "sim/actors.h"
#include "sim/paths.h"

// Appends, in ordinary memory, the map's cells near `area` that solid actors hold. Those on the move are `passable`.
void obstacles_find(Scene *scene, Box area, const Handle except[2], Obstacles *found);
// Whether it is walking, or trying to.
bool obstacle_is_moving(const Actor *actor);
