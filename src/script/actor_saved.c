// What an actor with an id takes across scene.go: { scene, x, y, facing, hp, fields, cleared }. For an object of a
// map it is only what differs from the map, so that the rest can still be edited there.
#include "script/actor.h"

// Moves `key` from the actor to the record, unless it is what `initial` has.
static bool save_field(lua_State *L, int self, ActorField field, int initial, int record) {
    actor_push_field(L, self, field);
    lua_getfield(L, initial, ACTOR_FIELD_NAMES[field]);
    bool changed = !lua_rawequal(L, -1, -2);
    lua_pop(L, changed ? 1 : 2);
    if (changed) lua_setfield(L, record, ACTOR_FIELD_NAMES[field]);
    return changed;
}

static void save_own_fields(lua_State *L, int self, int initial, int record) {
    lua_newtable(L);
    int kept = lua_gettop(L), own = kept + 1, key = kept + 2, value = kept + 3;
    lua_getiuservalue(L, self, ACTOR_OWN_FIELDS);
    for (lua_pushnil(L); lua_next(L, own); lua_settop(L, key)) {
        lua_pushvalue(L, key);
        lua_rawget(L, initial);
        if (actor_field_at(L, key) >= 0 || lua_rawequal(L, value, -1)) continue;
        lua_copy(L, key, -1);
        lua_pushvalue(L, value);
        lua_rawset(L, kept);
    }
    lua_pop(L, 1);
    lua_setfield(L, record, "fields");
    lua_getiuservalue(L, self, ACTOR_CLEARED);
    lua_setfield(L, record, "cleared");
}

static void push_record(lua_State *L, const Scene *scene, int self) {
    const ActorRef *ref = lua_touserdata(L, self);
    int record = lua_gettop(L) + 1, initial = record + 1;
    lua_newtable(L);
    if (ref->object)
        actor_push_object_fields(L, scene, ref->object);
    else
        lua_newtable(L);
    if (save_field(L, self, FIELD_X, initial, record) + save_field(L, self, FIELD_Y, initial, record)) {
        lua_pushstring(L, script_of(scene)->name);
        lua_setfield(L, record, "scene");
        save_field(L, self, FIELD_FACING, initial, record);
    }
    save_field(L, self, FIELD_HP, initial, record);
    save_own_fields(L, self, initial, record);
    lua_settop(L, record);
}

void actor_push_saved(lua_State *L, const Scene *scene) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_newtable(L);
    int saved = lua_gettop(L), self = saved + 1;
    copy_fields(L, push_game_table(L, GAME_SAVED_ACTORS), saved);
    LIST_EACH (handle, scene->actors.order) {
        lua_settop(L, saved);
        if (!actors_find(&scene->actors, *handle)) continue;
        actor_push(L, scene, *handle);
        if (actor_push_own(L, self, "id") == LUA_TNIL) continue;
        push_record(L, scene, self);
        lua_rawset(L, saved);
    }
    lua_settop(L, saved);
}

static void restore_field(lua_State *L, int self, ActorField field, int record) {
    if (lua_getfield(L, record, ACTOR_FIELD_NAMES[field]) != LUA_TNIL) actor_set_field(L, self, field, lua_gettop(L));
    lua_pop(L, 1);
}

static void restore_own_fields(lua_State *L, int self, int record, const char *part, bool clear) {
    int table = lua_gettop(L) + 1, key = table + 1;
    if (lua_getfield(L, record, part) == LUA_TTABLE) {
        for (lua_pushnil(L); lua_next(L, table); lua_settop(L, key)) {
            if (clear) lua_pushnil(L);
            if (actor_field_at(L, key) < 0) actor_set_own(L, self, key, lua_gettop(L));
        }
    }
    lua_settop(L, table - 1);
}

void actor_restore_saved(lua_State *L, Scene *scene, int self) {
    int saved = push_game_table(L, GAME_SAVED_ACTORS), id = saved + 1, record = saved + 2;
    if (actor_push_own(L, self, "id") != LUA_TNIL && lua_getfield(L, saved, lua_tostring(L, id)) == LUA_TTABLE) {
        lua_getfield(L, record, "scene");
        lua_pushstring(L, script_of(scene)->name);
        if (lua_rawequal(L, -1, -2)) {
            restore_field(L, self, FIELD_X, record);
            restore_field(L, self, FIELD_Y, record);
        }
        restore_field(L, self, FIELD_FACING, record);
        restore_field(L, self, FIELD_HP, record);
        restore_own_fields(L, self, record, "cleared", true);
        restore_own_fields(L, self, record, "fields", false);
        // From here on the actor itself is the record. If it is removed, it starts afresh next time.
        lua_pushnil(L);
        if (handle_slot(scene->handle) == 0) lua_setfield(L, saved, lua_tostring(L, id));
    }
    lua_settop(L, saved - 1);
}
