// What an actor does by itself, with no script: walking a route, wandering, chasing, following and orbiting.
// Its habit lasts, but gives way to a player's control. Its errand is done once, and comes before both.
#pragma once

#include "base/random.h"
#include "sim/actors.h"
#include "sim/course.h"

enum { MAX_ROUTE_STEPS = 65536 };

typedef enum TaskKind { TASK_WANDER, TASK_ROUTE, TASK_CHASE, TASK_FOLLOW, TASK_ORBIT } TaskKind;

typedef enum StepKind {
    STEP_WAIT,  // for `number` ticks
    STEP_FACE,  // `direction`
    STEP_SPEED, // `number`
    STEP_PLAY,  // the animation `name`, to its end
    STEP_JUMP,  // `number` pixels high, or 0 for its own jump
    STEP_CELL,  // to the cell `at`
    STEP_GO,    // `number` cells in `direction`
    STEP_PLACE, // until its centre is `at`
    STEP_SPOT,  // until its foot is `at`
} StepKind;

typedef struct Step {
    StepKind kind;
    int direction;
    double number;
    Point at;
    char name[40];
} Step;

typedef enum Looping { LOOP_NEVER, LOOP_ROUND, LOOP_BACK } Looping;
typedef enum WhenBlocked { BLOCKED_WAIT, BLOCKED_SKIP, BLOCKED_STOP, BLOCKED_AROUND } WhenBlocked;

struct Task {
    TaskKind kind;
    double speed;    // 0 for the actor's
    Point home;      // where it began
    Point center;    // of an orbit: where its anchor was last
    double distance; // a wanderer's range in cells; the pixels between followers; an orbit's radius
    Handle target;   // a leader, or an anchor unless that is a fixed place
    bool urgent;     // an errand that goes on while one of its actor's triggers runs
    Handle waiter;   // the sequence that an errand ends, or ends with

    bool going; // to `goal`: its centre's place, or on a grid any point of a cell
    Point goal;
    int direction;       // in which that was chosen, or NO_DIRECTION
    uint32_t cells_left; // in that direction, after the goal
    uint32_t rest;       // ticks
    uint32_t held_up, patience;
    WhenBlocked blocked;
    bool detour;   // a route is going round what blocked it
    Course course; // of that, or of a chase

    uint32_t pause; // a wanderer's average
    Random random;
    double along;       // on the leader's trail
    uint32_t breaks;    // of that trail, which it has followed
    double angle, turn; // of an orbit
    bool has_turn;      // or else it goes round at the actor's speed

    Looping loop;
    bool backward;
    int32_t next, count;
    Step steps[];
};

static inline Task *tasks_current(const Actor *actor) {
    return actor->errand ? actor->errand : actor->control ? NULL : actor->habit;
}

static inline double tasks_pace(const Actor *actor, const Task *task) {
    return task->speed > 0 ? task->speed : MAX(0, actor->speed);
}

// Whether it is placed by another actor, and so after it.
static inline bool task_is_attached(const Task *task) {
    return task && task->kind >= TASK_FOLLOW;
}

// Each copies the task with its steps, in place of the one before. NULL is none.
void tasks_set_habit(Scene *scene, Actor *actor, const Task *task);
// The waiter of the one before wakes, and finds itself in `arrived` if that one was `finished`.
void tasks_set_errand(Scene *scene, Actor *actor, const Task *task, bool finished);
// One tick of its current task. Returns the way that it walked.
Point tasks_step(Scene *scene, Actor *actor, Task *task);
// Where an orbit has it now.
Point tasks_orbit_place(const Task *task);
uint64_t task_hash(const Task *task, uint64_t hash);

// routes.c
// One tick of a route or of wandering. `heading` gets the way that it walked.
Progress route_step(Scene *scene, Actor *actor, Task *task, Point *heading);
