// The coroutine library. When a coroutine yields for the engine, whatever resumed it suspends in turn, and resumes it
// again on waking, so the script sees nothing of it.
#include "script/sandbox/private.h"

typedef enum State { STATE_RUNNING, STATE_SUSPENDED, STATE_NORMAL, STATE_DEAD } State;
static const char *const STATE_NAMES[] = {"running", "suspended", "normal", "dead"};

// How a resume gives its outcome: coroutine.resume leads with a boolean, and a wrapped function raises errors.
typedef enum Style { STYLE_RESUME, STYLE_WRAP } Style;

static bool has_flag(lua_State *thread, uintptr_t flag) {
    return *sandbox_thread_word(thread) & flag;
}

static void set_flag(lua_State *thread, uintptr_t flag, bool set) {
    *sandbox_thread_word(thread) = (*sandbox_thread_word(thread) & ~flag) | (set ? flag : 0);
}

static State state_of(lua_State *L, lua_State *thread) {
    if (thread == L) return STATE_RUNNING;
    if (!has_flag(thread, THREAD_SCRIPTED)) return STATE_NORMAL;
    int status = lua_status(thread);
    if (status == LUA_YIELD) return has_flag(thread, THREAD_HELD) ? STATE_NORMAL : STATE_SUSPENDED;
    if (status != LUA_OK) return STATE_DEAD;
    lua_Debug call;
    if (lua_getstack(thread, 0, &call)) return STATE_NORMAL;
    return lua_gettop(thread) > 0 ? STATE_SUSPENDED : STATE_DEAD;
}

static lua_State *check_thread(lua_State *L) {
    luaL_argexpected(L, lua_isthread(L, 1), 1, "coroutine");
    return lua_tothread(L, 1);
}

static int thread_index(Style style) {
    return style == STYLE_WRAP ? lua_upvalueindex(1) : 1;
}

// The error value is on top of the stack.
static int give_error(lua_State *L, Style style) {
    if (style == STYLE_RESUME) {
        sandbox_of(L)->traced_into = NULL;
        lua_pushboolean(L, false);
        lua_insert(L, -2);
        return 2;
    }
    if (lua_type(L, -1) == LUA_TSTRING) {
        luaL_where(L, 1);
        lua_insert(L, -2);
        lua_concat(L, 2);
    }
    return lua_error(L);
}

static int refuse(lua_State *L, Style style, const char *message) {
    lua_pushstring(L, message);
    return give_error(L, style);
}

// Call when control comes back from a coroutine. A halt goes on unwinding, and its traceback with it.
static void pass_on_halt(lua_State *L, lua_State *thread) {
    Sandbox *sandbox = sandbox_of(L);
    halt_pass_alarm(sandbox, L);
    if (!sandbox->halted) return;
    set_flag(thread, THREAD_HELD, true);
    if (sandbox->failed && sandbox->traced_into == thread) {
        sandbox->traced_into = L;
        fault_trace(L);
    }
    sandbox_halt(L);
}

static int close_coroutine(lua_State *L, lua_State *thread) {
    bool had_failed = lua_status(thread) > LUA_YIELD;
    const void *old_error = had_failed && lua_gettop(thread) > 0 ? lua_topointer(thread, -1) : NULL;
    int status = thread_close(sandbox_of(L), thread);
    if (status != LUA_OK && !sandbox_of(L)->halted && lua_topointer(thread, -1) != old_error)
        fault_record_runaway(thread, status, 0);
    pass_on_halt(L, thread);
    if (status != LUA_OK) lua_xmove(thread, L, 1);
    return status;
}

static int handle_error(lua_State *L, lua_State *thread, int status, Style style) {
    fault_record_runaway(thread, status, 0);
    pass_on_halt(L, thread);
    if (style == STYLE_RESUME) {
        lua_xmove(thread, L, 1);
    } else {
        // Should nothing catch the error, its traceback starts in here.
        fault_trace(thread);
        close_coroutine(L, thread);
        sandbox_of(L)->traced_into = L;
    }
    return give_error(L, style);
}

static int resume_after_suspension(lua_State *L, int status, lua_KContext style);

