// Looking: where each watcher's gaze goes, whom it sees, and what that does to its suspicion.
#include "base/maths.h"
#include "sim/motion.h"
#include "sim/search.h"
#include "sim/senses.h"
#include "sim/world.h"

enum { SWEEP_TICKS = 240, REACH_REST = 60, BUCKETS_ACROSS = 64 };
static const double CAUTIOUS_RANGE = 1.25, CAUTIOUS_HASTE = 2;
// Of `notice`, the share that someone at no distance would take.
static const double QUICKEST = 0.25;

// A subject that can be seen in this step.
typedef struct Candidate {
    Point foot;
    const Actor *actor;
    Subject *subject; // NULL for one that is watched for its team
    double light;     // below 0 until it is needed
} Candidate;

typedef struct Link {
    uint32_t candidate, next; // the second counts from 1
} Link;

// Each candidate is in every bucket from which it might be seen, so a watcher looks in only one. Buckets repeat.
typedef struct Survey {
    Scene *scene;
    LIST(Candidate) candidates;
    LIST(Link) links;
    double scale; // buckets a pixel
    uint32_t first[BUCKETS_ACROSS][BUCKETS_ACROSS];
} Survey;

// One watcher's look round.
typedef struct Glance {
    Scene *scene;
    Watcher *watcher;
    const Actor *actor;
    double range;
    bool opened; // `eye` is made only when someone is in range
    Outlook eye;
    Candidate seen; // the one that matters most, if it has an actor
    double haste;   // by how much that raises its suspicion
} Glance;

static double caution_share(const Scene *scene, const Acuity *acuity) {
    return scene->senses.caution && acuity->finds ? CAUTIOUS_RANGE : 1;
}

Outlook watcher_eye(const Scene *scene, const Watcher *watcher, const Actor *actor, double lag) {
    Vision vision = watcher->acuity.vision;
    vision.range *= caution_share(scene, &watcher->acuity);
    Point at = point_along(motion_foot(scene, actor), point_minus(actor->at, actor->drawn_from), -lag);
    return vision_eye(vision, scene->map, at, actor->level, watcher->gaze - watcher->turned * lag);
}

static uint32_t bucket(const Survey *survey, double position) {
    return (uint32_t)(int64_t)((position + 2 * WORLD_EXTENT) * survey->scale);
}

static void list_candidates(Survey *survey, double range) {
    Scene *scene = survey->scene;
    survey->scale = 1 / range;
    LIST_EACH (subject, scene->senses.subjects) {
        const Actor *actor = actors_find(&scene->actors, subject->actor);
        if (!(actor->control || subject->target || subject->evidence) || !senses_exposed(scene, actor)) continue;
        Point foot = motion_foot(scene, actor);
        for (uint32_t i = 0; i < 9; i++) {
            uint32_t *first = &survey->first[(bucket(survey, foot.y) + i / 3 - 1) % BUCKETS_ACROSS]
                                            [(bucket(survey, foot.x) + i % 3 - 1) % BUCKETS_ACROSS];
            LIST_ADD(scene->arena, survey->links) = (Link){survey->candidates.count, *first};
            *first = survey->links.count;
        }
        LIST_ADD(scene->arena, survey->candidates) = (Candidate){foot, actor, subject, -1};
    }
}

static double turned_to(double from, double to) {
    double turn = to - from;
    return turn > 180 ? turn - 360 : turn <= -180 ? turn + 360 : turn;
}

// From -180 to 180, as every angle here is.
static double normal(double angle) {
    return angle > 180 || angle <= -180 ? turned_to(0, fmod(angle, 360)) : angle;
}

void watcher_look(Watcher *watcher, Actor *actor, double angle) {
    watcher->rest = normal(angle);
    Point way = {maths_cos_degrees(angle), maths_sin_degrees(angle)};
    if (facing_toward(way, actor->facing) != actor->facing) actor_face(actor, way);
    watcher->facing = actor->facing;
}

