// What the sandbox's files share with one another.
#pragma once

#include "script/sandbox/sandbox.h"

// Each adds to, or replaces parts of, the library table on top of the stack.
void protect_install(lua_State *L);
void pairs_install(lua_State *L);
void heap_install(lua_State *L);
void coroutines_install(lua_State *L);
void strings_install(lua_State *L);
void patterns_install(lua_State *L);
void tables_install(lua_State *L);
void dice_install(lua_State *L);

// heap.c

// Makes the Lua state.
lua_State *heap_open(Sandbox *sandbox);
// Whether this is a sandbox's state: the redirected functions serve any other in the program too.
bool heap_is_ours(lua_State *L);
// Swaps the metatable on top of the stack for one that works, if all it does is ask for a weak table.
void heap_honour_mode(lua_State *L);
void heap_push_weak_table(lua_State *L, const char *mode);
// lua_setmetatable and luaL_tolstring as they were before redirect.c.
int stock_setmetatable(lua_State *L, int index) __asm__("__real_lua_setmetatable");
const char *stock_tolstring(lua_State *L, int index, size_t *size) __asm__("__real_luaL_tolstring");

// halt.c

// Makes the running thread answer the alarm at its next instruction or call.
void halt_raise_alarm(Sandbox *sandbox);
// The same for a thread that is about to run, if the alarm is raised.
void halt_pass_alarm(Sandbox *sandbox, lua_State *thread);
// Halts without unwinding.
void halt_begin(Sandbox *sandbox);
// Fails, without unwinding, if time or memory has run out. `culprit` is the thread to blame.
void halt_check_limits(lua_State *culprit);
int halt_out_of_memory(lua_State *L);

// sandbox_check for inner loops.
static inline void halt_poll(const Sandbox *sandbox, lua_State *L) {
    if (__builtin_expect(sandbox->alarm, false)) sandbox_check(L);
}

// fault.c. Nothing here unwinds, and only the first fault is kept.

// Fails, blaming the place that `message` starts with or else the thread's innermost line.
void fault_record(lua_State *thread, const char *message);
// Fails with the error value on top of the thread's stack.
void fault_record_error(lua_State *thread);
// Fails if the error on top of the thread's stack is one that scripts may not catch. `level` is its raiser's.
void fault_record_runaway(lua_State *thread, int status, int level);
// Whether the value on top of the stack reads as Lua's message for a stack overflow.
bool fault_is_overflow(lua_State *L);
// Starts the traceback with the thread's calls, or goes on with them if it has just passed into this thread.
void fault_trace(lua_State *thread);

// protect.c

// The message handler for a call whose errors a script will get to see.
int protect_handler(lua_State *L);
// Call when such a call has failed. Unwinds if the error may not be caught.
void protect_caught(lua_State *L, int status);

// threads.c

void threads_open(lua_State *L);
// lua_yieldk.
int thread_yield(lua_State *L, int values, lua_KContext context, lua_KFunction continuation);
// lua_resetthread, under watch.
int thread_close(Sandbox *sandbox, lua_State *thread);
// Notes that `L` is suspended inside its resume of the coroutine on top of the stack, or with nil that it no longer
// is. Pops that value.
void thread_set_inner(lua_State *L);

// identity.c

// Puts the standard library's iterators where sealing finds them. The globals are on top of the stack.
void identity_install(lua_State *L);
// An object's place among keys.
uint64_t identity_of(lua_State *L, int index);
// Pushes what stands for a value's address in text.
const char *identity_push_text(lua_State *L, int index);

// keys.c

// A table key, in a form that compares without Lua. It is valid while the value lives.
typedef struct Key {
    uint64_t rank;    // decides within a kind, unless equal
    const char *text; // of a string
    int64_t detail;   // a string's size, or the exact value of an integer whose rank is rounded
    int kind;
    int slot; // the caller's
} Key;

void key_read(lua_State *L, int index, Key *key);
int key_compare_texts(const Key *a, const Key *b);

static inline int key_compare(const Key *a, const Key *b) {
    if (a->kind != b->kind) return a->kind - b->kind;
    if (a->rank != b->rank) return a->rank < b->rank ? -1 : 1;
    return a->text ? key_compare_texts(a, b) : COMPARE(a->detail, b->detail);
}

int keys_count(lua_State *L, int table);
// sandbox_push_keys, given their number.
void keys_push_sorted(lua_State *L, int table, int count);

// tables.c and sort.c

// The length of the first argument, which must be a table or act as one.
lua_Integer tables_length(lua_State *L);
int sort_table(lua_State *L);
