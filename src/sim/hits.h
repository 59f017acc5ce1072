// Bullets striking actors: finding the hits of a step, then playing them out once handlers have had their say.
#pragma once

#include "sim/actors.h"
#include "sim/flight.h"

enum { MAX_HITS = 4000000 };

typedef struct Hit {
    Bullet bullet;
    Handle target;
    Point at;    // where the bullet was as they met
    double time; // in the step, from 0 to 1
    double damage;
    uint8_t layer;
} Hit;

typedef LIST(Hit) HitList;

// An actor without a team is struck only if that could matter to it, so that pickups and doors stop no bullets.
bool hits_can_strike(const Scene *scene, uint8_t team, const Actor *actor);
// Appends by bullet, and for each in the order in which it met its targets.
void hits_find(Scene *scene, const FlaggedList *flagged, HitList *hits);
void hits_play(Scene *scene, const HitList *hits);
