#include "script/environment.h"

#include "script/source.h"

#include <string.h>
#include <strings.h>

enum { DECLARED = 1, STAND_INS, REQUIRE };

bool environment_in_library(lua_State *L) {
    lua_Debug caller;
    for (int level = 1; lua_getstack(L, level, &caller) && lua_getinfo(L, "S", &caller); level++)
        if (strcmp(caller.what, "C") != 0)
            return caller.source[0] != '@' || strncasecmp(caller.source, "@lib/", 5) == 0;
    return false;
}

// The globals are at 1, the name at 2, and the module on top.
static int keep_kit_global(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    lua_pushvalue(L, 2);
    lua_pushvalue(L, -2);
    lua_rawset(L, 1);
    return 1;
}

static bool is_in_kit(lua_State *L, const char *name) {
    const char *path = lua_pushfstring(L, "kit/%s.lua", name), *found = source_find(assets_files(assets_of(L)), path);
    return found && strcmp(found, path) == 0;
}

static int read_missing_global(lua_State *L) {
    static const char *const WITHHELD[] = {"io", "os", "debug", "dofile", "loadfile", "package", NULL};
    lua_pushvalue(L, 2);
    if (lua_type(L, 2) != LUA_TSTRING || !lua_istable(L, 1) || lua_rawget(L, lua_upvalueindex(DECLARED)) != LUA_TNIL)
        return 0;
    const char *name = lua_tostring(L, 2);
    if (environment_in_library(L)) {
        lua_getfield(L, lua_upvalueindex(STAND_INS), name);
        return 1;
    }
    if (is_in_kit(L, name)) {
        lua_pushvalue(L, lua_upvalueindex(REQUIRE));
        lua_pushfstring(L, "kit.%s", name);
        lua_callk(L, 1, 1, 0, keep_kit_global);
        return keep_kit_global(L, LUA_OK, 0);
    }
    for (const char *const *withheld = WITHHELD; *withheld; withheld++)
        if (strcmp(*withheld, name) == 0)
            sandbox_error(L, "'%s' is not available: a game can reach nothing outside its own folder", name);
    Suggestion nearest = {.wanted = name};
    suggest_keys(L, 1, &nearest);
    for (const KitFile *file = KIT_FILES; file->path; file++, lua_pop(L, 1)) {
        const char *stem = strchr(file->path, '/') + 1;
        suggestion_offer(&nearest, lua_pushlstring(L, stem, strcspn(stem, "./")));
    }
    return sandbox_error(L, "unknown global '%s'%s", name, suggestion_text(&nearest));
}

static int declare_global(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 3);
    lua_pushvalue(L, 2);
    lua_pushboolean(L, true);
    lua_rawset(L, lua_upvalueindex(DECLARED));
    lua_rawset(L, 1);
    return 0;
}

static int first_argument(lua_State *L) {
    lua_settop(L, 1);
    return 1;
}

// Libraries often look into io, os, debug and package as they load, though their pure parts never use them. They get
// tables with nothing in them that reaches outside.
static void push_stand_ins(lua_State *L, int globals, int modules) {
    static const char *const NAMES[] = {"io",    "os",   "debug", "package",   "string",
                                        "table", "math", "utf8",  "coroutine", "_G"};
    lua_newtable(L);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (lua_getfield(L, globals, NAMES[i]) == LUA_TNIL) {
            lua_pop(L, 1);
            lua_newtable(L);
            lua_pushvalue(L, -1);
            lua_setfield(L, -3, NAMES[i]);
        }
        lua_setfield(L, modules, NAMES[i]);
    }
    lua_getfield(L, -1, "debug");
    lua_pushnil(L);
    lua_pushcclosure(L, first_argument, 1);
    lua_setfield(L, -2, "traceback");
    lua_getfield(L, -2, "package");
    lua_pushvalue(L, modules);
    lua_setfield(L, -2, "loaded");
    lua_pushliteral(L, "/\n;\n?\n!\n-\n");
    lua_setfield(L, -2, "config");
    lua_pushliteral(L, "");
    lua_setfield(L, -2, "path");
    lua_pop(L, 2);
}

void environment_create(lua_State *L, const Scene *scene) {
    int globals = push_scene_table(L, scene, SCENE_GLOBALS), modules = push_scene_table(L, scene, SCENE_MODULES);
    lua_pushglobaltable(L);
    copy_fields(L, lua_gettop(L), globals);
    lua_pushvalue(L, globals);
    lua_setfield(L, globals, "_G");
    sandbox_push_load(L, globals);
    lua_setfield(L, globals, "load");
    require_push(L, scene);
    lua_setfield(L, globals, "require");

    // Each scene has its own `scene`, which holds its name and arguments.
    lua_getglobal(L, "scene");
    lua_newtable(L);
    copy_fields(L, lua_gettop(L) - 1, lua_gettop(L));
    lua_getmetatable(L, -2);
    lua_setmetatable(L, -2);
    lua_setfield(L, globals, "scene");

    lua_newtable(L);
    push_scene_table(L, scene, SCENE_DECLARED);
    push_stand_ins(L, globals, modules);
    lua_getfield(L, globals, "require");
    luaL_setfuncs(L, (luaL_Reg[]){{"__index", read_missing_global}, {"__newindex", declare_global}, {0}}, 3);
    lua_setmetatable(L, globals);
    lua_settop(L, globals - 1);
}

void environment_push_file(lua_State *L, const Scene *scene, const char *path) {
    source_push(L, assets_files(assets_of(L)), path, &game_of(L)->outside->scratch);
    push_scene_table(L, scene, SCENE_GLOBALS);
    lua_setupvalue(L, -2, 1);
}

void environment_push_vars(lua_State *L, const Scene *scene) {
    int globals = push_scene_table(L, scene, SCENE_GLOBALS);
    lua_pushliteral(L, "vars");
    lua_rawget(L, globals);
    lua_remove(L, globals);
}

// A script may have put anything in place of its `scene`.
void environment_push_args(lua_State *L, const Scene *scene) {
    int globals = push_scene_table(L, scene, SCENE_GLOBALS);
    lua_pushliteral(L, "scene");
    if (lua_rawget(L, globals) == LUA_TTABLE) {
        lua_pushliteral(L, "args");
        lua_rawget(L, -2);
    }
    lua_replace(L, globals);
    lua_settop(L, globals);
}
