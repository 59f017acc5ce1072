#include "sim/cruise.h"

#include "sim/body.h"
#include "sim/motion.h"
#include "sim/tasks.h"
#include "sim/world.h"

// A stretch is no longer than this, so that one box in the spatial index can stand for all of it.
static const double LONGEST_STRETCH = 16, CLEARANCE = 0.25;
// Past this width and height together, the look ahead would cost more than it saves.
static const double LARGEST_SWEEP = 128;
enum { FEWEST_TICKS = 4 };

// A course that finds its actor anywhere else than it left it plans again.
static void cut_short(Actor *actor) {
    Task *task = tasks_current(actor);
    if (task) task->course.left_at = actor->at;
    actor->cruising = 0;
}

void cruise_begin_step(Scene *scene) {
    uint64_t map = map_hash(scene->map, 0);
    if (map == scene->actors.cruised_map) return;
    scene->actors.cruised_map = map;
    LIST_EACH (actor, scene->actors.slots)
        if (actor->handle && actor->cruising) cut_short(actor);
}

static bool is_plain(const Actor *actor) {
    return actor->movement == MOVEMENT_FREE && !actor->trigger && !actor->hopping && !actor->trail && !actor->solid &&
           !actor->platform && !actor_is_absent(actor) && actor->accel == 0 && actor->turn == 0;
}

static bool is_open(const Map *map, Box box) {
    if (!map) return true;
    if (box.right - box.left + box.bottom - box.top > LARGEST_SWEEP || map->has_shapes || map->lowest != map->highest)
        return false;
    CELLS_EACH (cell, lattice_cover(&map->lattice, box))
        if (map_ground(map, cell).flags & GROUND_BLOCKS) return false;
    return true;
}

static Box swept(Box box, Point way) {
    return box_union(box, box_at(box, way));
}

// The way to the end of the straight leg that it is on, or none.
static Point leg_left(const Scene *scene, const Actor *actor, const Task *task) {
    const Course *course = &task->course;
    if (task->kind == TASK_ROUTE && task->going && !task->rest && !task->held_up && !task->detour)
        return point_minus(task->goal, actor->at);
    if (task->kind != TASK_CHASE || course->target || course->distance > 0 || !course->planned || course->stuck)
        return (Point){0, 0};
    if (course->aim == AIM_CELL) return point_minus(course->place, actor->at);
    return course->aim == AIM_GOAL ? point_minus(course->goal, motion_foot(scene, actor)) : (Point){0, 0};
}

void cruise_consider(Scene *scene, Actor *actor) {
    Task *task = tasks_current(actor);
    if (!task || !actor->walking || actor->control || !is_plain(actor)) return;
    double pace = tasks_pace(actor, task);
    Point gap = leg_left(scene, actor, task);
    double distance = point_length(gap);
    if (pace <= 0 || distance < (FEWEST_TICKS + 1) * pace) return;
    // It must be going that way already, and not round a corner or along a wall.
    Point step = point_along((Point){0, 0}, gap, pace / distance);
    if (fabs(step.x - actor->velocity.x) + fabs(step.y - actor->velocity.y) > 1e-9) return;
    int ticks = (int)MIN(UINT8_MAX, MIN(LONGEST_STRETCH, distance - pace) / pace);
    Point way = point_along((Point){0, 0}, step, ticks);
    Box body = box_grown(box_at(body_box(scene, actor), actor->at), CLEARANCE);
    if (ticks < FEWEST_TICKS || !is_open(scene->map, swept(body, way))) return;
    Box reach = box_around(actor->at, actor->reach, actor->reach);
    reach = box_union(swept(reach, way), box_around(actor->swept_from, actor->reach, actor->reach));
    grid_place(&scene->actors.grid, scene->arena, handle_slot(actor->handle), reach);
    actor->velocity = step;
    actor->cruising = (uint8_t)ticks;
    if (task->kind != TASK_CHASE) return;
    task->course.age += MIN((uint32_t)ticks, UINT32_MAX - task->course.age);
    for (int tick = 0; tick < ticks; tick++) task->course.left_at = point_along(task->course.left_at, step, 1);
}

static bool meets_someone(Scene *scene, const Actor *actor) {
    if (!scene->actors.solids.levels_in_use) return false;
    Box body = box_grown(box_at(body_box(scene, actor), actor->at), CLEARANCE);
    return body_find_solids(scene, swept(body, actor->velocity))->count;
}

bool cruise_step(Scene *scene, Actor *actor) {
    bool abandoned = actor->errand && actor->errand->waiter && !schedule_find(&scene->schedule, actor->errand->waiter);
    if (abandoned || !is_plain(actor) || meets_someone(scene, actor)) {
        cut_short(actor);
        return false;
    }
    actor->cruising--;
    actor->at = point_along(actor->at, actor->velocity, 1);
    return true;
}
