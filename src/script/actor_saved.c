// What an actor with an id takes across scene.go: { scene, x, y, layer, facing, hp or no_hp, gone, fields, cleared }.
// For an object of a map it is only what differs from the map, so that the rest can still be edited there.
#include "script/actor.h"
#include "script/codec.h"
#include "sim/tasks.h"

// Pops a field's value into the record, unless it is what `initial` has.
static bool save_value(lua_State *L, ActorField field, int initial, int record) {
    lua_getfield(L, initial, ACTOR_FIELD_NAMES[field]);
    bool changed = !lua_rawequal(L, -1, -2);
    lua_pop(L, changed ? 1 : 2);
    if (changed) lua_setfield(L, record, ACTOR_FIELD_NAMES[field]);
    return changed;
}

static bool save_field(lua_State *L, int self, ActorField field, int initial, int record) {
    actor_push_field(L, self, field);
    return save_value(L, field, initial, record);
}

// A route or an orbit starts afresh each time, so its actor is remembered where that began.
static bool save_place(lua_State *L, const Actor *actor, int initial, int record) {
    const Task *habit = actor->habit;
    bool restarts = habit && (habit->kind == TASK_ROUTE || habit->kind == TASK_ORBIT);
    Point at = restarts && !actor->control ? habit->home : actor->at;
    push_number(L, at.x);
    bool moved = save_value(L, FIELD_X, initial, record);
    push_number(L, at.y);
    return save_value(L, FIELD_Y, initial, record) || moved;
}

// Tables that came from the map are made afresh each time, and so are compared by what they hold. They hold no cycles.
static bool as_in_the_map(lua_State *L, int value, int initial) {
    if (!lua_istable(L, value) || !lua_istable(L, initial)) return lua_rawequal(L, value, initial);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int key = lua_gettop(L) + 1, unmatched = 0;
    bool same = true;
    for (lua_pushnil(L); lua_next(L, initial); lua_settop(L, key), unmatched--) {
        lua_pushvalue(L, key);
        lua_rawget(L, value);
        same = same && as_in_the_map(L, key + 2, key + 1);
    }
    for (lua_pushnil(L); lua_next(L, value); lua_settop(L, key)) unmatched++;
    return same && !unmatched;
}

static void save_own_fields(lua_State *L, int self, int initial, int record) {
    lua_newtable(L);
    int kept = lua_gettop(L), own = kept + 1, key = kept + 2, value = kept + 3;
    lua_getiuservalue(L, self, ACTOR_OWN_FIELDS);
    for (lua_pushnil(L); lua_next(L, own); lua_settop(L, key)) {
        lua_pushvalue(L, key);
        lua_rawget(L, initial);
        if (actor_field_at(L, key) >= 0 || as_in_the_map(L, value, value + 1)) continue;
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
    const Actor *actor = actors_find(&scene->actors, ref->actor);
    if (actor->object)
        actor_push_object_fields(L, scene, actor->object);
    else
        lua_newtable(L);
    if (ref->changed_layer) save_field(L, self, (ActorField)LOOK_LAYER, initial, record);
    if (save_place(L, actor, initial, record) || ref->changed_layer) {
        lua_pushstring(L, script_of(scene)->name);
        lua_setfield(L, record, "scene");
        save_field(L, self, FIELD_FACING, initial, record);
    }
    if (lua_getfield(L, initial, "gone") != LUA_TNIL || actor->gone) save_field(L, self, FIELD_GONE, initial, record);
    save_field(L, self, FIELD_HP, initial, record);
    actor_push_field(L, self, FIELD_HP);
    if (lua_isnil(L, -1) && (ref->chosen >> FIELD_HP & 1)) {
        lua_pushboolean(L, true);
        lua_setfield(L, record, "no_hp");
    }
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
        const Actor *actor = actors_find(&scene->actors, *handle);
        if (!actor || (actor->dying && actor->has_hp && actor->hp == 0)) continue;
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

// A remembered table has lost its functions and actors, and is about to replace a fresh one that has them.
static void give_back_code(lua_State *L, int remembered, int fresh, int seen, int depth) {
    enum { DEEPEST = 32 };
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int keys = lua_gettop(L) + 1, key = keys + 1, value = keys + 2, kept = keys + 3;
    for (lua_Integer i = 1, count = sandbox_push_keys(L, fresh); i <= count; i++, lua_settop(L, keys)) {
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, key);
        int type = lua_rawget(L, fresh);
        lua_pushvalue(L, key);
        if (lua_rawget(L, remembered) == LUA_TNIL) {
            lua_pop(L, 1);
            if (depth > 0 && !codec_can_save(L, value)) lua_rawset(L, remembered);
            continue;
        }
        lua_pushvalue(L, kept);
        if (type != LUA_TTABLE || !lua_istable(L, kept) || depth == DEEPEST || lua_rawget(L, seen) != LUA_TNIL)
            continue;
        lua_pushvalue(L, kept);
        lua_pushboolean(L, true);
        lua_rawset(L, seen);
        give_back_code(L, kept, value, seen, depth + 1);
    }
    lua_pop(L, 1);
}

int actor_forget_saved(lua_State *L) {
    const char *id = lua_isnoneornil(L, 1) ? NULL : check_text(L, 1, "the id");
    forget_saved(L, GAME_SAVED_ACTORS, id);
    return 0;
}

void actor_restore_saved(lua_State *L, Scene *scene, int self) {
    int saved = push_game_table(L, GAME_SAVED_ACTORS), id = saved + 1, record = saved + 2;
    if (actor_push_own(L, self, "id") != LUA_TNIL && lua_getfield(L, saved, lua_tostring(L, id)) == LUA_TTABLE) {
        lua_getfield(L, record, "scene");
        lua_pushstring(L, script_of(scene)->name);
        if (lua_rawequal(L, -1, -2)) {
            restore_field(L, self, FIELD_X, record);
            restore_field(L, self, FIELD_Y, record);
            restore_field(L, self, (ActorField)LOOK_LAYER, record);
        }
        restore_field(L, self, FIELD_FACING, record);
        restore_field(L, self, FIELD_GONE, record);
        restore_field(L, self, FIELD_HP, record);
        if (lua_getfield(L, record, "no_hp") != LUA_TNIL) {
            lua_pushnil(L);
            actor_set_field(L, self, FIELD_HP, lua_gettop(L));
        }
        if (lua_getfield(L, record, "fields") == LUA_TTABLE &&
            lua_getiuservalue(L, self, ACTOR_OWN_FIELDS) == LUA_TTABLE) {
            lua_newtable(L);
            give_back_code(L, lua_gettop(L) - 2, lua_gettop(L) - 1, lua_gettop(L), 0);
        }
        restore_own_fields(L, self, record, "cleared", true);
        restore_own_fields(L, self, record, "fields", false);
        // From here on the actor itself is the record. If it is removed, it starts afresh next time.
        lua_pushnil(L);
        if (handle_slot(scene->handle) == 0) lua_setfield(L, saved, lua_tostring(L, id));
    }
    lua_settop(L, saved - 1);
}
