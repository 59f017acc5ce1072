#include "sim/touches.h"

#include "base/hash.h"
#include "sim/sweep.h"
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

static void test_pair(Scene *scene, const Actor *actor, Actor *other, TouchList *found) {
    if (actor_is_absent(actor) || actor_is_absent(other) || !actors_share_height(scene, actor, other)) return;
    uint32_t first = found->count;
    LIST_EACH (own, actor->shapes) {
        if (!(own->touches & other->layers)) continue;
        Sweep a = sweep_of(actor, own);
        LIST_EACH (theirs, other->shapes) {
            Touch touch = {actor->handle, other->handle, own->layer, theirs->layer, 0};
            if (!(own->touches >> theirs->layer & 1) || found_already(found, first, &touch)) continue;
            Sweep b = sweep_of(other, theirs);
            // The sweep is for not missing a meeting. A pair that had met has parted once it no longer overlaps.
            if (!figures_meet(&a.figure, (Point){0, 0}, &b.figure) &&
                (!sweeps_meet(&a, &b, NULL) || was_touching(scene, &touch)))
                continue;
            LIST_ADD(scene->arena, *found) = touch;
            other->touched = true;
        }
    }
}

// A crowd that only notices the hero's layer need not look through itself for him.
enum { FEW = 16 };

typedef struct Census {
    uint32_t counts[MAX_NAMES], slots[MAX_NAMES][FEW]; // of the actors on each hit layer, the first few
    uint64_t in_use;
    bool taken;
} Census;

static void take_census(const Actors *actors, Census *census) {
    memset(census->counts, 0, sizeof census->counts);
    census->in_use = 0;
    census->taken = true;
    LIST_EACH (actor, actors->slots) {
        for (uint64_t layers = actor->handle ? actor->layers : 0; layers; layers &= layers - 1) {
            int layer = __builtin_ctzll(layers);
            if (census->counts[layer]++ < FEW)
                census->slots[layer][census->counts[layer] - 1] = handle_slot(actor->handle);
            census->in_use |= (uint64_t)1 << layer;
        }
    }
}

static void find_near(Scene *scene, const Actor *actor, Census *census, SlotList *near) {
    const Actors *actors = &scene->actors;
    if (!census->taken) take_census(actors, census);
    uint64_t wanted = 0, done = 0;
    LIST_EACH (shape, actor->shapes) wanted |= shape->touches & census->in_use;
    Box box = actors->grid.entries.items[handle_slot(actor->handle)].box;
    near->count = 0;
    for (; wanted; done |= wanted & -wanted, wanted &= wanted - 1) {
        int layer = __builtin_ctzll(wanted);
        if (census->counts[layer] > FEW) {
            grid_find(&actors->grid, scene->arena, box, near);
            return;
        }
        for (uint32_t i = 0; i < census->counts[layer]; i++) {
            uint32_t slot = census->slots[layer][i];
            if (!(actors->slots.items[slot].layers & done) && box_overlaps(box, actors->grid.entries.items[slot].box))
                LIST_ADD(scene->arena, *near) = slot;
        }
    }
}

static void find_overlaps(Scene *scene, TouchList *found) {
    const Actors *actors = &scene->actors;
    SlotList near = {0};
    Census census;
    census.taken = false;
    uint64_t tests = 0;
    LIST_EACH (handle, actors->order) {
        const Actor *actor = actors_find(actors, *handle);
        if (!actor || !actor->shapes.count || !(actor_listens(actors, actor) & LISTENS_TOUCH)) continue;
        uint32_t first = found->count;
        find_near(scene, actor, &census, &near);
        LIST_EACH (slot, near) {
            Actor *other = &actors->slots.items[*slot];
            tests += 1 + (uint64_t)actor->shapes.count * other->shapes.count;
            if (other != actor && found->count <= MAX_TOUCHES && tests <= MAX_SHAPE_TESTS)
                test_pair(scene, actor, other, found);
        }
        if (found->count > MAX_TOUCHES || tests > MAX_SHAPE_TESTS) {
            world_overload(scene->world,
                           "too many actors overlap: more than %d pairs touch, or %d pairs of shapes are close",
                           MAX_TOUCHES, MAX_SHAPE_TESTS);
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
        actor->swept_rotation = actor->look.rotation;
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
