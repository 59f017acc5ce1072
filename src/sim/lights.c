#include "sim/lights.h"

void lights_step(Scene *scene) {
    (void)scene;
}

uint64_t lights_hash(const Scene *scene, uint64_t hash) {
    (void)scene, (void)hash;
    return hash;
}

void lights_free(Scene *scene) {
    (void)scene;
}
