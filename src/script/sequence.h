// The Lua side of sequences: a thread for each, and the handle that scripts hold.
#pragma once

#include "script/runtime.h"

typedef struct SequenceRef {
    Handle scene, sequence;
} SequenceRef;

// A handle's user values.
enum {
    SEQUENCE_BODY = 1, // its thread or function; once it has ended, what it returned
    SEQUENCE_WAITERS,
    SEQUENCE_INBOX,  // what it is being woken with
    SEQUENCE_ORIGIN, // who started it, if its function is in C and so has no line of its own
};

typedef struct SequenceDef {
    Scene *scene;
    ClockId clock;
    Handle owner;
} SequenceDef;

// In the running sequence's scene and clock.
static inline SequenceDef sequence_beside(lua_State *L) {
    return (SequenceDef){game_of(L)->context.scene, game_of(L)->context.clock, 0};
}

// Replaces a function and its arguments on top of the stack with the handle of a sequence that has not begun.
Sequence *sequence_create(lua_State *L, SequenceDef def, int arguments);
// The same for a job or a subscription, which has a function and no thread.
Sequence *sequence_create_standing(lua_State *L, SequenceDef def);
// Runs it until it waits or ends. False when it ended by returning false.
bool sequence_resume(Scene *scene, Sequence *sequence);
// WorldScript's `run` and `run_due`.
void sequence_run(Scene *scene, Sequence *sequence);
void sequence_run_due(Scene *scene, ClockId id);
// Has it run later in this tick.
void sequence_queue(Scene *scene, Sequence *sequence);
void sequence_cancel(lua_State *L, Scene *scene, Sequence *sequence);

// NULL once it has ended or been cancelled.
Sequence *sequence_find(lua_State *L, const SequenceRef *ref, Scene **scene);
void sequence_push(lua_State *L, const Scene *scene, Handle sequence);

// Private: the rare half of sequence_check_wait.
void sequence_refuse_wait(lua_State *L, const char *call);

// Raises an error where the function `call` cannot suspend the running sequence.
static inline void sequence_check_wait(lua_State *L, const char *call) {
    if (!game_of(L)->context.has_thread || !sandbox_can_suspend(L)) sequence_refuse_wait(L, call);
}

// The same, and returns the sequence.
static inline Sequence *sequence_waiting(lua_State *L, const char *call) {
    sequence_check_wait(L, call);
    return &scene_of(L)->schedule.sequences.items[handle_slot(game_of(L)->context.sequence)];
}

// After that check, suspends it until `time`. Use as `return sequence_sleep(...)`.
static inline int sequence_sleep(lua_State *L, Time time, lua_KContext context, lua_KFunction continuation) {
    game_of(L)->context.wake = time; // whoever resumed it sets the alarm
    return sandbox_suspend(L, context, continuation);
}

static inline Time sequence_next_tick(lua_State *L) {
    return time_after(own_clock(L)->now, 0);
}

// A continuation that returns the values in the running sequence's inbox.
int sequence_open_inbox(lua_State *L, int status, lua_KContext context);
// Pops a packed list into a sequence's inbox.
void sequence_deliver(lua_State *L, const Scene *scene, Handle sequence);
