// Reading a route: steps as text, places, and shapes drawn in Tiled.
#include "script/actor.h"
#include "sim/motion.h"
#include "sim/tasks.h"

#include <string.h>
#include <strings.h>

// A route is read twice: to count its steps, and then into `steps`.
typedef struct Reading {
    lua_State *L;
    const Actor *actor;
    Step *steps;
    int count;
    bool has_line; // an open one, from Tiled
} Reading;

static void add(Reading *reading, Step step) {
    if (reading->count == MAX_ROUTE_STEPS) sandbox_error(reading->L, "a route has at most %d steps", MAX_ROUTE_STEPS);
    if (reading->steps) reading->steps[reading->count] = step;
    reading->count++;
}

// In the order of StepKind, as far as it goes by a word of its own, and then the directions.
static const char *const WORDS[] = {"wait", "face", "speed",      "play",      "jump",    "to",       "right", "down",
                                    "left", "up",   "down_right", "down_left", "up_left", "up_right", NULL};
static const char *const SAMPLES[] = {"wait 30", "face up", "speed 0.5", "play wave", "jump 8", "to 4 7", "left 3"};
static const char BLANKS[] = " \t\r", ENDS[] = ",;\n";

// The text of one step, and how much of it has been read.
typedef struct Words {
    lua_State *L;
    const char *start, *at, *end;
    StepKind kind;
} Words;

static void refuse(const Words *words) {
    sandbox_error(words->L, "the route's step '%s' should be like '%s'",
                  lua_pushlstring(words->L, words->start, (size_t)(words->end - words->start)), SAMPLES[words->kind]);
}

// Pushes the next word, which is "" at the end of the step.
static const char *push_word(Words *words) {
    const char *word = words->at;
    while (words->at < words->end && !strchr(BLANKS, *words->at)) words->at++;
    lua_pushlstring(words->L, word, (size_t)(words->at - word));
    while (words->at < words->end && strchr(BLANKS, *words->at)) words->at++;
    return lua_tostring(words->L, -1);
}

static int read_choice(Words *words, const char *what, const char *const *names) {
    const char *word = push_word(words);
    for (int i = 0; names[i]; i++)
        if (strcasecmp(word, names[i]) == 0) return i;
    if (!word[0]) refuse(words);
    return unknown_name(words->L, what, word, names);
}

static double read_number(Words *words, double low, bool whole) {
    double number = lua_stringtonumber(words->L, push_word(words)) ? lua_tonumber(words->L, -1) : NAN;
    if (!(number >= low && number <= WORLD_EXTENT) || (whole && number != floor(number))) refuse(words);
    return number;
}

static void read_step(Reading *reading, Words words) {
    int word = read_choice(&words, "step", WORDS);
    Step step = {words.kind = MIN(word, STEP_GO), .direction = MAX(0, word - STEP_GO)};
    bool more = words.at < words.end;
    if (step.kind == STEP_WAIT) step.number = read_number(&words, 0, true);
    if (step.kind == STEP_FACE) step.direction = read_choice(&words, "facing", FACING_NAMES);
    if (step.kind == STEP_SPEED) step.number = read_number(&words, 0.001, false);
    if (step.kind == STEP_JUMP && more) step.number = read_number(&words, 0.001, false);
    if (step.kind == STEP_GO) step.number = more ? read_number(&words, 0, true) : 1;
    if (step.kind == STEP_CELL) step.at.x = read_number(&words, -WORLD_EXTENT, true);
    if (step.kind == STEP_CELL) step.at.y = read_number(&words, -WORLD_EXTENT, true);
    if (step.kind == STEP_PLAY) {
        if (!more) refuse(&words);
        const char *name = lua_pushlstring(reading->L, words.at, (size_t)(words.end - words.at));
        if (!actor_can_play(reading->actor, name)) look_refuse_animation(reading->L, &reading->actor->look, name);
        if (strlen(name) >= sizeof step.name)
            sandbox_error(reading->L, "a route cannot play '%s': the name is too long", name);
        memcpy(step.name, name, strlen(name) + 1);
    } else if (words.at < words.end) {
        refuse(&words);
    }
    add(reading, step);
}

