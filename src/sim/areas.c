#include "sim/areas.h"

#include <math.h>

static double turn_at(Point before, Point corner, Point after) {
    return point_cross(point_minus(corner, before), point_minus(after, corner));
}

static Figure parallelogram(Point corner, Point first, Point second) {
    Point a = point_along((Point){0, 0}, point_minus(first, corner), 0.5);
    Point b = point_along((Point){0, 0}, point_minus(second, corner), 0.5);
    return (Figure){point_along(point_along(corner, a, 1), b, 1), {a, b}, 0};
}

static Point halfway(Point a, Point b) {
    return point_along(a, point_minus(b, a), 0.5);
}

// Ellipses, capsules and slanted rectangles: convex, with every side opposite its twin. Returns 0 for anything else.
static int cover_symmetric(const Point *points, int count, double winding, Figure *figures) {
    int half = count / 2;
    Point center = halfway(points[0], points[half]);
    double radius = point_length(point_minus(points[0], center));
    bool round = count >= 12;
    for (int i = 0; i < half; i++) {
        if (count % 2 || point_length(point_minus(halfway(points[i], points[i + half]), center)) > 1e-6) return 0;
        if (turn_at(points[i], points[i + 1], points[(i + 2) % count]) * winding < 0) return 0;
        round = round && fabs(point_length(point_minus(points[i], center)) - radius) < 1e-6 &&
                point_length(point_minus(points[i], points[i + 1])) < 0.6 * radius;
        figures[i] = parallelogram(points[i], points[i + 1], points[(i + half + 1) % count]);
    }
    if (round) figures[0] = (Figure){center, .radius = radius};
    return round || count == 4 ? 1 : half;
}

static bool is_ear(const Point *points, int count, int tip, double winding) {
    Point a = points[(tip + count - 1) % count], b = points[tip], c = points[(tip + 1) % count];
    if (turn_at(a, b, c) * winding < 0) return false;
    for (int i = 2; i < count - 1; i++) {
        Point other = points[(tip + i) % count];
        if (turn_at(a, b, other) * winding > 0 && turn_at(b, c, other) * winding > 0 &&
            turn_at(c, a, other) * winding >= 0)
            return false;
    }
    return true;
}

// Cuts off one triangle after another. Each is the union of the three parallelograms at its corners.
static int cover_polygon(Point *points, int count, double winding, Figure *figures) {
    int made = 0;
    for (int tip = 0, misses = 0; count > 2; tip %= count) {
        // One that crosses itself may have no ear left.
        if (misses++ < count && !is_ear(points, count, tip, winding)) {
            tip++;
            continue;
        }
        Point corners[] = {points[(tip + count - 1) % count], points[tip], points[(tip + 1) % count]};
        for (int i = 0; i < 3 && turn_at(corners[0], corners[1], corners[2]) != 0; i++)
            figures[made++] = parallelogram(corners[i], halfway(corners[i], corners[(i + 1) % 3]),
                                            halfway(corners[i], corners[(i + 2) % 3]));
        count--;
        for (int i = tip; i < count; i++) points[i] = points[i + 1];
        misses = 0;
    }
    return made;
}

int areas_of_outline(Outline outline, Figure *figures) {
    Point points[AREA_MOST_POINTS];
    int count = MIN(outline.count, AREA_MOST_POINTS);
    if (count < 2) return 0;
    for (int i = 0; i < count; i++) points[i] = outline.points[(int64_t)i * (outline.count - 1) / (count - 1)];
    if (!outline.closed || count == 2) {
        for (int i = 1; i < count; i++) figures[i - 1] = figure_between(points[i - 1], points[i]);
        return count - 1;
    }
    double winding = 0;
    for (int i = 2; i < count; i++) winding += turn_at(points[0], points[i - 1], points[i]);
    winding = winding < 0 ? -1 : 1;
    int made = cover_symmetric(points, count, winding, figures);
    return made ? made : cover_polygon(points, count, winding, figures);
}
