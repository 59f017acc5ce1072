// Resuming, suspending and closing threads, whoever made them.
#include "script/sandbox/private.h"

// Lua 5.4.4 forgets how deep the C stack is when it closes a thread, so it cannot see this recursion itself.
enum { MOST_CLOSINGS = 8 };

static const char INNER_KEY = 0; // its address finds the table of thread_set_inner in the registry

bool sandbox_before_resume(Sandbox *sandbox, lua_State *thread) {
    if (!sandbox->halted) halt_pass_alarm(sandbox, thread);
    return !sandbox->halted;
}

int sandbox_after_resume(Sandbox *sandbox, lua_State *thread, int status) {
    if (status > LUA_YIELD && !sandbox->halted) fault_record_runaway(thread, status, 0);
    if (status > LUA_YIELD && !sandbox->halted) fault_record_error(thread);
    if (sandbox->traced_into == thread) sandbox->traced_into = NULL;
    if (sandbox->failed && !sandbox->fault.file[0] && sandbox->running != thread) {
        sandbox->traced_into = sandbox->running;
        fault_trace(sandbox->running);
    }
    halt_pass_alarm(sandbox, sandbox->running);
    return sandbox->halted ? LUA_ERRRUN : status;
}

static int yield_all(lua_State *L) {
    return lua_yield(L, lua_gettop(L));
}

static int finish_yield(lua_State *L, int status, lua_KContext below) {
    if (status != LUA_YIELD) return lua_error(L);
    int base = (int)below;
    lua_KFunction continuation = (lua_KFunction)lua_touserdata(L, base + 1);
    lua_KContext context = (lua_KContext)lua_tointeger(L, base + 2);
    lua_rotate(L, base + 1, -2);
    lua_pop(L, 2);
    return continuation ? continuation(L, LUA_YIELD, context) : lua_gettop(L) - base;
}

// Before 5.4.7, closing a thread leaves its message handler set, though the stack slot that held it is gone. So a
// thread that has one yields from inside a further protected call that has none.
int thread_yield(lua_State *L, int values, lua_KContext context, lua_KFunction continuation) {
    if (!(*sandbox_thread_word(L) & THREAD_PROTECTED) || !lua_isyieldable(L))
        return lua_yieldk(L, values, context, continuation);
    int base = lua_gettop(L) - values;
    luaL_checkstack(L, 3, NULL);
    lua_pushlightuserdata(L, (void *)continuation);
    lua_pushinteger(L, context);
    lua_pushcfunction(L, yield_all);
    lua_rotate(L, base + 1, 3);
    return finish_yield(L, lua_pcallk(L, values, LUA_MULTRET, 0, base, finish_yield), base);
}

int sandbox_suspend_nested(lua_State *L, lua_KContext context, lua_KFunction continuation) {
    if (!sandbox_can_suspend(L)) return sandbox_error(L, "cannot wait here, inside a function that Lua itself called");
    sandbox_of(L)->suspending = *sandbox_thread_word(L) & THREAD_SCRIPTED ? L : NULL;
    return thread_yield(L, 0, context, continuation);
}

void thread_set_inner(lua_State *L) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &INNER_KEY);
    lua_pushthread(L);
    lua_rotate(L, -3, -1);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void threads_open(lua_State *L) {
    heap_push_weak_table(L, "k");
    lua_rawsetp(L, LUA_REGISTRYINDEX, &INNER_KEY);
}

int thread_close(Sandbox *sandbox, lua_State *thread) {
    lua_State *outer = sandbox->running;
    if (sandbox->closings == MOST_CLOSINGS)
        fault_record(outer, "endless recursion: coroutines close one another too deeply");
    if (sandbox->halted) return LUA_ERRRUN;
    sandbox->closings++;
    sandbox->running = thread;
    halt_pass_alarm(sandbox, thread);
    *sandbox_thread_word(thread) &= ~(uintptr_t)(THREAD_PROTECTED | THREAD_HELD);
    int status = lua_resetthread(thread);
    sandbox->running = outer;
    sandbox->closings--;
    halt_pass_alarm(sandbox, outer);
    return status;
}

// The coroutine that a suspended thread is in the middle of resuming, or NULL. The thread's stack keeps it alive.
static lua_State *take_inner(lua_State *thread) {
    if (lua_status(thread) != LUA_YIELD || !lua_checkstack(thread, 4)) return NULL;
    lua_rawgetp(thread, LUA_REGISTRYINDEX, &INNER_KEY);
    lua_pushthread(thread);
    lua_rawget(thread, -2);
    lua_State *inner = lua_tothread(thread, -1);
    lua_pop(thread, 2);
    lua_pushnil(thread);
    thread_set_inner(thread);
    return inner;
}

bool sandbox_close_thread(Sandbox *sandbox, lua_State *thread) {
    // A thread that died in the hook has hooks switched off for good, so nothing may run on it again.
    if (sandbox->halted || lua_status(thread) > LUA_YIELD) return false;
    lua_State *inner = take_inner(thread);
    if (inner) sandbox_close_thread(sandbox, inner);
    return sandbox_after_resume(sandbox, thread, thread_close(sandbox, thread)) == LUA_OK;
}
