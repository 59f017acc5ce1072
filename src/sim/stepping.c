// One tick of every actor's motion.
#include "base/maths.h"
#include "sim/cruise.h"
#include "sim/motion.h"
#include "sim/relief.h"
#include "sim/tasks.h"
#include "sim/trail.h"
#include "sim/triggers.h"
#include "sim/world.h"

#include <math.h>

// These return the way that it walks, or none.
static Point go_as_steered(Scene *scene, Actor *actor) {
    if (actor->movement == MOVEMENT_GRID)
        return stride_steer(scene, actor) ? direction_vector(actor->stride.direction) : (Point){0, 0};
    if (actor_is_platforming(actor)) {
        leap_steer(scene, actor);
        return (Point){actor->velocity.x, 0};
    }
    Point direction = input_direction(&scene->world->input, CLOCK_WORLD, actor->control - 1);
    actor->velocity = point_along((Point){0, 0}, direction, actor->speed);
    if (!point_is_zero(actor->velocity)) motion_slide(scene, actor, actor->velocity, true);
    return actor->velocity;
}

static Point go_as_driven(Scene *scene, Actor *actor) {
    Task *task = actor->trigger && triggers_hold(scene, actor) ? NULL : tasks_current(actor);
    bool steered = !task && actor->control;
    // A stride is finished first, unless what drives the actor can go on from it.
    bool carries_on = actor->movement == MOVEMENT_GRID && (steered || (task && task->going && !task->rest));
    Point before = actor->at, heading = {0, 0};
    if (actor->stride.active && !carries_on) {
        heading = direction_vector(actor->stride.direction);
        stride_advance(scene, actor, MAX(0, actor->speed));
    } else if (task || steered) {
        heading = task ? tasks_step(scene, actor, task) : go_as_steered(scene, actor);
    }
    if (actor->driven && (!steered || actor->movement == MOVEMENT_GRID)) {
        actor->velocity.x = actor->at.x - before.x;
        if (!actor_is_platforming(actor) || task_is_attached(tasks_current(actor)))
            actor->velocity.y = actor->at.y - before.y;
    }
    if (!point_is_zero(heading)) actor->angle = maths_angle(heading.x, heading.y);
    return heading;
}

static Point coast(Scene *scene, Actor *actor) {
    bool platforming = actor_is_platforming(actor);
    Point velocity = {actor->velocity.x, platforming ? 0 : actor->velocity.y};
    if (point_is_zero(velocity) || (actor->trigger && triggers_hold(scene, actor))) return (Point){0, 0};
    if (platforming)
        leap_run(scene, actor, velocity.x);
    else
        motion_slide(scene, actor, velocity, false);
    return velocity;
}

// A ramp is followed exactly, at any speed, and a step over a few ticks.
static void follow_the_ground(const Scene *scene, Actor *actor) {
    const Map *map = scene->map;
    if (!map || map->lowest == map->highest) {
        actor->level = 0;
        return;
    }
    Point foot = motion_foot(scene, actor), moved = point_minus(actor->at, actor->drawn_from);
    double level = relief_level(map, foot), gap = level - actor->level, rate = 0.125 + 0.2 * fabs(gap);
    if (level != floor(level))
        rate += 2 * (fabs(moved.x) / map->lattice.tile_width + fabs(moved.y) / map->lattice.tile_height);
    actor->level = fabs(gap) <= rate ? level : actor->level + copysign(rate, gap);
}

static void take_pose(Actor *actor, Point heading, bool airborne) {
    bool walking = !point_is_zero(heading);
    double falling = actor->hopping ? actor->leap.hop_velocity : actor->velocity.y;
    Air air = !airborne ? AIR_NONE : falling > 0 ? AIR_FALLING : AIR_RISING;
    Facing facing = walking ? facing_toward(heading, actor->facing) : actor->facing;
    if (walking != actor->walking || facing != actor->facing || air != actor->air) {
        bool goes_on = actor->performing && !walking && !air;
        actor->walking = walking;
        actor->facing = (uint8_t)facing;
        actor->air = (uint8_t)air;
        if (!goes_on) actor_choose_animation(actor);
    }
    if (actor->look.sprite) actor_animate(actor);
}

