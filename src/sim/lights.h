// A scene's ambient colour and point lights.
#pragma once

#include "base/common.h"

typedef struct Scene Scene;

typedef struct Lights {
    int unused;
} Lights;

// After the cameras, in each step.
void lights_step(Scene *scene);
uint64_t lights_hash(const Scene *scene, uint64_t hash);
void lights_free(Scene *scene);
