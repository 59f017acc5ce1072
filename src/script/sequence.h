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

// Private: the rare half of sequence_waiting.
void sequence_refuse_wait(lua_State *L, const Sequence *sequence, const char *call);

// The running sequence, for the function `call` that wants to suspend it; an error where that is impossible.
static inline Sequence *sequence_waiting(lua_State *L, const char *call) {
    const Context *context = &game_of(L)->context;
    Sequence *sequence = schedule_find(&context->scene->schedule, context->sequence);
    if (!sequence || !sequence->routine || !sandbox_can_suspend(L)) sequence_refuse_wait(L, sequence, call);
    return sequence;
}

// Suspends it until `time`. Use as `return sequence_sleep(...)`.
static inline int sequence_sleep(lua_State *L, Sequence *sequence, Time time, lua_KContext context,
                                 lua_KFunction continuation) {
    sequence->wake = time; // whoever resumed it sets the alarm
    game_of(L)->context.waited = true;
    return sandbox_suspend(L, context, continuation);
}

static inline Time sequence_next_tick(lua_State *L) {
    const Context *context = &game_of(L)->context;
    return time_after(context->scene->schedule.clocks[context->clock].now, 0);
}

// A continuation that returns the values in the running sequence's inbox.
int sequence_open_inbox(lua_State *L, int status, lua_KContext context);
// Pops a packed list into a sequence's inbox.
void sequence_deliver(lua_State *L, const Scene *scene, Handle sequence);
