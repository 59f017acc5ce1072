// tween: a sequence, run in C, that moves fields to new values.
#include "base/ease.h"
#include "script/bullet.h"
#include "script/sequence.h"
#include "script/view.h"

#include <math.h>
#include <string.h>

enum { MAX_TWEENED = 64 };

typedef struct Span {
    double from, to;
    bool is_color;
    bool whole, not_negative; // what a frame and an actor's radius must be on the way
} Span;

typedef struct Tween {
    Time start, end;
    int ease, count;
    Span spans[];
} Tween;

// The stack of a tween's thread: after these, a key and a goal for each span.
enum { TARGET = 1, CLAIMS, PLAN, FIELDS };

// Of two tweens that move one field, the newer takes over. Pushes the target's table of key -> plan.
static void push_claims(lua_State *L, int target) {
    int all = push_game_table(L, GAME_TWEENED);
    lua_pushvalue(L, target);
    if (lua_rawget(L, all) == LUA_TNIL) {
        lua_newtable(L);
        lua_replace(L, -2);
        lua_pushvalue(L, target);
        lua_pushvalue(L, -2);
        lua_rawset(L, all);
    }
    lua_remove(L, all);
}

static void push_between(lua_State *L, const Span *span, double amount) {
    double value = span->from + (span->to - span->from) * amount;
    if (span->whole) value = floor(span->from + (span->to - span->from) * CLAMP(amount, 0, 1));
    if (span->is_color)
        push_color(L, color_mix((Color)span->from, (Color)span->to, amount));
    else
        lua_pushnumber(L, span->not_negative && value < 0 ? 0 : value);
}

static int advance(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    Game *game = game_of(L);
    const Tween *tween = lua_touserdata(L, PLAN);
    Time now = own_clock(L)->now;
    bool done = now >= tween->end;
    double amount =
        done ? 1 : ease_apply(tween->ease, (double)(now - tween->start) / (double)(tween->end - tween->start));
    for (int i = 0; i < tween->count && (done || now > tween->start); i++) {
        lua_pushvalue(L, FIELDS + 2 * i);
        lua_rawget(L, CLAIMS);
        bool taken_over = !lua_rawequal(L, -1, PLAN);
        lua_pop(L, 1);
        if (taken_over) continue;
        lua_pushvalue(L, FIELDS + 2 * i);
        if (done)
            lua_pushvalue(L, FIELDS + 2 * i + 1);
        else
            push_between(L, &tween->spans[i], amount);
        game->tweening = game->context.sequence;
        lua_settable(L, TARGET);
    }
    if (done) return 0;
    sequence_check_wait(L, "tween");
    return sequence_sleep(L, MIN(time_after(now, 0), tween->end), 0, advance);
}

static int begin(lua_State *L) {
    return advance(L, LUA_OK, 0);
}

// Reads the key and the goal on top of the stack.
static Span span_for(lua_State *L, int target) {
    const char *name = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "a tweened field";
    lua_pushvalue(L, -2);
    if (lua_gettable(L, target) == LUA_TNIL)
        sandbox_error(L, "cannot tween '%s', which has no value to start from", name);
    Span span = {.is_color = lua_type(L, -1) == LUA_TSTRING};
    bool of_actor = object_test(L, target, OBJECT_ACTOR);
    span.whole = (of_actor || object_test(L, target, OBJECT_PICTURE)) && strcmp(name, "frame") == 0;
    span.not_negative = of_actor && strcmp(name, "radius") == 0;
    span.from = span.is_color ? check_color(L, -1, name) : check_between(L, -1, name, -1e300, 1e300);
    span.to = span.is_color ? check_color(L, -2, name) : check_between(L, -2, name, -1e300, 1e300);
    lua_pop(L, 1);
    return span;
}

static int tween(lua_State *L) {
    enum { GIVEN_TARGET = 1, GOALS, OVER, EASE, KEYS };
    if (!lua_istable(L, GIVEN_TARGET) && !lua_isuserdata(L, GIVEN_TARGET))
        wrong_type(L, GIVEN_TARGET, "what is tweened", "an actor, a picture or a table");
    check_table(L, GOALS, "the goals, such as { x = 100, over = 60 },");
    lua_settop(L, GOALS);
    lua_getfield(L, GOALS, "over");
    double over = check_between(L, OVER, "over", 0, WORLD_EXTENT);
    int ease = lua_getfield(L, GOALS, "ease") == LUA_TNIL ? 0 : check_choice(L, EASE, "ease", EASE_NAMES);
    lua_Integer count = sandbox_push_keys(L, GOALS);
    if (count > MAX_TWEENED) sandbox_error(L, "a tween can move at most %d fields", MAX_TWEENED);

    SequenceDef def = sequence_beside(L);
    const ActorRef *ref = object_test(L, GIVEN_TARGET, OBJECT_ACTOR);
    const GroupRef *bullet = object_test(L, GIVEN_TARGET, OBJECT_BULLET);
    Scene *home = NULL;
    const Actor *actor = ref ? actor_ref_find(L, ref, &home) : NULL;
    if ((ref && !actor) || (bullet && !group_ref_first(L, bullet).block) || picture_is_gone(L, GIVEN_TARGET))
        count = 0, over = 0;
    Handle owner = actor && home == def.scene ? actor->handle : 0;

    luaL_checkstack(L, 2 * MAX_TWEENED + LUA_MINSTACK, NULL);
    lua_pushcfunction(L, begin);
    lua_pushvalue(L, GIVEN_TARGET);
    push_claims(L, GIVEN_TARGET);
    int claims = lua_gettop(L);
    Tween *plan = lua_newuserdatauv(L, sizeof *plan + (size_t)count * sizeof(Span), 0);
    Time now = own_clock(L)->now;
    *plan = (Tween){now, over > 0 ? time_after(now, over) : now, ease, 0};
    for (lua_Integer i = 1; i <= count; i++) {
        const char *key = lua_rawgeti(L, KEYS, i) == LUA_TSTRING ? lua_tostring(L, -1) : "";
        if (strcmp(key, "over") == 0 || strcmp(key, "ease") == 0) {
            lua_pop(L, 1);
            continue;
        }
        lua_pushvalue(L, -1);
        lua_rawget(L, GOALS);
        plan->spans[plan->count++] = span_for(L, GIVEN_TARGET);
    }
    for (int i = 0; i < plan->count; i++) {
        lua_pushvalue(L, claims + 2 + 2 * i);
        lua_pushvalue(L, claims + 1);
        lua_rawset(L, claims);
    }
    if (actors_find(&def.scene->actors, owner)) def.owner = owner;
    Sequence *sequence = sequence_create(L, def, FIELDS - 1 + 2 * plan->count);
    sequence->leads = true;
    sequence_resume(def.scene, sequence);
    sandbox_check(L);
    return 1;
}

void api_tween_open(lua_State *L) {
    push_game_table(L, GAME_TWEENED);
    make_weak(L, "k");
    lua_pop(L, 1);
    lua_register(L, "tween", tween);
}
