#include "sim/touches.h"

#include "base/hash.h"
#include "sim/world.h"

static int compare_touches(const void *first, const void *second) {
    const Touch *a = first, *b = second;
    if (a->actor != b->actor) return COMPARE(a->actor, b->actor);
    if (a->other != b->other) return COMPARE(a->other, b->other);
    return (a->own_layer - b->own_layer) * 256 + a->other_layer - b->other_layer;
}

static bool was_touching(const Scene *scene, const Touch *touch) {
    const TouchList *old = &scene->touching;
    return old->count && bsearch(touch, old->items, old->count, sizeof *touch, compare_touches);
}

static bool found_already(const TouchList *found, uint32_t first, const Touch *touch) {
    for (uint32_t i = first; i < found->count; i++)
        if (compare_touches(&found->items[i], touch) == 0) return true;
    return false;
}

static void test_pair(Scene *scene, const Actor *actor, const Actor *other, TouchList *found) {
    const Point still = {0, 0};
    Point motion = point_minus(point_minus(actor->at, actor->swept_from), point_minus(other->at, other->swept_from));
    uint32_t first = found->count;
    LIST_EACH (own, actor->shapes) {
        Figure a = actor_figure(actor, own);
        LIST_EACH (theirs, other->shapes) {
            Touch touch = {actor->handle, other->handle, own->layer, theirs->layer, 0};
            if (!(own->touches >> theirs->layer & 1) || found_already(found, first, &touch)) continue;
            Figure b = actor_figure(other, theirs);
            // The sweep is for not missing a meeting. A pair that had met has parted once it no longer overlaps.
            if (figures_meet(&a, still, &b) || (figures_meet(&a, motion, &b) && !was_touching(scene, &touch)))
                LIST_ADD(scene->arena, *found) = touch;
        }
    }
}

static void find_overlaps(Scene *scene, TouchList *found) {
    const Actors *actors = &scene->actors;
    SlotList near = {0};
    LIST_EACH (handle, actors->order) {
        const Actor *actor = actors_find(actors, *handle);
        if (!actor || !actor->shapes.count || !(actor_listens(actors, actor) & LISTENS_TOUCH)) continue;
        uint32_t own_slot = handle_slot(*handle), first = found->count;
        grid_find(&actors->grid, scene->arena, actors->grid.entries.items[own_slot].box, &near);
        LIST_EACH (slot, near)
            if (*slot != own_slot && found->count <= MAX_TOUCHES)
                test_pair(scene, actor, &actors->slots.items[*slot], found);
        if (found->count > MAX_TOUCHES) {
            world_overload(scene->world, "more than %d pairs of actors touch at once", MAX_TOUCHES);
            break;
        }
        if (found->count > first + 1) qsort(found->items + first, found->count - first, sizeof(Touch), compare_touches);
    }
    LIST_FREE(scene->arena, near);
}

void touches_find(Scene *scene, TouchList *events) {
    TouchList now = {0}, *old = &scene->touching;
    find_overlaps(scene, &now);
    for (uint32_t i = 0, j = 0; i < old->count || j < now.count;) {
        int order = i == old->count ? 1 : j == now.count ? -1 : compare_touches(&old->items[i], &now.items[j]);
        Touch touch = order < 0 ? old->items[i] : now.items[j];
        touch.event = order < 0 ? LISTENS_LEAVE : order > 0 ? LISTENS_ENTER : LISTENS_STAY;
        i += order <= 0;
        j += order >= 0;
        const Actor *actor = actors_find(&scene->actors, touch.actor);
        if (actor && (actor_listens(&scene->actors, actor) & touch.event)) LIST_ADD(scene->arena, *events) = touch;
    }
    LIST_FREE(scene->arena, *old);
    *old = now;
    LIST_EACH (actor, scene->actors.slots) {
        if (!actor->handle || (actor->swept_from.x == actor->at.x && actor->swept_from.y == actor->at.y)) continue;
        actor->swept_from = actor->at;
        // Left alone, the index of an actor that stops would keep its last sweep, which is harmless unless it was long.
        const Box *box = &scene->actors.grid.entries.items[handle_slot(actor->handle)].box;
        if (box->right - box->left + box->bottom - box->top > 4 * actor->reach + 32) actor_index(scene, actor);
    }
}

uint64_t touches_hash(const TouchList *touches, uint64_t hash) {
    LIST_EACH (touch, *touches)
        hash = HASH_WORDS(hash, touch->actor, touch->other, touch->own_layer, touch->other_layer);
    return hash;
}
