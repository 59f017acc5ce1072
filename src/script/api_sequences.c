// run, wait and their relatives.
#include "script/actor.h"
#include "script/listeners.h"

#include <math.h>

static int start(lua_State *L, SequenceDef def) {
    check_function(L, 1, "what is to run");
    sequence_resume(def.scene, sequence_create(L, def, lua_gettop(L) - 1));
    sandbox_check(L);
    return 1;
}

static int run(lua_State *L) {
    return start(L, sequence_beside(L));
}

static int run_always(lua_State *L) {
    return start(L, (SequenceDef){scene_of(L), CLOCK_ALWAYS, 0});
}

static int after(lua_State *L) {
    Time time = time_after(own_clock(L)->now, check_ticks(L, 1, "the delay in ticks"));
    check_function(L, 2, "what is to run");
    schedule_wake_at(scene_of(L), sequence_create(L, sequence_beside(L), lua_gettop(L) - 2), time);
    return 1;
}

static int every_tick(lua_State *L) {
    enum { PRIORITY, ALWAYS };
    static const char *const NAMES[] = {"priority", "always", NULL};
    check_function(L, 1, "the job");
    Options options = options_read(L, 2, NAMES);
    SequenceDef def = sequence_beside(L);
    def.clock = option_flag(&options, ALWAYS, def.clock == CLOCK_ALWAYS) ? CLOCK_ALWAYS : CLOCK_WORLD;
    double priority = option_number(&options, PRIORITY, 0);
    lua_settop(L, 1);
    schedule_make_job(def.scene, sequence_create_standing(L, def)->handle, priority);
    return 1;
}

static double check_wait(lua_State *L) {
    int type = lua_type(L, 1);
    if (type == LUA_TUSERDATA || type == LUA_TFUNCTION)
        sandbox_error(L, "wait takes ticks; use wait_for for a sequence or a tween, and wait_until for a condition");
    return type <= LUA_TNIL ? 0 : check_ticks(L, 1, "the time to wait");
}

static int wait(lua_State *L) {
    // Most waits are a few whole ticks, which need no rounding.
    lua_Integer whole = lua_isinteger(L, 1) ? lua_tointeger(L, 1) : 0;
    Time now = own_clock(L)->now;
    Time time = whole > 0 && whole < CLOCK_WHEEL ? now + whole * TIME_TICK : time_after(now, check_wait(L));
    sequence_check_wait(L, "wait");
    return sequence_sleep(L, time, 0, NULL);
}

// The stack is the condition, the deadline, and the condition's answer once it has been asked.
static int poll_condition(lua_State *L, int status, lua_KContext asked) {
    (void)status;
    if (!asked) {
        lua_settop(L, 2);
        lua_pushvalue(L, 1);
        lua_callk(L, 0, 1, true, poll_condition);
    }
    Time deadline = lua_tointeger(L, 2), now = own_clock(L)->now;
    if (lua_toboolean(L, -1)) return 1;
    lua_pushboolean(L, false);
    if (now >= deadline) return 1;
    sequence_check_wait(L, "wait_until");
    return sequence_sleep(L, MIN(time_after(now, 0), deadline), false, poll_condition);
}

static int wait_until(lua_State *L) {
    check_function(L, 1, "the condition");
    double limit = lua_isnoneornil(L, 2) ? INFINITY : check_ticks(L, 2, "the time limit");
    lua_settop(L, 1);
    lua_pushinteger(L, limit == 0 ? 0 : time_after(own_clock(L)->now, limit));
    return poll_condition(L, LUA_OK, false);
}

// Leaves only the sequences on the stack, whether they came one by one or in a list.
static void gather_sequences(lua_State *L) {
    if (lua_gettop(L) == 1 && lua_istable(L, 1)) {
        lua_Unsigned count = lua_rawlen(L, 1);
        luaL_checkstack(L, (int)MIN(count, MAX_SEQUENCES) + LUA_MINSTACK, "too many sequences to wait for");
        for (lua_Unsigned i = 1; i <= count; i++) lua_rawgeti(L, 1, (lua_Integer)i);
        lua_remove(L, 1);
    }
    for (int i = 1; i <= lua_gettop(L); i++) {
        const SequenceRef *ref = object_check(L, i, OBJECT_SEQUENCE, "what is waited for");
        if (ref->sequence == game_of(L)->context.sequence) sandbox_error(L, "a sequence cannot wait for itself");
    }
}