static void step_actor(Scene *scene, Actor *actor, bool attached) {
    if (actor_is_absent(actor)) {
        if (actor->errand) tasks_set_errand(scene, actor, NULL, false);
        return;
    }
    if (actor->accel != 0 || actor->turn != 0)
        motion_set_polar(actor, actor->speed + actor->accel, fmod(actor->angle + actor->turn, 360));
    bool falls = actor_is_platforming(actor) && !attached, orbits = attached && actor->habit->kind == TASK_ORBIT;
    bool on_anchor = orbits && actors_find(&scene->actors, actor->habit->target);
    Point pushed = point_minus(actor->at, actor->swept_from);
    if (falls) leap_ride(scene, actor), pushed.y = 0;
    double x = actor->at.x;
    Point heading = actor->driven ? go_as_driven(scene, actor) : coast(scene, actor);
    // A tween or a push walks an actor that is not going anywhere by itself, but knocks the others back.
    if (point_is_zero(heading) && !(actor->driven && (actor->control || tasks_current(actor)))) heading = pushed;
    if (falls) leap_fall(scene, actor, actor->at.x - x);
    if (actor->hopping) leap_hop(actor);
    take_pose(actor, heading, actor->hopping || ((falls || (attached && !orbits)) && actor->leap.airtime));
    if (!on_anchor) follow_the_ground(scene, actor);
    if (actor->trail) trail_finish_step(scene, actor);
    if (actor->driven && actor->walking) cruise_consider(scene, actor);
}

// Those that others may ride, or the rest.
static void step_attached(Scene *scene, bool ridden) {
    HandleList *attached = &scene->actors.attached;
    uint32_t kept = 0;
    LIST_EACH (handle, *attached) {
        Actor *actor = actors_find(&scene->actors, *handle);
        if (!actor) continue;
        if (actor->waits_its_turn &&
            (!ridden || (actor->habit->kind == TASK_ORBIT && (actor->solid || actor->platform)))) {
            actor->waits_its_turn = false;
            step_actor(scene, actor, true);
        }
        actor->attached = task_is_attached(actor->habit);
        if (actor->attached) attached->items[kept++] = *handle;
    }
    attached->count = kept;
}

// Looking up a handler can run a class's __index, so it waits until no one holds a pointer to an actor.
static void deliver_notices(Scene *scene) {
    NoticeList notices = scene->actors.notices;
    scene->actors.notices = (NoticeList){0};
    LIST_EACH (notice, notices) {
        if (!actors_find(&scene->actors, notice->actor)) continue;
        scene->world->script->notify(scene, notice->actor, HANDLER_NAMES[__builtin_ctz(notice->event)],
                                     actors_find(&scene->actors, notice->other) ? notice->other : 0,
                                     notice->event == LISTENS_BUMP ? FACING_NAMES[notice->side] : NULL);
    }
    LIST_FREE(scene->arena, notices);
}

// Whoever is carried or led moves after whoever carries or leads.
void motion_step(Scene *scene) {
    SlotList platforming = {0};
    cruise_begin_step(scene);
    scene->world->script->prepare_events(scene);
    LIST_EACH (actor, scene->actors.slots) {
        if (!actor->handle) continue;
        if (actor->cruising && cruise_step(scene, actor))
            take_pose(actor, actor->velocity, false);
        else if (actor->driven && task_is_attached(tasks_current(actor)))
            actor->waits_its_turn = true;
        else if (actor_is_platforming(actor))
            LIST_ADD(scene->arena, platforming) = handle_slot(actor->handle);
        else
            step_actor(scene, actor, false);
    }
    step_attached(scene, true);
    LIST_EACH (slot, platforming) step_actor(scene, &scene->actors.slots.items[*slot], false);
    step_attached(scene, false);
    LIST_FREE(scene->arena, platforming);
    deliver_notices(scene);
}

void motion_begin_step(Scene *scene) {
    scene->actors.solids_found = 0;
    LIST_EACH (actor, scene->actors.slots) {
        actor->drawn_from = actor->at;
        actor->drawn_raise = actor_raise(scene, actor);
        actor->old_bumps = actor->bumps;
        actor->bumps = 0;
    }
}
