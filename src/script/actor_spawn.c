// Making an actor from a table of fields.
#include "script/actor.h"
#include "sim/motion.h"
#include "sim/occupancy.h"
#include "sim/tasks.h"

#include <string.h>

// Shapes replace what is there and a radius adds to it; an animation depends on the facing.
static ActorField field_in_turn(int turn) {
    switch (turn) {
    case FIELD_RADIUS: return FIELD_SHAPES;
    case FIELD_SHAPES: return FIELD_RADIUS;
    case LOOK_ANIMATION: return FIELD_FACING;
    case FIELD_FACING: return (ActorField)LOOK_ANIMATION;
    default: return turn;
    }
}

// A bit for each field that the table may have, which saves asking it for each of the rest.
static uint64_t fields_in(lua_State *L, int table) {
    if (!lua_istable(L, table)) return 0;
    int top = lua_gettop(L);
    uint64_t present = lua_getmetatable(L, table) && lua_getfield(L, -1, "__index") != LUA_TNIL ? UINT64_MAX : 0;
    lua_settop(L, top);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        int field = actor_field_at(L, top + 1);
        if (field >= 0 && field < FIELD_KIND) present |= (uint64_t)1 << field;
    }
    return present;
}

static void settle(lua_State *L, const ActorRef *ref) {
    Scene *scene;
    Actor *actor = actor_ref_find(L, ref, &scene);
    if (actor) motion_settle(scene, actor);
}

void actor_keep_to_object(const Scene *scene, const Actor *actor) {
    if (!actor->object || !scene->map || !actor->habit || actor->habit->kind != TASK_WANDER) return;
    Actor at_home = *actor;
    at_home.at = actor_object_place(scene, actor->object);
    actor->habit->home =
        actor->movement == MOVEMENT_GRID ? occupancy_place(scene, actor, occupancy_cell(scene, &at_home)) : at_home.at;
}

void actor_set_fields(lua_State *L, int self, int given, int class) {
    ActorRef *ref = lua_touserdata(L, self);
    bool changed_layer = ref->changed_layer;
    uint64_t own = fields_in(L, given), shared = fields_in(L, class);
    int top = lua_gettop(L);
    for (int turn = 0; turn < FIELD_KIND; turn++, lua_settop(L, top)) {
        ActorField field = field_in_turn(turn);
        if (field == FIELD_WANDER) settle(L, ref); // habits start from where it stands
        bool found = (own >> field & 1) && lua_getfield(L, given, ACTOR_FIELD_NAMES[field]) != LUA_TNIL;
        if (!found && ((shared & ~ref->chosen) >> field & 1))
            found = lua_getfield(L, class, ACTOR_FIELD_NAMES[field]) != LUA_TNIL;
        if (found) actor_set_field(L, self, field, lua_gettop(L));
        Scene *scene;
        const Actor *wanderer = found && field == FIELD_WANDER ? actor_ref_find(L, ref, &scene) : NULL;
        if (wanderer) actor_keep_to_object(scene, wanderer);
    }
    ref->changed_layer = changed_layer;
}

// Any other name is the maker's own field, so only a very near miss can be taken for a mistake.
static void refuse_misspelling(lua_State *L, int key) {
    if (lua_type(L, key) != LUA_TSTRING) sandbox_error(L, "an actor's fields need names, as in { x = 10, y = 20 }");
    const char *name = lua_tostring(L, key);
    for (const char *const *field = ACTOR_FIELD_NAMES; field < ACTOR_FIELD_NAMES + FIELD_LEVEL; field++) {
        if ((*field)[0] != (name[0] | 0x20) || strlen(*field) < 4) continue;
        Suggestion nearest = {.wanted = name};
        suggestion_offer(&nearest, *field);
        if (nearest.best[0] && nearest.distance <= 1)
            sandbox_error(L, "unknown option '%s'%s. If it is a field of your own, assign it afterwards", name,
                          suggestion_text(&nearest));
    }
}

void actor_take_own_fields(lua_State *L, int fields, int self, bool strict) {
    lua_Integer count = sandbox_push_keys(L, fields);
    int keys = lua_gettop(L), key = keys + 1;
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, keys)) {
        lua_rawgeti(L, keys, i);
        if (actor_field_at(L, key) >= 0) continue;
        if (strict) refuse_misspelling(L, key);
        actor_event_named(L, key);
        lua_pushvalue(L, key);
        lua_rawget(L, fields);
        if (self) actor_set_own(L, self, key, key + 1);
    }
    lua_pop(L, 1);
}

void actor_enter(Scene *scene, Actor *actor) {
    SceneScript *script = scene->script;
    unsigned player = actor->control ? 1U << (actor->control - 1) : 0;
    if (!(script->entering & player)) return;
    script->entering &= ~player;
    if (actor->movement == MOVEMENT_GRID && scene->map)
        motion_place(scene, actor, lattice_cell_at(&scene->map->lattice, script->entrance));
    else
        motion_jump(scene, actor, script->entrance);
}

ActorRef *actor_make(lua_State *L, Scene *scene, int fields, uint16_t kind, const MapObject *object) {
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    ActorRef *ref = actor_create(L, scene);
    int self = lua_gettop(L), class = self + 2;
    Actor *actor = actors_find(&scene->actors, ref->actor);
    actor_set_kind(scene, actor, kind);
    actor->object = object;
    actor->tile = actor->first_tile = object && object->gid ? &scene->map->source->tiles[object->gid & GID_TILE] : NULL;
    lua_rawgeti(L, push_scene_table(L, scene, SCENE_KINDS), kind);
    lua_pushvalue(L, class);
    lua_setiuservalue(L, self, ACTOR_CLASS);
    if (kind) {
        lua_pushliteral(L, "kind");
        lua_getfield(L, fields, "kind");
        actor_set_own(L, self, class + 1, class + 2);
    }
    actor_take_own_fields(L, fields, self, !object);
    actor_set_fields(L, self, fields, class);
    actor_restore_saved(L, scene, self);
    actor = actors_find(&scene->actors, ref->actor);
    if (actor) {
        actor_enter(scene, actor); // last, so that no field moves it from the entrance
        motion_settle(scene, actor);
    }
    bool has_handler = actor_push_own(L, self, "on_spawn") != LUA_TNIL;
    if (has_handler || lua_istable(L, class)) actor_queue_on_spawn(L, self);
    lua_settop(L, self);
    return ref;
}

static int create_from_options(lua_State *L) {
    bool has_kind = lua_getfield(L, 1, "kind") != LUA_TNIL;
    if (has_kind) actor_define_kit_kind(L, check_text(L, 2, "kind"));
    actor_make(L, scene_of(L), 1, has_kind ? actor_check_kind(L, scene_of(L), 2) : 0, NULL);
    return 1;
}

int actor_spawn(lua_State *L) {
    if (lua_isnoneornil(L, 1)) {
        lua_settop(L, 0);
        lua_newtable(L);
    }
    if (lua_istable(L, 2)) sandbox_error(L, "write actors.spawn with a dot, not a colon");
    check_table(L, 1, "the actor's fields");
    lua_settop(L, 1);
    // A script may catch an error in the fields, and must not be left with half an actor.
    Scene *scene = scene_of(L);
    uint64_t generation = scene->world->generation;
    lua_pushcfunction(L, create_from_options);
    lua_insert(L, 1);
    if (sandbox_try(L, 1, 1)) return 1;
    const HandleList *order = &scene->actors.order;
    Handle newest = order->count ? order->items[order->count - 1] : 0;
    if (newest > handle_make(generation + 1, 0) - 1) actor_remove(L, scene, newest);
    return lua_error(L);
}
