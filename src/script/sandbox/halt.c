// Stopping scripts. Whatever needs attention raises the alarm, which sets a hook on the running thread and follows
// control from thread to thread. While the sandbox is halted the hook raises an error at every instruction and call,
// so nothing runs on the way out. A hook that finds nothing wrong removes itself.
#include "script/sandbox/private.h"

#include <stdio.h>

static void hook(lua_State *L, lua_Debug *event) {
    (void)event;
    sandbox_check(L);
    lua_sethook(L, NULL, 0, 0);
}

static void set_hook(lua_State *thread) {
    lua_sethook(thread, hook, LUA_MASKCALL | LUA_MASKCOUNT, 1);
}

void halt_pass_alarm(Sandbox *sandbox, lua_State *thread) {
    // Setting a hook visits every call on the stack, so it is not repeated.
    if (sandbox->alarm && thread && !lua_gethookmask(thread)) set_hook(thread);
}

void halt_raise_alarm(Sandbox *sandbox) {
    sandbox->alarm = true;
    halt_pass_alarm(sandbox, sandbox->running);
}

void halt_begin(Sandbox *sandbox) {
    sandbox->halted = true;
    halt_raise_alarm(sandbox);
}

static bool time_is_up(const Sandbox *sandbox) {
    return sandbox->watch && atomic_load_explicit(&sandbox->watch->expired, memory_order_relaxed);
}

// Runs in a signal handler.
static void interrupt(void *target) {
    Sandbox *sandbox = target;
    lua_State *running = sandbox->running;
    sandbox->alarm = true;
    if (time_is_up(sandbox)) sandbox->interrupts++;
    if (running) set_hook(running);
}

void sandbox_watch_begin(Sandbox *sandbox) {
    Watch *watch = sandbox->watch;
    if (!watch) return;
    atomic_store_explicit(&watch->expired, false, memory_order_relaxed);
    watch->target = sandbox;
    watch->interrupt = interrupt;
    watch_advance(watch);
}

void sandbox_watch_end(Sandbox *sandbox) {
    Watch *watch = sandbox->watch;
    if (!watch) return;
    watch_advance(watch);
    watch->interrupt = NULL;
    watch->target = NULL;
    atomic_store_explicit(&watch->expired, false, memory_order_relaxed);
    sandbox->interrupts = 0;
}

static void record_out_of_memory(lua_State *culprit) {
    char cause[200];
    (void)snprintf(cause, sizeof cause,
                   "out of memory: scripts may hold %zu MiB at most (does a table or string grow without end?)",
                   sandbox_of(culprit)->memory_limit >> 20);
    fault_record(culprit, cause);
}

void halt_check_limits(lua_State *culprit) {
    Sandbox *sandbox = sandbox_of(culprit);
    sandbox->interrupts = 0;
    if (sandbox->halted) return;
    sandbox->alarm = false;
    if (time_is_up(sandbox)) {
        char cause[200];
        (void)snprintf(cause, sizeof cause,
                       "the script ran for more than %g second%s without waiting (is a loop missing its wait()?)",
                       sandbox->watch->seconds, sandbox->watch->seconds == 1 ? "" : "s");
        fault_record(culprit, cause);
        atomic_store(&sandbox->watch->expired, false);
        return;
    }
    if (!sandbox->refused_memory && sandbox->bytes > sandbox->memory_limit) lua_gc(sandbox->running, LUA_GCCOLLECT);
    if (sandbox->refused_memory || sandbox->bytes > sandbox->memory_limit) record_out_of_memory(culprit);
}

int sandbox_halt(lua_State *L) {
    halt_begin(sandbox_of(L));
    luaL_checkstack(L, 1, NULL);
    lua_pushnil(L);
    lua_error(L);
    __builtin_unreachable();
}

int halt_out_of_memory(lua_State *L) {
    record_out_of_memory(L);
    return sandbox_halt(L);
}

void sandbox_check(lua_State *L) {
    Sandbox *sandbox = sandbox_of(L);
    if (!sandbox->alarm && !time_is_up(sandbox)) return;
    halt_check_limits(L);
    if (sandbox->halted) sandbox_halt(L);
}

void sandbox_carry_on(Sandbox *sandbox) {
    sandbox->halted = sandbox->failed = sandbox->refused_memory = false;
    sandbox->traced_into = NULL;
}
