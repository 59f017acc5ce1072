// Where actors come from: actors.spawn, kinds, and the objects of a map.
#include "script/actor.h"
#include "script/sequence.h"
#include "sim/motion.h"

#include <string.h>

enum { MAX_KINDS = 4096 };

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

// Sets the engine fields that `given` has, and then the class's for those that nothing has chosen. Either may be nil.
static void set_fields(lua_State *L, int self, int given, int class) {
    const ActorRef *ref = lua_touserdata(L, self);
    int top = lua_gettop(L);
    for (int turn = 0; turn < FIELD_KIND; turn++, lua_settop(L, top)) {
        ActorField field = field_in_turn(turn);
        bool found = lua_istable(L, given) && lua_getfield(L, given, ACTOR_FIELD_NAMES[field]) != LUA_TNIL;
        if (!found && lua_istable(L, class) && !(ref->chosen >> field & 1))
            found = lua_getfield(L, class, ACTOR_FIELD_NAMES[field]) != LUA_TNIL;
        if (found) actor_set_field(L, self, field, lua_gettop(L));
    }
}

// Any other name is the maker's own field, so only a very near miss can be taken for a mistake.
static void refuse_misspelling(lua_State *L, int key) {
    if (lua_type(L, key) != LUA_TSTRING) sandbox_error(L, "an actor's fields need names, as in { x = 10, y = 20 }");
    const char *name = lua_tostring(L, key);
    for (const char *const *field = ACTOR_FIELD_NAMES; *field; field++) {
        if ((*field)[0] != (name[0] | 0x20) || strlen(*field) < 4) continue;
        Suggestion nearest = {.wanted = name};
        suggestion_offer(&nearest, *field);
        if (nearest.best[0] && nearest.distance <= 1)
            sandbox_error(L, "unknown option '%s'%s. If it is a field of your own, assign it afterwards", name,
                          suggestion_text(&nearest));
    }
}

