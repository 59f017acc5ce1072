// How much of each pixel lies inside some polygons, with smooth edges. Each edge notes how the coverage changes across
// it, so the running sum along a row is the coverage. Polygons that overlap add up, and ones that meet leave no seam.
#pragma once

#include "base/list.h"
#include "base/plane.h"

enum { COVERAGE_FULL = 256 };

// Zeroed is ready for coverage_begin.
typedef struct Coverage {
    int width, height;
    LIST(int32_t) changes;
} Coverage;

void coverage_begin(Coverage *coverage, int width, int height);
// One edge of a polygon that runs clockwise, and counts `weight` times. It may be up to a million pixels outside.
void coverage_add(Coverage *coverage, Point from, Point to, int weight);
void coverage_free(Coverage *coverage);

static inline int32_t *coverage_row(const Coverage *coverage, int y) {
    return coverage->changes.items + (size_t)y * (size_t)(coverage->width + 1);
}
