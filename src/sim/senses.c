#include "sim/senses.h"

#include "base/hash.h"
#include "sim/motion.h"
#include "sim/world.h"

// In the order of SenseEvent.
static const char *const EVENT_NAMES[] = {"glimpse", "spot", "reach", "lose", "calm", "hear", "alarm", "find"};

static uint32_t place_of(const SlotList *places, Handle actor) {
    return handle_slot(actor) < places->count ? places->items[handle_slot(actor)] : UINT32_MAX;
}

static void note_place(Scene *scene, SlotList *places, Handle actor, uint32_t place) {
    while (places->count <= handle_slot(actor)) LIST_ADD(scene->arena, *places) = UINT32_MAX;
    places->items[handle_slot(actor)] = place;
}

Watcher *senses_watcher(const Senses *senses, Handle actor) {
    uint32_t place = place_of(&senses->watcher_of, actor);
    return place < senses->watchers.count && senses->watchers.items[place].actor == actor
               ? &senses->watchers.items[place]
               : NULL;
}

Subject *senses_subject(const Senses *senses, Handle actor) {
    uint32_t place = place_of(&senses->subject_of, actor);
    return place < senses->subjects.count && senses->subjects.items[place].actor == actor
               ? &senses->subjects.items[place]
               : NULL;
}

Acuity senses_plain_acuity(void) {
    return (Acuity){.vision = {.range = 80, .near = 32, .cone = 70, .dark = 0.4},
                    .turn = 6,
                    .notice = 60,
                    .forget = 180,
                    .memory = 40,
                    .hearing = 1,
                    .reach = 12,
                    .color = 0xff8fe8ffU,
                    .show = true,
                    .gauge = true,
                    .finds = true};
}

Subject senses_plain_subject(Handle actor) {
    return (Subject){actor, .footsteps = 1, .shots = 160};
}

Watcher *senses_add_watcher(Scene *scene, const Actor *actor) {
    Senses *senses = &scene->senses;
    Watcher *known = senses_watcher(senses, actor->handle);
    if (known) return known;
    Point eye = motion_foot(scene, actor);
    note_place(scene, &senses->watcher_of, actor->handle, senses->watchers.count);
    LIST_ADD(scene->arena, senses->watchers) = (Watcher){actor->handle,
                                                         eye,
                                                         .gaze = actor->facing * 90,
                                                         .rest = actor->facing * 90,
                                                         .facing = actor->facing,
                                                         .acuity = senses_plain_acuity(),
                                                         .clue = eye};
    return &senses->watchers.items[senses->watchers.count - 1];
}

Subject *senses_add_subject(Scene *scene, const Actor *actor) {
    Senses *senses = &scene->senses;
    Subject *known = senses_subject(senses, actor->handle);
    if (known) return known;
    note_place(scene, &senses->subject_of, actor->handle, senses->subjects.count);
    LIST_ADD(scene->arena, senses->subjects) = senses_plain_subject(actor->handle);
    return &senses->subjects.items[senses->subjects.count - 1];
}

// The one that moves may be of a removed actor, whose slot is another's by now.
static void follow_move(SlotList *places, Handle actor, uint32_t from, uint32_t to) {
    if (place_of(places, actor) == from) places->items[handle_slot(actor)] = to;
}

void senses_remove_watcher(Senses *senses, Watcher *watcher) {
    *watcher = senses->watchers.items[--senses->watchers.count];
    follow_move(&senses->watcher_of, watcher->actor, senses->watchers.count,
                (uint32_t)(watcher - senses->watchers.items));
}

bool senses_exposed(const Scene *scene, const Actor *actor) {
    const Subject *subject = senses_subject(&scene->senses, actor->handle);
    if (actor_is_absent(actor) || (subject && subject->hidden)) return false;
    return !actor->control || !(scene->locks.players >> (actor->control - 1) & 1);
}

void senses_raise(Scene *scene, const Watcher *watcher, SenseEvent event, Handle other) {
    LIST_ADD(scene->arena, scene->senses.percepts) = (Percept){watcher->actor, other, event};
}

static void review_subjects(Scene *scene) {
    Senses *senses = &scene->senses;
    for (uint32_t i = senses->subjects.count; i--;) {
        Subject *subject = &senses->subjects.items[i];
        subject->seen_by = 0;
        if (actors_find(&scene->actors, subject->actor)) continue;
        *subject = senses->subjects.items[--senses->subjects.count];
        follow_move(&senses->subject_of, subject->actor, senses->subjects.count, i);
    }
    if (!senses->watchers.count) return;
    LIST_EACH (slot, *actors_roster(&scene->actors, ROSTER_CONTROL, 1))
        senses_add_subject(scene, &scene->actors.slots.items[*slot]);
}

void senses_step(Scene *scene) {
    Senses *senses = &scene->senses;
    senses->caution -= senses->caution > 0;
    review_subjects(scene);
    if (senses->watchers.count) watching_step(scene);
    hearing_step(scene);
    // Looking up a handler can run a class's __index, so it waits until no one holds a pointer.
    LIST_EACH (percept, senses->percepts) {
        if (!actors_find(&scene->actors, percept->watcher)) continue;
        Handle other = actors_find(&scene->actors, percept->other) ? percept->other : 0;
        scene->world->script->notify(scene, percept->watcher, "on_sense", other, EVENT_NAMES[percept->event]);
    }
    senses->percepts.count = 0;
}

static uint64_t watcher_hash(const Watcher *w, uint64_t hash) {
    const Acuity *a = &w->acuity;
    hash = HASH_NUMBERS(hash, w->eye.x, w->eye.y, w->gaze, w->rest, w->suspicion, w->clue.x, w->clue.y, a->vision.range,
                        a->vision.near, a->vision.cone, a->vision.dark, a->turn, a->sweep, a->notice, a->forget,
                        a->memory, a->hearing, a->reach);
    return HASH_WORDS(hash, w->actor, w->target, w->heard, w->stood, w->unseen, w->facing, w->reach_rest,
                      w->hearing_rest, w->glimpsed, w->sure, a->vision.shape, a->color, a->watches, a->wary, a->show,
                      a->gauge, a->finds);
}

uint64_t senses_hash(const Senses *senses, uint64_t hash) {
    LIST_EACH (watcher, senses->watchers) hash = watcher_hash(watcher, hash);
    LIST_EACH (s, senses->subjects) {
        hash = HASH_NUMBERS(hash, s->footsteps, s->shots, s->paced);
        hash = HASH_WORDS(hash, s->actor, s->seen_by, s->target, s->hidden, s->evidence, s->harmless);
    }
    LIST_EACH (n, senses->noises) {
        hash = HASH_NUMBERS(hash, n->at.x, n->at.y, n->clue.x, n->clue.y, n->loudness);
        hash = HASH_WORDS(hash, n->source, n->age, n->alarm, n->shown);
    }
    return senses->caution ? hash_add(hash, senses->caution) : hash;
}

void senses_free(Scene *scene) {
    Senses *senses = &scene->senses;
    LIST_FREE(scene->arena, senses->watchers);
    LIST_FREE(scene->arena, senses->subjects);
    LIST_FREE(scene->arena, senses->watcher_of);
    LIST_FREE(scene->arena, senses->subject_of);
    LIST_FREE(scene->arena, senses->noises);
    LIST_FREE(scene->arena, senses->percepts);
}
