// Routes and wandering. Both are a run of goals, to each of which the actor goes straight, in its own kind of movement.
#include "sim/body.h"
#include "sim/motion.h"
#include "sim/occupancy.h"
#include "sim/tasks.h"
#include "sim/world.h"

#include <math.h>

typedef enum Leg { LEG_GOING, LEG_ARRIVED, LEG_BLOCKED } Leg;

// One actor's tick.
typedef struct Travel {
    Scene *scene;
    Actor *actor;
    Task *task;
    double time; // the share of the tick that is left
    Point heading;
} Travel;

static Leg travel_by_cells(Travel *travel, double pace) {
    Actor *actor = travel->actor;
    Cell goal = lattice_cell_at(occupancy_lattice(travel->scene), travel->task->goal);
    for (int leg = 0; leg < MOST_LEGS_A_TICK; leg++) {
        Cell cell = occupancy_cell(travel->scene, actor);
        if (!actor->stride.active && cell.x == goal.x && cell.y == goal.y) return LEG_ARRIVED;
        if (travel->time <= 0) break;
        if (!actor->stride.active && !stride_begin_toward(travel->scene, actor, goal, travel->task->direction))
            return LEG_BLOCKED;
        travel->heading = direction_vector(actor->stride.direction);
        travel->time = stride_advance(travel->scene, actor, travel->time * pace) / pace;
    }
    return LEG_GOING;
}

// False when it was held back.
static bool move_straight(Travel *travel, Point step, double distance) {
    Scene *scene = travel->scene;
    Actor *actor = travel->actor;
    bool wandering = travel->task->kind == TASK_WANDER;
    if (actor_is_platforming(actor)) {
        if (wandering && !leap_has_ground_ahead(scene, actor, step.x)) return false;
        return leap_run(scene, actor, step.x);
    }
    // Near its goal, it could be steered round and round something small that stands there.
    Box body = body_box(scene, actor);
    bool guided = !wandering && distance > body.right - body.left + body.bottom - body.top;
    Point before = actor->at;
    return motion_slide(scene, actor, step, guided) ||
           (!wandering && point_length(point_minus(actor->at, before)) > 0.1 * point_length(step));
}

// A goal that no path leads to is left out.
static Leg travel_around(Travel *travel, double pace) {
    Task *task = travel->task;
    if (travel->time <= 0) return LEG_GOING;
    Progress progress = course_step(travel->scene, travel->actor, &task->course, travel->time * pace, &travel->heading);
    travel->time = 0;
    task->detour = progress == PROGRESS_GOING;
    return task->detour ? LEG_GOING : LEG_ARRIVED;
}

static Leg travel_on(Travel *travel) {
    Actor *actor = travel->actor;
    const Task *task = travel->task;
    double pace = tasks_pace(actor, task);
    if (pace <= 0) return LEG_GOING;
    if (task->detour) return travel_around(travel, pace);
    if (actor->movement == MOVEMENT_GRID) return travel_by_cells(travel, pace);
    Point goal = {task->goal.x, actor_is_platforming(actor) ? actor->at.y : task->goal.y};
    Point gap = point_minus(goal, actor->at);
    double distance = point_length(gap), length = MIN(distance, travel->time * pace);
    if (distance < 1e-9) return LEG_ARRIVED;
    if (length <= 0) return LEG_GOING;
    travel->time = length < distance ? 0 : travel->time - length / pace;
    Point heading = task->direction == NO_DIRECTION ? gap : direction_vector(task->direction);
    if (!move_straight(travel, point_along((Point){0, 0}, gap, length / distance), distance)) {
        if (task->kind != TASK_WANDER) actor_face(actor, heading);
        return LEG_BLOCKED;
    }
    travel->heading = heading;
    if (actor_is_platforming(actor)) goal.y = actor->at.y;
    if (point_length(point_minus(goal, actor->at)) >= 1e-9) return LEG_GOING;
    motion_glide(travel->scene, actor, goal);
    return LEG_ARRIVED;
}

static Cell cell_ahead(const Travel *travel) {
    const Actor *actor = travel->actor;
    return actor->stride.active ? actor->stride.cell : occupancy_cell(travel->scene, actor);
}

// Where its centre is after one more cell in that direction.
static Point next_place(const Travel *travel, int direction) {
    const Lattice *lattice = occupancy_lattice(travel->scene);
    const Actor *actor = travel->actor;
    Cell cell = cell_ahead(travel), next = direction_neighbor(lattice, cell, direction);
    if (actor->movement == MOVEMENT_GRID) return occupancy_place(travel->scene, actor, next);
    return point_along(actor->at, point_minus(lattice_center(lattice, next), lattice_center(lattice, cell)), 1);
}

static void aim(Task *task, Point goal, int direction) {
    task->going = true;
    task->goal = goal;
    task->direction = direction;
}

static void aim_along(Travel *travel, int direction) {
    const Lattice *lattice = occupancy_lattice(travel->scene);
    aim(travel->task,
        travel->actor->movement == MOVEMENT_GRID
            ? lattice_center(lattice, direction_neighbor(lattice, cell_ahead(travel), direction))
            : next_place(travel, direction),
        direction);
}

// In cells, a diagonal one counting as one.
static double distance_from_home(const Travel *travel, Point place) {
    const Lattice *lattice = occupancy_lattice(travel->scene);
    double x = fabs(place.x - travel->task->home.x) / lattice->tile_width;
    double y = fabs(place.y - travel->task->home.y) / lattice->tile_height;
    if (actor_is_platforming(travel->actor)) return x;
    return lattice->orientation == ORTHOGONAL || lattice_sides(lattice) > 4 ? MAX(x, y) : x + y;
}

