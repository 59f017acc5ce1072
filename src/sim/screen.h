// Tint, flash, fade and shake. They are the world's.
#pragma once

#include "base/common.h"

typedef struct Scene Scene;

typedef struct Screen {
    int unused;
} Screen;

void screen_init(Screen *screen);
// At the end of each tick of the running scene, paused or not.
void screen_step(Scene *scene);
uint64_t screen_hash(const Screen *screen, uint64_t hash);
