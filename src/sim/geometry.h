// Boxes, and the one test that says whether two moving hit shapes meet.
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

double point_length(Point point);

// A parallelogram grown by a radius. With no arms it is a circle, with one a capsule, and with two and no radius a box.
typedef struct Figure {
    Point center;
    Point arms[2]; // from the centre to the middle of a side
    double radius;
} Figure;

// Round the origin, clockwise.
void figure_turn(Figure *figure, double degrees);
// The farthest that the figure extends from the origin.
double figure_reach(const Figure *figure);
// Whether `a`, having just come in a straight line by `motion`, overlapped `b` anywhere on the way. Touching at the
// rim is no overlap.
bool figures_meet(const Figure *a, Point motion, const Figure *b);
// For figures that meet, how far along the way they first did, from 0 to 1.
double figures_meeting_time(const Figure *a, Point motion, const Figure *b);
