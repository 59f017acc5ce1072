// An actor's `wander`, `route`, `chase`, `follow` and `orbit`, of which it has one at a time.
#include "base/hash.h"
#include "base/maths.h"
#include "script/actor.h"
#include "script/paths.h"
#include "sim/motion.h"
#include "sim/occupancy.h"
#include "sim/tasks.h"
#include "sim/trail.h"

enum { USUAL_RANGE = 3, USUAL_PAUSE = 90, USUAL_RADIUS = 24 };

void actor_push_habit(lua_State *L, int self, const Actor *actor, ActorField field) {
    if (actor->habit && FIELD_WANDER + actor->habit->kind == field)
        lua_getiuservalue(L, self, ACTOR_HABIT);
    else
        lua_pushboolean(L, false);
}

static Task check_wander(lua_State *L, int value, const Actor *actor) {
    enum { RANGE, PAUSE, SPEED };
    static const char *const NAMES[] = {"range", "pause", "speed", NULL};
    const Game *game = game_of(L);
    Task task = {TASK_WANDER,
                 .home = actor->at,
                 .distance = USUAL_RANGE,
                 .direction = NO_DIRECTION,
                 .blocked = BLOCKED_SKIP,
                 .pause = USUAL_PAUSE,
                 .random = random_seeded(HASH_WORDS(game->seed, game->world.ticks, actor->handle))};
    if (lua_istable(L, value)) {
        Options options = options_read(L, value, NAMES);
        task.distance = option_between(&options, RANGE, task.distance, 1, WORLD_EXTENT);
        task.pause = (uint32_t)option_whole(&options, PAUSE, task.pause, 0, (lua_Integer)WORLD_EXTENT);
        task.speed = option_between(&options, SPEED, 0, 0, WORLD_EXTENT);
    } else if (!lua_isboolean(L, value)) {
        task.distance = check_between(L, value, "wander", 1, WORLD_EXTENT);
    }
    task.rest = (uint32_t)random_between(&task.random, 0, task.pause);
    return task;
}

bool actor_is_list(lua_State *L, int index) {
    if (!lua_istable(L, index)) return false;
    lua_pushliteral(L, "x");
    bool is_place = lua_rawget(L, index) != LUA_TNIL;
    is_place |= lua_rawgeti(L, index, 1) == LUA_TNUMBER;
    lua_pop(L, 2);
    return !is_place;
}

Options actor_read_options(lua_State *L, int index, const char *const *names) {
    lua_pushnil(L);
    return options_read_beside_list(L, actor_is_list(L, index) ? index : lua_gettop(L), names);
}

int actor_habit_target(lua_State *L, int value, const Options *options, int option) {
    if (option_given(options, option)) return option_index(options, option);
    if (!actor_is_list(L, value)) return value;
    lua_rawgeti(L, value, 1);
    return lua_gettop(L);
}

// NULL for one that is gone.
static Actor *check_other(lua_State *L, int index, const Scene *scene, const Actor *actor, const char *what) {
    Scene *home;
    Actor *other = actor_ref_find(L, object_check(L, index, OBJECT_ACTOR, what), &home);
    if (other == actor) sandbox_error(L, "an actor cannot %s itself", what);
    if (other && home != scene) sandbox_error(L, "an actor can only %s one of its own scene", what);
    return other;
}

static Task check_follow(lua_State *L, int value, Scene *scene, Actor *actor, bool placed) {
    enum { LEADER, DISTANCE };
    static const char *const NAMES[] = {"leader", "distance", NULL};
    Options options = actor_read_options(L, value, NAMES);
    int target = actor_habit_target(L, value, &options, LEADER);
    Actor *leader = check_other(L, target, scene, actor, "follow");
    double widths = leader && leader->movement != MOVEMENT_GRID ? actor_size(leader).x + actor_size(actor).x : 0;
    double usual = widths > 0 ? widths / 2 : trail_cell_length(occupancy_lattice(scene));
    Task task = {TASK_FOLLOW, .distance = option_between(&options, DISTANCE, usual, 1, 10000)};
    if (!leader) return task;
    task.target = leader->handle;
    task.breaks = trail_claim(scene, leader, task.distance)->breaks;
    if (!placed) motion_jump(scene, actor, trail_place_beside(scene, actor, leader));
    return task;
}

static Task check_orbit(lua_State *L, int value, Scene *scene, Actor *actor, bool placed) {
    enum { ANCHOR, RADIUS, ANGLE, TURN };
    static const char *const NAMES[] = {"anchor", "radius", "angle", "turn", NULL};
    Options options = actor_read_options(L, value, NAMES);
    int target = actor_habit_target(L, value, &options, ANCHOR);
    Task task = {TASK_ORBIT, .home = actor->at, .center = check_place(L, target, "orbit")};
    const Actor *anchor = object_test(L, target, OBJECT_ACTOR) ? check_other(L, target, scene, actor, "orbit") : NULL;
    task.target = anchor ? anchor->handle : 0;
    Point gap = point_minus(actor->at, task.center);
    if (!placed || point_is_zero(gap)) gap = (Point){USUAL_RADIUS, 0};
    task.distance = option_between(&options, RADIUS, point_length(gap), 0, WORLD_EXTENT);
    task.angle = option_number(&options, ANGLE, maths_angle(gap.x, gap.y));
    task.turn = option_number(&options, TURN, 0);
    task.has_turn = option_given(&options, TURN);
    motion_jump(scene, actor, tasks_orbit_place(&task));
    if (!placed) task.home = actor->at;
    return task;
}

// Tiled gives an unset text as "" and an unset number as 0.
static bool is_unset(lua_State *L, int value) {
    int type = lua_type(L, value);
    return type == LUA_TSTRING ? !lua_rawlen(L, value)
                               : !lua_toboolean(L, value) || (type == LUA_TNUMBER && lua_tonumber(L, value) == 0);
}

void actor_set_habit(lua_State *L, int self, ActorField field, int value) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    ActorRef *ref = lua_touserdata(L, self);
    Scene *scene;
    Actor *actor = actor_ref_find(L, ref, &scene);
    if (is_unset(L, value)) {
        if (actor->habit && FIELD_WANDER + actor->habit->kind == field) tasks_set_habit(scene, actor, NULL);
        return;
    }
    int top = lua_gettop(L);
    bool placed = !point_is_zero(actor->at) || (ref->chosen & ((uint64_t)1 << FIELD_X | (uint64_t)1 << FIELD_Y));
    if (field == FIELD_ROUTE) {
        tasks_set_habit(scene, actor, actor_check_route(L, value, actor, true));
    } else {
        Task task = field == FIELD_WANDER ? check_wander(L, value, actor)
                    : field == FIELD_CHASE
                        ? actor_check_chase(L, value, scene, actor)
                        : (field == FIELD_FOLLOW ? check_follow : check_orbit)(L, value, scene, actor, placed);
        tasks_set_habit(scene, actor, &task);
    }
    ref->chosen |= (uint64_t)0x1f << FIELD_WANDER; // its kind's habit, whichever that is, gives way
    lua_pushvalue(L, value);
    lua_setiuservalue(L, self, ACTOR_HABIT);
    lua_settop(L, top);
}
