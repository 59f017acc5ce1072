#include "sim/hits.h"

#include "sim/sweep.h"
#include "sim/world.h"

#include <string.h>

bool hits_can_strike(const Scene *scene, uint8_t team, const Actor *actor) {
    if (!actor->shapes.count || actor->team == team || actor->dying || actor_is_absent(actor)) return false;
    return actor->team != TEAM_NONE || actor->has_hp || (actor_listens(&scene->actors, actor) & LISTENS_HIT);
}

static int compare_hits(const void *first, const void *second) {
    const Hit *a = first, *b = second;
    if (a->time != b->time) return COMPARE(a->time, b->time);
    return a->target != b->target ? COMPARE(a->target, b->target) : a->layer - b->layer;
}

static int compare_passages(const void *first, const void *second) {
    const Passage *a = first, *b = second;
    return a->bullet != b->bullet ? COMPARE(a->bullet, b->bullet) : COMPARE(a->actor, b->actor);
}

// Returns how many shapes it tested.
static uint64_t test_bullet(Scene *scene, Bullet bullet, SlotList *near, HitList *hits) {
    const Batch *batch = &scene->bullets.batches.items[bullet.batch];
    const BulletKind *kind = batch->kind;
    Point path;
    Figure disc = {.center = flight_path(bullet, &path), .radius = kind->radius};
    Box swept = box_union(box_around(disc.center, disc.radius, disc.radius),
                          box_around(point_minus(disc.center, path), disc.radius, disc.radius));
    grid_find(&scene->actors.grid, scene->arena, swept, near);

    uint32_t first = hits->count;
    uint64_t tests = near->count;
    LIST_EACH (slot, *near) {
        const Actor *actor = &scene->actors.slots.items[*slot];
        if (!hits_can_strike(scene, batch->team, actor) || actor->handle == block_owner(bullet.block, bullet.lane))
            continue;
        if (!actor_level_with(scene, actor, batch->altitude.raise)) continue;
        tests += actor->shapes.count;
        LIST_EACH (shape, actor->shapes) {
            if (!(kind->touches >> shape->layer & 1)) continue;
            Sweep target = sweep_of(actor, shape);
            double time;
            if (!sweeps_meet(&(Sweep){.figure = disc, .motion = path}, &target, &time)) continue;
            Point at = point_along(disc.center, path, time - 1);
            if (hits->count <= MAX_HITS)
                LIST_ADD(scene->arena, *hits) = (Hit){bullet, actor->handle, at, time, kind->damage, shape->layer};
        }
    }
    if (hits->count > first + 1) qsort(hits->items + first, hits->count - first, sizeof(Hit), compare_hits);
    return tests;
}

void hits_find(Scene *scene, const FlaggedList *flagged, HitList *hits) {
    SlotList near = {0};
    uint64_t tests = 0;
    LIST_EACH (item, *flagged) {
        BulletBlock *block = item->block;
        BLOCK_EACH (lane, block->near)
            if (hits->count <= MAX_HITS && tests <= MAX_SHAPE_TESTS)
                tests += test_bullet(scene, (Bullet){block, lane, item->batch, 0}, &near, hits);
        if (block->features & BLOCK_LATE) memset(block->late, 0, sizeof block->late);
        block->features &= ~BLOCK_LATE;
    }
    LIST_FREE(scene->arena, near);
    if (hits->count > MAX_HITS || tests > MAX_SHAPE_TESTS)
        world_overload(scene->world, "too many bullets overlap actors: more than %d hit, or %d pairs are close",
                       MAX_HITS, MAX_SHAPE_TESTS);
}

static void damage_actor(Scene *scene, Handle target, double damage) {
    Actor *actor = actors_find(&scene->actors, target);
    if (!actor || !actor->has_hp || damage == 0) return;
    actor->hp = CLAMP(actor->hp - damage, 0, WORLD_EXTENT);
    if (actor_should_die(actor)) scene->world->script->die(scene, target);
}

// This step's record of the bullet being in the actor, made on first asking from the `old` ones of the last step.
static Passage *passage_for(Scene *scene, uint32_t old, Actor *actor, uint64_t bullet) {
    Passage *all = scene->bullets.passages.items, key = {bullet, actor->handle, 0};
    uint32_t count = scene->bullets.passages.count;
    if (actor->passage >= old && actor->passage < count && compare_passages(&all[actor->passage], &key) == 0)
        return &all[actor->passage];
    actor->passage = count;
    const Passage *before = old ? bsearch(&key, all, old, sizeof key, compare_passages) : NULL;
    if (before) key = *before;
    LIST_ADD(scene->arena, scene->bullets.passages) = key;
    return &scene->bullets.passages.items[scene->bullets.passages.count - 1];
}

static void play_hit(Scene *scene, Hit hit, uint32_t old) {
    BulletBlock *block = hit.bullet.block;
    uint32_t lane = hit.bullet.lane;
    Actor *actor = actors_find(&scene->actors, hit.target);
    if (!actor || actor->dying || !block_is_live(block, lane)) return;
    Passage *passage = passage_for(scene, old, actor, block_id(block, lane));
    if (passage->layers >> hit.layer & 1) return;
    passage->layers |= (uint64_t)1 << hit.layer;

    const World *world = scene->world;
    const BulletKind *kind = scene->bullets.batches.items[hit.bullet.batch].kind;
    bool heard = kind->listens || (actor_listens(&scene->actors, actor) & LISTENS_HIT);
    if (heard && !world->script->allow_hit(scene, &hit)) return;

    passage->layers = UINT64_MAX;
    if (block->pierce[lane] == 0) {
        bullet_remove(&scene->bullets, hit.bullet);
        scene->bullets.passages.count--;
        *passage = scene->bullets.passages.items[scene->bullets.passages.count];
    } else if (block->pierce[lane] != UINT32_MAX) {
        block->pierce[lane]--;
    }
    damage_actor(scene, hit.target, hit.damage);
}

void hits_play(Scene *scene, const HitList *hits) {
    uint32_t old = scene->bullets.passages.count;
    LIST_EACH (hit, *hits)
        if (!scene->world->stopped) play_hit(scene, *hit, old);
    Passage *all = scene->bullets.passages.items;
    scene->bullets.passages.count -= old;
    if (old) memmove(all, all + old, scene->bullets.passages.count * sizeof *all);
    LIST_SORT(scene->bullets.passages, compare_passages);
}
