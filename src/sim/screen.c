#include "sim/screen.h"

void screen_init(Screen *screen) {
    (void)screen;
}

void screen_step(Scene *scene) {
    (void)scene;
}

uint64_t screen_hash(const Screen *screen, uint64_t hash) {
    (void)screen, (void)hash;
    return hash;
}
