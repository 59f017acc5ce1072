// The one test that says whether two moving hit shapes meet.
#pragma once

#include "base/plane.h"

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
