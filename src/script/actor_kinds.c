// Kinds: the classes that actors share.
#include "script/events.h"
#include "script/source.h"

#include <string.h>

enum { MAX_KINDS = 4096 };

// A dot would mean a folder to `require`.
static bool is_in_kit(lua_State *L, const char *name) {
    const char *path = lua_pushfstring(L, "kit/kinds/%s.lua", name);
    bool found = !strchr(name, '.') && source_find(assets_files(assets_of(L)), path);
    lua_pop(L, 1);
    return found;
}

bool actor_define_kit_kind(lua_State *L, const char *name) {
    int kinds = push_scene_table(L, scene_of(L), SCENE_KINDS);
    bool defined = lua_getfield(L, kinds, name) != LUA_TNIL && lua_rawget(L, kinds) != LUA_TNIL;
    lua_settop(L, kinds - 1);
    if (defined || !is_in_kit(L, name)) return false;
    lua_pushcfunction(L, actor_define_kind);
    lua_pushstring(L, name);
    stage_push_kit(L, lua_pushfstring(L, "kit.kinds.%s", name));
    lua_remove(L, -2);
    lua_call(L, 2, 1);
    return true;
}

uint16_t actor_check_kind(lua_State *L, Scene *scene, int index) {
    Suggestion nearest = {.wanted = check_text(L, index, "kind")};
    int kinds = push_scene_table(L, scene, SCENE_KINDS);
    if (lua_getfield(L, kinds, nearest.wanted) == LUA_TNIL && is_in_kit(L, nearest.wanted)) {
        lua_pushinteger(L, actor_add_kind(L, scene, nearest.wanted));
        lua_remove(L, -2);
    }
    if (lua_isnil(L, -1)) {
        suggest_keys(L, kinds, &nearest);
        sandbox_error(L, "unknown kind '%s'%s", nearest.wanted,
                      nearest.best[0] ? suggestion_text(&nearest) : "; define it with actors.kind first");
    }
    uint16_t kind = (uint16_t)lua_tointeger(L, -1);
    lua_pop(L, 2);
    return kind;
}

uint16_t actor_add_kind(lua_State *L, Scene *scene, const char *name) {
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

// For `function Bat:on_deth()`, written after the kind is defined.
static int add_to_class(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 3);
    actor_event_named(L, 2);
    lua_rawset(L, 1);
    return 0;
}

static void watch_for_mistakes(lua_State *L, int class) {
    if (lua_getmetatable(L, class)) {
        lua_pop(L, 1);
        return;
    }
    lua_newtable(L);
    lua_pushnil(L);
    lua_pushcclosure(L, add_to_class, 1);
    lua_setfield(L, -2, "__newindex");
    lua_setmetatable(L, class);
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
    actor_take_own_fields(L, CLASS, 0, true);
    watch_for_mistakes(L, CLASS);
    Scene *scene = scene_of(L);
    uint16_t kind = actor_add_kind(L, scene, name);
    push_scene_table(L, scene, SCENE_KINDS);
    if (lua_rawgeti(L, KINDS, kind) != LUA_TNIL)
        sandbox_error(L, "the kind '%s' is already defined in this scene", name);
    lua_pushvalue(L, CLASS);
    lua_rawseti(L, KINDS, kind);

    // The map's objects of this class are here already.
    for (uint32_t i = 0, count = scene->actors.order.count; i < MIN(count, scene->actors.order.count); i++) {
        const Actor *actor = actors_find(&scene->actors, scene->actors.order.items[i]);
        if (!actor || actor->kind != kind) continue;
        Handle handle = actor->handle;
        actor_push(L, scene, handle);
        lua_pushvalue(L, CLASS);
        lua_setiuservalue(L, SELF, ACTOR_CLASS);
        actor_set_fields(L, SELF, NO_FIELDS, CLASS);
        Actor *kept = actors_find(&scene->actors, handle);
        if (kept) actor_enter(scene, kept);
        actor_queue_on_spawn(L, SELF);
        lua_pop(L, 1);
    }
    lua_settop(L, CLASS);
    return 1;
}
