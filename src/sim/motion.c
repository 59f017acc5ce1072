#include "sim/motion.h"

#include "base/maths.h"
#include "sim/body.h"
#include "sim/occupancy.h"
#include "sim/relief.h"
#include "sim/squares.h"
#include "sim/tasks.h"
#include "sim/trail.h"
#include "sim/world.h"

#include <math.h>

// A script that sets x each tick is moving the actor, and gets smooth frames. A longer jump is shown as one.
static const double LONGEST_SMOOTH_JUMP = 24;

static double in_extent(double value) {
    return CLAMP(value, -WORLD_EXTENT, WORLD_EXTENT);
}

void motion_set_polar(Actor *actor, double speed, double angle) {
    actor->cruising = 0;
    actor->pace_lent &= speed == actor->speed && angle != actor->angle;
    actor->speed = in_extent(speed);
    actor->angle = angle;
    if (actor->driven) return;
    double down = maths_sin_degrees(angle);
    actor->velocity.x = maths_cos_degrees(angle) * actor->speed;
    if (down != 0 || !actor_is_platforming(actor)) actor->velocity.y = down * actor->speed;
}

void motion_set_velocity(Actor *actor, Point velocity) {
    actor->cruising = 0;
    actor->velocity = velocity;
    if (actor_is_platforming(actor)) velocity.y = 0;
    if (actor->driven) return;
    actor->speed = point_length(velocity);
    if (actor->speed > 0) actor->angle = maths_angle(velocity.x, velocity.y);
}

static double usual_pace(const Actor *actor) {
    const Task *task = tasks_current(actor);
    if (actor->control || !task || task_is_attached(task)) return 1.5;
    return task->kind == TASK_WANDER ? 0.5 : 1;
}

void motion_review(Actor *actor) {
    actor->cruising = 0;
    bool driven = actor->control || tasks_current(actor) || actor->stride.active || actor->movement == MOVEMENT_GRID;
    if (driven == actor->driven && !actor->pace_lent) return;
    if (actor->driven && !actor->pace_lent) actor->own_pace = actor->speed;
    if (!driven || actor->pace_lent) actor->speed = 0;
    actor->pace_lent = driven && actor->speed == 0 && actor->own_pace == 0;
    if (driven && actor->speed == 0) actor->speed = actor->pace_lent ? usual_pace(actor) : actor->own_pace;
    actor->driven = driven;
    actor->velocity = (Point){0, actor_is_platforming(actor) ? actor->velocity.y : 0};
}

void motion_set_control(Scene *scene, Actor *actor, int player) {
    if (actor->control == player) return;
    actor_set_control(scene, actor, (uint8_t)player);
    actor->stride.tapped = actor->leap.held = false;
    actor->leap.wish = 0;
    motion_review(actor);
    if (player) camera_offer(scene, player - 1, actor->handle);
}

void motion_set_movement(Scene *scene, Actor *actor, Movement movement) {
    if (actor->movement == movement) return;
    stride_cancel(scene, actor);
    if (actor_is_platforming(actor)) actor->velocity.y = 0;
    actor->movement = (uint8_t)movement;
    actor->leap.grounded = false;
    actor->leap.ground = actor->leap.airtime = 0;
    if (movement == MOVEMENT_PLATFORM) actor->facing = actor->faces_left ? FACING_LEFT : FACING_RIGHT;
    actor_choose_animation(actor);
    body_changed(scene, actor);
    motion_review(actor);
}

void motion_glide(Scene *scene, Actor *actor, Point to) {
    actor->at = (Point){in_extent(to.x), in_extent(to.y)};
    actor_index(scene, actor);
}

double motion_tidy(double position) {
    double neat = (double)(int64_t)(position * 256 + copysign(0.5, position)) / 256;
    return fabs(position - neat) < 1e-9 ? neat : position;
}

void motion_shift(Scene *scene, Actor *actor, Point step) {
    motion_glide(scene, actor, (Point){motion_tidy(actor->at.x + step.x), motion_tidy(actor->at.y + step.y)});
}

static double ground_level(const Scene *scene, const Actor *actor) {
    const Map *map = scene->map;
    return map && map->lowest != map->highest ? relief_level(map, motion_foot(scene, actor)) : 0;
}

