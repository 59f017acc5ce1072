// The one test that says whether two moving hit shapes meet.
#pragma once

#include "base/plane.h"

#include <math.h>

static inline double point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when `b` is clockwise of `a` on the screen.
static inline double point_cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

static inline double point_length(Point point) {
    return sqrt(point_dot(point, point));
}

static inline bool point_is_zero(Point point) {
    return point.x == 0 && point.y == 0;
}

// How far a box reaches from its centre along a unit vector.
static inline double box_extent(Box box, Point way) {
    return (fabs(way.x) * (box.right - box.left) + fabs(way.y) * (box.bottom - box.top)) / 2;
}

// A parallelogram grown by a radius. With no arms it is a circle, with one a capsule, and with two and no radius a box.
typedef struct Figure {
    Point center;
    Point arms[2]; // from the centre to the middle of a side
    double radius;
} Figure;

// A line with no thickness.
Figure figure_between(Point from, Point to);
// Round the origin, clockwise.
void figure_turn(Figure *figure, double degrees);
// The farthest that the figure extends from the origin.
double figure_reach(const Figure *figure);
// Whether `a`, having just come in a straight line by `motion`, overlapped `b` anywhere on the way. Touching at the
// rim is no overlap.
bool figures_meet(const Figure *a, Point motion, const Figure *b);
// For figures that meet, how far along the way they first did, from 0 to 1.
double figures_meeting_time(const Figure *a, Point motion, const Figure *b);
