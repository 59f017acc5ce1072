#include "sim/occupancy.h"

#include "sim/body.h"
#include "sim/bridges.h"
#include "sim/motion.h"
#include "sim/world.h"

const Lattice *occupancy_lattice(const Scene *scene) {
    static const Lattice PLAIN = {.tile_width = 16, .tile_height = 16};
    return scene->map ? &scene->map->lattice : &PLAIN;
}

Point motion_foot(const Scene *scene, const Actor *actor) {
    Box body = box_at(body_box(scene, actor), actor->at);
    double depth = MIN(body.bottom - body.top, occupancy_lattice(scene)->tile_height);
    return (Point){box_center(body).x, body.bottom - depth / 2};
}

Cell occupancy_cell(const Scene *scene, const Actor *actor) {
    return lattice_cell_at(occupancy_lattice(scene), motion_foot(scene, actor));
}

Point occupancy_place(const Scene *scene, const Actor *actor, Cell cell) {
    const Lattice *lattice = occupancy_lattice(scene);
    Point center = lattice_center(lattice, cell);
    Box body = body_box(scene, actor);
    if (lattice->orientation == ORTHOGONAL && !actor->has_body)
        return (Point){center.x, center.y - MAX(0, body.bottom - lattice->tile_height / 2.0)};
    double foot = body.bottom - MIN(body.bottom - body.top, lattice->tile_height) / 2;
    return point_minus(center, (Point){box_center(body).x, foot});
}

Box occupancy_core(const Lattice *lattice, Cell cell) {
    return box_around(lattice_center(lattice, cell), lattice->tile_width / 4.0, lattice->tile_height / 4.0);
}

static bool contour_reaches(const Contour *contour, Box box) {
    if (contour_holds(contour, box_center(box))) return true;
    Figure core = {box_center(box), {{(box.right - box.left) / 2, 0}, {0, (box.bottom - box.top) / 2}}, 0};
    Point corners[4];
    for (int index = 0; index < contour->count; index++) {
        Outline outline = contour_outline(contour, index, corners);
        for (int i = !outline.closed; i < outline.count; i++) {
            Figure edge = figure_between(contour_place(contour, outline.points[(i ? i : outline.count) - 1]),
                                         contour_place(contour, outline.points[i]));
            if (figures_meet(&edge, (Point){0, 0}, &core)) return true;
        }
    }
    return false;
}

bool occupancy_covers(const Scene *scene, const Actor *actor, Cell cell) {
    if (!actor->solid || actor->platform || !body_stops_others(actor)) return false;
    bool own = cells_equal(occupancy_cell(scene, actor), cell);
    if (actor->stride.active) return own || cells_equal(actor->stride.cell, cell);
    if (actor->movement == MOVEMENT_GRID && !actor->has_body) return own;
    Contour contour = body_contour(scene, actor, false);
    return (own && !contour.outlines) || contour_reaches(&contour, occupancy_core(occupancy_lattice(scene), cell));
}

static Box box_round(const Scene *scene, Cell cell) {
    const Lattice *lattice = occupancy_lattice(scene);
    return box_around(lattice_center(lattice, cell), lattice->tile_width / 2.0, lattice->tile_height / 2.0);
}

Handle occupancy_holder(Scene *scene, Cell cell, Handle except) {
    Handle oldest = 0;
    const Actor *comer = actors_find(&scene->actors, except);
    const SlotList *near = body_find_solids(scene, box_round(scene, cell));
    LIST_EACH (slot, *near) {
        const Actor *actor = &scene->actors.slots.items[*slot];
        if (actor->handle != except && (!oldest || actor->handle < oldest) && occupancy_covers(scene, actor, cell) &&
            !(comer && bridge_parts(scene, comer, actor)))
            oldest = actor->handle;
    }
    return oldest;
}

void motion_find_in_cell(Scene *scene, Cell cell, HandleList *found) {
    Actors *actors = &scene->actors;
    grid_find(&actors->grid, scene->arena, box_grown(box_round(scene, cell), actors->farthest_foot), &actors->nearby);
    const SlotList *near = &actors->nearby;
    LIST_EACH (slot, *near) {
        const Actor *actor = &actors->slots.items[*slot];
        if (cells_equal(occupancy_cell(scene, actor), cell)) LIST_ADD(scene->arena, *found) = actor->handle;
    }
    near = body_find_solids(scene, box_round(scene, cell));
    LIST_EACH (slot, *near) {
        const Actor *actor = &actors->slots.items[*slot];
        if (!cells_equal(occupancy_cell(scene, actor), cell) && occupancy_covers(scene, actor, cell))
            LIST_ADD(scene->arena, *found) = actor->handle;
    }
    LIST_SORT(*found, handle_compare);
}

bool motion_cell_blocked(Scene *scene, Cell cell) {
    return (map_ground(scene->map, cell).flags & GROUND_BLOCKS) || occupancy_holder(scene, cell, 0);
}