static bool is_far(Point a, Point b) {
    return point_length(point_minus(a, b)) > LONGEST_SMOOTH_JUMP;
}

bool motion_has_jumped(const Actor *actor, Point seen) {
    return is_far(actor->swept_from, seen);
}

void motion_jump(Scene *scene, Actor *actor, Point to) {
    stride_cancel(scene, actor);
    actor->swept_from = to;
    motion_glide(scene, actor, to);
    actor->level = ground_level(scene, actor);
    if (!is_far(to, actor->drawn_from)) return;
    actor->drawn_from = to;
    actor->drawn_raise = actor_raise(scene, actor);
    actor->leap.grounded = false;
    actor->leap.ground = 0;
    if (actor->trail) trail_break(actor);
}

void motion_place(Scene *scene, Actor *actor, Cell cell) {
    motion_jump(scene, actor, occupancy_place(scene, actor, cell));
}

void motion_settle(Scene *scene, Actor *actor) {
    if (actor->movement == MOVEMENT_GRID && scene->map) motion_place(scene, actor, occupancy_cell(scene, actor));
    actor->level = ground_level(scene, actor);
    actor->drawn_from = actor->at;
    actor->drawn_raise = actor_raise(scene, actor);
}

// How far a span may go by `step` and stay from `low` to `high`. One that is outside may still come back.
static double keep_inside(double from, double to, double step, double low, double high) {
    return step < 0 ? MAX(step, MIN(0, low - from)) : MIN(step, MAX(0, high - to));
}

Point motion_keep_inside(const Scene *scene, const Walker *walker, Point step) {
    const Actor *actor = walker->actor;
    const Map *map = scene->map;
    if (!actor->control || actor->errand || (!map && scene->cameras[actor->control - 1].follows)) return step;
    Point size = actor_size(actor);
    Box limit = map ? map->bounds : camera_view(scene, actor->control - 1, 0);
    Box box = map ? walker->box : box_around(actor->at, size.x / 2, size.y / 2);
    // Platformers jump above the top and fall out of the bottom.
    return (Point){keep_inside(box.left, box.right, step.x, limit.left, limit.right),
                   walker->side_view ? step.y : keep_inside(box.top, box.bottom, step.y, limit.top, limit.bottom)};
}

void motion_notify(Scene *scene, const Actor *actor, Notice notice) {
    notice.actor = actor->handle;
    if (actor_listens(&scene->actors, actor) & notice.event) LIST_ADD(scene->arena, scene->actors.notices) = notice;
}

void motion_bump(Scene *scene, Actor *actor, Point way, Handle other) {
    Facing side = facing_toward(way, actor->facing);
    bool known = (actor->bumps | actor->old_bumps) >> side & 1;
    actor->bumps |= 1 << side;
    if (!known) motion_notify(scene, actor, (Notice){.event = LISTENS_BUMP, .side = (uint8_t)side, .other = other});
}

bool motion_slide(Scene *scene, Actor *actor, Point step, bool guided) {
    if (!actor->control && !scene->map && !scene->actors.solids.levels_in_use) {
        motion_glide(scene, actor, point_along(actor->at, step, 1));
        return true;
    }
    Walker walker = walls_walker(scene, actor);
    Point allowed = actor->control ? motion_keep_inside(scene, &walker, step) : step, lost = point_minus(step, allowed);
    Slid slid;
    if (!scene->map || scene->actors.solids.levels_in_use ||
        !squares_slide(scene->map, &walker, allowed, guided, &slid))
        slid = slide_walker(scene, &walker, allowed, guided);
    bool stopped = slid.contact.met || lost.x != 0 || lost.y != 0;
    if (stopped) {
        motion_shift(scene, actor, slid.moved);
        motion_bump(scene, actor, slid.contact.met ? point_minus((Point){0, 0}, slid.contact.normal) : lost,
                    slid.contact.owner);
    } else {
        motion_glide(scene, actor, point_along(actor->at, slid.moved, 1));
    }
    return !stopped;
}

bool motion_walk(Scene *scene, Actor *actor, Point step) {
    return motion_slide(scene, actor, step, false);
}
