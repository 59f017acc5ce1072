// Actors on a bridge and under it: they share a cell, and only their layers tell them apart.
#pragma once

#include "sim/actors.h"

// Whether a tile in the cell of either lies between their layers. One with no look, such as an area, is on every layer.
bool bridge_parts(const Scene *scene, const Actor *a, const Actor *b);