static bool is_alive(lua_State *L, int index) {
    Scene *scene;
    return sequence_find(L, lua_touserdata(L, index), &scene) != NULL;
}

static void join_waiters(lua_State *L, int index, const Sequence *waiter) {
    lua_getiuservalue(L, index, SEQUENCE_WAITERS);
    listeners_add(L, scene_of(L), waiter->handle, waiter->ticket + 1);
    lua_setiuservalue(L, index, SEQUENCE_WAITERS);
}

static int wait_for_rest(lua_State *L, int status, lua_KContext next) {
    (void)status;
    while (next <= lua_gettop(L) && !is_alive(L, (int)next)) next++;
    if (next <= lua_gettop(L)) {
        Sequence *waiter = sequence_waiting(L, "wait_for");
        join_waiters(L, (int)next, waiter);
        return sequence_sleep(L, TIME_NEVER, next, wait_for_rest);
    }
    if (lua_gettop(L) == 0 || lua_getiuservalue(L, 1, SEQUENCE_BODY) != LUA_TTABLE) return 0;
    return values_unpack(L);
}

static int wait_for(lua_State *L) {
    gather_sequences(L);
    return wait_for_rest(L, LUA_OK, 1);
}

static int first_to_end(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    for (int i = 1; i <= lua_gettop(L); i++) {
        if (is_alive(L, i)) continue;
        lua_pushvalue(L, i);
        return 1;
    }
    Sequence *waiter = sequence_waiting(L, "wait_any");
    for (int i = 1; i <= lua_gettop(L); i++) join_waiters(L, i, waiter);
    return sequence_sleep(L, TIME_NEVER, 0, first_to_end);
}

static int wait_any(lua_State *L) {
    gather_sequences(L);
    if (lua_gettop(L) == 0) sandbox_error(L, "wait_any needs at least one sequence");
    return first_to_end(L, LUA_OK, 0);
}

static int now(lua_State *L) {
    lua_pushinteger(L, MAX(own_clock(L)->tick, 0));
    return 1;
}

static int cancel(lua_State *L) {
    Scene *scene;
    Sequence *sequence = sequence_find(L, object_check(L, 1, OBJECT_SEQUENCE, NULL), &scene);
    if (sequence) sequence_cancel(L, scene, sequence);
    sandbox_check(L);
    return 0;
}

static int bind(lua_State *L) {
    Scene *scene, *actors_scene;
    Sequence *sequence = sequence_find(L, object_check(L, 1, OBJECT_SEQUENCE, NULL), &scene);
    const Actor *actor = actor_ref_find(L, object_check(L, 2, OBJECT_ACTOR, "the owner"), &actors_scene);
    if (sequence && actor && actors_scene != scene) sandbox_error(L, "that actor belongs to another scene");
    if (sequence && actor) schedule_bind(scene, sequence, actor->handle);
    if (!actor) cancel(L);
    lua_settop(L, 1);
    return 1;
}

static int index_sequence(lua_State *L) {
    static const char *const FIELDS[] = {"alive", NULL};
    if (find_choice(L, 2, FIELDS) < 0) return object_method(L, FIELDS);
    lua_pushboolean(L, is_alive(L, 1));
    return 1;
}

void api_sequences_open(lua_State *L) {
    static const luaL_Reg GLOBALS[] = {
        {"run", run},           {"run_always", run_always},
        {"after", after},       {"every_tick", every_tick},
        {"wait", wait},         {"wait_until", wait_until},
        {"wait_for", wait_for}, {"wait_any", wait_any},
        {"now", now},           {0},
    };
    object_define(L, OBJECT_SEQUENCE, "sequence", (luaL_Reg[]){{"__index", index_sequence}, {0}},
                  (luaL_Reg[]){{"cancel", cancel}, {"bind", bind}, {0}});
    lua_pushglobaltable(L);
    luaL_setfuncs(L, GLOBALS, 0);
    lua_pop(L, 1);
}
