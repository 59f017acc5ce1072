// Actors touching actors: finds who overlaps whom, for those that listen, and turns changes into events.
#pragma once

#include "base/handle.h"
#include "base/list.h"

typedef struct Scene Scene;

enum { MAX_TOUCHES = 4000000 };

// One for each pair of hit layers, however many shapes are on them.
typedef struct Touch {
    Handle actor, other;
    uint8_t own_layer, other_layer;
    uint8_t event; // LISTENS_ENTER, LISTENS_STAY or LISTENS_LEAVE
} Touch;

typedef LIST(Touch) TouchList;

// Appends this step's events, by listener and then by the other actor, oldest first. Every actor's sweep ends here.
void touches_find(Scene *scene, TouchList *events);
uint64_t touches_hash(const TouchList *touches, uint64_t hash);
