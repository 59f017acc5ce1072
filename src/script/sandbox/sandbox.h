// A Lua 5.4 state that lives in an arena, reaches nothing outside, gives the same results on every machine, and can
// always be stopped. It knows nothing of games.
//
// Its globals are Lua's pure standard library: the base functions (less dofile, loadfile, print, require and warn;
// `load` takes text only), string, table, math, utf8 and coroutine.
//
// A sandbox *halts* when a script fails, runs away, or is told to stop: every Lua call then unwinds to the outermost
// sandbox_resume or sandbox_call, and no pcall, xpcall, coroutine or __close can hold that up.
#pragma once

#include "base/list.h"
#include "base/random.h"
#include "base/watch.h"

#include <lauxlib.h>
#include <lua.h>

#define SANDBOX_MEMORY_LIMIT ((size_t)512 << 20)

typedef struct Fault {
    char file[256]; // "" when no script is to blame
    int line;
    char cause[1024]; // without the file and line
    char traceback[2048]; // a line for each call, innermost first, as "file:line: in function 'name'"
} Fault;

// It must itself lie in the arena. Its owner may embed it as the first member of a larger struct.
typedef struct Sandbox {
    lua_State *main;
    lua_State *volatile running; // the innermost thread
    Arena *arena;
    Watch *watch;
    Random *random;  // behind math.random and math.randomseed; the owner sets it
    uint64_t serial; // stamped on the next table, function, thread or userdata; orders them as keys
    size_t bytes;    // of the Lua heap
    bool halted;
    bool failed; // halted by a fault, the first of which is in `fault`
    Fault fault;
} Sandbox;

// There is no closing: resetting or destroying the arena ends it. `watch` may be NULL.
void sandbox_open(Sandbox *sandbox, Arena *arena, Watch *watch);

static inline Sandbox *sandbox_of(lua_State *L) {
    return *(Sandbox **)lua_getextraspace(L);
}

// Call once the owner has added its own globals. It gives every C function reachable from the globals a fixed place
// in the order of keys, and restarts the serials from a fixed number.
void sandbox_seal(Sandbox *sandbox);

// Bracket work that the watchdog should time. Brackets do not nest, but sandbox_open may be called again on the same
// Sandbox between them.
void sandbox_watch_begin(Sandbox *sandbox);
void sandbox_watch_end(Sandbox *sandbox);

// lua_resume for a thread that the engine made, from inside Lua or outside. An error fails the sandbox, with the
// thread's traceback. Returns LUA_OK, LUA_YIELD, or LUA_ERRRUN whenever the sandbox has halted.
int sandbox_resume(Sandbox *sandbox, lua_State *thread, int arguments, int *results);
// lua_pcall in the same way. Returns false, with nothing pushed, when the sandbox has halted. Nothing can suspend
// inside it.
bool sandbox_call(lua_State *L, int arguments, int results);

// Whether the running C function may suspend the engine's thread that it runs in.
bool sandbox_can_suspend(lua_State *L);
// Yields to the nearest sandbox_resume, through any coroutines that the script made on the way, as lua_yieldk with no
// values. Resume that thread with no arguments to carry on. Use as `return sandbox_suspend(...)`.
int sandbox_suspend(lua_State *L, lua_KContext context, lua_KFunction continuation);

// These do not return. Halting alone is no fault; sandbox_carry_on undoes it once everything has unwound.
int sandbox_halt(lua_State *L);
int sandbox_fail(lua_State *L, const char *format, ...) PRINTF_LIKE(2, 3);
void sandbox_carry_on(Sandbox *sandbox);
// For C functions that loop or call back: unwinds if the sandbox has halted or its time is up.
void sandbox_check(lua_State *L);

// luaL_error that blames the innermost line of Lua, even through C functions and tail calls from C.
int sandbox_error(lua_State *L, const char *format, ...) PRINTF_LIKE(2, 3);

// Compiles text, never bytecode, as the file `path`, and pushes the function or a message. Returns a Lua status.
int sandbox_load(lua_State *L, const char *text, size_t size, const char *path);
// Pushes a `load` function whose chunks get the table at `environment` as their globals by default.
void sandbox_push_load(lua_State *L, int environment);

// Pushes an array of the table's keys in the order that `pairs` gives: 1, 2, 3... while they last, then other numbers
// ascending, strings by their bytes, false, true, then objects from oldest to newest. Returns how many.
lua_Integer sandbox_push_keys(lua_State *L, int table);
// A userdata without user values whose place among keys, and number in tostring, is `identity` (below 2^62) rather
// than its age. It uses up no serial, so making it again after it was collected changes nothing.
void *sandbox_new_identified(lua_State *L, size_t size, uint64_t identity);
