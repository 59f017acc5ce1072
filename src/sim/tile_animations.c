#include "sim/tile_animations.h"

void tile_animations_step(Scene *scene) {
    (void)scene;
}

uint64_t tile_animations_hash(const Scene *scene, uint64_t hash) {
    (void)scene, (void)hash;
    return hash;
}

void tile_animations_free(Scene *scene) {
    (void)scene;
}
