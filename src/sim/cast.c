// A box meets a wall when its centre enters the wall grown by the box: a shape with at most six sides.
#include "sim/cast.h"

#include "sim/world.h"

#include <math.h>

// A long step is searched in pieces, so that it costs its length and not the area that it spans.
static const double LONGEST_PIECE = 64;

typedef struct Side {
    Point normal;
    double distance; // of the box's centre, outside it
} Side;

typedef struct Grown {
    Side sides[6]; // the wall's own front comes first
    int count;
    double ahead; // how far the box's centre is in front of the wall itself
} Grown;

static Point outward(const Wall *wall) {
    Point along = point_minus(wall->to, wall->from);
    return (Point){along.y, -along.x};
}

static Grown grow(const Wall *wall, Box box) {
    Point from = wall->from, to = wall->to, out = outward(wall);
    Side left = {{-1, 0}, MIN(from.x, to.x) - box.right}, right = {{1, 0}, box.left - MAX(from.x, to.x)};
    Side top = {{0, -1}, MIN(from.y, to.y) - box.bottom}, bottom = {{0, 1}, box.top - MAX(from.y, to.y)};
    Point center = point_minus(box_center(box), from);
    if (out.y == 0 && out.x < 0) return (Grown){{left, right, top, bottom}, 4, -center.x};
    if (out.y == 0) return (Grown){{right, left, top, bottom}, 4, center.x};
    if (out.x == 0 && out.y < 0) return (Grown){{top, bottom, left, right}, 4, -center.y};
    if (out.x == 0) return (Grown){{bottom, top, left, right}, 4, center.y};
    Point normal = point_along((Point){0, 0}, out, 1 / point_length(out));
    double ahead = point_dot(center, normal), depth = box_extent(box, normal);
    Side front = {normal, ahead - depth}, back = {{-normal.x, -normal.y}, -ahead - depth};
    return (Grown){{front, back, left, right, top, bottom}, 6, ahead};
}

// For a box that overlaps the wall: the side that it is just within, or NULL if the wall has lost its hold.
static const Side *nearest_side(const Wall *wall, const Grown *grown) {
    const Side *front = &grown->sides[wall->kind == WALL_LINE && grown->ahead < 0], *nearest = front;
    for (const Side *side = grown->sides; side < grown->sides + grown->count; side++) {
        if (side->distance > -2 * CAST_SKIN) return side; // only rounding put it inside
        if (side->distance > nearest->distance && point_dot(side->normal, front->normal) > 0) nearest = side;
    }
    return wall->kind == WALL_LINE || (wall->kind == WALL_FACE && grown->ahead > -CAST_SKIN) ? nearest : NULL;
}

typedef struct Cast {
    WallSearch search; // first
    Point step;
    double length; // roughly
    double entry;  // when the box would be a skin deep in the wall, which orders walls that it touches at once
    Contact contact;
} Cast;

static bool heads_into(const Cast *cast, Point normal) {
    return point_dot(cast->step, normal) < -1e-9 * cast->length * (fabs(normal.x) + fabs(normal.y));
}

static void try_wall(WallSearch *search, const Wall *wall) {
    Cast *cast = (Cast *)search;
    if (wall->kind != WALL_LINE && !heads_into(cast, outward(wall))) return;
    Grown grown = grow(wall, search->walker->box);
    const Side *met = NULL;
    double entry = 0, exit = INFINITY;
    for (const Side *side = grown.sides; side < grown.sides + grown.count; side++) {
        double speed = -point_dot(cast->step, side->normal), gap = side->distance + CAST_SKIN;
        if (gap > 0 && speed <= 0) return;
        if (gap > 0 && gap / speed > entry) entry = gap / speed, met = side;
        if (gap <= 0 && speed < 0) exit = MIN(exit, gap / speed);
    }
    if (entry >= exit || entry >= cast->entry) return;
    if (!met) met = nearest_side(wall, &grown);
    if (!met || !heads_into(cast, met->normal) || (wall->kind == WALL_LEDGE && met->normal.y >= 0)) return;
    double time = met->distance / -point_dot(cast->step, met->normal);
    if (time >= 1) return;
    double rise = point_dot(point_minus(wall->to, wall->from), met->normal);
    cast->entry = entry;
    cast->contact = (Contact){true,
                              MAX(0, time),
                              met->normal,
                              rise > CAST_SKIN ? wall->to : wall->from,
                              rise < -CAST_SKIN ? wall->from : wall->to,
                              wall->owner ? wall->owner->handle : 0};
}

static Box swept(const Cast *cast, double from, double to) {
    Box box = cast->search.walker->box;
    return box_grown(box_union(box_at(box, point_along((Point){0, 0}, cast->step, from)),
                               box_at(box, point_along((Point){0, 0}, cast->step, to))),
                     CAST_SKIN);
}

static void search_map(Cast *cast, double from, double to) {
    if (cast->contact.time < from) return;
    Box area = swept(cast, from, to), box = cast->search.walker->box;
    double longest = LONGEST_PIECE + box.right - box.left + box.bottom - box.top;
    if ((to - from) * cast->length > longest && box_overlaps(area, cast->search.scene->map->bounds)) {
        search_map(cast, from, (from + to) / 2);
        search_map(cast, (from + to) / 2, to);
    } else {
        walls_of_map(&cast->search, area);
    }
}

static bool lies_within(Box inner, Box outer) {
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

Contact cast_walker(Scene *scene, const Walker *walker, Point step) {
    Cast cast = {{scene, walker, try_wall, false}, step, fabs(step.x) + fabs(step.y), INFINITY, {.time = 1}};
    const Surroundings *known = walker->known;
    if (known && lies_within(swept(&cast, 0, 1), known->area)) {
        for (int i = 0; i < known->count; i++) try_wall(&cast.search, &known->walls[i]);
        return cast.contact;
    }
    if (scene->map) search_map(&cast, 0, 1);
    if (cast.search.found_buried && cast.contact.met) {
        Walker buried = *walker;
        buried.buried = true;
        return cast_walker(scene, &buried, step);
    }
    if (scene->actors.solids.levels_in_use) walls_of_actors(&cast.search, swept(&cast, 0, cast.contact.time));
    return cast.contact;
}

double cast_clearance(const Contact *contact, Box box, Point way) {
    Point center = box_center(box);
    double from = point_dot(point_minus(contact->from, center), way);
    double to = point_dot(point_minus(contact->to, center), way);
    return MAX(from, to) + box_extent(box, way);
}

typedef struct Escape {
    WallSearch search; // first
    Side side;
} Escape;

static void try_way_out(WallSearch *search, const Wall *wall) {
    Escape *escape = (Escape *)search;
    Grown grown = grow(wall, search->walker->box);
    const Side *side = nearest_side(wall, &grown);
    // A one-way platform lifts only whoever it has just risen into.
    if (!side && wall->kind == WALL_LEDGE && wall->owner) {
        Point moved = point_minus(wall->owner->at, wall->owner->swept_from);
        if (point_dot(moved, grown.sides->normal) + CAST_SKIN > -grown.sides->distance) side = grown.sides;
    }
    if (side && side->distance <= -2 * CAST_SKIN && side->distance > escape->side.distance) escape->side = *side;
}

Point cast_way_out(Scene *scene, const Walker *walker) {
    Escape escape = {{scene, walker, try_way_out, false}, {.distance = -WORLD_EXTENT}};
    if (scene->map) walls_of_map(&escape.search, walker->box);
    walls_of_actors(&escape.search, walker->box);
    return point_along((Point){0, 0}, escape.side.normal, -escape.side.distance);
}
