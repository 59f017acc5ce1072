#include "sim/obstacles.h"

#include "sim/body.h"
#include "sim/occupancy.h"
#include "sim/scene.h"

bool obstacle_is_moving(const Actor *actor) {
    return actor->walking || actor->stride.active || actor->bumps || actor->old_bumps;
}

static Box room_of(const Scene *scene, const Actor *actor) {
    Box body = body_box(scene, actor);
    if (actor->object && !actor->look.sprite) {
        // Its outline may be turned any way.
        double radius =
            point_length((Point){actor->object->width, actor->object->height}) / 2 * fabs(actor->look.scale);
        body = box_union(body, box_around((Point){0, 0}, radius, radius));
    }
    return box_union(box_at(body, actor->at), box_at(body, actor->stride.active ? actor->stride.to : actor->at));
}

void obstacles_find(Scene *scene, Box area, const Handle except[2], Obstacles *found) {
    const Lattice *lattice = &scene->map->lattice;
    CellRect within = cells_intersect(lattice_cover(lattice, area), scene->map->cells);
    const SlotList *near = body_find_solids(scene, area);
    LIST_EACH (slot, *near) {
        const Actor *actor = &scene->actors.slots.items[*slot];
        if (actor->handle == except[0] || actor->handle == except[1]) continue;
        CellRect cells = cells_intersect(lattice_cover(lattice, room_of(scene, actor)), within);
        CELLS_EACH (cell, cells)
            if (occupancy_covers(scene, actor, cell))
                LIST_ADD(NULL, *found) = (Obstacle){cell, obstacle_is_moving(actor)};
    }
}
