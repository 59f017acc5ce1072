#include "sim/body.h"

#include "sim/motion.h"
#include "sim/tasks.h"
#include "sim/world.h"

#include <math.h>

static Box whole_box(const Actor *actor) {
    Point size = actor_size(actor);
    if (size.x == 0 && actor->object) size = (Point){fabs(actor->object->width), fabs(actor->object->height)};
    if (size.x == 0) size.x = size.y = MAX(2 * actor->reach, 1);
    return box_around((Point){0, 0}, size.x / 2, size.y / 2);
}

static bool has_square_cells(const Scene *scene) {
    return !scene->map || scene->map->lattice.orientation == ORTHOGONAL;
}

Box motion_body(const Actor *actor) {
    if (actor->has_body) return actor->body;
    Point size = actor_size(actor);
    if (size.x == 0 || actor->platform) return whole_box(actor);
    double half_width = ceil(size.x * 0.3), feet = size.y / 2;
    double depth = actor->movement == MOVEMENT_PLATFORM ? size.y - floor(size.y / 8) : half_width * 1.5;
    return (Box){-half_width, feet - MIN(depth, size.y), half_width, feet};
}

Box body_box(const Scene *scene, const Actor *actor) {
    if (actor->has_body) return actor->body;
    if (has_square_cells(scene) || actor_size(actor).x == 0) return motion_body(actor);
    Box body = motion_body(actor);
    // As flat as the cells, and small enough to pass between two of them.
    const Lattice *lattice = &scene->map->lattice;
    double half_width = MIN(body.right, lattice->tile_width * 0.1875);
    double top = body.bottom - 2 * half_width * lattice->tile_height / lattice->tile_width;
    return (Box){-half_width, MAX(top, body.top), half_width, body.bottom};
}

static Contour contour_of_box(Box box) {
    return (Contour){.count = 1, .placement = {.axis = {1, 0}, .scale = {1, 1}}, .box = box};
}

static Contour contour_of_object(const Actor *actor) {
    const MapObject *object = actor->object;
    const Look *look = &actor->look;
    Point scale = {look->flip_x ? -look->scale : look->scale, look->flip_y ? -look->scale : look->scale};
    Vec2 axis = maths_direction(look->rotation);
    const Tile *tile = actor->tile;
    if (!tile) return (Contour){&object->outline, 1, .placement = {actor->at, axis, {(float)scale.x, (float)scale.y}}};
    Point size = {object->width * scale.x, object->height * scale.y};
    return (Contour){tile->shape_count ? tile->shapes : NULL,
                     MAX(1, tile->shape_count),
                     placement_of_object(actor->at, size, axis, tile->region, tile->tileset->offset, object->gid),
                     tile->region,
                     {0, 0, tile->region.width, tile->region.height}};
}

static bool has_own_outline(const Scene *scene, const Actor *actor) {
    if (actor->has_body || actor->look.sprite || !actor->object || actor->movement == MOVEMENT_GRID) return false;
    // On diamonds and hexagons a tile's picture shows its height, not its footing.
    return actor->tile ? actor->tile->shape_count || has_square_cells(scene) : actor->object->outline.count > 0;
}

Contour body_contour(const Scene *scene, const Actor *actor, bool side_view) {
    if (has_own_outline(scene, actor)) return contour_of_object(actor);
    bool whole = side_view && !actor->has_body && actor->movement != MOVEMENT_PLATFORM;
    Box own = whole ? whole_box(actor) : body_box(scene, actor), box = box_at(own, actor->at);
    return contour_of_box(actor->stride.active ? box_union(box, box_at(own, actor->stride.to)) : box);
}

Outline contour_outline(const Contour *contour, int index, Point corners[4]) {
    if (contour->outlines) return contour->outlines[index];
    Box box = contour->box;
    corners[0] = (Point){box.left, box.top}, corners[1] = (Point){box.right, box.top};
    corners[2] = (Point){box.right, box.bottom}, corners[3] = (Point){box.left, box.bottom};
    return (Outline){corners, 4, true};
}

bool contour_holds(const Contour *contour, Point point) {
    bool inside = false;
    Point corners[4];
    for (int index = 0; index < contour->count && !inside; index++) {
        Outline outline = contour_outline(contour, index, corners);
        Point from = contour_place(contour, outline.points[outline.count - 1]);
        for (int i = 0; outline.closed && i < outline.count; i++) {
            Point to = contour_place(contour, outline.points[i]);
            if ((from.y > point.y) != (to.y > point.y))
                inside ^= point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
            from = to;
        }
    }
    return inside;
}

bool body_stops_others(const Actor *actor) {
    const Task *task = tasks_current(actor);
    return !actor_is_absent(actor) && (!task || task->kind != TASK_FOLLOW);
}

void body_index(Scene *scene, const Actor *actor) {
    // Wide enough for any map and any view, so that a change of either need not come here.
    Box own = actor->has_body ? actor->body : box_union(whole_box(actor), motion_body(actor));
    Box bounds = box_at(own, actor->at);
    if (actor->stride.active) bounds = box_union(bounds, box_at(own, actor->stride.to));
    Contour contour = has_own_outline(scene, actor) ? contour_of_object(actor) : (Contour){0};
    Point corners[4];
    for (int index = 0; index < contour.count; index++) {
        Outline outline = contour_outline(&contour, index, corners);
        for (int i = 0; i < outline.count; i++)
            bounds = box_union(bounds, box_around(contour_place(&contour, outline.points[i]), 0, 0));
    }
    grid_place(&scene->actors.solids, scene->arena, handle_slot(actor->handle), bounds);
}

const SlotList *body_find_solids(Scene *scene, Box box) {
    Actors *actors = &scene->actors;
    actors->nearby.count = 0;
    if (actors->solids_found > MAX_SOLIDS_FOUND) return &actors->nearby;
    grid_find(&actors->solids, scene->arena, box, &actors->nearby);
    actors->solids_found += actors->nearby.count;
    if (actors->solids_found > MAX_SOLIDS_FOUND)
        world_overload(scene->world, "too many solid actors are in a heap: more than %d pairs are close",
                       MAX_SOLIDS_FOUND);
    return &actors->nearby;
}

void body_changed(Scene *scene, Actor *actor) {
    actor->cruising = 0;
    Actors *actors = &scene->actors;
    Box own = actor->has_body ? actor->body : whole_box(actor);
    double reach = MAX(MAX(-own.left, own.right), MAX(-own.top, own.bottom));
    actors->farthest_foot = MAX(actors->farthest_foot, reach);
    if (actor->solid || actor->platform)
        body_index(scene, actor);
    else
        grid_remove(&actors->solids, handle_slot(actor->handle));
}
