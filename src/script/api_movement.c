// The methods that make an actor walk, step, jump and stop.
#include "script/actor.h"
#include "script/paths.h"
#include "script/sequence.h"
#include "sim/motion.h"
#include "sim/tasks.h"

// The actor is at 1.
static int report_arrival(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    Scene *scene;
    const Actor *actor = actor_check_self(L, &scene);
    lua_pushboolean(L, actor && actor->arrived == game_of(L)->context.sequence);
    return 1;
}

static int await_arrival(lua_State *L) {
    Scene *scene;
    if (!actor_check_self(L, &scene)) return report_arrival(L, LUA_OK, 0);
    sequence_check_wait(L, "actor:walk");
    return sequence_sleep(L, TIME_NEVER, 0, report_arrival);
}

// Returns the sequence that waits for it. `actor` is NULL when it is gone.
static int begin_errand(lua_State *L, Scene *scene, Actor *actor, Task *route) {
    if (actor && scene != scene_of(L)) sandbox_error(L, "that actor's scene is suspended, so it cannot walk");
    lua_pushcfunction(L, await_arrival);
    lua_pushvalue(L, 1);
    Sequence *waiter = sequence_create(L, (SequenceDef){scene_of(L), CLOCK_WORLD, actor ? actor->handle : 0}, 1);
    if (actor) {
        route->waiter = waiter->handle;
        // What the actor was doing by itself waits for the end of a talk.
        const Sequence *author = schedule_find(&scene->schedule, game_of(L)->context.sequence);
        route->urgent = !author || author->owner != actor->handle || author->handle > actor->trigger;
        tasks_set_errand(scene, actor, route, false);
    }
    sequence_resume(scene_of(L), waiter);
    sandbox_check(L);
    return 1;
}

static int walk(lua_State *L) {
    Scene *scene;
    Actor *actor = actor_check_self(L, &scene);
    lua_settop(L, 3);
    if (!lua_isnil(L, 3)) sandbox_error(L, "the options go with the steps, as in actor:walk { \"left 3\", speed = 2 }");
    return begin_errand(L, scene, actor, actor ? actor_check_route(L, 2, actor, false) : NULL);
}

static int walk_to(lua_State *L) {
    Scene *scene;
    Actor *actor = actor_check_self(L, &scene);
    lua_settop(L, 4);
    Task task = actor ? actor_check_walk_to(L, 2, scene, actor) : (Task){0};
    return begin_errand(L, scene, actor, &task);
}

static int step(lua_State *L) {
    Scene *scene;
    Actor *actor = actor_check_self(L, &scene);
    int direction = lua_isnoneornil(L, 2) ? NO_DIRECTION : check_choice(L, 2, "direction", DIRECTION_NAMES);
    if (actor && actor_is_platforming(actor)) sandbox_error(L, "a platformer cannot step by cells; use actor:walk");
    lua_pushboolean(L, actor && !actor->stride.active &&
                           stride_begin(scene, actor, direction == NO_DIRECTION ? actor->facing : direction));
    return 1;
}

static int jump(lua_State *L) {
    Scene *scene;
    Actor *actor = actor_check_self(L, &scene);
    double height = lua_isnoneornil(L, 2) ? 0 : check_between(L, 2, "the height", 0.001, 1e6);
    if (actor) leap_jump(actor, height > 0 ? height : actor->leap.height);
    return 0;
}

static int drop(lua_State *L) {
    Scene *scene;
    Actor *actor = actor_check_self(L, &scene);
    lua_pushboolean(L, actor && actor_is_platforming(actor) && leap_drop(scene, actor));
    return 1;
}

static int stop(lua_State *L) {
    Scene *scene;
    Actor *actor = actor_check_self(L, &scene);
    if (!actor) return 0;
    tasks_set_errand(scene, actor, NULL, false);
    tasks_set_habit(scene, actor, NULL);
    actor->accel = actor->turn = 0;
    if (!actor->driven) motion_set_velocity(actor, (Point){0, actor_is_platforming(actor) ? actor->velocity.y : 0});
    return 0;
}

void api_movement_open(lua_State *L) {
    static const luaL_Reg METHODS[] = {
        {"walk", walk}, {"walk_to", walk_to}, {"step", step}, {"jump", jump}, {"drop", drop}, {"stop", stop}, {0}};
    push_game_table(L, GAME_ACTOR_KEYS);
    lua_pushnil(L); // with an upvalue, a C function has a place in the order of keys
    luaL_setfuncs(L, METHODS, 1);
    lua_pop(L, 1);
}