static void turn_gaze(Watcher *watcher, Actor *actor) {
    const Acuity *acuity = &watcher->acuity;
    if (actor->walking)
        watcher->rest = normal(actor->angle);
    else if (actor->facing != watcher->facing)
        watcher->rest = normal(actor->facing * 90);
    if (watcher->gaze == watcher->rest && !watcher->glimpsed && (actor->walking || acuity->sweep == 0)) {
        watcher->facing = actor->facing, watcher->stood = 0, watcher->turned = 0;
        return;
    }
    bool staring = watcher->glimpsed, sweeping = !staring && !actor->walking && acuity->sweep > 0;
    if (staring) watcher->rest = maths_angle(watcher->clue.x - watcher->eye.x, watcher->clue.y - watcher->eye.y);
    if (staring && !actor->walking) watcher_look(watcher, actor, watcher->rest);
    watcher->facing = actor->facing;
    watcher->stood = sweeping ? (watcher->stood + 1) % SWEEP_TICKS : 0;
    double wanted = watcher->rest;
    if (sweeping) wanted = normal(wanted + acuity->sweep / 2 * maths_sin_degrees(watcher->stood * 360.0 / SWEEP_TICKS));
    watcher->turned = CLAMP(turned_to(watcher->gaze, wanted), -acuity->turn, acuity->turn);
    watcher->gaze = turned_to(0, watcher->gaze + watcher->turned);
}

// Large bodies meet before their feet are that near.
static bool is_in_reach(const Glance *glance, const Candidate *candidate) {
    const Actor *a = glance->actor, *b = candidate->actor;
    double reach = glance->watcher->acuity.reach;
    return reach > 0 && (point_length(point_minus(candidate->foot, glance->watcher->eye)) <= reach ||
                         box_overlaps(box_grown(box_at(motion_body(a), a->at), 1), box_at(motion_body(b), b->at)));
}

static void consider(Glance *glance, Candidate *candidate) {
    Watcher *watcher = glance->watcher;
    Point gap = point_minus(candidate->foot, watcher->eye);
    if (gap.x * gap.x + gap.y * gap.y > glance->range * glance->range || candidate->actor == glance->actor) return;
    bool evidence = candidate->subject && candidate->subject->evidence && watcher->acuity.finds;
    bool hostile = !candidate->subject || ((candidate->actor->control || candidate->subject->target) &&
                                           (!glance->actor->team || candidate->actor->team != glance->actor->team));
    if (!evidence && !hostile) return;
    if (!glance->opened) glance->eye = watcher_eye(glance->scene, watcher, glance->actor, 0);
    glance->opened = true;
    // It does not lose someone whom it has caught up with just because they are past its shoulder.
    bool held = watcher->sure && watcher->target == candidate->actor->handle;
    double distance = held && is_in_reach(glance, candidate) ? 0 : vision_distance(&glance->eye, candidate->foot);
    if (distance == INFINITY) return;
    if (candidate->light < 0) candidate->light = lights_at(glance->scene, candidate->foot);
    double share = vision_share(&glance->eye, candidate->light);
    VisionZone zone = vision_zone(&glance->eye, distance, share);
    if (!zone || !vision_is_clear(&glance->eye, candidate->foot)) return;
    if (!hostile) {
        if (watcher->glimpsed) return;
        candidate->subject->evidence = false;
        watcher->clue = candidate->foot;
        senses_raise(glance->scene, watcher, SENSE_FIND, candidate->actor->handle);
        return;
    }
    double ticks = watcher->acuity.notice * (QUICKEST + (1 - QUICKEST) * distance / MAX(glance->range * share, 1));
    if (glance->scene->senses.caution) ticks /= CAUTIOUS_HASTE;
    double haste = held ? INFINITY : zone == ZONE_NEAR || ticks <= 1 ? 1 + 1 / (1 + distance) : 1 / ticks;
    if (haste > glance->haste) glance->seen = *candidate, glance->haste = haste;
}

static void consider_team(Glance *glance) {
    Scene *scene = glance->scene;
    HandleList found = {0};
    // Actors are found by their centres and seen by their feet.
    search_near(scene, glance->watcher->eye, glance->range + scene->actors.farthest_foot,
                (Filter){glance->watcher->acuity.watches, -1, UINT64_MAX, glance->actor->handle}, &found);
    LIST_EACH (handle, found) {
        const Actor *actor = actors_find(&scene->actors, *handle);
        const Subject *subject = senses_subject(&scene->senses, *handle);
        if (actor && senses_exposed(scene, actor) && (!subject || !subject->harmless))
            consider(glance, &(Candidate){motion_foot(scene, actor), actor, NULL, -1});
    }
    LIST_FREE(scene->arena, found);
}

