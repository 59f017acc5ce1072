#include "base/maths.h"
#include "content/tiled.h"

#include <math.h>
#include <string.h>

typedef LIST(Point) Points;

Point tiled_turn(Point point, double degrees) {
    if (degrees == 0) return point;
    double cosine = maths_cos_degrees(degrees), sine = maths_sin_degrees(degrees);
    return (Point){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

// On an isometric map Tiled measures along the two axes of the grid, a cell being `tile_height` each way.
static Point project(const Lattice *lattice, Point point) {
    if (lattice->orientation != ISOMETRIC) return point;
    return (Point){(point.x - point.y) * lattice->tile_width / (2.0 * lattice->tile_height), (point.x + point.y) / 2};
}

static void read_points(const Node *shape, Points *points) {
    const char *text = node_text(shape, "points", "");
    double x = 0;
    for (int i = 0; text[strspn(text, " ")] || i % 2; i++) {
        char *end;
        double value = strtod(text, &end);
        if (end == text || !(value >= -TILED_FAR && value <= TILED_FAR) || (*end == ',') == i % 2) {
            NODE_FAIL(shape, "the %s's points must be pairs of numbers, as in \"0,0 16,8\"", shape->name);
            return;
        }
        if (i % 2) LIST_ADD(NULL, *points) = (Point){x, value};
        x = value;
        text = end + (*end == ',');
    }
}

// A box whose corners are quarters of an ellipse, which stray from the curve by about a quarter of a pixel at most.
static void add_rounded(Points *points, Box box, Point radius) {
    enum { MOST_STEPS = 16 };
    int steps = radius.x > 0 ? (int)CLAMP(ceil(1.1 * sqrt(MAX(radius.x, radius.y))), 2, MOST_STEPS) : 0;
    double left = box.left + radius.x, right = box.right - radius.x;
    double top = box.top + radius.y, bottom = box.bottom - radius.y;
    const Point centers[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    for (int corner = 0; corner < 4; corner++) {
        Point along = point_minus(centers[(corner + 1) % 4], centers[corner]);
        bool has_side = fabs(along.x) + fabs(along.y) > 1e-6 || !steps;
        for (int step = 0; step < steps + has_side; step++) {
            Point out = tiled_turn((Point){-1, 0}, 90 * (corner + (double)step / MAX(steps, 1)));
            LIST_ADD(NULL, *points) =
                (Point){centers[corner].x + out.x * radius.x, centers[corner].y + out.y * radius.y};
        }
    }
}

static void make_clockwise(Point *points, int count) {
    double area = 0;
    for (int i = 0; i < count; i++)
        area += points[i].x * points[(i + 1) % count].y - points[(i + 1) % count].x * points[i].y;
    for (int i = 0; area < 0 && i < count / 2; i++) {
        Point swapped = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = swapped;
    }
}

// Returns whether they close.
static bool trace(const Node *shape, Box box, Points *points) {
    const char *kind = shape ? shape->name : "rectangle";
    Point half = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
    if (strcmp(kind, "polygon") == 0 || strcmp(kind, "polyline") == 0) {
        read_points(shape, points);
        if (points->count < 2) points->count = 0;
        return points->count > 2 && strcmp(kind, "polygon") == 0;
    }
    if (strcmp(kind, "point") == 0 || strcmp(kind, "text") == 0 || (half.x == 0 && half.y == 0)) return false;
    if (half.x == 0 || half.y == 0) {
        LIST_ADD(NULL, *points) = (Point){box.left, box.top};
        LIST_ADD(NULL, *points) = (Point){box.right, box.bottom};
        return false;
    }
    double round = shape ? MIN(half.x, half.y) : 0;
    add_rounded(points, box, strcmp(kind, "ellipse") == 0 ? half : (Point){round, round});
    return true;
}

Figure tiled_figure(Tiled *tiled, const Lattice *lattice, const Node *object, const Node *shape, Point size) {
    Figure figure = {.anchor = project(lattice, (Point){node_number(object, "x", 0, -TILED_FAR, TILED_FAR),
                                                        node_number(object, "y", 0, -TILED_FAR, TILED_FAR)})};
    figure.anchor.x += lattice->origin_x;
    Box box = {MIN(size.x, 0), MIN(size.y, 0), MAX(size.x, 0), MAX(size.y, 0)};
    if (shape && node_is(shape, "text")) figure.box = box;
    Points points = {0};
    bool closed = trace(shape, box, &points);
    if (points.count && tiled_afford(tiled, object, points.count * sizeof(Point))) {
        figure.points = hoard_alloc(tiled->hoard, points.count * sizeof(Point));
        LIST_EACH (traced, points) {
            Point point = figure.points[figure.count++] = project(lattice, *traced);
            figure.box = figure.count > 1 ? box_union(figure.box, box_around(point, 0, 0)) : box_around(point, 0, 0);
        }
        if (closed) make_clockwise(figure.points, figure.count);
        figure.closed = closed;
        figure.is_box = closed && !shape && lattice->orientation != ISOMETRIC;
    }
    LIST_FREE(NULL, points);
    return figure;
}
