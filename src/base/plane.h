// Points and boxes, in pixels with y down.
#pragma once

#include "base/common.h"

// Positions, speeds and sizes stay within this, so that all arithmetic on them is finite, even in floats.
#define WORLD_EXTENT 1e9

typedef struct Point {
    double x, y;
} Point;

typedef struct Box {
    double left, top, right, bottom;
} Box;

static inline Box box_around(Point center, double half_width, double half_height) {
    return (Box){center.x - half_width, center.y - half_height, center.x + half_width, center.y + half_height};
}

static inline Box box_union(Box a, Box b) {
    return (Box){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)};
}

static inline bool box_overlaps(Box a, Box b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline Point box_center(Box box) {
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_along(Point from, Point step, double times) {
    return (Point){from.x + step.x * times, from.y + step.y * times};
}

static inline Box box_at(Box box, Point at) {
    return (Box){box.left + at.x, box.top + at.y, box.right + at.x, box.bottom + at.y};
}

static inline Box box_grown(Box box, double margin) {
    return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}
