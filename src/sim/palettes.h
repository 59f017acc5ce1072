// A scene's palette swaps and cycles.
#pragma once

#include "base/common.h"

typedef struct Scene Scene;

typedef struct Palettes {
    int unused;
} Palettes;

// After the cameras, in each step.
void palettes_step(Scene *scene);
uint64_t palettes_hash(const Scene *scene, uint64_t hash);
void palettes_free(Scene *scene);
