// senses and noise: what actors see and hear.
#include "base/maths.h"
#include "script/actor.h"
#include "sim/motion.h"
#include "sim/senses.h"
#include "sim/tasks.h"

enum { MOST_TICKS = 1000000000 };

// An actor's feet, or the place itself.
static Point check_foot(lua_State *L, int index, const char *what) {
    const ActorRef *ref = object_test(L, index, OBJECT_ACTOR);
    Scene *scene;
    const Actor *actor = ref ? actor_ref_find(L, ref, &scene) : NULL;
    return actor ? motion_foot(scene, actor) : check_place(L, index, what);
}

// NULL once it is gone.
static Actor *check_actor(lua_State *L, Scene **scene) {
    return actor_ref_find(L, object_check(L, 1, OBJECT_ACTOR, "the actor"), scene);
}

// NULL for one that has no senses too.
static Watcher *check_watcher(lua_State *L, Scene **scene) {
    const Actor *actor = check_actor(L, scene);
    return actor ? senses_watcher(&(*scene)->senses, actor->handle) : NULL;
}

static int return_place(lua_State *L, Point place) {
    lua_createtable(L, 0, 2);
    set_number_field(L, "x", place.x);
    set_number_field(L, "y", place.y);
    return 1;
}

static double check_look(lua_State *L, int index, const char *what, Point eye) {
    if (lua_type(L, index) == LUA_TNUMBER) return check_number(L, index, what);
    Point gap = point_minus(check_foot(L, index, what), eye);
    return maths_angle(gap.x, gap.y);
}

static int set(lua_State *L) {
    enum { RANGE, NEAR, CONE, DARK, SHAPE, TURN, SWEEP, NOTICE, FORGET, MEMORY, HEARING, REACH };
    enum { LOOK = REACH + 1, COLOR, WATCHES, WARY, SHOW, GAUGE, FINDS, SUSPICION };
    static const char *const NAMES[] = {"range",   "near",   "cone",   "dark",    "shape", "turn",      "sweep",
                                        "notice",  "forget", "memory", "hearing", "reach", "look",      "color",
                                        "watches", "wary",   "show",   "gauge",   "finds", "suspicion", NULL};
    static const char *const SHAPES[] = {"cone", "circles", NULL};
    Scene *scene;
    Actor *actor = check_actor(L, &scene);
    lua_settop(L, 2);
    Options options = options_read(L, 2, NAMES);
    if (!actor) return 0;
    const Watcher *known = senses_watcher(&scene->senses, actor->handle);
    Acuity a = known ? known->acuity : senses_plain_acuity();
    a.vision.range = option_between(&options, RANGE, a.vision.range, 0, MAX_SENSE_RANGE);
    a.vision.near = option_between(&options, NEAR, a.vision.near, 0, MAX_SENSE_RANGE);
    a.vision.cone = option_between(&options, CONE, a.vision.cone, 0, 360);
    a.vision.dark = option_between(&options, DARK, a.vision.dark, 0, 1);
    if (option_given(&options, SHAPE)) a.vision.shape = option_choice(&options, SHAPE, SHAPES);
    a.turn = option_between(&options, TURN, a.turn, 0, 360);
    a.sweep = option_between(&options, SWEEP, a.sweep, 0, 360);
    a.notice = option_between(&options, NOTICE, a.notice, 0, MOST_TICKS);
    a.forget = option_between(&options, FORGET, a.forget, 0, MOST_TICKS);
    a.memory = option_between(&options, MEMORY, a.memory, 0, MOST_TICKS);
    a.hearing = option_between(&options, HEARING, a.hearing, 0, MAX_SENSE_RANGE);
    a.reach = option_between(&options, REACH, a.reach, 0, MAX_SENSE_RANGE);
    double look = option_given(&options, LOOK) ? check_look(OPTION(&options, LOOK), motion_foot(scene, actor)) : 0;
    if (option_given(&options, COLOR)) a.color = check_color(OPTION(&options, COLOR));
    if (option_given(&options, WATCHES))
        a.watches = lua_toboolean(L, option_index(&options, WATCHES))
                        ? check_name(OPTION(&options, WATCHES), &scene->world->teams)
                        : TEAM_NONE;
    a.wary = option_flag(&options, WARY, a.wary);
    a.show = option_flag(&options, SHOW, a.show);
    a.gauge = option_flag(&options, GAUGE, a.gauge);
    a.finds = option_flag(&options, FINDS, a.finds);
    double suspicion = option_between(&options, SUSPICION, known ? known->suspicion : 0, 0, 1);

    Watcher *watcher = senses_add_watcher(scene, actor);
    watcher->acuity = a;
    watcher->suspicion = suspicion;
    watcher->sure &= suspicion == 1;
    watcher->glimpsed &= suspicion >= GLIMPSE;
    if (option_given(&options, LOOK)) watcher_look(watcher, actor, look);
    if (!known) watcher->gaze = watcher->rest;
    scene->senses.longest_range = MAX(scene->senses.longest_range, a.vision.range);
    return 0;
}

static int remove_senses(lua_State *L) {
    Scene *scene;
    Watcher *watcher = check_watcher(L, &scene);
    if (watcher) senses_remove_watcher(&scene->senses, watcher);
    return 0;
}

