#include "script/sequence.h"

#include "script/listeners.h"

#include <string.h>

enum { DEEPEST_CANCELLING = 50 };

Sequence *sequence_find(lua_State *L, const SequenceRef *ref, Scene **scene) {
    *scene = world_find_scene(&game_of(L)->world, ref->scene);
    Sequence *sequence = *scene ? schedule_find(&(*scene)->schedule, ref->sequence) : NULL;
    return sequence && !sequence->cancelled ? sequence : NULL;
}

void sequence_push(lua_State *L, const Scene *scene, Handle sequence) {
    lua_rawgeti(L, push_scene_table(L, scene, SCENE_SEQUENCES), handle_slot(sequence) + 1);
    lua_remove(L, -2);
}

// Replaces the body on top of the stack with its handle.
static Sequence *add(lua_State *L, SequenceDef def, lua_State *thread) {
    if (schedule_count(&def.scene->schedule) >= MAX_SEQUENCES)
        sandbox_fail(L, "more than %d sequences at once: is one started again and again, and never ended?",
                     MAX_SEQUENCES);
    SequenceRef *ref = lua_newuserdatauv(L, sizeof *ref, SEQUENCE_ORIGIN);
    object_brand(L, OBJECT_SEQUENCE);
    if (thread ? lua_iscfunction(thread, 1) : lua_iscfunction(L, -2)) {
        Origin origin = origin_of_call(L);
        lua_pushlstring(L, (const char *)&origin, offsetof(Origin, file) + strlen(origin.file));
        lua_setiuservalue(L, -2, SEQUENCE_ORIGIN);
    }
    lua_insert(L, -2);
    lua_setiuservalue(L, -2, SEQUENCE_BODY);
    Sequence *sequence = schedule_add(def.scene, def.clock, def.owner, thread);
    *ref = (SequenceRef){def.scene->handle, sequence->handle};
    push_scene_table(L, def.scene, SCENE_SEQUENCES);
    lua_pushvalue(L, -2);
    lua_rawseti(L, -2, handle_slot(sequence->handle) + 1);
    lua_pop(L, 1);
    return sequence;
}

Sequence *sequence_create(lua_State *L, SequenceDef def, int arguments) {
    luaL_checkstack(L, 8, NULL);
    lua_State *thread = lua_newthread(L);
    if (!lua_checkstack(thread, arguments + 1)) sandbox_error(L, "too many arguments for a sequence");
    lua_insert(L, -arguments - 2);
    lua_xmove(L, thread, arguments + 1);
    return add(L, def, thread);
}

Sequence *sequence_create_standing(lua_State *L, SequenceDef def) {
    return add(L, def, NULL);
}

void sequence_queue(Scene *scene, Sequence *sequence) {
    schedule_wake_at(scene, sequence, scene->schedule.clocks[sequence->clock].now);
}

// Runs the __close handlers of a sequence that will never go on.
static void close_thread(lua_State *L, lua_State *thread) {
    Game *game = game_of(L);
    if (game->closing >= DEEPEST_CANCELLING) sandbox_fail(L, "sequences cancel one another too deeply");
    game->closing++;
    sandbox_close_thread(&game->sandbox, thread);
    game->closing--;
    game->world.stopped |= game->sandbox.halted;
}

// `results` are on top of its thread.
static void finish(lua_State *L, Scene *scene, Sequence *sequence, int results) {
    lua_State *thread = sequence->routine;
    luaL_checkstack(L, results + LUA_MINSTACK, NULL);
    int all = push_scene_table(L, scene, SCENE_SEQUENCES), handle = all + 1;
    lua_rawgeti(L, all, handle_slot(sequence->handle) + 1);
    lua_getiuservalue(L, handle, SEQUENCE_BODY); // keeps the thread alive while it is closed
    lua_pushboolean(L, false);
    lua_rawseti(L, all, handle_slot(sequence->handle) + 1);
    schedule_remove(scene, sequence);

    if (results) {
        lua_xmove(thread, L, results);
        values_pack(L, results);
    } else {
        lua_pushnil(L);
    }
    lua_setiuservalue(L, handle, SEQUENCE_BODY);

    lua_getiuservalue(L, handle, SEQUENCE_WAITERS);
    for (lua_Integer entry = 0, count = listeners_count(L, -1); entry < count; entry++) {
        Scene *home;
        Sequence *waiter = listeners_get(L, lua_gettop(L), entry, &home);
        if (waiter) sequence_queue(home, waiter);
    }
    if (thread && lua_status(thread) == LUA_YIELD && !sandbox_of(L)->halted) close_thread(L, thread);
    lua_settop(L, all - 1);
}

void sequence_cancel(lua_State *L, Scene *scene, Sequence *sequence) {
    sequence->cancelled = true;
    schedule_unbind(scene, sequence);
    if (!sequence->running) finish(L, scene, sequence, 0);
}

static int call_job(Scene *scene, const Sequence *sequence) {
    lua_State *L = state_of(scene);
    sequence_push(L, scene, sequence->handle);
    lua_getiuservalue(L, -1, SEQUENCE_BODY);
    lua_remove(L, -2);
    return sandbox_call(L, 0, 0) ? LUA_YIELD : LUA_ERRRUN;
}

static void blame_starter(const Scene *scene, const Sequence *sequence) {
    lua_State *L = state_of(scene);
    Origin origin = {0};
    sequence_push(L, scene, sequence->handle);
    if (lua_getiuservalue(L, -1, SEQUENCE_ORIGIN) == LUA_TSTRING)
        memcpy(&origin, lua_tostring(L, -1), lua_rawlen(L, -1));
    lua_pop(L, 2);
    origin_blame(sandbox_of(L), &origin);
}

