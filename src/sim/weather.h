// A scene's weather.
#pragma once

#include "base/common.h"

typedef struct Scene Scene;

typedef struct Weather {
    int unused;
} Weather;

// After the cameras, in each step.
void weather_step(Scene *scene);
uint64_t weather_hash(const Scene *scene, uint64_t hash);
void weather_free(Scene *scene);