static void read_text(Reading *reading, const char *text) {
    int top = lua_gettop(reading->L);
    for (; *text; text += *text != '\0', lua_settop(reading->L, top)) {
        const char *start = text + strspn(text, BLANKS), *end = text = start + strcspn(start, ENDS);
        while (end > start && strchr(BLANKS, end[-1])) end--;
        if (end > start) read_step(reading, (Words){reading->L, start, start, end, STEP_GO});
    }
}

static void read_outline(Reading *reading, const Actor *drawn) {
    Outline outline = drawn->object->outline;
    for (int i = 0; i < outline.count + outline.closed; i++) {
        Shape point = {.figure.center = outline.points[i % outline.count]};
        add(reading, (Step){STEP_SPOT, .at = actor_figure(drawn, &point).center});
    }
    reading->has_line |= !outline.closed;
}

static void read_part(Reading *reading, int index) {
    lua_State *L = reading->L;
    const ActorRef *ref = object_test(L, index, OBJECT_ACTOR);
    Scene *scene;
    const Actor *other = ref ? actor_ref_find(L, ref, &scene) : NULL;
    const MapObject *drawn = other && !other->look.sprite && !other->tile ? other->object : NULL;
    if (lua_type(L, index) == LUA_TSTRING)
        read_text(reading, check_text(L, index, "a route"));
    else if (drawn && drawn->outline.count)
        read_outline(reading, other);
    else if (other)
        add(reading, (Step){STEP_SPOT, .at = drawn ? other->at : motion_foot(scene, other)});
    else if (lua_istable(L, index) || lua_isuserdata(L, index))
        add(reading, (Step){STEP_PLACE, .at = check_place(L, index, "a place on a route")});
    else
        wrong_type(L, index, "a route", "steps such as \"left 3, wait 30\", a place, or a line drawn in Tiled");
}

static void read_parts(Reading *reading, int index) {
    lua_State *L = reading->L;
    bool is_list = actor_is_list(L, index);
    if (!is_list) read_part(reading, index);
    for (int i = 1; is_list && lua_rawgeti(L, index, i) != LUA_TNIL; i++, lua_pop(L, 1))
        read_part(reading, lua_gettop(L));
    lua_pop(L, is_list);
}

static Looping check_loop(lua_State *L, int index) {
    if (lua_isboolean(L, index)) return lua_toboolean(L, index) ? LOOP_ROUND : LOOP_NEVER;
    if (find_choice(L, index, (const char *const[]){"back", NULL}) < 0)
        sandbox_error(L, "'loop' must be true, false or \"back\"");
    return LOOP_BACK;
}

Task *actor_check_route(lua_State *L, int index, const Actor *actor, bool habit) {
    enum { STEPS, LOOP, SPEED, BLOCKED, PATIENCE };
    static const char *const NAMES[] = {"steps", "loop", "speed", "blocked", "patience", NULL};
    static const char *const OUTCOMES[] = {"wait", "skip", "stop", "around", NULL};
    Options options = actor_read_options(L, index, NAMES);
    if (option_given(&options, STEPS)) index = option_index(&options, STEPS);
    Reading reading = {L, actor, .count = 0};
    read_parts(&reading, index);
    if (!reading.count) sandbox_error(L, "the route has no steps; write them like \"left 3, wait 30, face up\"");

    Task *task = lua_newuserdatauv(L, sizeof *task + (size_t)reading.count * sizeof(Step), 0);
    *task = (Task){TASK_ROUTE, .home = actor->at, .direction = NO_DIRECTION, .count = reading.count};
    task->speed = option_between(&options, SPEED, 0, 0, WORLD_EXTENT);
    task->loop = !habit ? LOOP_NEVER : reading.has_line ? LOOP_BACK : LOOP_ROUND;
    if (option_given(&options, LOOP)) task->loop = check_loop(L, option_index(&options, LOOP));
    // A cutscene that waits for ever is worse than one that goes on with someone out of place.
    task->blocked = habit ? BLOCKED_WAIT : BLOCKED_STOP;
    if (option_given(&options, BLOCKED)) task->blocked = option_choice(&options, BLOCKED, OUTCOMES);
    task->patience = (uint32_t)option_whole(&options, PATIENCE, task->blocked == BLOCKED_STOP ? 60 : 0, 0,
                                            (lua_Integer)WORLD_EXTENT);
    read_parts(&(Reading){L, actor, .steps = task->steps}, index);
    return task;
}
