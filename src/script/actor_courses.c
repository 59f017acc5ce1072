// Reading where `actor:walk_to` and `chase` lead.
#include "script/actor.h"
#include "script/map.h"
#include "script/paths.h"
#include "sim/motion.h"
#include "sim/occupancy.h"

enum { SPEED, DISTANCE, DOORS, TARGET, NEAREST = TARGET, PATIENCE };

static Task task_from(const Options *options) {
    Task task = {TASK_CHASE, .going = true, .direction = NO_DIRECTION, .course = course_to((Point){0, 0})};
    task.speed = option_between(options, SPEED, 0, 0, WORLD_EXTENT);
    task.course.distance = option_between(options, DISTANCE, 0, 0, WORLD_EXTENT);
    task.course.opens_doors = option_extra_cost(options, DOORS, &task.course.door_cost);
    return task;
}

static void read_goal(lua_State *L, int index, Scene *scene, const Actor *actor, Course *course) {
    const ActorRef *ref = object_test(L, index, OBJECT_ACTOR);
    if (ref) {
        if (ref->actor == actor->handle) sandbox_error(L, "an actor cannot go to itself");
        if (ref->scene != scene->handle) sandbox_error(L, "an actor can only go to one of its own scene");
        course->target = ref->actor;
        return;
    }
    course->goal = course_foot_at(scene, actor, check_place(L, index, "the goal"));
}

Task actor_check_chase(lua_State *L, int index, Scene *scene, const Actor *actor) {
    static const char *const NAMES[] = {"speed", "distance", "doors", "target", NULL};
    Options options = actor_read_options(L, index, NAMES);
    Task task = task_from(&options);
    task.course.nearest = true;
    read_goal(L, actor_habit_target(L, index, &options, TARGET), scene, actor, &task.course);
    return task;
}

Task actor_check_walk_to(lua_State *L, int index, Scene *scene, const Actor *actor) {
    static const char *const NAMES[] = {"speed", "distance", "doors", "nearest", "patience", NULL};
    // Two numbers are a cell, as in all of `map`.
    bool by_numbers = lua_type(L, index) == LUA_TNUMBER;
    Cell cell = by_numbers ? map_check_cell(L, index) : NO_CELL;
    Options options = options_read(L, index + 1 + by_numbers, NAMES);
    Task task = task_from(&options);
    task.course.nearest = option_flag(&options, NEAREST, false);
    task.course.patience = (uint32_t)option_whole(&options, PATIENCE, COURSE_PATIENCE, 0, (lua_Integer)WORLD_EXTENT);
    if (by_numbers)
        task.course.goal = course_foot_at(scene, actor, occupancy_place(scene, actor, cell));
    else
        read_goal(L, index, scene, actor, &task.course);
    return task;
}
