// kit: what modules written in Lua need in order to check a maker's data and calls as the engine's own do.
#include "script/source.h"
#include "script/stage.h"

#include <string.h>

enum { MOST_CHOICES = 40 };

static int fail(lua_State *L) {
    const char *cause = check_text(L, 1, "the message");
    lua_Debug call;
    for (int level = 1; lua_getstack(L, level, &call) && lua_getinfo(L, "Sl", &call); level++) {
        if (call.currentline <= 0 || call.source[0] != '@' || strncmp(call.source, "@kit/", 5) == 0) continue;
        lua_pushfstring(L, "%s:%d: %s", call.source + 1, call.currentline, cause);
        return lua_error(L);
    }
    return sandbox_error(L, "%s", cause);
}

static int unknown(lua_State *L) {
    enum { KIND = 1, NAME, KNOWN };
    check_text(L, KIND, "the kind");
    check_table(L, KNOWN, "the known names");
    Suggestion nearest = {.wanted = luaL_tolstring(L, NAME, NULL)};
    suggest_keys(L, KNOWN, &nearest);
    lua_Integer count = nearest.best[0] ? 0 : sandbox_push_keys(L, KNOWN);
    int keys = lua_gettop(L), listed = 0;
    lua_pushfstring(L, "unknown %s '%s'%s", lua_tostring(L, KIND), nearest.wanted, suggestion_text(&nearest));
    for (lua_Integer i = 1; i <= count && count <= MOST_CHOICES; i++) {
        lua_pushstring(L, listed ? ", " : "; the choices are ");
        if (lua_rawgeti(L, keys, i) == LUA_TSTRING) {
            lua_concat(L, 3);
            listed++;
        }
        lua_settop(L, keys + 1);
    }
    return 1;
}

static int source(lua_State *L) {
    const Files *files = assets_files(assets_of(L));
    const char *path = source_find(files, check_text(L, 1, "the path"));
    if (!path) return 0;
    Buffer *text = &game_of(L)->outside->scratch;
    Error error;
    if (!source_read(files, path, text, &error)) sandbox_error(L, "%s", error.text);
    lua_pushlstring(L, text->data, text->size);
    lua_pushstring(L, path);
    return 2;
}

static int missing(lua_State *L) {
    static const char *const NAMES[] = {"sprite", "sound", "music", "scene", NULL};
    static const AssetKind KINDS[] = {ASSET_SPRITE, ASSET_SOUND, ASSET_MUSIC, ASSET_SCENE};
    AssetKind kind = KINDS[check_choice(L, 1, "kind", NAMES)];
    const char *name = check_text(L, 2, "the name");
    Assets *assets = assets_of(L);
    if (kind == ASSET_SCENE && (strcmp(name, "main") == 0 || assets_exist(assets, ASSET_MAP, name))) return 0;
    Error error;
    if (assets_find(assets, kind, name, &error)) return 0;
    Error as_map = {0};
    if (kind == ASSET_SCENE && !strstr(error.text, "did you mean")) assets_find(assets, ASSET_MAP, name, &as_map);
    lua_pushstring(L, strstr(as_map.text, "did you mean") ? as_map.text : error.text);
    return 1;
}

static void set_text(lua_State *L, const char *key, const char *text) {
    lua_pushstring(L, text);
    lua_setfield(L, -2, key);
}

static int objects(lua_State *L) {
    const char *name = stage_push_name(L, check_text(L, 1, "the scene"));
    AssetId id;
    const TileMap *map = stage_map_of(L, name, &id);
    lua_newtable(L);
    for (int i = 0; map && i < map->object_count; i++) {
        const MapObject *object = &map->objects[i];
        lua_newtable(L);
        for (int p = 0; p < object->properties.count; p++) {
            const Property *property = &object->properties.items[p];
            if (property->type == PROPERTY_TEXT) set_text(L, property->name, property->text);
        }
        set_text(L, "name", object->name);
        set_text(L, "kind", object->class_name);
        lua_rawseti(L, -2, i + 1);
    }
    lua_pushstring(L, name);
    return 2;
}

static int title(lua_State *L) {
    lua_pushstring(L, game_of(L)->outside->def.config->title);
    return 1;
}

static int called(lua_State *L) {
    lua_pushboolean(L, game_of(L)->world.depth > 1);
    return 1;
}

void api_kit_open(lua_State *L) {
    static const luaL_Reg KIT[] = {{"fail", fail},       {"unknown", unknown}, {"source", source}, {"missing", missing},
                                   {"objects", objects}, {"title", title},     {"called", called}, {0}};
    module_define(L, "kit", KIT);
}