// What follows a resume that did not end in a wait. False when the sequence ended by returning false.
static bool settle(Scene *scene, Sequence *sequence, int status, int results) {
    lua_State *thread = sequence->routine;
    sequence->running = false;
    if (status == LUA_YIELD && !sequence->cancelled) {
        if (!thread) return true;
        lua_pop(thread, results);
        schedule_wake_at(scene, sequence, time_after(scene->schedule.clocks[sequence->clock].now, 0));
        return true;
    }
    if (status != LUA_OK) results = 0;
    if (status == LUA_ERRRUN) blame_starter(scene, sequence);
    bool refused = results && lua_isboolean(thread, -results) && !lua_toboolean(thread, -results);
    scene->world->stopped |= game_of_scene(scene)->sandbox.halted;
    finish(state_of(scene), scene, sequence, results);
    return !refused;
}

// These two are inline for the reason that sandbox_resume is. The caller puts back its context, `outer`, afterwards.
static inline __attribute__((always_inline)) bool after_resume(Game *game, Scene *scene, ClockId clock, int status,
                                                               int results, const Context *outer) {
    Sequence *sequence = &scene->schedule.sequences.items[handle_slot(game->context.sequence)];
    if (status != LUA_YIELD || sequence->cancelled || game->context.wake < 0) {
        game->context = *outer;
        return settle(scene, sequence, status, results);
    }
    schedule_set_alarm(&scene->schedule, scene->arena, sequence, clock, game->context.wake);
    sequence->running = false;
    return true;
}

static inline __attribute__((always_inline)) bool resume(Game *game, Scene *scene, Sequence *sequence, ClockId clock,
                                                         const Context *outer) {
    lua_State *thread = sequence->routine;
    int arguments = sequence->started || !thread ? 0 : lua_gettop(thread) - 1, results = 0;
    game->context = (Context){scene, sequence->handle, clock, thread != NULL, -1};
    sequence->started = sequence->running = true;
    int status = thread ? sandbox_resume(&game->sandbox, thread, arguments, &results) : call_job(scene, sequence);
    return after_resume(game, scene, clock, status, results, outer);
}

bool sequence_resume(Scene *scene, Sequence *sequence) {
    Game *game = game_of_scene(scene);
    const Context outer = game->context;
    bool accepted = resume(game, scene, sequence, sequence->clock, &outer);
    game->context = outer;
    return accepted;
}

void sequence_run(Scene *scene, Sequence *sequence) {
    sequence_resume(scene, sequence);
}

// Thousands of threads do not fit in the cache, but their order is known. Each is fetched in three stages, as each
// stage's addresses are in what the last one fetched.
static inline __attribute__((always_inline)) void fetch_ahead(const Schedule *schedule, const Clock *clock) {
    enum { RECORD = 8, THREAD = 5, STACK = 2, LINE = 64 };
    enum { TOP = 2, CALL = 4 }; // the words of a lua_State that point at these; only speed depends on it
    const Alarm *farthest = clock_peek(clock, RECORD);
    if (!farthest) return;
    const Alarm *next = farthest - RECORD;
    if (farthest->slot == next->slot + RECORD) return; // the processor sees this order for itself
    const Sequence *all = schedule->sequences.items;
    __builtin_prefetch(&all[farthest->slot]);
    const char *thread = all[next[THREAD].slot].routine;
    for (int at = 0; thread && at < 4 * LINE; at += LINE) __builtin_prefetch(thread + at);
    const Sequence *soon = schedule_sleeper(schedule, next[STACK]);
    if (!soon || !soon->routine) return;
    const char *const *words = soon->routine;
    __builtin_prefetch(words[TOP]);
    __builtin_prefetch(words[TOP] - LINE);
    __builtin_prefetch(words[CALL]);
    __builtin_prefetch(words[CALL] - LINE);
}

void sequence_run_due(Scene *scene, ClockId id) {
    Game *game = game_of_scene(scene);
    Schedule *schedule = &scene->schedule;
    Clock *clock = &schedule->clocks[id];
    const Context outer = game->context;
    if (SANDBOX_LANDS(&game->sandbox)) after_resume(game, scene, id, sandbox_landed(&game->sandbox), 0, &outer);
    for (Alarm alarm; !game->world.stopped && clock_ring(clock, scene->arena, &alarm);) {
        fetch_ahead(schedule, clock);
        Sequence *sequence = schedule_sleeper(schedule, alarm);
        if (!sequence) continue;
        sandbox_aim(&game->sandbox, sequence->routine);
        resume(game, scene, sequence, id, &outer);
    }
    sandbox_aim(&game->sandbox, NULL);
    game->context = outer;
}

void sequence_refuse_wait(lua_State *L, const char *call) {
    const Context *context = &game_of(L)->context;
    if (context->sequence && !context->has_thread)
        sandbox_error(L, "%s cannot be used in an every_tick job, which must finish at once; start a sequence with run",
                      call);
    sandbox_error(L, "%s cannot be used here: Lua cannot wait inside a sort comparator, a gsub function or the like",
                  call);
}

void sequence_deliver(lua_State *L, const Scene *scene, Handle sequence) {
    sequence_push(L, scene, sequence);
    lua_insert(L, -2);
    lua_setiuservalue(L, -2, SEQUENCE_INBOX);
    lua_pop(L, 1);
}

int sequence_open_inbox(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    sequence_push(L, scene_of(L), game_of(L)->context.sequence);
    lua_getiuservalue(L, -1, SEQUENCE_INBOX);
    lua_pushnil(L);
    lua_setiuservalue(L, -3, SEQUENCE_INBOX);
    return values_unpack(L);
}
