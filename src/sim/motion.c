#include "sim/motion.h"

#include "base/maths.h"
#include "sim/relief.h"
#include "sim/slide.h"
#include "sim/world.h"

#include <math.h>

static const double WALKING_SPEED = 1.5;
// A script that sets x each tick is moving the actor, and gets smooth frames. A longer jump is shown as one.
static const double LONGEST_SMOOTH_JUMP = 24;

static double in_extent(double value) {
    return CLAMP(value, -WORLD_EXTENT, WORLD_EXTENT);
}

void motion_set_polar(Actor *actor, double speed, double angle) {
    actor->speed = in_extent(speed);
    actor->angle = angle;
    if (actor->control) return;
    actor->velocity = (Point){maths_cos_degrees(angle) * actor->speed, maths_sin_degrees(angle) * actor->speed};
}

void motion_set_velocity(Actor *actor, Point velocity) {
    actor->velocity = velocity;
    actor->speed = point_length(velocity);
    if (actor->speed > 0) actor->angle = maths_angle(velocity.x, velocity.y);
}

void motion_set_control(Scene *scene, Actor *actor, int player) {
    if (actor->control == player) return;
    if (actor->control) actor->own_pace = actor->speed;
    actor->control = (uint8_t)player;
    actor->velocity = (Point){0, 0};
    if (!player)
        actor->speed = 0;
    else if (actor->speed == 0)
        actor->speed = actor->own_pace != 0 ? actor->own_pace : WALKING_SPEED;
    if (player) camera_offer(scene, player - 1, actor->handle);
}

void motion_glide(Scene *scene, Actor *actor, Point to) {
    actor->at = (Point){in_extent(to.x), in_extent(to.y)};
    actor_index(scene, actor);
}

void motion_jump(Scene *scene, Actor *actor, Point to) {
    actor->swept_from = to;
    if (point_length(point_minus(to, actor->drawn_from)) > LONGEST_SMOOTH_JUMP) actor->drawn_from = to;
    motion_glide(scene, actor, to);
}

Box motion_body(const Actor *actor) {
    if (actor->has_body) return actor->body;
    Point size = actor_size(actor);
    if (size.x == 0) return box_around((Point){0, 0}, MAX(actor->reach, 0.5), MAX(actor->reach, 0.5));
    double half_width = ceil(size.x * 0.3), feet = size.y / 2;
    return (Box){-half_width, feet - MIN(half_width * 1.5, size.y), half_width, feet};
}

// How far a span may go by `step` and stay from `low` to `high`. One that is outside may still come back.
static double keep_inside(double from, double to, double step, double low, double high) {
    return step < 0 ? MAX(step, MIN(0, low - from)) : MIN(step, MAX(0, high - to));
}

bool motion_walk(Scene *scene, Actor *actor, Point step) {
    Point allowed = step;
    const Map *map = scene->map;
    if (actor->control && (map || !scene->cameras[actor->control - 1].follows)) {
        Point size = actor_size(actor);
        Box limit = map ? map->bounds : camera_view(scene, actor->control - 1, 0);
        Box box = map ? box_at(motion_body(actor), actor->at) : box_around(actor->at, size.x / 2, size.y / 2);
        allowed.x = keep_inside(box.left, box.right, step.x, limit.left, limit.right);
        allowed.y = keep_inside(box.top, box.bottom, step.y, limit.top, limit.bottom);
    }
    if (map && !actor->flying) allowed = map_slide(map, box_at(motion_body(actor), actor->at), allowed);
    motion_glide(scene, actor, point_along(actor->at, allowed, 1));
    return allowed.x == step.x && allowed.y == step.y;
}

// On a diagonal, a facing that is one of its two directions is kept, so that the sprite does not flicker.
static uint8_t facing_toward(Point heading, uint8_t facing) {
    const double toward[] = {heading.x, heading.y, -heading.x, -heading.y};
    uint8_t best = facing;
    for (int other = FACING_RIGHT; other <= FACING_UP; other++)
        if (toward[other] > toward[best]) best = (uint8_t)other;
    return toward[facing] >= 0.9 * toward[best] ? facing : best;
}

static void step_actor(Scene *scene, Actor *actor) {
    if (actor->accel != 0 || actor->turn != 0)
        motion_set_polar(actor, actor->speed + actor->accel, fmod(actor->angle + actor->turn, 360));
    if (actor->control) {
        Point direction = input_direction(&scene->world->input, CLOCK_WORLD, actor->control - 1);
        actor->velocity = point_along((Point){0, 0}, direction, actor->speed);
        if (direction.x != 0 || direction.y != 0) actor->angle = maths_angle(direction.x, direction.y);
    }
    // A tween or a push walks an actor that is not going anywhere by itself, but knocks the others back.
    bool moving = actor->velocity.x != 0 || actor->velocity.y != 0;
    Point heading = moving || actor->control ? actor->velocity : point_minus(actor->at, actor->swept_from);
    if (moving) motion_walk(scene, actor, actor->velocity);

    bool walking = heading.x != 0 || heading.y != 0;
    uint8_t facing = walking ? facing_toward(heading, actor->facing) : actor->facing;
    if (walking != actor->walking || facing != actor->facing) {
        actor->walking = walking;
        actor->facing = facing;
        actor_choose_animation(actor);
    }
    actor_animate(actor);
    actor->level = scene->map ? relief_level(scene->map, motion_foot(scene, actor)) : 0;
}

void motion_step(Scene *scene) {
    LIST_EACH (actor, scene->actors.slots)
        if (actor->handle) step_actor(scene, actor);
}

void motion_begin_step(Scene *scene) {
    LIST_EACH (actor, scene->actors.slots) {
        actor->drawn_from = actor->at;
        actor->drawn_raise = actor_raise(scene, actor);
    }
}

Point motion_foot(const Scene *scene, const Actor *actor) {
    Box body = box_at(motion_body(actor), actor->at);
    double deepest = scene->map ? scene->map->lattice.tile_height : body.bottom - body.top;
    return (Point){box_center(body).x, body.bottom - MIN(body.bottom - body.top, deepest) / 2};
}

void motion_place(Scene *scene, Actor *actor, Cell cell) {
    const Lattice *lattice = &scene->map->lattice;
    Point to = lattice_center(lattice, cell);
    if (lattice->orientation == ORTHOGONAL && !actor->has_body)
        to.y -= MAX(0, actor_size(actor).y - lattice->tile_height) / 2;
    else
        to = point_minus(to, point_minus(motion_foot(scene, actor), actor->at));
    motion_jump(scene, actor, to);
}

void motion_find_in_cell(Scene *scene, Cell cell, HandleList *found) {
    LIST_EACH (handle, scene->actors.order) {
        const Actor *actor = actors_find(&scene->actors, *handle);
        Cell own = actor ? lattice_cell_at(&scene->map->lattice, motion_foot(scene, actor)) : cell;
        if (actor && own.x == cell.x && own.y == cell.y) LIST_ADD(scene->arena, *found) = *handle;
    }
}

bool motion_cell_blocked(Scene *scene, Cell cell) {
    return map_ground(scene->map, cell).flags & GROUND_BLOCKS;
}
