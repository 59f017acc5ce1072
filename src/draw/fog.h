// The fog of war: one image laid over the map, its actors and its darkness. Those who draw actors, bullets and lights
// leave out what it hides.
#pragma once

#include "draw/frame.h"
#include "sim/fog.h"

enum { LAYER_FOG = 160 };

void fog_gather(Frame *frame);
// Of a block's bullets, a bit for each that shows.
const uint64_t *fog_shown_bullets(Frame *frame, const BulletBlock *block);
