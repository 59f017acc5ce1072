#include "sim/tasks.h"

#include "base/hash.h"
#include "base/maths.h"
#include "sim/motion.h"
#include "sim/trail.h"
#include "sim/world.h"

#include <math.h>

static void replace(Scene *scene, Actor *actor, Task **slot, const Task *task) {
    arena_free(scene->arena, *slot);
    size_t size = task ? sizeof *task + (size_t)task->count * sizeof(Step) : 0;
    *slot = task ? memcpy(arena_new(scene->arena, size), task, size) : NULL;
    motion_review(actor);
}

void tasks_set_habit(Scene *scene, Actor *actor, const Task *task) {
    replace(scene, actor, &actor->habit, task);
    if (!task_is_attached(task) || actor->attached) return;
    actor->attached = true;
    LIST_ADD(scene->arena, scene->actors.attached) = actor->handle;
}

void tasks_set_errand(Scene *scene, Actor *actor, const Task *task, bool finished) {
    Sequence *waiter = actor->errand ? schedule_find(&scene->schedule, actor->errand->waiter) : NULL;
    if (waiter) schedule_wake_at(scene, waiter, scene->schedule.clocks[waiter->clock].now);
    if (waiter && finished) actor->arrived = waiter->handle;
    replace(scene, actor, &actor->errand, task);
}

Point tasks_orbit_place(const Task *task) {
    return point_along(task->center, (Point){maths_cos_degrees(task->angle), maths_sin_degrees(task->angle)},
                       task->distance);
}

// Once its anchor is gone, it circles where that was.
static Point orbit(Scene *scene, Actor *actor, Task *task) {
    const Actor *anchor = actors_find(&scene->actors, task->target);
    bool jumped = anchor && motion_has_jumped(anchor, task->center);
    if (anchor) task->center = anchor->at, actor->level = anchor->level;
    Point before = tasks_orbit_place(task);
    double turn = task->has_turn ? task->turn : actor->speed / MAX(task->distance, 1) * (180 / M_PI);
    task->angle = fmod(task->angle + turn, 360);
    Point place = tasks_orbit_place(task);
    (jumped ? motion_jump : motion_glide)(scene, actor, place);
    return point_minus(place, before);
}

// As a habit, it lasts as long as its target does.
static Progress chase(Scene *scene, Actor *actor, Task *task, Point *heading) {
    Progress progress = course_step(scene, actor, &task->course, tasks_pace(actor, task), heading);
    bool lasts = task == actor->habit && (!task->course.target || actors_find(&scene->actors, task->course.target));
    return lasts ? PROGRESS_GOING : progress;
}

Point tasks_step(Scene *scene, Actor *actor, Task *task) {
    if (task->kind == TASK_ORBIT) return orbit(scene, actor, task);
    Actor *leader = actors_find(&scene->actors, task->target);
    if (leader) return trail_follow(scene, actor, task, leader);
    Point heading = {0, 0};
    bool abandoned = task->kind == TASK_FOLLOW || (task->waiter && !schedule_find(&scene->schedule, task->waiter));
    Progress progress =
        abandoned ? PROGRESS_GAVE_UP : (task->kind == TASK_CHASE ? chase : route_step)(scene, actor, task, &heading);
    if (progress == PROGRESS_GOING) return heading;
    if (task == actor->errand)
        tasks_set_errand(scene, actor, NULL, progress == PROGRESS_FINISHED);
    else
        tasks_set_habit(scene, actor, NULL);
    return heading;
}

uint64_t task_hash(const Task *t, uint64_t hash) {
    if (!t) return hash_add(hash, 0);
    hash = HASH_NUMBERS(hash, t->speed, t->home.x, t->home.y, t->center.x, t->center.y, t->distance, t->goal.x,
                        t->goal.y, t->direction, t->along, t->angle, t->turn, t->next);
    hash = HASH_WORDS(hash, t->kind, t->target, t->waiter, t->going, t->cells_left, t->rest, t->held_up, t->patience,
                      t->blocked, t->pause, t->random.state, t->breaks, t->has_turn, t->loop, t->backward, t->urgent);
    if (t->kind == TASK_CHASE || t->detour) hash = course_hash(&t->course, hash);
    for (const Step *step = t->steps; step < t->steps + t->count; step++) {
        hash = HASH_NUMBERS(hash, step->kind, step->direction, step->number, step->at.x, step->at.y);
        if (step->kind == STEP_PLAY) hash = hash_add(hash, hash_text(step->name));
    }
    return hash;
}
