// A cone's outline: rays close enough to miss no cell, and more between two that end on different edges.
#include "base/maths.h"
#include "sim/sight.h"

#include <math.h>

enum { MAX_CONE_RAYS = 4096 };

static const double FINEST_GAP = 0.4; // in pixels, at the range

typedef struct Ray {
    Point way; // from the eye to the range
    SightEnd end;
} Ray;

typedef struct Fan {
    const Map *map;
    const SightCone *cone;
    Arena *arena;
    SightOutline *outline;
} Fan;

static Ray cast(const Fan *fan, Point direction) {
    const SightCone *cone = fan->cone;
    double stretch = cone->stretch > 0 ? cone->stretch : 1;
    Point way =
        point_along((Point){0, 0}, direction, cone->range / point_length((Point){direction.x, direction.y * stretch}));
    return (Ray){way, sight_end(fan->map, cone->eye, cone->level, point_along(cone->eye, way, 1))};
}

static void add(const Fan *fan, const Ray *ray) {
    Point point = point_along(fan->cone->eye, ray->way, ray->end.part);
    SightOutline *outline = fan->outline;
    Point last = outline->count ? outline->items[outline->count - 1] : (Point){NAN, NAN};
    if (last.x != point.x || last.y != point.y) LIST_ADD(fan->arena, *outline) = point;
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the gap
static void refine(const Fan *fan, const Ray *a, const Ray *b, int halvings_left) {
    if (cells_equal(a->end.cell, b->end.cell) && a->end.side == b->end.side) return;
    if (!halvings_left || point_length(point_minus(a->way, b->way)) < FINEST_GAP) {
        add(fan, a);
        add(fan, b);
        return;
    }
    Ray between = cast(fan, point_along(a->way, b->way, 1));
    refine(fan, a, &between, halvings_left - 1);
    refine(fan, &between, b, halvings_left - 1);
}

void sight_outline(const Map *map, const SightCone *cone, Arena *arena, SightOutline *outline) {
    outline->count = 0;
    if (!(cone->range > 0)) return;
    // A chord this long is within half a pixel of its arc, and shorter than any cell is wide.
    double chord = sqrt(2 * cone->range / MAX(1, cone->stretch * cone->stretch)), width = CLAMP(cone->width, 0, 360);
    if (map) chord = MIN(chord, MIN(map->lattice.tile_width, map->lattice.tile_height) / 2.0);
    int count = (int)CLAMP(ceil(width * MAX(cone->range / chord / 57, 1.0 / 30)), 1, MAX_CONE_RAYS);
    Fan fan = {map, cone, arena, outline};
    Ray before = {0};
    for (int i = 0; i <= count; i++) {
        Vec2 direction = maths_direction(cone->angle + width * ((double)i / count - 0.5));
        Ray ray = cast(&fan, (Point){direction.x, direction.y});
        if (i > 0) refine(&fan, &before, &ray, 12);
        add(&fan, &ray);
        before = ray;
    }
}
