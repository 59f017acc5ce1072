#include "draw/coverage.h"

#include <math.h>
#include <string.h>

void coverage_begin(Coverage *coverage, int width, int height) {
    uint32_t count = (uint32_t)((width + 1) * height);
    coverage->width = width;
    coverage->height = height;
    LIST_RESERVE(NULL, coverage->changes, count);
    memset(coverage->changes.items, 0, count * sizeof(int32_t));
}

void coverage_free(Coverage *coverage) {
    LIST_FREE(NULL, coverage->changes);
}

// The integral of a step that rises from 0 to 1 across one pixel.
static double ramp_area(double x) {
    return x <= 0 ? 0 : x < 1 ? x * x / 2 : x - 0.5;
}

// The part of an edge that crosses one row, between `left` and `right`.
static inline void add_to_row(int32_t *row, int width, double left, double right, int32_t amount) {
    if (left >= width) return;
    if (right <= 0) {
        row[0] += amount;
        return;
    }
    int x = (int)MAX(0, left), last = (int)MIN(right, width - 1);
    int32_t given = 0;
    if (left >= x && right <= x + 1) {
        given = (int32_t)(amount * (x + 1 - (left + right) / 2));
        row[x++] += given;
    } else {
        for (double each = amount / (right - left); x <= last; x++) {
            int32_t so_far = (int32_t)(each * (ramp_area(x + 1 - left) - ramp_area(x + 1 - right)));
            row[x] += so_far - given;
            given = so_far;
        }
    }
    row[x] += amount - given;
}

void coverage_add(Coverage *coverage, Point from, Point to, int weight) {
    if (from.x >= coverage->width && to.x >= coverage->width) return;
    Point upper = from.y < to.y ? from : to, lower = from.y < to.y ? to : from;
    // Heights are whole parts of a pixel, so that the edges of a polygon cancel exactly.
    int top = (int)floor(upper.y * COVERAGE_FULL), bottom = (int)floor(lower.y * COVERAGE_FULL);
    int y = MAX(top, 0), end = MIN(bottom, coverage->height * COVERAGE_FULL);
    if (y >= end) return;
    if (from.y < to.y) weight = -weight;
    double slope = (lower.x - upper.x) / (bottom - top), x = upper.x + (y - top) * slope;
    for (int32_t *row = coverage_row(coverage, y / COVERAGE_FULL); y < end; row += coverage->width + 1) {
        int next = MIN((y | (COVERAGE_FULL - 1)) + 1, end);
        double next_x = upper.x + (next - top) * slope;
        add_to_row(row, coverage->width, MIN(x, next_x), MAX(x, next_x), (next - y) * weight);
        x = next_x;
        y = next;
    }
}
