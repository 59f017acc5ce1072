// How scripts have set a scene's tiles moving.
#pragma once

#include "base/common.h"

typedef struct Scene Scene;

typedef struct TileAnimations {
    int unused;
} TileAnimations;

// After the cameras, in each step.
void tile_animations_step(Scene *scene);
uint64_t tile_animations_hash(const Scene *scene, uint64_t hash);
void tile_animations_free(Scene *scene);