static inline int resume_thread(lua_State *L, lua_State *thread, int arguments, Style style) {
    Sandbox *sandbox = sandbox_of(L);
    set_flag(thread, THREAD_BLOCKED, !sandbox_can_suspend(L));
    sandbox->running = thread;
    if (sandbox->alarm) halt_pass_alarm(sandbox, thread);
    int results, status = lua_resume(thread, L, arguments, &results);
    sandbox->running = L;
    bool suspended = sandbox->suspending == thread;
    sandbox->suspending = NULL;
    if (status > LUA_YIELD) return handle_error(L, thread, status, style);
    if (sandbox->alarm) pass_on_halt(L, thread);
    if (suspended) {
        set_flag(thread, THREAD_HELD, true);
        lua_pushvalue(L, thread_index(style));
        thread_set_inner(L);
        return sandbox_suspend(L, style, resume_after_suspension);
    }
    if (!lua_checkstack(L, results + 1)) {
        lua_pop(thread, results);
        return refuse(L, style, "too many results to resume");
    }
    if (style == STYLE_RESUME) lua_pushboolean(L, true);
    lua_xmove(thread, L, results);
    return results + (style == STYLE_RESUME);
}

static int resume_after_suspension(lua_State *L, int status, lua_KContext style) {
    (void)status;
    lua_State *thread = lua_tothread(L, thread_index((Style)style));
    set_flag(thread, THREAD_HELD, false);
    lua_pushnil(L);
    thread_set_inner(L);
    return resume_thread(L, thread, 0, (Style)style);
}

static inline int start_resume(lua_State *L, lua_State *thread, int arguments, Style style) {
    State state = state_of(L, thread);
    if (state == STATE_DEAD) return refuse(L, style, "cannot resume dead coroutine");
    if (state != STATE_SUSPENDED) return refuse(L, style, "cannot resume non-suspended coroutine");
    if (!lua_checkstack(thread, arguments)) return refuse(L, style, "too many arguments to resume");
    lua_xmove(L, thread, arguments);
    return resume_thread(L, thread, arguments, style);
}

static int coroutine_resume(lua_State *L) {
    return start_resume(L, check_thread(L), lua_gettop(L) - 1, STYLE_RESUME);
}

static int call_wrapped(lua_State *L) {
    return start_resume(L, lua_tothread(L, lua_upvalueindex(1)), lua_gettop(L), STYLE_WRAP);
}

static int coroutine_create(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_State *thread = lua_newthread(L);
    set_flag(thread, THREAD_SCRIPTED, true);
    lua_pushvalue(L, 1);
    lua_xmove(L, thread, 1);
    return 1;
}

static int coroutine_wrap(lua_State *L) {
    coroutine_create(L);
    lua_pushcclosure(L, call_wrapped, 1);
    return 1;
}

static int coroutine_yield(lua_State *L) {
    return thread_yield(L, lua_gettop(L), 0, NULL);
}

static int coroutine_close(lua_State *L) {
    lua_State *thread = check_thread(L);
    State state = state_of(L, thread);
    if (state == STATE_RUNNING || state == STATE_NORMAL)
        return luaL_error(L, "cannot close a %s coroutine", STATE_NAMES[state]);
    // One that a halt unwound may have hooks switched off, so its variables stay open.
    if (!has_flag(thread, THREAD_HELD) && close_coroutine(L, thread) != LUA_OK) return give_error(L, STYLE_RESUME);
    lua_pushboolean(L, true);
    return 1;
}

static int coroutine_status(lua_State *L) {
    lua_pushstring(L, STATE_NAMES[state_of(L, check_thread(L))]);
    return 1;
}

static int coroutine_running(lua_State *L) {
    lua_pushboolean(L, lua_pushthread(L));
    return 2;
}

static int coroutine_isyieldable(lua_State *L) {
    lua_pushboolean(L, lua_isyieldable(lua_isnone(L, 1) ? L : check_thread(L)));
    return 1;
}

void coroutines_install(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"create", coroutine_create},
        {"wrap", coroutine_wrap},
        {"resume", coroutine_resume},
        {"yield", coroutine_yield},
        {"close", coroutine_close},
        {"status", coroutine_status},
        {"running", coroutine_running},
        {"isyieldable", coroutine_isyieldable},
        {NULL, NULL},
    };
    luaL_setfuncs(L, FUNCTIONS, 0);
    sandbox_of(L)->raisers[2] = call_wrapped;
}
