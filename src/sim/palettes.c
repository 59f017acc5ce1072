#include "sim/palettes.h"

void palettes_step(Scene *scene) {
    (void)scene;
}

uint64_t palettes_hash(const Scene *scene, uint64_t hash) {
    (void)scene, (void)hash;
    return hash;
}

void palettes_free(Scene *scene) {
    (void)scene;
}
