// Finding actors by place, team, kind and hit layer.
#pragma once

#include "sim/actors.h"

typedef struct Filter {
    int team, kind;  // -1 for any
    uint64_t layers; // UINT64_MAX for any, even none
    Handle except;
} Filter;

uint32_t search_count(const Scene *scene, Filter filter);
// These append, oldest first.
void search_all(Scene *scene, Filter filter, HandleList *found);
// Those whose shapes, or centre if they have none, overlap the circle.
void search_near(Scene *scene, Point center, double radius, Filter filter, HandleList *found);
// By centre, and the oldest of equals. 0 when there is none.
Handle search_nearest(Scene *scene, Point center, Filter filter);
