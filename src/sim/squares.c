#include "sim/squares.h"

// Cells along one axis, from the map's corner.
typedef struct Span {
    int first, last;
} Span;

// A box along one axis, in cells from the map's corner.
typedef struct Axis {
    double low, high, step, pixel;
    Span now, then;
} Axis;

static Span span_of(double low, double high) {
    return (Span){(int)low, (int)high};
}

// False unless it keeps well inside the map.
static inline bool measure(Axis *axis, double low, double high, double step, int cell_size, int cells) {
    double pixel = 1.0 / cell_size, skin = pixel * CAST_SKIN / 2;
    *axis = (Axis){low * pixel, high * pixel, step * pixel, .pixel = pixel};
    if (!(axis->low >= 1 && axis->high < cells - 1 && fabs(axis->step) < 1)) return false;
    axis->now = span_of(axis->low + skin, axis->high - skin);
    axis->then = step > 0   ? span_of(axis->low + axis->step + skin, axis->high + axis->step)
                 : step < 0 ? span_of(axis->low + axis->step, axis->high + axis->step - skin)
                            : axis->now;
    return true;
}

static inline bool any_solid(const Map *map, Span columns, Span rows) {
    for (int y = rows.first; y <= rows.last; y++)
        for (int x = columns.first; x <= columns.last; x++)
            if (map_ground(map, (Cell){map->cells.left + x, map->cells.top + y}).flags & GROUND_SOLID) return true;
    return false;
}

static Span entered(const Axis *axis) {
    return axis->step > 0 ? (Span){axis->now.last + 1, axis->then.last} : (Span){axis->then.first, axis->now.first - 1};
}

// The lanes that it is in by more than a seam for the whole of the step.
static Span middle_of(const Axis *axis) {
    double margin = SLIDE_SEAM * axis->pixel + fabs(axis->step) + 1e-6;
    return axis->high - axis->low > 2 * margin ? span_of(axis->low + margin, axis->high - margin) : (Span){0, -1};
}

static bool stays(const Axis *axis) {
    return axis->now.first == axis->then.first && axis->now.last == axis->then.last;
}

static Span swept(const Axis *axis) {
    return (Span){MIN(axis->now.first, axis->then.first), MAX(axis->now.last, axis->then.last)};
}

static double room_ahead(const Axis *axis, double low, double high, int cell_size) {
    return axis->step > 0 ? MAX(0, (axis->now.last + 1.0) * cell_size - high)
                          : MIN(0, (double)axis->now.first * cell_size - low);
}

bool squares_slide(const Map *map, const Walker *walker, Point step, bool guided, Slid *slid) {
    const Lattice *lattice = &map->lattice;
    if (lattice->orientation != ORTHOGONAL || map->has_shapes || map->lowest != map->highest || walker->side_view ||
        walker->actor->flying)
        return false;
    Box box = box_at(walker->box, (Point){-map->bounds.left, -map->bounds.top});
    Axis x, y;
    if (!measure(&x, box.left, box.right, step.x, lattice->tile_width, map->cells.width) ||
        !measure(&y, box.top, box.bottom, step.y, lattice->tile_height, map->cells.height))
        return false;
    slid->moved = step;
    slid->contact.met = false;
    if (!any_solid(map, swept(&x), swept(&y))) return true;
    if (guided || any_solid(map, x.now, y.now)) return false;
    bool stops_x = any_solid(map, entered(&x), middle_of(&y)), stops_y = any_solid(map, middle_of(&x), entered(&y));
    if ((!stops_x && !stays(&x)) || (!stops_y && !stays(&y))) return false;
    if (stops_x) slid->moved.x = room_ahead(&x, box.left, box.right, lattice->tile_width);
    if (stops_y) slid->moved.y = room_ahead(&y, box.top, box.bottom, lattice->tile_height);
    Point normal = stops_x ? (Point){-copysign(1, step.x), 0} : (Point){0, -copysign(1, step.y)};
    slid->contact = (Contact){slid->moved.x != step.x || slid->moved.y != step.y, .normal = normal};
    return true;
}
