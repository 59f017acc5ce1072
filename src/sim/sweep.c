#include "sim/sweep.h"

#include <math.h>

// A swing is followed as a chain of straight moves, between which a shape turns by little enough to be made up for.
static const double LONGEST_ARC = 1; // pixels
enum { MOST_PARTS = 256 };

Sweep sweep_of(const Actor *actor, const Shape *shape) {
    return (Sweep){actor_figure(actor, shape), point_minus(actor->at, actor->swept_from), actor->at,
                   actor->look.rotation - actor->swept_rotation};
}

// How far its farthest point swings.
static double arc_of(const Sweep *sweep) {
    if (sweep->swing == 0) return 0;
    Figure core = sweep->figure;
    core.center = point_minus(core.center, sweep->pivot);
    return (figure_reach(&core) - core.radius) * fabs(sweep->swing) * (M_PI / 180);
}

// At the end of one part of the step, turned as in its middle, and grown by what it swings to either side of that.
static Figure in_part(const Sweep *sweep, int part, int parts, double arc) {
    Figure figure = sweep->figure;
    figure.center = point_minus(figure.center, sweep->pivot);
    figure_turn(&figure, sweep->swing * ((part + 0.5) / parts - 1));
    figure.center = point_along(point_along(figure.center, sweep->pivot, 1), sweep->motion, (part + 1.0) / parts - 1);
    figure.radius += MIN(arc / parts, LONGEST_ARC) / 2;
    return figure;
}

bool sweeps_meet(const Sweep *a, const Sweep *b, double *time) {
    double a_arc = arc_of(a), b_arc = arc_of(b), wanted = ceil(MAX(a_arc, b_arc) / LONGEST_ARC);
    int parts = (int)CLAMP(wanted, 1, MOST_PARTS);
    Point motion = point_along((Point){0, 0}, point_minus(a->motion, b->motion), 1.0 / parts);
    for (int part = 0; part < parts; part++) {
        Figure first = wanted > 0 ? in_part(a, part, parts, a_arc) : a->figure;
        Figure second = wanted > 0 ? in_part(b, part, parts, b_arc) : b->figure;
        if (!figures_meet(&first, motion, &second)) continue;
        if (time) *time = (part + figures_meeting_time(&first, motion, &second)) / parts;
        return true;
    }
    return false;
}
