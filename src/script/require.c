// `require`: through the mod stack, cached for the scene, and free to wait.
#include "script/environment.h"
#include "script/sequence.h"
#include "script/source.h"

#include <string.h>
#include <strings.h>

enum { NAME = 1, MODULES, LOADING, PATH, GUARD };

static Scene *own_scene(lua_State *L) {
    Scene *scene = world_find_scene(&game_of(L)->world, (Handle)lua_tointeger(L, lua_upvalueindex(1)));
    return scene ? scene : scene_of(L);
}

static void refuse_unknown(lua_State *L, const Files *files, const char *name, const char *stem) {
    Suggestion nearest = {.wanted = name};
    for (int i = 0; i < files_count(files); i++) {
        const char *path = files_path(files, i);
        if (strncasecmp(path, "lib/", 4) == 0) path += 4;
        size_t length = strlen(path);
        if (length <= 4 || strcasecmp(path + length - 4, ".lua") != 0) continue;
        suggestion_offer(&nearest, luaL_gsub(L, lua_pushlstring(L, path, length - 4), "/", "."));
        lua_pop(L, 2);
    }
    // Libraries look for these words to tell a missing module from a broken one.
    sandbox_error(L, "module '%s' not found: there is no %s.lua or lib/%s.lua%s", name, stem, stem,
                  suggestion_text(&nearest));
}

static void push_path(lua_State *L, const char *name) {
    static const char *const PLACES[] = {"%s.lua", "lib/%s.lua", "%s/init.lua", "lib/%s/init.lua"};
    const Files *files = assets_files(assets_of(L));
    const char *stem = luaL_gsub(L, name, ".", "/"), *path = NULL;
    for (size_t i = 0; i < COUNT_OF(PLACES) && !path; i++, lua_pop(L, 1))
        path = source_find(files, lua_pushfstring(L, PLACES[i], stem));
    if (!path) refuse_unknown(L, files, name, stem);
    lua_pop(L, 1);
    lua_pushstring(L, path);
}

// However a module's loading ends, by an error or with its sequence cancelled, it is no longer under way.
static int stop_loading(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_pushnil(L);
    lua_rawset(L, lua_upvalueindex(1));
    return 0;
}

static void push_guard(lua_State *L) {
    lua_newtable(L);
    lua_newtable(L);
    lua_pushvalue(L, LOADING);
    lua_pushvalue(L, PATH);
    lua_pushcclosure(L, stop_loading, 2);
    lua_setfield(L, -2, "__close");
    lua_setmetatable(L, -2);
    lua_toclose(L, GUARD);
}

// Under its path too, as "a.b", "a/b" and "lib.a.b" are one module.
static int remember(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    if (lua_isnil(L, -1) && lua_getfield(L, MODULES, lua_tostring(L, NAME)) == LUA_TNIL) lua_pushboolean(L, true);
    lua_pushvalue(L, -1);
    lua_setfield(L, MODULES, lua_tostring(L, NAME));
    lua_pushvalue(L, -1);
    lua_setfield(L, MODULES, lua_tostring(L, PATH));
    return 1;
}

// 0 when no live sequence is loading it.
static Handle loader_of(lua_State *L, const char *path) {
    lua_getfield(L, LOADING, path);
    Handle loader = (Handle)lua_tointeger(L, -1);
    lua_pop(L, 1);
    const World *world = &game_of(L)->world;
    for (int depth = 0; depth < world->depth; depth++)
        if (schedule_find(&world->scenes[depth]->schedule, loader)) return loader;
    return 0;
}

static void note_waiting(lua_State *L, const char *path) {
    lua_pushstring(L, path);
    lua_rawseti(L, LOADING, (lua_Integer)game_of(L)->context.sequence);
}

// Whether its loader is the running sequence, or is waiting in turn for that one.
static bool leads_back(lua_State *L, const char *path) {
    for (Handle loader; path && (loader = loader_of(L, path)); lua_pop(L, 1)) {
        if (loader == game_of(L)->context.sequence) return true;
        lua_rawgeti(L, LOADING, (lua_Integer)loader);
        path = lua_tostring(L, -1);
    }
    return false;
}

static int find_or_load(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    const char *name = check_text(L, NAME, "the module's name");
    Scene *scene = own_scene(L);
    lua_settop(L, NAME);
    push_scene_table(L, scene, SCENE_MODULES);
    push_scene_table(L, scene, SCENE_LOADING);
    note_waiting(L, NULL);
    bool withheld = strcmp(name, "io") == 0 || strcmp(name, "os") == 0 || strcmp(name, "debug") == 0 ||
                    strcmp(name, "package") == 0;
    if (lua_getfield(L, MODULES, name) != LUA_TNIL && (!withheld || environment_in_library(L))) return 1;
    lua_pop(L, 1);
    push_path(L, name);
    const char *path = lua_tostring(L, PATH);
    if (lua_getfield(L, MODULES, path) != LUA_TNIL) return remember(L, LUA_OK, 0);

    const Context *running = &game_of(L)->context;
    if (loader_of(L, path)) {
        if (leads_back(L, path)) sandbox_error(L, "%s requires itself, perhaps through other modules", path);
        sequence_check_wait(L, "a module that is still loading");
        note_waiting(L, path);
        return sequence_sleep(L, sequence_next_tick(L), 0, find_or_load);
    }
    lua_settop(L, PATH);
    push_guard(L);
    lua_pushinteger(L, (lua_Integer)running->sequence);
    lua_setfield(L, LOADING, path);
    environment_push_file(L, scene, path);
    lua_pushvalue(L, NAME);
    lua_pushvalue(L, PATH);
    lua_callk(L, 2, 1, 0, remember);
    return remember(L, LUA_OK, 0);
}

static int require(lua_State *L) {
    return find_or_load(L, LUA_OK, 0);
}

void require_push(lua_State *L, const Scene *scene) {
    lua_pushinteger(L, (lua_Integer)scene->handle);
    lua_pushcclosure(L, require, 1);
}