static int mark(lua_State *L) {
    enum { TARGET, HIDDEN, EVIDENCE, HARMLESS, FOOTSTEPS, SHOTS };
    static const char *const NAMES[] = {"target", "hidden", "evidence", "harmless", "footsteps", "shots", NULL};
    Scene *scene;
    const Actor *actor = check_actor(L, &scene);
    lua_settop(L, 2);
    Options options = options_read(L, 2, NAMES);
    if (!actor) return 0;
    Subject *subject = senses_add_subject(scene, actor), s = *subject;
    s.target = option_flag(&options, TARGET, s.target);
    s.hidden = option_flag(&options, HIDDEN, s.hidden);
    s.evidence = option_flag(&options, EVIDENCE, s.evidence);
    s.harmless = option_flag(&options, HARMLESS, s.harmless);
    s.footsteps = option_between(&options, FOOTSTEPS, s.footsteps, 0, MAX_SENSE_RANGE);
    s.shots = option_between(&options, SHOTS, s.shots, 0, MAX_SENSE_RANGE);
    *subject = s;
    return 0;
}

static int sees(lua_State *L) {
    Scene *scene, *home;
    const Watcher *watcher = check_watcher(L, &scene);
    Point place = check_foot(L, 2, "what it might see");
    const ActorRef *ref = object_test(L, 2, OBJECT_ACTOR);
    const Actor *other = ref ? actor_ref_find(L, ref, &home) : NULL;
    VisionZone zone = ZONE_NONE;
    if (watcher && (!ref || (other && senses_exposed(home, other)))) {
        Outlook eye = watcher_eye(scene, watcher, actors_find(&scene->actors, watcher->actor), 0);
        zone = vision_zone(&eye, vision_distance(&eye, place), vision_share(&eye, lights_at(scene, place)));
        if (zone && !vision_is_clear(&eye, place)) zone = ZONE_NONE;
    }
    lua_pushstring(L, zone == ZONE_NEAR ? "near" : zone == ZONE_FAR ? "far" : NULL);
    return 1;
}

static int suspicion(lua_State *L) {
    Scene *scene;
    const Watcher *watcher = check_watcher(L, &scene);
    push_number(L, watcher ? watcher->suspicion : 0);
    if (!watcher || !actors_find(&scene->actors, watcher->target)) return 1;
    actor_push(L, scene, watcher->target);
    return 2;
}

static int gaze(lua_State *L) {
    Scene *scene;
    const Watcher *watcher = check_watcher(L, &scene);
    if (watcher) push_number(L, watcher->gaze);
    return watcher != NULL;
}

static int clue(lua_State *L) {
    Scene *scene;
    const Watcher *watcher = check_watcher(L, &scene);
    return watcher ? return_place(L, watcher->clue) : 0;
}

static int seen(lua_State *L) {
    Scene *scene;
    const Actor *actor = check_actor(L, &scene);
    const Subject *subject = actor ? senses_subject(&scene->senses, actor->handle) : NULL;
    lua_pushboolean(L, subject && subject->seen_by);
    return 1;
}

static int caution(lua_State *L) {
    Senses *senses = &scene_of(L)->senses;
    if (!lua_isnoneornil(L, 1)) senses->caution = (uint32_t)check_between(L, 1, "the ticks", 0, MOST_TICKS);
    lua_pushinteger(L, senses->caution);
    return 1;
}

static int feet(lua_State *L) {
    return return_place(L, check_foot(L, 1, "the actor"));
}

static int noise(lua_State *L) {
    enum { SOURCE, ALARM, SHOW };
    static const char *const NAMES[] = {"source", "alarm", "show", NULL};
    Scene *scene = scene_of(L);
    lua_settop(L, 3);
    Noise made = {check_foot(L, 1, "the place"), .loudness = check_between(L, 2, "the loudness", 0, MAX_SENSE_RANGE)};
    Options options = options_read(L, 3, NAMES);
    const ActorRef *source = option_given(&options, SOURCE)
                                 ? object_check(L, option_index(&options, SOURCE), OBJECT_ACTOR, "source")
                                 : object_test(L, 1, OBJECT_ACTOR);
    made.source = source ? source->actor : 0;
    made.alarm = option_given(&options, ALARM);
    made.shown = option_flag(&options, SHOW, !made.alarm);
    made.clue = made.alarm ? check_foot(OPTION(&options, ALARM)) : made.at;
    if (scene->senses.noises.count == MAX_NOISES) sandbox_error(L, "more than %d noises at once", MAX_NOISES);
    hearing_add(scene, made);
    return 0;
}

static int route_step_of(lua_State *L) {
    Scene *scene;
    const Actor *actor = check_actor(L, &scene);
    if (!actor || !actor->habit || actor->habit->kind != TASK_ROUTE) return 0;
    lua_pushinteger(L, actor->habit->next);
    return 1;
}

static int is_closed(lua_State *L) {
    Scene *scene;
    const Actor *actor = check_actor(L, &scene);
    lua_pushboolean(L, actor && actor->object && actor->object->outline.closed);
    return 1;
}

void api_senses_open(lua_State *L) {
    module_define(L, "senses",
                  (luaL_Reg[]){{"set", set},
                               {"remove", remove_senses},
                               {"mark", mark},
                               {"sees", sees},
                               {"suspicion", suspicion},
                               {"gaze", gaze},
                               {"clue", clue},
                               {"seen", seen},
                               {"caution", caution},
                               {"feet", feet},
                               {0}});
    module_extend(L, "kit", (luaL_Reg[]){{"route_step", route_step_of}, {"is_closed", is_closed}, {0}});
    lua_register(L, "noise", noise);
}
