#include "script/stage.h"

#include "script/environment.h"
#include "script/events.h"
#include "script/map.h"
#include "script/saves.h"
#include "script/sequence.h"
#include "script/source.h"

#include <string.h>
#include <strings.h>

// NULL for a scene that has no file.
static const char *file_of(lua_State *L, const char *name) {
    Assets *assets = assets_of(L);
    const char *main_file = strcasecmp(name, "main") == 0 ? files_find(assets_files(assets), "main.lua") : NULL;
    if (main_file || !assets_exist(assets, ASSET_SCENE, name)) return main_file;
    return assets_path(assets, assets_find(assets, ASSET_SCENE, name, NULL));
}

const char *stage_push_name(lua_State *L, const char *name) {
    Assets *assets = assets_of(L);
    bool is_main = strcasecmp(name, "main") == 0;
    if (is_main && files_find(assets_files(assets), "main.lua")) return lua_pushliteral(L, "main");
    bool map_only = !assets_exist(assets, ASSET_SCENE, name) && assets_exist(assets, ASSET_MAP, name);
    Error error;
    AssetId id = assets_find(assets, map_only ? ASSET_MAP : ASSET_SCENE, name, &error);
    if (!id && is_main) sandbox_error(L, "main.lua: there is no such file, and a game starts there");
    if (!id) sandbox_error(L, "%s", error.text);
    return lua_pushstring(L, assets_name(assets, id));
}

const TileMap *stage_map_of(lua_State *L, const char *name, AssetId *id) {
    Assets *assets = assets_of(L);
    if (!assets_exist(assets, ASSET_MAP, name)) return NULL;
    Error error;
    *id = assets_find(assets, ASSET_MAP, name, &error);
    const TileMap *map = *id ? assets_map(assets, *id, &error) : NULL;
    if (!map) sandbox_error(L, "%s", error.text);
    return map;
}

const MapObject *stage_find_entrance(lua_State *L, const char *scene, const char *name) {
    AssetId id;
    const TileMap *map = stage_map_of(L, scene, &id);
    Suggestion nearest = {.wanted = name};
    for (int i = 0; map && i < map->object_count; i++) {
        if (strcmp(map->objects[i].name, name) == 0) return &map->objects[i];
        suggestion_offer(&nearest, map->objects[i].name);
    }
    sandbox_error(L, "the map of scene '%s' has no object named '%s' to enter at%s", scene, name,
                  suggestion_text(&nearest));
    return NULL;
}

// The stack is the module's name, the function's name, and the module.
static int call_arrival(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    const char *module = lua_tostring(L, 1), *function = lua_tostring(L, 2);
    if (!lua_istable(L, 3) || lua_getfield(L, 3, function) == LUA_TNIL)
        sandbox_error(L, "scene.go was to run '%s', but the module '%s' returns no such function", function, module);
    // A cutscene that left by scene.go goes on in this function.
    bool goes_on = stage_push_kit_state(L) && lua_getfield(L, 5, "cutscene") == LUA_TTABLE;
    if (goes_on) {
        stage_push_kit(L, "kit.cutscene");
        lua_insert(L, 4);
        lua_remove(L, 6);
    } else {
        lua_settop(L, 4);
    }
    lua_callk(L, goes_on ? 2 : 0, 0, 0, return_nothing);
    return 0;
}

static int arrive(lua_State *L) {
    const char *whole = lua_tostring(L, 1), *dot = strrchr(whole, '.');
    lua_pushlstring(L, whole, (size_t)(dot - whole));
    lua_pushstring(L, dot + 1);
    lua_remove(L, 1);
    require_push(L, scene_of(L));
    lua_pushvalue(L, 1);
    lua_callk(L, 1, 1, 0, call_arrival);
    return call_arrival(L, LUA_OK, 0);
}

// Queues the function on top of the stack for the scene's first tick, with the request or one of its fields.
static Handle queue_first(lua_State *L, Scene *scene, int request, const char *field) {
    if (field)
        lua_getfield(L, request, field);
    else
        lua_pushvalue(L, request);
    Sequence *sequence = sequence_create(L, (SequenceDef){scene, CLOCK_WORLD, 0}, 1);
    sequence_queue(scene, sequence);
    lua_pop(L, 1);
    return sequence->handle;
}

// A kit module whose saved state asks for it goes on with its work, whether or not this scene's scripts name it.
static void queue_resumptions(lua_State *L, Scene *scene) {
    int states = push_game_table(L, GAME_SAVED_STATES), names = states + 1;
    for (lua_Integer i = 1, count = sandbox_push_keys(L, states); i <= count; i++, lua_settop(L, names)) {
        if (lua_rawgeti(L, names, i) != LUA_TSTRING) continue;
        const char *name = lua_tostring(L, -1);
        if (lua_getfield(L, states, name) != LUA_TTABLE) continue;
        lua_pushliteral(L, "resume");
        lua_rawget(L, -2);
        if (!lua_toboolean(L, -1)) continue;
        if (!source_find(assets_files(assets_of(L)), lua_pushfstring(L, "kit/%s.lua", name))) continue;
        lua_pushcfunction(L, arrive);
        lua_pushfstring(L, "kit.%s.resume", name);
        sequence_queue(scene, sequence_create(L, (SequenceDef){scene, CLOCK_WORLD, 0}, 1));
    }
    lua_settop(L, states - 1);
}