// Checks the names in a table of fields. With `self`, gives it those that are the maker's own.
static void take_own_fields(lua_State *L, int fields, int self, bool strict) {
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

uint16_t actor_check_kind(lua_State *L, const Scene *scene, int index) {
    Suggestion nearest = {.wanted = check_text(L, index, "kind")};
    int kinds = push_scene_table(L, scene, SCENE_KINDS);
    if (lua_getfield(L, kinds, nearest.wanted) == LUA_TNIL) {
        suggest_keys(L, kinds, &nearest);
        sandbox_error(L, "unknown kind '%s'%s", nearest.wanted,
                      nearest.best[0] ? suggestion_text(&nearest) : "; define it with actors.kind first");
    }
    uint16_t kind = (uint16_t)lua_tointeger(L, -1);
    lua_pop(L, 2);
    return kind;
}

static uint16_t add_kind(lua_State *L, Scene *scene, const char *name) {
    Actors *actors = &scene->actors;
    int kinds = push_scene_table(L, scene, SCENE_KINDS);
    if (lua_getfield(L, kinds, name) == LUA_TNIL) {
        if (actors->kind_listens.count > MAX_KINDS) sandbox_error(L, "more than %d kinds of actor", MAX_KINDS);
        if (!actors->kind_listens.count) LIST_ADD(scene->arena, actors->kind_listens) = 0;
        lua_pushinteger(L, actors->kind_listens.count);
        LIST_ADD(scene->arena, actors->kind_listens) = 0;
        lua_pushvalue(L, -1);
        lua_setfield(L, kinds, name);
    }
    uint16_t kind = (uint16_t)lua_tointeger(L, -1);
    lua_settop(L, kinds - 1);
    return kind;
}

static int done(lua_State *L, int status, lua_KContext context) {
    (void)L, (void)status, (void)context;
    return 0;
}

static int call_on_spawn(lua_State *L) {
    if (actor_push_handler(L, 1, "on_spawn")) lua_callk(L, 1, 0, 0, done);
    return 0;
}

// The handler is looked up when its turn comes, so it may be defined on the lines after the spawn.
static void queue_on_spawn(lua_State *L, int self) {
    const ActorRef *ref = lua_touserdata(L, self);
    Scene *scene;
    if (!actor_ref_find(L, ref, &scene)) return;
    lua_pushcfunction(L, call_on_spawn);
    lua_pushvalue(L, self);
    sequence_queue(scene, sequence_create(L, (SequenceDef){scene, game_of(L)->context.clock, ref->actor}, 1));
    lua_pop(L, 1);
}

void actor_enter(Scene *scene, Actor *actor) {
    SceneScript *script = scene->script;
    unsigned player = actor->control ? 1U << (actor->control - 1) : 0;
    if (!(script->entering & player)) return;
    script->entering &= ~player;
    motion_jump(scene, actor, script->entrance);
}

// Makes an actor of the given kind from a table of fields, and leaves it on top of the stack.
static ActorRef *create(lua_State *L, Scene *scene, int fields, uint16_t kind, bool strict) {
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    ActorRef *ref = actor_create(L, scene);
    int self = lua_gettop(L), class = self + 2;
    actors_find(&scene->actors, ref->actor)->kind = kind;
    lua_rawgeti(L, push_scene_table(L, scene, SCENE_KINDS), kind);
    lua_pushvalue(L, class);
    lua_setiuservalue(L, self, ACTOR_CLASS);
    if (kind) {
        lua_pushliteral(L, "kind");
        lua_getfield(L, fields, "kind");
        actor_set_own(L, self, class + 1, class + 2);
    }
    // The entrance has the last word on where a player's actor is.
    unsigned entering = script_of(scene)->entering;
    script_of(scene)->entering = 0;
    take_own_fields(L, fields, self, strict);
    set_fields(L, self, fields, class);
    actor_restore_saved(L, scene, self);
    script_of(scene)->entering = entering;
    Actor *actor = actors_find(&scene->actors, ref->actor);
    if (actor) {
        actor_enter(scene, actor);
        actor->drawn_from = actor->at;
    }
    bool has_handler = actor_push_own(L, self, "on_spawn") != LUA_TNIL;
    if (has_handler || lua_istable(L, class)) queue_on_spawn(L, self);
    lua_settop(L, self);
    return ref;
}

static int create_from_options(lua_State *L) {
    bool has_kind = lua_getfield(L, 1, "kind") != LUA_TNIL;
    create(L, scene_of(L), 1, has_kind ? actor_check_kind(L, scene_of(L), 2) : 0, true);
    return 1;
}

int actor_spawn(lua_State *L) {
    if (lua_isnoneornil(L, 1)) {
        lua_settop(L, 0);
        lua_newtable(L);
    }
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

int actor_define_kind(lua_State *L) {
    enum { NAME = 1, CLASS, KINDS, NO_FIELDS, SELF };
    const char *name = check_text(L, NAME, "the kind's name");
    lua_settop(L, CLASS);
    if (lua_isnil(L, CLASS)) {
        lua_newtable(L);
        lua_replace(L, CLASS);
    }
    check_table(L, CLASS, "the kind's class");
    take_own_fields(L, CLASS, 0, true);
    Scene *scene = scene_of(L);
    uint16_t kind = add_kind(L, scene, name);
    push_scene_table(L, scene, SCENE_KINDS);
    if (lua_rawgeti(L, KINDS, kind) != LUA_TNIL)
        sandbox_error(L, "the kind '%s' is already defined in this scene", name);
    lua_pushvalue(L, CLASS);
    lua_rawseti(L, KINDS, kind);

    // The map's objects of this class are here already.
    for (uint32_t i = 0, count = scene->actors.order.count; i < MIN(count, scene->actors.order.count); i++) {
        const Actor *actor = actors_find(&scene->actors, scene->actors.order.items[i]);
        if (!actor || actor->kind != kind) continue;
        actor_push(L, scene, actor->handle);
        lua_pushvalue(L, CLASS);
        lua_setiuservalue(L, SELF, ACTOR_CLASS);
        set_fields(L, SELF, NO_FIELDS, CLASS);
        queue_on_spawn(L, SELF);
        lua_pop(L, 1);
    }
    lua_settop(L, CLASS);
    return 1;
}

void push_property(lua_State *L, const Property *property) {
    switch (property->type) {
    case PROPERTY_TEXT: lua_pushstring(L, property->text); break;
    case PROPERTY_INTEGER: lua_pushinteger(L, property->integer); break;
    case PROPERTY_NUMBER: lua_pushnumber(L, property->number); break;
    case PROPERTY_BOOLEAN: lua_pushboolean(L, property->integer != 0); break;
    }
}

void actor_push_object_fields(lua_State *L, const Scene *scene, const MapObject *object) {
    lua_newtable(L);
    const char *const names[] = {"x", "y", "width", "height", "rotation"};
    const double numbers[] = {object->x, object->y, object->width, object->height, object->rotation};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        push_number(L, numbers[i]);
        lua_setfield(L, -2, names[i]);
    }
    // Maps from before Tiled numbered its objects have only their order.
    int number = object->id ? object->id : -(int)(object - scene->map->objects + 1);
    lua_pushfstring(L, "%s#%d", assets_name(assets_of(L), scene->map_id), number);
    lua_setfield(L, -2, "id");
    lua_pushstring(L, object->name[0] ? object->name : NULL);
    lua_setfield(L, -2, "name");
    for (int i = 0; i < object->properties.count; i++) {
        push_property(L, &object->properties.items[i]);
        lua_setfield(L, -2, object->properties.items[i].name);
    }
    lua_pushstring(L, object->class_name[0] ? object->class_name : NULL);
    lua_setfield(L, -2, "kind");
}

static int create_from_object(lua_State *L) {
    Scene *scene = scene_of(L);
    const MapObject *object = lua_touserdata(L, 1);
    actor_push_object_fields(L, scene, object);
    ActorRef *ref = create(L, scene, 2, object->class_name[0] ? add_kind(L, scene, object->class_name) : 0, false);
    ref->object = object;
    if (object->rotation == 0) ref->chosen &= ~((uint64_t)1 << LOOK_ROTATION);
    Actor *actor = actors_find(&scene->actors, ref->actor);
    actor->visible = actor->visible && object->visible;
    if (object->gid) {
        actor->gid = object->gid;
        actor->tile_size = (Point){object->width, object->height};
        if (actor->look.color == COLOR_WHITE) actor->look.color = object->tint;
    }
    if (object->width <= 0 || object->height <= 0) return 0;
    Figure box = {.arms = {{object->width / 2.0, 0}, {0, object->height / 2.0}}};
    LIST_ADD(scene->arena, actor->shapes) = (Shape){box, UINT64_MAX, HIT_LAYER_AREA};
    actor_shapes_changed(scene, actor);
    return 0;
}

void actor_spawn_map_objects(lua_State *L, Scene *scene) {
    for (int i = 0; scene->map && i < scene->map->object_count; i++) {
        MapObject *object = &scene->map->objects[i];
        lua_pushcfunction(L, create_from_object);
        lua_pushlightuserdata(L, object);
        if (!sandbox_try(L, 1, 0))
            sandbox_error(L, "%s: object %d: %s", assets_path(assets_of(L), scene->map_id), object->id,
                          lua_tostring(L, -1));
    }
}
