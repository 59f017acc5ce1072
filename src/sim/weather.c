#include "sim/weather.h"

void weather_step(Scene *scene) {
    (void)scene;
}

uint64_t weather_hash(const Scene *scene, uint64_t hash) {
    (void)scene, (void)hash;
    return hash;
}

void weather_free(Scene *scene) {
    (void)scene;
}
