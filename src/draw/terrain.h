// A map whose heights are drawn, into a frame: each cell is a block that stands among the actors.
#pragma once

#include "draw/frame.h"

void terrain_gather(Frame *frame);
// The row of cells after which an entry that stands is drawn, but for those in it that are higher.
double terrain_row(const Map *map, double foot);
