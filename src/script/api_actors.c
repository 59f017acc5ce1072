// actors, and the methods of an actor.
#include "base/maths.h"
#include "script/actor.h"
#include "script/sequence.h"
#include "sim/motion.h"
#include "sim/search.h"

#include <math.h>

static int index_actor(lua_State *L) {
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(1)) == LUA_TNUMBER)
        actor_push_field(L, 1, (ActorField)lua_tointeger(L, 3));
    else if (actor_push_member(L, 1, 2) == LUA_TNIL)
        lua_settop(L, 3); // a method, or nil
    return 1;
}

static int assign_to_actor(lua_State *L) {
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNUMBER || lua_tointeger(L, 4) >= FIELD_LEVEL) {
        actor_set_own(L, 1, 2, 3);
        if (lua_isfunction(L, 3) && find_choice(L, 2, (const char *const[]){"on_spawn", NULL}) == 0)
            actor_queue_on_spawn(L, 1);
        return 0;
    }
    ActorField field = (ActorField)lua_tointeger(L, 4);
    actor_set_field(L, 1, field, 3);
    Scene *scene;
    Actor *actor = actor_ref_find(L, lua_touserdata(L, 1), &scene);
    if (actor && field == FIELD_CONTROL) actor_enter(scene, actor);
    if (actor && field == FIELD_HP && actor_should_die(actor)) {
        actor_die(scene, actor->handle);
        sandbox_check(L);
    }
    return 0;
}

static int run(lua_State *L) {
    Scene *scene;
    const Actor *actor = actor_check_self(L, &scene);
    check_function(L, 2, "what is to run");
    SequenceDef def = sequence_beside(L);
    if (actor && scene != def.scene)
        sandbox_error(L, "that actor's scene is suspended, so its sequences cannot run; use run");
    if (actor) def.owner = actor->handle;
    Sequence *sequence = sequence_create(L, def, lua_gettop(L) - 2);
    if (actor)
        sequence_resume(def.scene, sequence);
    else
        sequence_cancel(L, def.scene, sequence);
    sandbox_check(L);
    return 1;
}

static int remove_actor(lua_State *L) {
    Scene *scene;
    const Actor *actor = actor_check_self(L, &scene);
    if (actor) actor_remove(L, scene, actor->handle);
    sandbox_check(L);
    return 0;
}

static int move(lua_State *L) {
    Scene *scene;
    Actor *actor = actor_check_self(L, &scene);
    Point step = {check_number(L, 2, "dx"), check_number(L, 3, "dy")};
    lua_pushboolean(L, actor && motion_walk(scene, actor, step));
    return 1;
}

static int play(lua_State *L) {
    object_check(L, 1, OBJECT_ACTOR, NULL);
    lua_settop(L, 2);
    actor_set_field(L, 1, (ActorField)LOOK_ANIMATION, 2);
    Scene *scene;
    const Actor *actor = actor_check_self(L, &scene);
    const Animation *animation = actor ? actor->look.animation : NULL;
    lua_pushinteger(L, animation ? animation_length(animation) : 0);
    return 1;
}

static Point gap_to_place(lua_State *L) {
    Point own = actor_ref_place(L, object_check(L, 1, OBJECT_ACTOR, NULL));
    return point_minus(check_place(L, 2, "the target"), own);
}

static int angle_to(lua_State *L) {
    Point gap = gap_to_place(L);
    push_number(L, maths_angle(gap.x, gap.y));
    return 1;
}

static int distance_to(lua_State *L) {
    push_number(L, point_length(gap_to_place(L)));
    return 1;
}

static int named(lua_State *L) {
    actor_push(L, scene_of(L), actor_named(L, scene_of(L), check_text(L, 1, "the name")));
    return 1;
}

static Filter check_filter(lua_State *L, int index) {
    enum { TEAM, KIND, LAYER };
    static const char *const NAMES[] = {"team", "kind", "layer", NULL};
    Options options = options_read(L, index, NAMES);
    Filter filter = {-1, -1, UINT64_MAX, 0};
    if (option_given(&options, TEAM)) filter.team = check_name(OPTION(&options, TEAM), &game_of(L)->world.teams);
    if (option_given(&options, KIND)) filter.kind = actor_check_kind(L, scene_of(L), option_index(&options, KIND));
    if (option_given(&options, LAYER)) filter.layers = check_layers(OPTION(&options, LAYER));
    return filter;
}

// Frees the list.
static int push_list(lua_State *L, HandleList *handles) {
    const Scene *scene = scene_of(L);
    lua_createtable(L, (int)handles->count, 0);
    for (uint32_t i = 0; i < handles->count; i++) {
        actor_push(L, scene, handles->items[i]);
        lua_rawseti(L, -2, i + 1);
    }
    LIST_FREE(scene->arena, *handles);
    return 1;
}

static int all(lua_State *L) {
    HandleList found = {0};
    search_all(scene_of(L), check_filter(L, 1), &found);
    return push_list(L, &found);
}

static int count(lua_State *L) {
    lua_pushinteger(L, search_count(scene_of(L), check_filter(L, 1)));
    return 1;
}

// An actor that is the centre of a search is not among its results.
static Filter check_search(lua_State *L, int filter_index) {
    const ActorRef *center = object_test(L, 1, OBJECT_ACTOR);
    Filter filter = check_filter(L, filter_index);
    filter.except = center ? center->actor : 0;
    return filter;
}

static int near(lua_State *L) {
    Point center = check_place(L, 1, "the centre");
    double radius = check_between(L, 2, "the distance", 0, INFINITY);
    HandleList found = {0};
    search_near(scene_of(L), center, MIN(radius, 4 * WORLD_EXTENT), check_search(L, 3), &found);
    return push_list(L, &found);
}

static int nearest(lua_State *L) {
    Point center = check_place(L, 1, "the centre");
    actor_push(L, scene_of(L), search_nearest(scene_of(L), center, check_search(L, 2)));
    return 1;
}

void api_actors_open(lua_State *L) {
    static const luaL_Reg METHODS[] = {{"run", run},
                                       {"remove", remove_actor},
                                       {"move", move},
                                       {"play", play},
                                       {"angle_to", angle_to},
                                       {"distance_to", distance_to},
                                       {0}};
    static const luaL_Reg ACTORS[] = {{"spawn", actor_spawn},
                                      {"kind", actor_define_kind},
                                      {"named", named},
                                      {"all", all},
                                      {"count", count},
                                      {"near", near},
                                      {"nearest", nearest},
                                      {"forget", actor_forget_saved},
                                      {0}};
    object_define(L, OBJECT_ACTOR, "actor",
                  (luaL_Reg[]){{"__index", index_actor}, {"__newindex", assign_to_actor}, {0}}, METHODS);
    // The methods' table also holds the fields' numbers, so that one look-up tells what a key is.
    lua_rawgeti(L, LUA_REGISTRYINDEX, game_of(L)->metatables[OBJECT_ACTOR]);
    lua_getfield(L, -1, "__index");
    lua_getupvalue(L, -1, 1);
    for (int field = 0; field < FIELD_COUNT; field++) {
        lua_pushinteger(L, field);
        lua_setfield(L, -2, ACTOR_FIELD_NAMES[field]);
    }
    lua_rawseti(L, LUA_REGISTRYINDEX, game_of(L)->tables[GAME_ACTOR_KEYS]);
    lua_pop(L, 2);
    module_define(L, "actors", ACTORS);
}