static void grow_suspicious(const Glance *glance) {
    Watcher *watcher = glance->watcher;
    const Candidate *seen = &glance->seen;
    bool another = watcher->sure && watcher->target != seen->actor->handle;
    watcher->target = seen->actor->handle;
    watcher->unseen = 0;
    watcher->suspicion = MIN(1, watcher->suspicion + glance->haste);
    if (watcher->suspicion < GLIMPSE) return;
    watcher->clue = seen->foot;
    if (seen->subject) seen->subject->seen_by++;
    if (watcher->suspicion == 1 && (!watcher->sure || another)) {
        watcher->sure = true;
        senses_raise(glance->scene, watcher, SENSE_SPOT, watcher->target);
    } else if (!watcher->glimpsed) {
        senses_raise(glance->scene, watcher, SENSE_GLIMPSE, watcher->target);
    }
    watcher->glimpsed = true;
    if (watcher->sure && !watcher->reach_rest && is_in_reach(glance, seen)) {
        watcher->reach_rest = REACH_REST;
        senses_raise(glance->scene, watcher, SENSE_REACH, watcher->target);
    }
}

static void calm_down(Scene *scene, Watcher *watcher) {
    if (watcher->glimpsed && ++watcher->unseen > watcher->acuity.memory) {
        if (watcher->sure) senses_raise(scene, watcher, SENSE_LOSE, watcher->target);
        watcher->glimpsed = watcher->sure = false;
    }
    if (watcher->sure) {
        // It can tell which way they went round the corner.
        const Actor *target = actors_find(&scene->actors, watcher->target);
        if (target && senses_exposed(scene, target)) watcher->clue = motion_foot(scene, target);
    }
    if (watcher->glimpsed) return;
    watcher->suspicion = MAX(0, watcher->suspicion - 1 / MAX(watcher->acuity.forget, 1));
    if (watcher->suspicion > 0) return;
    senses_raise(scene, watcher, SENSE_CALM, watcher->target);
    watcher->target = 0;
}

static void watch(Survey *survey, Watcher *watcher, Actor *actor) {
    Scene *scene = survey->scene;
    watcher->reach_rest -= watcher->reach_rest > 0;
    watcher->hearing_rest -= watcher->hearing_rest > 0;
    watcher->eye = motion_foot(scene, actor);
    turn_gaze(watcher, actor);
    uint32_t link =
        survey->first[bucket(survey, watcher->eye.y) % BUCKETS_ACROSS][bucket(survey, watcher->eye.x) % BUCKETS_ACROSS];
    if (link || watcher->acuity.watches) {
        Glance glance; // not zeroed: its eye is large, and seldom needed
        glance.scene = scene, glance.watcher = watcher, glance.actor = actor;
        glance.range = watcher->acuity.vision.range * caution_share(scene, &watcher->acuity);
        glance.opened = false, glance.haste = 0, glance.seen.actor = NULL;
        if (watcher->acuity.watches) consider_team(&glance), link = 0;
        for (; link && survey->links.items && survey->candidates.items; link = survey->links.items[link - 1].next)
            consider(&glance, &survey->candidates.items[survey->links.items[link - 1].candidate]);
        if (glance.seen.actor) {
            grow_suspicious(&glance);
            return;
        }
    }
    if (watcher->suspicion > 0) calm_down(scene, watcher);
}

void watching_step(Scene *scene) {
    Senses *senses = &scene->senses;
    Survey survey = {scene, .scale = 0};
    list_candidates(&survey, MAX(1, senses->longest_range) * (senses->caution ? CAUTIOUS_RANGE : 1));
    for (uint32_t i = 0; i < senses->watchers.count;) {
        Watcher *watcher = &senses->watchers.items[i];
        Actor *actor = actors_find(&scene->actors, watcher->actor);
        if (!actor) {
            senses_remove_watcher(senses, watcher);
            continue;
        }
        if (watcher_is_awake(actor)) watch(&survey, watcher, actor);
        i++;
    }
    LIST_FREE(scene->arena, survey.candidates);
    LIST_FREE(scene->arena, survey.links);
}
