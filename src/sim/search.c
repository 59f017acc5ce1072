#include "sim/search.h"

#include "sim/world.h"

#include <math.h>

// A team or a kind this small is quicker to go through than the spatial index.
enum { FEW = 32 };

static bool passes(const Actor *actor, Filter filter) {
    if (!actor->handle || actor->handle == filter.except) return false;
    if ((filter.team >= 0 && actor->team != filter.team) || (filter.kind >= 0 && actor->kind != filter.kind))
        return false;
    return filter.layers == UINT64_MAX || (actor->layers & filter.layers);
}

// The shortest roster that holds all who could pass.
static const SlotList *candidates(const Actors *actors, Filter filter) {
    const SlotList *best = actors_roster(actors, ROSTER_ALL, 0);
    const SlotList *team = filter.team < 0 ? best : actors_roster(actors, ROSTER_TEAM, (uint32_t)filter.team);
    const SlotList *kind = filter.kind < 0 ? best : actors_roster(actors, ROSTER_KIND, (uint32_t)filter.kind);
    return team->count < kind->count ? team : kind;
}

uint32_t search_count(const Scene *scene, Filter filter) {
    const SlotList *slots = candidates(&scene->actors, filter);
    if (filter.layers == UINT64_MAX && !filter.except && (filter.team < 0 || filter.kind < 0)) return slots->count;
    uint32_t count = 0;
    LIST_EACH (slot, *slots) count += passes(&scene->actors.slots.items[*slot], filter);
    return count;
}

void search_all(Scene *scene, Filter filter, HandleList *found) {
    const SlotList *slots = candidates(&scene->actors, filter);
    LIST_EACH (slot, *slots) {
        const Actor *actor = &scene->actors.slots.items[*slot];
        if (passes(actor, filter)) LIST_ADD(scene->arena, *found) = actor->handle;
    }
    LIST_SORT(*found, handle_compare);
}

static bool overlaps(const Actor *actor, const Figure *circle, uint64_t layers) {
    if (!actor->shapes.count) return point_length(point_minus(actor->at, circle->center)) <= circle->radius;
    LIST_EACH (shape, actor->shapes) {
        Figure figure = actor_figure(actor, shape);
        if ((layers >> shape->layer & 1) && figures_meet(circle, (Point){0, 0}, &figure)) return true;
    }
    return false;
}

void search_near(Scene *scene, Point center, double radius, Filter filter, HandleList *found) {
    const SlotList *slots = candidates(&scene->actors, filter);
    SlotList around = {0};
    if (slots->count > FEW) {
        grid_find(&scene->actors.grid, scene->arena, box_around(center, radius, radius), &around);
        slots = &around;
    }
    LIST_EACH (slot, *slots) {
        const Actor *actor = &scene->actors.slots.items[*slot];
        if (passes(actor, filter) && !actor_is_absent(actor) &&
            overlaps(actor, &(Figure){.center = center, .radius = radius}, filter.layers))
            LIST_ADD(scene->arena, *found) = actor->handle;
    }
    LIST_FREE(scene->arena, around);
    LIST_SORT(*found, handle_compare);
}

static Handle nearest_among(const Actors *actors, const SlotList *slots, Point center, Filter filter, double within) {
    Handle best = 0;
    LIST_EACH (slot, *slots) {
        const Actor *actor = &actors->slots.items[*slot];
        if (!passes(actor, filter) || actor_is_absent(actor)) continue;
        double distance = point_length(point_minus(actor->at, center));
        if (distance > within || (distance == within && best && actor->handle > best)) continue;
        best = actor->handle;
        within = distance;
    }
    return best;
}

Handle search_nearest(Scene *scene, Point center, Filter filter) {
    const Actors *actors = &scene->actors;
    const SlotList *all = candidates(actors, filter);
    SlotList around = {0};
    Handle best = 0;
    // Ever larger squares, for as long as they hold fewer actors than there are candidates.
    for (int64_t reach = 16; !best && all->count > FEW && around.count < all->count; reach *= 3) {
        grid_find(&actors->grid, scene->arena, box_around(center, (double)reach, (double)reach), &around);
        best = nearest_among(actors, &around, center, filter, (double)reach);
    }
    LIST_FREE(scene->arena, around);
    return best ? best : nearest_among(actors, all, center, filter, INFINITY);
}
