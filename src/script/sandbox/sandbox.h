// A Lua 5.4 state that lives in an arena, reaches nothing outside, gives the same results on every machine, and can
// always be stopped. It knows nothing of games.
//
// Its globals are Lua's pure standard library: the base functions (less dofile, loadfile, print, require and warn;
// `load` takes text only), string, table, math, utf8 and coroutine.
//
// `__mode` and `__gc` mean nothing to its collector. C code alone can make a weak table, by giving lua_setmetatable a
// metatable that holds `__mode` and nothing else. luaL_tolstring shows an object's serial in place of its address.
//
// A sandbox *halts* when a script fails, runs away, or is told to stop: every Lua call then unwinds to the outermost
// sandbox_resume or sandbox_call, and no pcall, xpcall, coroutine or __close can hold that up.
#pragma once

#include "base/list.h"
#include "base/random.h"
#include "base/watch.h"

#include <lauxlib.h>
#include <lua.h>
#include <setjmp.h>

#define SANDBOX_MEMORY_LIMIT ((size_t)512 << 20)

typedef struct Fault {
    char file[256]; // "" when no script is to blame
    int line;
    char cause[1024];     // without the file and line
    char traceback[2048]; // a line for each call, innermost first, as "file:line: in function 'name'\n"
} Fault;

// Private: see SANDBOX_LANDS.
typedef struct Landing {
    lua_State *thread, *from;
    jmp_buf buffer;
} Landing;

// It must itself lie in the arena. Its owner may embed it as the first member of a larger struct.
typedef struct Sandbox {
    _Alignas(16) lua_State *main;
    lua_State *volatile running; // the innermost thread
    Arena *arena;
    Watch *watch;
    Random *random;      // behind math.random and math.randomseed; the owner sets it after opening
    uint64_t serial;     // stamped on the next table, function, thread or userdata; orders them as keys
    size_t bytes;        // of the Lua heap
    size_t memory_limit; // SANDBOX_MEMORY_LIMIT, unless the owner changes it. Garbage does not count
    volatile bool alarm; // private: it has halted, or time or memory may have run out
    bool halted;
    bool failed; // halted by a fault, the first of which is in `fault`
    Fault fault;

    // The rest is private.
    volatile int interrupts; // from the watchdog, since the alarm was last answered
    bool refused_memory;
    int calls, closings;      // how many sandbox_call and thread_close are under way
    lua_State *traced_into;   // the thread whose calls come next in `fault.traceback`
    lua_State *suspending;    // the coroutine whose yield is an engine suspension
    lua_CFunction raisers[3]; // the functions that raise errors in a script's own words
    LIST(char *) files;       // every path given to sandbox_load
    lua_Integer key_hint;     // where `next` last was in a list of keys
    Random first_random;
    Landing landing;
} Sandbox;

// Private. A thread's extra space holds the address of its sandbox plus these.
enum {
    THREAD_SCRIPTED = 1,  // a script made it
    THREAD_BLOCKED = 2,   // it was resumed from a place that cannot suspend
    THREAD_PROTECTED = 4, // it is inside pcall or xpcall
    THREAD_HELD = 8,      // an engine suspension or a halt has taken it from its script
    THREAD_FLAGS = 15,
};

static inline uintptr_t *sandbox_thread_word(lua_State *L) {
    return (uintptr_t *)lua_getextraspace(L);
}

// Private: the rare halves of the inline functions below.
bool sandbox_before_resume(Sandbox *sandbox, lua_State *thread);
int sandbox_after_resume(Sandbox *sandbox, lua_State *thread, int status);
int sandbox_suspend_nested(lua_State *L, lua_KContext context, lua_KFunction continuation);

// There is no closing: resetting or destroying the arena ends it. `watch` may be NULL.
void sandbox_open(Sandbox *sandbox, Arena *arena, Watch *watch);

static inline Sandbox *sandbox_of(lua_State *L) {
    return (Sandbox *)(*sandbox_thread_word(L) & ~(uintptr_t)THREAD_FLAGS); // NOLINT(performance-no-int-to-ptr)
}

// Call once the owner has added its own globals. It gives every C function reachable from the globals or the
// registry's named fields a fixed place in the order of keys, and restarts the serials from a fixed number. Any other
// C function that scripts get hold of should be a closure, as those have serials.
void sandbox_seal(Sandbox *sandbox);

// Bracket work that the watchdog should time. Brackets do not nest, but sandbox_open may be called again on the same
// Sandbox between them.
void sandbox_watch_begin(Sandbox *sandbox);
void sandbox_watch_end(Sandbox *sandbox);

// lua_resume for a thread that the engine made, from inside Lua or outside. An error fails the sandbox, with the
// thread's traceback. Returns LUA_OK, LUA_YIELD, or LUA_ERRRUN whenever the sandbox has halted.
// It is inline because a yield is a long jump, after which the processor mispredicts every return.
static inline int sandbox_resume(Sandbox *sandbox, lua_State *thread, int arguments, int *results) {
    if (sandbox->alarm && !sandbox_before_resume(sandbox, thread)) return LUA_ERRRUN;
    lua_State *from = sandbox->running;
    sandbox->running = thread;
    int status = lua_resume(thread, from, arguments, results);
    sandbox->running = from;
    return status > LUA_YIELD || sandbox->alarm ? sandbox_after_resume(sandbox, thread, status) : status;
}

