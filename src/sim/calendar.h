// The game's clock: days and hours. It is the world's.
#pragma once

#include "base/common.h"

typedef struct Scene Scene;

typedef struct Calendar {
    int unused;
} Calendar;

void calendar_init(Calendar *calendar);
// In each step of the running scene.
void calendar_step(Scene *scene);
uint64_t calendar_hash(const Calendar *calendar, uint64_t hash);
