#include "sim/posters.h"

void posters_step(Scene *scene) {
    (void)scene;
}

uint64_t posters_hash(const Scene *scene, uint64_t hash) {
    (void)scene, (void)hash;
    return hash;
}

void posters_free(Scene *scene) {
    (void)scene;
}
