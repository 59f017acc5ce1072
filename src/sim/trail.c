#include "sim/trail.h"

#include "base/hash.h"
#include "sim/body.h"
#include "sim/motion.h"
#include "sim/occupancy.h"
#include "sim/tasks.h"
#include "sim/world.h"

static const double SHORTEST_CRUMB = 1.0 / 64;
// A follower that is this many cells from its place in the line appears there.
static const double LOST = 12;

double trail_cell_length(const Lattice *lattice) {
    Cell origin = {0, 0};
    return point_length(
        point_minus(lattice_center(lattice, lattice_neighbor(lattice, origin, 0)), lattice_center(lattice, origin)));
}

static Crumb crumb_of(const Actor *leader, double along) {
    bool airborne = leader->air && !leader->hopping;
    return (Crumb){leader->at, along, airborne, airborne || leader->leap.ground};
}

static const Crumb *newest(const Trail *trail) {
    return &trail->crumbs.items[trail->crumbs.count - 1];
}

void trail_extend(Scene *scene, Actor *leader, double scale) {
    Trail *trail = leader->trail;
    Crumb last = *newest(trail);
    double length = point_length(point_minus(leader->at, last.at));
    Crumb now = crumb_of(leader, last.along + length * scale);
    if (length < SHORTEST_CRUMB) {
        trail->crumbs.items[trail->crumbs.count - 1] =
            (Crumb){last.at, last.along, now.airborne, now.unsteady || last.unsteady};
        return;
    }
    now.unsteady |= last.airborne;
    LIST_ADD(scene->arena, trail->crumbs) = now;
    trail->grown += length;
}

void trail_break(Actor *leader) {
    Trail *trail = leader->trail;
    trail->crumbs.items[0] = crumb_of(leader, newest(trail)->along);
    trail->crumbs.count = 1;
    trail->breaks++;
}

// The first crumb that is at least so far along, or the last.
static const Crumb *crumb_at(const Trail *trail, double along) {
    uint32_t low = 0, high = trail->crumbs.count - 1;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (trail->crumbs.items[middle].along < along)
            low = middle + 1;
        else
            high = middle;
    }
    return &trail->crumbs.items[low];
}

void trail_finish_step(Scene *scene, Actor *leader) {
    Trail *trail = leader->trail;
    if (trail->train == 0) {
        trail_free(scene, leader);
        return;
    }
    uint32_t stale = (uint32_t)(crumb_at(trail, newest(trail)->along - trail->train) - trail->crumbs.items);
    if (stale > trail->crumbs.count / 2 + 1) {
        trail->crumbs.count -= --stale;
        memmove(trail->crumbs.items, trail->crumbs.items + stale, trail->crumbs.count * sizeof(Crumb));
    }
    trail_extend(scene, leader, 1);
    trail->stepped = trail->grown;
    trail->train = trail->grown = 0;
}

Point trail_place_beside(const Scene *scene, const Actor *follower, const Actor *leader) {
    Box own = body_box(scene, follower), theirs = body_box(scene, leader);
    return point_along(leader->at, (Point){box_center(theirs).x - box_center(own).x, theirs.bottom - own.bottom}, 1);
}

static Point point_at(const Trail *trail, double along) {
    const Crumb *crumb = crumb_at(trail, along);
    if (crumb == trail->crumbs.items || crumb->along <= along) return crumb->at;
    return point_along(crumb->at, point_minus(crumb[-1].at, crumb->at),
                       (crumb->along - along) / (crumb->along - crumb[-1].along));
}

const Trail *trail_claim(Scene *scene, Actor *leader, double distance) {
    if (!leader->trail) {
        leader->trail = arena_new(scene->arena, sizeof(Trail));
        LIST_ADD(scene->arena, leader->trail->crumbs) = crumb_of(leader, 0);
    }
    leader->trail->train += distance;
    return leader->trail;
}

Point trail_follow(Scene *scene, Actor *actor, Task *task, Actor *leader) {
    const Trail *trail = trail_claim(scene, leader, task->distance);
    double start = trail->crumbs.items[0].along, end = newest(trail)->along, place = end - trail->train;
    double pace = MAX(tasks_pace(actor, task), 2 * trail->stepped);
    double along = task->along > end ? start : MAX(start, task->along);
    if (!actor->flying && crumb_at(trail, along)->unsteady) along = MIN(end, along + tasks_pace(actor, task));
    task->along = along = MAX(along, place);

    const Crumb *crumb = crumb_at(trail, along);
    Point shift = point_minus(trail_place_beside(scene, actor, leader), leader->at);
    Point goal = point_along(point_at(trail, along), shift, 1), gap = point_minus(goal, actor->at);
    double distance = point_length(gap);
    bool lost = distance > trail->train + pace + LOST * trail_cell_length(occupancy_lattice(scene));
    actor->leap.grounded = actor_is_platforming(leader) && !crumb->airborne;
    actor->leap.airtime = crumb->airborne && !actor->flying ? UINT8_MAX : 0;
    if (lost || trail->breaks > task->breaks) motion_jump(scene, actor, goal);
    task->breaks = trail->breaks;
    if (lost || (actor->at.x == goal.x && actor->at.y == goal.y)) return (Point){0, 0};
    // Until the trail is long enough to hold it, the rest of its distance is on the way there.
    double step = MIN(pace, along == start && !crumb->unsteady ? distance - (start - place) : distance);
    if (step < 1e-9) return (Point){0, 0};
    if (step < distance) goal = point_along(actor->at, gap, step / distance);
    motion_glide(scene, actor, (Point){motion_tidy(goal.x), motion_tidy(goal.y)});
    if (along == end && !leader->walking) return (Point){0, 0}; // carried along with it
    if (actor_is_platforming(leader)) return (Point){gap.x, 0};
    // Cell by cell, a diamond's sides are the four facings.
    const Lattice *lattice = occupancy_lattice(scene);
    if (leader->movement != MOVEMENT_GRID || lattice->orientation == ORTHOGONAL || lattice_sides(lattice) > 4)
        return gap;
    Point cells = {gap.x / lattice->tile_width, gap.y / lattice->tile_height};
    return (Point){cells.y + cells.x, cells.y - cells.x};
}

uint64_t trail_hash(const Trail *trail, uint64_t hash) {
    if (!trail) return hash;
    LIST_EACH (crumb, trail->crumbs)
        hash = HASH_NUMBERS(hash, crumb->at.x, crumb->at.y, crumb->along, crumb->airborne, crumb->unsteady);
    return HASH_NUMBERS(hash, trail->train, trail->stepped, trail->grown, trail->breaks);
}

void trail_free(Scene *scene, Actor *leader) {
    if (leader->trail) LIST_FREE(scene->arena, leader->trail->crumbs);
    arena_free(scene->arena, leader->trail);
    leader->trail = NULL;
}
