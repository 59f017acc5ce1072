// The bullets' part of a step. The kernels move them all and flag the few that need a closer look.
#pragma once

#include "sim/bullets.h"

typedef struct Flagged {
    BulletBlock *block;
    uint32_t batch;
} Flagged;

typedef LIST(Flagged) FlaggedList;

// Appends the blocks that have `near`, `spent` or late bullets, in batch and firing order.
void flight_step(Scene *scene, FlaggedList *flagged);
// Removes the spent ones, which were kept so that their last step could still hit.
void flight_finish(Scene *scene, const FlaggedList *flagged);
// What a bullet covered in this step: where that ended, and how it came there.
Point flight_path(Bullet bullet, Point *motion);
