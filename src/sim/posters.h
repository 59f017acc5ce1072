// The pictures and arrows that stay until a script removes them.
#pragma once

#include "base/common.h"

typedef struct Scene Scene;

typedef struct Posters {
    int unused;
} Posters;

// At the end of each tick, paused or not.
void posters_step(Scene *scene);
uint64_t posters_hash(const Scene *scene, uint64_t hash);
void posters_free(Scene *scene);
