#include "script/actor.h"

#include "script/sequence.h"

Point actor_ref_place(lua_State *L, const ActorRef *ref) {
    Scene *scene;
    const Actor *actor = actor_ref_find(L, ref, &scene);
    return actor ? actor->at : ref->last_place;
}

uint8_t actor_ref_team(lua_State *L, const ActorRef *ref) {
    Scene *scene;
    const Actor *actor = actor_ref_find(L, ref, &scene);
    return actor ? actor->team : ref->last_team;
}

void actor_push(lua_State *L, const Scene *scene, Handle actor) {
    lua_rawgeti(L, push_scene_table(L, scene, SCENE_ACTORS), (lua_Integer)actor);
    lua_remove(L, -2);
}

ActorRef *actor_create(lua_State *L, Scene *scene) {
    if (actors_count(&scene->actors) >= MAX_ACTORS) sandbox_fail(L, "more than %d actors at once", MAX_ACTORS);
    ActorRef *ref = lua_newuserdatauv(L, sizeof *ref, ACTOR_HABIT);
    object_brand(L, OBJECT_ACTOR);
    *ref = (ActorRef){.scene = scene->handle, .actor = actors_add(scene)->handle};
    int all = push_scene_table(L, scene, SCENE_ACTORS);
    lua_pushvalue(L, all - 1);
    lua_rawseti(L, all, (lua_Integer)ref->actor);
    lua_pop(L, 1);
    return ref;
}

static void keep_last_place(lua_State *L, const Scene *scene, const Actor *actor) {
    actor_push(L, scene, actor->handle);
    ActorRef *ref = lua_touserdata(L, -1);
    ref->last_place = actor->at;
    ref->last_team = actor->team;
    lua_pop(L, 1);
}

void actor_keep_last_places(lua_State *L, const Scene *scene) {
    LIST_EACH (actor, scene->actors.slots)
        if (actor->handle) keep_last_place(L, scene, actor);
}

void actor_remove(lua_State *L, Scene *scene, Handle handle) {
    // Cancelling runs __close handlers, which may do anything.
    Actor *actor;
    while ((actor = actors_find(&scene->actors, handle)) && actor->newest_sequence)
        sequence_cancel(L, scene, schedule_find(&scene->schedule, actor->newest_sequence));
    if (!actor) return;
    keep_last_place(L, scene, actor);
    bool touched = actor->touched;
    actors_remove(scene, actor);
    actor_push(L, scene, handle);
    actor_unindex_name(L, scene, lua_gettop(L));
    lua_pop(L, 1);
    if (!touched) actor_forget(scene, handle);
}

int actor_push_own(lua_State *L, int self, const char *key) {
    if (lua_getiuservalue(L, self, ACTOR_OWN_FIELDS) == LUA_TNIL) return LUA_TNIL;
    int type = lua_getfield(L, -1, key);
    lua_remove(L, -2);
    return type;
}

int actor_push_member(lua_State *L, int self, int key) {
    for (int holder = ACTOR_OVERLAY; holder <= ACTOR_CLASS; holder++, lua_pop(L, 1)) {
        if (lua_getiuservalue(L, self, holder) == LUA_TNIL) continue;
        lua_pushvalue(L, key);
        int type = lua_gettable(L, -2);
        lua_remove(L, -2);
        if (type != LUA_TNIL) return type;
    }
    lua_pushnil(L);
    return LUA_TNIL;
}

// Pops the value.
static void set_in(lua_State *L, int self, int holder, int key) {
    if (lua_getiuservalue(L, self, holder) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_setiuservalue(L, self, holder);
    }
    lua_pushvalue(L, key);
    lua_pushvalue(L, -3);
    lua_rawset(L, -3);
    lua_pop(L, 2);
}

void actor_review_handlers(lua_State *L, int self) {
    unsigned listens = 0, ignores = 0;
    for (int holder = ACTOR_OVERLAY; holder <= ACTOR_OWN_FIELDS; holder++, lua_pop(L, 1)) {
        if (lua_getiuservalue(L, self, holder) == LUA_TNIL) continue;
        for (int i = 0; i < LISTENS_COUNT; i++, lua_pop(L, 1))
            if (lua_getfield(L, -1, HANDLER_NAMES[i]) != LUA_TNIL && !((listens | ignores) >> i & 1))
                *(lua_toboolean(L, -1) ? &listens : &ignores) |= 1U << i;
    }
    Scene *scene;
    Actor *actor = actor_ref_find(L, lua_touserdata(L, self), &scene);
    if (actor) actor->listens = (uint16_t)listens, actor->ignores = (uint16_t)ignores;
}

Handle actor_named(lua_State *L, const Scene *scene, const char *name) {
    int names = push_scene_table(L, scene, SCENE_NAMED);
    lua_Integer oldest = 0;
    if (lua_getfield(L, names, name) != LUA_TNIL)
        for (lua_pushnil(L); lua_next(L, names + 1); lua_pop(L, 1))
            if (!oldest || lua_tointeger(L, -2) < oldest) oldest = lua_tointeger(L, -2);
    lua_settop(L, names - 1);
    return (Handle)oldest;
}

void actor_set_own(lua_State *L, int self, int key, int value) {
    unsigned event = actor_event_named(L, key);
    bool clearing = lua_isnil(L, value);
    if (event && lua_toboolean(L, value)) check_function(L, value, lua_tostring(L, key));
    lua_pushvalue(L, value);
    set_in(L, self, ACTOR_OWN_FIELDS, key);
    if (event) actor_review_handlers(L, self);
    bool any_cleared = lua_getiuservalue(L, self, ACTOR_CLEARED) != LUA_TNIL;
    lua_pop(L, 1);
    if (lua_type(L, key) != LUA_TSTRING || !(clearing || any_cleared)) return;
    if (clearing)
        lua_pushboolean(L, true);
    else
        lua_pushnil(L);
    set_in(L, self, ACTOR_CLEARED, key);
}

void actor_push_all_fields(lua_State *L, const Scene *scene) {
    lua_newtable(L);
    lua_Integer count = 0;
    LIST_EACH (handle, scene->actors.order) {
        if (!actors_find(&scene->actors, *handle)) continue;
        actor_push(L, scene, *handle);
        lua_getiuservalue(L, -1, ACTOR_OWN_FIELDS);
        lua_rawseti(L, -3, ++count);
        lua_getiuservalue(L, -1, ACTOR_CLEARED);
        lua_rawseti(L, -3, -count);
        if (lua_getiuservalue(L, -1, ACTOR_OVERLAY) == LUA_TNIL)
            lua_pop(L, 1);
        else
            lua_rawseti(L, -3, ++count);
        lua_pop(L, 1);
    }
}

void actor_push_description(lua_State *L, int self) {
    lua_newtable(L);
    int description = lua_gettop(L);
    if (lua_getiuservalue(L, self, ACTOR_OWN_FIELDS) == LUA_TTABLE) copy_fields(L, description + 1, description);
    if (lua_getiuservalue(L, self, ACTOR_OVERLAY) == LUA_TTABLE) copy_fields(L, description + 2, description);
    lua_pop(L, 2);
    for (int field = 0; field < FIELD_COUNT; field++) {
        actor_push_field(L, self, field);
        lua_setfield(L, description, ACTOR_FIELD_NAMES[field]);
    }
}