static bool is_in_range(const Travel *travel, int direction) {
    double then = distance_from_home(travel, next_place(travel, direction));
    return then <= travel->task->distance + 1e-6 || then < distance_from_home(travel, travel->actor->at);
}

static void wander_on(Travel *travel) {
    Task *task = travel->task;
    if (task->direction != NO_DIRECTION) {
        task->rest = (uint32_t)random_between(&task->random, task->pause / 2, task->pause + task->pause / 2);
        task->direction = NO_DIRECTION;
        return;
    }
    int stride = actor_is_platforming(travel->actor) ? 2 : 1;
    int first = (int)random_between(&task->random, 0, 3) * stride;
    task->cells_left = (uint32_t)random_between(&task->random, 0, 2);
    for (int turn = 0; turn < 4 && !task->going; turn++)
        if (is_in_range(travel, (first + turn * stride) % 4)) aim_along(travel, (first + turn * stride) % 4);
    if (!task->going) task->cells_left = 0, task->rest = task->pause + 1;
}

static void stand(Travel *travel, Point facing) {
    actor_face(travel->actor, facing);
    travel->heading = (Point){0, 0};
}

static void begin_step(Travel *travel, const Step *step) {
    Scene *scene = travel->scene;
    Actor *actor = travel->actor;
    Task *task = travel->task;
    bool by_cells = actor->movement == MOVEMENT_GRID;
    Cell cell = {(int)step->at.x, (int)step->at.y};
    switch (step->kind) {
    case STEP_WAIT: task->rest = (uint32_t)step->number; break;
    case STEP_FACE: stand(travel, direction_vector(step->direction)); break;
    case STEP_SPEED: task->speed = step->number; break;
    case STEP_PLAY:
        stand(travel, travel->heading);
        task->rest = actor_perform(actor, step->name);
        break;
    case STEP_JUMP: leap_jump(actor, step->number > 0 ? step->number : actor->leap.height); break;
    case STEP_CELL:
        aim(task, by_cells ? lattice_center(occupancy_lattice(scene), cell) : occupancy_place(scene, actor, cell),
            NO_DIRECTION);
        break;
    case STEP_GO:
        task->cells_left = (uint32_t)step->number;
        task->direction = task->backward ? direction_opposite(step->direction) : step->direction;
        break;
    case STEP_PLACE: aim(task, step->at, NO_DIRECTION); break;
    case STEP_SPOT: {
        bool by_center = by_cells || actor->flying || actor->platform;
        Point foot = by_center ? (Point){0, 0} : point_minus(motion_foot(scene, actor), actor->at);
        aim(task, point_minus(step->at, foot), NO_DIRECTION);
        break;
    }
    }
}

// False at the end of the route.
static bool route_on(Travel *travel) {
    Task *task = travel->task;
    if (task->next < 0 || task->next >= task->count) {
        if (task->loop == LOOP_NEVER) return false;
        task->backward = task->loop == LOOP_BACK && task->next > 0;
        task->next = task->backward ? task->count - 1 : 0;
        // The step at which it turns is not taken twice, unless it is a move that now goes the other way.
        if (task->loop == LOOP_BACK && task->count > 1 && task->steps[task->next].kind != STEP_GO)
            task->next += task->backward ? -1 : 1;
    }
    const Step *step = &task->steps[task->next];
    task->next += task->backward ? -1 : 1;
    begin_step(travel, step);
    return true;
}

// To the end of the step, however many cells are left of it.
static void begin_detour(Travel *travel) {
    Task *task = travel->task;
    const Lattice *lattice = occupancy_lattice(travel->scene);
    bool by_cells = travel->actor->movement == MOVEMENT_GRID;
    Point goal = by_cells ? task->goal : course_foot_at(travel->scene, travel->actor, task->goal);
    Cell next = lattice_cell_at(lattice, goal), last = next;
    for (uint32_t i = 0; i < MIN(task->cells_left, TILEMAP_MAX_SIDE); i++)
        last = direction_neighbor(lattice, last, task->direction);
    task->course =
        course_to(point_along(goal, point_minus(lattice_center(lattice, last), lattice_center(lattice, next)), 1));
    task->course.nearest = task->detour = true;
    task->cells_left = 0;
}

Progress route_step(Scene *scene, Actor *actor, Task *task, Point *heading) {
    Travel travel = {scene, actor, task, 1, {0, 0}};
    Progress progress = PROGRESS_GOING;
    for (int leg = 0; leg < MOST_LEGS_A_TICK && progress == PROGRESS_GOING; leg++) {
        if (task->rest) {
            // A rest begins with a whole tick.
            if (travel.time < 1) break;
            travel.time = 0;
            if (--task->rest) break;
        }
        if (task->going) {
            Leg outcome = travel_on(&travel);
            task->held_up = outcome == LEG_BLOCKED ? task->held_up + 1 : 0;
            if (outcome == LEG_GOING) break;
            if (outcome == LEG_BLOCKED && (task->blocked == BLOCKED_WAIT || task->held_up <= task->patience)) break;
            if (outcome == LEG_BLOCKED && task->blocked == BLOCKED_AROUND) {
                begin_detour(&travel);
                break;
            }
            if (outcome == LEG_BLOCKED && task->blocked == BLOCKED_STOP) progress = PROGRESS_GAVE_UP;
            if (outcome == LEG_BLOCKED) task->cells_left = task->held_up = 0, travel.time = 0;
            task->going = false;
        } else if (task->cells_left) {
            task->cells_left--;
            if (task->kind != TASK_WANDER || is_in_range(&travel, task->direction)) aim_along(&travel, task->direction);
        } else if (task->kind == TASK_WANDER) {
            wander_on(&travel);
        } else if (!route_on(&travel)) {
            progress = PROGRESS_FINISHED;
        }
    }
    *heading = travel.heading;
    return progress;
}
