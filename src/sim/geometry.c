// Two figures meet when the gap between their centres lies within both radii of the polygon that all their arms and
// the motion span together. That one rule covers every pair of circles, capsules and boxes, at any speed.
#include "sim/geometry.h"

#include "base/maths.h"

Figure figure_between(Point from, Point to) {
    Point arm = {(to.x - from.x) / 2, (to.y - from.y) / 2};
    return (Figure){.center = point_along(from, arm, 1), .arms[0] = arm};
}

void figure_turn(Figure *figure, double degrees) {
    if (degrees == 0) return;
    Vec2 axis = maths_direction(degrees);
    Point *parts[] = {&figure->center, &figure->arms[0], &figure->arms[1]};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        *parts[i] = (Point){parts[i]->x * axis.x - parts[i]->y * axis.y, parts[i]->x * axis.y + parts[i]->y * axis.x};
}

double figure_reach(const Figure *figure) {
    const Point *arms = figure->arms;
    double corner = MAX(point_length(point_along(arms[0], arms[1], 1)), point_length(point_minus(arms[0], arms[1])));
    return point_length(figure->center) + corner + figure->radius;
}

// To the segment from -arm * stretch to arm * stretch.
static double squared_distance(Point point, Point arm, double stretch) {
    double along = point_dot(point, arm) / point_dot(arm, arm);
    Point rest = point_along(point, arm, -CLAMP(along, -stretch, stretch));
    return point_dot(rest, rest);
}

bool figures_meet(const Figure *a, Point motion, const Figure *b) {
    const Point all[] = {a->arms[0], a->arms[1], b->arms[0], b->arms[1], {motion.x / 2, motion.y / 2}};
    Point arms[COUNT_OF(all)];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (point_dot(all[i], all[i]) > 0) arms[count++] = all[i];

    Point gap = point_minus(point_along(a->center, motion, -0.5), b->center);
    double radius = a->radius + b->radius;
    if (count == 0) return point_dot(gap, gap) < radius * radius;

    bool inside = true;
    for (int i = 0; i < count; i++) {
        // The polygon has two sides parallel to each arm. Find the one that faces the gap.
        Point side = {0, 0};
        double facing = point_cross(arms[i], gap), thickness = 0, length = 0, parallel = 0;
        for (int j = 0; j < count; j++) {
            double across = point_cross(arms[i], arms[j]), along = fabs(point_dot(arms[i], arms[j]));
            // Rounding alone must not put arms in an order: three of them could contradict one another.
            if (fabs(across) < 1e-12 * along) across = 0;
            thickness += fabs(across);
            length += along;
            if (across == 0)
                parallel += along;
            else
                side = point_along(side, arms[j], (across > 0) == (facing > 0) ? 1 : -1);
        }
        double stretch = parallel / point_dot(arms[i], arms[i]);
        if (squared_distance(point_minus(gap, side), arms[i], stretch) < radius * radius) return true;
        inside = inside && fabs(facing) < thickness && fabs(point_dot(arms[i], gap)) < length;
    }
    return inside;
}

double figures_meeting_time(const Figure *a, Point motion, const Figure *b) {
    double apart = 0, met = 1;
    for (int halvings = 0; halvings < 20; halvings++) {
        double time = (apart + met) / 2;
        Figure then = *a;
        then.center = point_along(a->center, motion, time - 1);
        *(figures_meet(&then, (Point){motion.x * time, motion.y * time}, b) ? &met : &apart) = time;
    }
    return apart;
}