// A shortcut for a loop that resumes thousands of threads, which saves those mispredicted returns. Put
// `if (SANDBOX_LANDS(sandbox)) status = sandbox_landed(sandbox)` before the loop. Then the next sandbox_suspend of the
// thread last given to sandbox_aim may arrive there, as a longjmp does, in place of returning from sandbox_resume.
// Aim at NULL before leaving the function. Such loops do not nest.
#ifdef RONDEL_QUICK_JUMPS
#define SANDBOX_LANDS(sandbox) _setjmp((sandbox)->landing.buffer)
extern _Thread_local Landing *jump_shortcut;
#else
#define SANDBOX_LANDS(sandbox) false
#endif

static inline void sandbox_aim(Sandbox *sandbox, lua_State *thread) {
    sandbox->landing.thread = thread;
    sandbox->landing.from = sandbox->running;
}

static inline int sandbox_landed(Sandbox *sandbox) {
    sandbox->running = sandbox->landing.from;
    return sandbox->alarm ? sandbox_after_resume(sandbox, sandbox->landing.thread, LUA_YIELD) : LUA_YIELD;
}

// lua_resetthread in the same way, for an engine thread that is not running: closes its to-be-closed variables, and
// the coroutines that it was suspended through. Returns whether the thread may be used again, which it may not once
// an error or a halt has unwound it.
bool sandbox_close_thread(Sandbox *sandbox, lua_State *thread);
// lua_pcall in the same way. Returns false, with nothing pushed, when the sandbox has halted. Nothing can suspend
// inside it.
bool sandbox_call(lua_State *L, int arguments, int results);
// pcall for C functions: an ordinary error is pushed and gives false, and a halt unwinds on.
bool sandbox_try(lua_State *L, int arguments, int results);

// Whether the running C function may suspend the engine's thread that it runs in.
static inline bool sandbox_can_suspend(lua_State *L) {
    return !(*sandbox_thread_word(L) & THREAD_BLOCKED) && lua_isyieldable(L);
}

// Yields to the nearest sandbox_resume, through any coroutines that the script made on the way, as lua_yieldk with no
// values. Resume that thread with no arguments to carry on. Use as `return sandbox_suspend(...)`, and only
// where sandbox_can_suspend allows.
static inline int sandbox_suspend(lua_State *L, lua_KContext context, lua_KFunction continuation) {
    if (*sandbox_thread_word(L) & THREAD_FLAGS) return sandbox_suspend_nested(L, context, continuation);
#ifdef RONDEL_QUICK_JUMPS
    if (sandbox_of(L)->landing.thread == L) jump_shortcut = &sandbox_of(L)->landing;
#endif
    return lua_yieldk(L, 0, context, continuation);
}

// These do not return. Halting alone is no fault; sandbox_carry_on undoes it once everything has unwound.
_Noreturn int sandbox_halt(lua_State *L);
_Noreturn int sandbox_fail(lua_State *L, const char *format, ...) PRINTF_LIKE(2, 3);
void sandbox_carry_on(Sandbox *sandbox);
// Pops an error value, such as sandbox_load's message, and fails with it. It returns, so it works outside Lua too.
void sandbox_report(lua_State *L);
// For C functions that loop or call back: unwinds if the sandbox has halted or its time is up.
void sandbox_check(lua_State *L);

// luaL_error that blames the innermost line of Lua, even through C functions and tail calls from C.
_Noreturn int sandbox_error(lua_State *L, const char *format, ...) PRINTF_LIKE(2, 3);

// Compiles text, never bytecode, as the file `path`, and pushes the function or a message. Returns a Lua status.
int sandbox_load(lua_State *L, const char *text, size_t size, const char *path);
// Pushes a `load` function whose chunks get the table at `environment` as their globals by default.
void sandbox_push_load(lua_State *L, int environment);

// Pushes an array of the table's keys in the order that `pairs` gives: integers from 1 up, then other numbers
// ascending, strings by their bytes, false, true, objects from oldest to newest, then identified userdata. Returns how
// many. Two keys have the same order in every table, which lets `next` go on from a key that has been cleared.
lua_Integer sandbox_push_keys(lua_State *L, int table);
// Gets an entry whose key is at that index and whose value follows, and returns a tag for it.
typedef int EntryVisitor(void *context, int key);
// Visits each entry of the table at an absolute index once, in no useful order, which is far quicker than looking them
// up in turn. Returns their tags in the order of their keys, and pushes what owns those.
const int *sandbox_order_entries(lua_State *L, int table, EntryVisitor *visit, void *context, int *count);
// A userdata without user values whose place among keys, and number in tostring, is `identity` (below 2^62) rather
// than its age. It uses up no serial, so making it again after it was collected changes nothing.
void *sandbox_new_identified(lua_State *L, size_t size, uint64_t identity);
