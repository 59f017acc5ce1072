// actors, and the methods of an actor.
#include "base/maths.h"
#include "script/actor.h"
#include "script/sequence.h"
#include "sim/motion.h"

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
    if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNUMBER) {
        actor_set_own(L, 1, 2, 3);
        return 0;
    }
    ActorField field = (ActorField)lua_tointeger(L, 4);
    actor_set_field(L, 1, field, 3);
    Scene *scene;
    const Actor *actor = field == FIELD_HP ? actor_ref_find(L, lua_touserdata(L, 1), &scene) : NULL;
    if (actor && actor->has_hp && actor->hp == 0 && !actor->dying) {
        actor_die(scene, actor->handle);
        sandbox_check(L);
    }
    return 0;
}

static Actor *own_actor(lua_State *L, Scene **scene) {
    return actor_ref_find(L, object_check(L, 1, OBJECT_ACTOR, NULL), scene);
}

static int run(lua_State *L) {
    Scene *scene;
    const Actor *actor = own_actor(L, &scene);
    check_function(L, 2, "what is to run");
    SequenceDef def = sequence_beside(L);
    if (actor) def = (SequenceDef){scene, def.clock, actor->handle};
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
    const Actor *actor = own_actor(L, &scene);
    if (actor) actor_remove(L, scene, actor->handle);
    sandbox_check(L);
    return 0;
}

static int move(lua_State *L) {
    Scene *scene;
    Actor *actor = own_actor(L, &scene);
    Point step = {check_number(L, 2, "dx"), check_number(L, 3, "dy")};
    lua_pushboolean(L, actor && motion_walk(scene, actor, step));
    return 1;
}

static int play(lua_State *L) {
    object_check(L, 1, OBJECT_ACTOR, NULL);
    lua_settop(L, 2);
    actor_set_field(L, 1, (ActorField)LOOK_ANIMATION, 2);
    Scene *scene;
    const Actor *actor = own_actor(L, &scene);
    const Animation *animation = actor ? actor->look.animation : NULL;
    lua_pushinteger(L, animation ? animation->ends[animation->count - 1] : 0);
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
    const Scene *scene = scene_of(L);
    const char *name = check_text(L, 1, "the name");
    int names = push_scene_table(L, scene, SCENE_NAMED);
    if (lua_getfield(L, names, name) == LUA_TNIL) return 1;
    lua_Integer oldest = LUA_MAXINTEGER;
    for (lua_pushnil(L); lua_next(L, names + 1); lua_pop(L, 1)) oldest = MIN(oldest, lua_tointeger(L, -2));
    actor_push(L, scene, (Handle)oldest);
    return 1;
}

typedef struct Filter {
    int team, kind; // -1 for any
    uint64_t layers;
    Handle except;
} Filter;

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

static bool passes(const Actor *actor, Filter filter) {
    if (!actor || actor->handle == filter.except) return false;
    if ((filter.team >= 0 && actor->team != filter.team) || (filter.kind >= 0 && actor->kind != filter.kind))
        return false;
    bool on_layer = filter.layers == UINT64_MAX;
    LIST_EACH (shape, actor->shapes) on_layer = on_layer || (filter.layers >> shape->layer & 1);
    return on_layer;
}

static int push_list(lua_State *L, const HandleList *handles, Filter filter) {
    const Scene *scene = scene_of(L);
    lua_newtable(L);
    lua_Integer count = 0;
    LIST_EACH (handle, *handles) {
        if (!passes(actors_find(&scene->actors, *handle), filter)) continue;
        actor_push(L, scene, *handle);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int all(lua_State *L) {
    return push_list(L, &scene_of(L)->actors.order, check_filter(L, 1));
}

static int count(lua_State *L) {
    const Actors *actors = &scene_of(L)->actors;
    lua_Integer total = actors_count(actors);
    if (!lua_isnoneornil(L, 1)) {
        Filter filter = check_filter(L, 1);
        LIST_EACH (actor, actors->slots) total -= actor->handle && !passes(actor, filter);
    }
    lua_pushinteger(L, total);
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
    double radius = check_between(L, 2, "the distance", 0, WORLD_EXTENT);
    Filter filter = check_search(L, 3);
    HandleList found = {0};
    actors_near(scene_of(L), center, radius, filter.layers, &found);
    push_list(L, &found, filter);
    LIST_FREE(scene_of(L)->arena, found);
    return 1;
}

static int nearest(lua_State *L) {
    Scene *scene = scene_of(L);
    Point center = check_place(L, 1, "the centre");
    Filter filter = check_search(L, 2);
    const Actor *best = NULL;
    double least = INFINITY;
    SlotList slots = {0};
    // Ever larger squares, until the best in one is nearer than its sides or it holds everyone.
    for (int64_t reach = 32; least > (double)reach / 4 && slots.count < actors_count(&scene->actors); reach *= 4) {
        grid_find(&scene->actors.grid, scene->arena, box_around(center, (double)reach, (double)reach), &slots);
        LIST_EACH (slot, slots) {
            const Actor *actor = &scene->actors.slots.items[*slot];
            double distance = point_length(point_minus(actor->at, center));
            if (!passes(actor, filter) ||
                (best && (distance > least || (distance == least && actor->handle > best->handle))))
                continue;
            best = actor;
            least = distance;
        }
    }
    LIST_FREE(scene->arena, slots);
    actor_push(L, scene, best ? best->handle : 0);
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
    static const luaL_Reg ACTORS[] = {{"spawn", actor_spawn}, {"kind", actor_define_kind},
                                      {"named", named},       {"all", all},
                                      {"count", count},       {"near", near},
                                      {"nearest", nearest},   {0}};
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