static void set_globals(lua_State *L, const Scene *scene, int request) {
    environment_create(L, scene);
    int globals = push_scene_table(L, scene, SCENE_GLOBALS);
    lua_getfield(L, request, "vars");
    lua_setfield(L, globals, "vars");
    lua_getfield(L, globals, "scene");
    lua_pushstring(L, script_of(scene)->name);
    lua_setfield(L, -2, "name");
    if (lua_getfield(L, request, "args") == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_setfield(L, request, "args");
    }
    lua_setfield(L, -2, "args");
    if (lua_getfield(L, request, "entrance") == LUA_TNIL) {
        lua_pop(L, 1);
        lua_pushboolean(L, false);
    }
    lua_setfield(L, -2, "entrance");
    lua_getfield(L, request, "loaded");
    lua_pushboolean(L, lua_toboolean(L, -1));
    lua_setfield(L, -3, "loaded");
    stored_push(L, STORED_PROFILE);
    lua_setfield(L, globals, "profile");
    lua_settop(L, globals - 1);
}

Scene *stage_begin(lua_State *L) {
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    Game *game = game_of(L);
    int request = lua_gettop(L);
    Scene *scene = world_push_scene(&game->world);
    game->context = (Context){.scene = scene};
    SceneScript *script = scene->script = arena_new(scene->arena, sizeof *script);
    for (int i = 0; i < SCENE_TABLE_COUNT; i++) {
        // Scripts read globals all the time, and in a roomy table few of them share a chain.
        lua_createtable(L, 0, i == SCENE_GLOBALS ? 512 : 0);
        script->tables[i] = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    lua_getfield(L, request, "scene");
    const char *name = lua_tostring(L, -1);
    script->name = arena_copy_text(scene->arena, name);
    lua_getfield(L, request, "overlay");
    scene->overlay = lua_toboolean(L, -1);

    set_globals(L, scene, request);
    const TileMap *source = stage_map_of(L, name, &scene->map_id);
    if (source) {
        scene->map = map_from_tiled(scene->arena, source);
        scene->background |= source->background;
        map_use_tilesets(L, scene, source->tilesets, source->tileset_count);
        map_restore_saved(L, scene, assets_name(assets_of(L), scene->map_id));
    }
    if (lua_getfield(L, request, "entrance") == LUA_TSTRING) {
        script->entrance = actor_object_place(scene, stage_find_entrance(L, name, lua_tostring(L, -1)));
        script->entering = (1U << MAX_PLAYERS) - 1;
    }
    actor_spawn_map_objects(L, scene);
    lights_begin_scene(L, scene);

    const char *files[] = {files_find(assets_files(assets_of(L)), "common.lua"), file_of(L, name)};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (!files[i]) continue;
        environment_push_file(L, scene, files[i]);
        queue_first(L, scene, request, "args");
    }
    lua_pushcfunction(L, stage_settle);
    queue_first(L, scene, request, NULL);
    if (lua_getfield(L, request, "run") == LUA_TSTRING) {
        lua_pushcfunction(L, arrive);
        Handle arrival = queue_first(L, scene, request, "run");
        lua_getfield(L, request, "locked");
        lock_players(L, scene, arrival, (uint32_t)lua_tointeger(L, -1) & ALL_PLAYERS);
    } else if (game->world.depth == 1) {
        stage_end_cutscene(L);
    }
    if (game->world.depth == 1) queue_resumptions(L, scene);
    lua_settop(L, request - 1);
    return scene;
}

void stage_end(lua_State *L) {
    Game *game = game_of(L);
    Scene *scene = world_scene(&game->world);
    SceneScript *script = scene->script;
    stored_adopt_profile(L);
    actor_keep_last_places(L, scene);
    map_leave(L, scene);
    for (int i = 0; i < SCENE_TABLE_COUNT; i++) luaL_unref(L, LUA_REGISTRYINDEX, script->tables[i]);
    arena_free(scene->arena, script->name);
    arena_free(scene->arena, script->map_id);
    arena_free(scene->arena, script);
    world_pop_scene(&game->world);
    game->context = (Context){.scene = world_scene(&game->world)};
    // The called scene may have set a module to work.
    if (game->world.depth == 1) queue_resumptions(L, world_scene(&game->world));
}

int stage_leave(lua_State *L, Change change) {
    Game *game = game_of(L);
    game->change = change;
    game->outside->changed_at = origin_of_call(L);
    game->world.stopped = true;
    return sandbox_halt(L);
}
