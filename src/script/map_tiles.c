// Tiles by name. A name is that of a defined tile, a class in the map's tilesets, "TILESET#ID", a
// sprite, "SPRITE#FRAME" or a colour.
#include "script/map.h"

#include <string.h>

void map_use_tilesets(lua_State *L, Scene *scene, const Tileset *tilesets, int count) {
    SceneScript *script = scene->script;
    script->tilesets = tilesets;
    script->tileset_count = count;
    lua_newtable(L);
    for (int i = count; i-- > 0;) {
        for (const Tile *tile = tilesets[i].tiles + tilesets[i].tile_count; tile-- > tilesets[i].tiles;) {
            if (!tile->region.image || !tile->class_name[0]) continue;
            lua_pushlightuserdata(L, (void *)tile);
            lua_setfield(L, -2, tile->class_name);
        }
    }
    lua_rawseti(L, LUA_REGISTRYINDEX, script->tables[SCENE_TILE_CLASSES]);
}

static void *look_up(lua_State *L, const Scene *scene, SceneTable table, const char *name) {
    lua_getfield(L, push_scene_table(L, scene, table), name);
    void *found = lua_touserdata(L, -1);
    lua_pop(L, 2);
    return found;
}

MadeTile *map_made_tile(lua_State *L, Scene *scene, const char *name) {
    MadeTile *made = look_up(L, scene, SCENE_MADE_TILES, name);
    if (made) return made;
    if (scene->made_tiles.count == MAX_MADE_TILES)
        sandbox_error(L, "more than %d made tiles in one scene", MAX_MADE_TILES);
    made = made_tiles_add(&scene->made_tiles, scene->arena, name);
    push_scene_table(L, scene, SCENE_MADE_TILES);
    lua_pushlightuserdata(L, made);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
    return made;
}

// Pushes what comes before a closing "#NUMBER", and returns the number; or the whole name, and -1.
static int push_stem(lua_State *L, const char *name) {
    const char *mark = strrchr(name, '#');
    size_t digits = mark ? strspn(mark + 1, "0123456789") : 0;
    bool numbered = mark > name && digits > 0 && digits < 9 && !mark[1 + digits];
    lua_pushlstring(L, name, numbered ? (size_t)(mark - name) : strlen(name));
    return numbered ? (int)strtol(mark + 1, NULL, 10) : -1;
}

static const Tile *tile_numbered(const Tileset *tileset, lua_Integer id, Error *error) {
    if (id >= 0 && id < tileset->tile_count && tileset->tiles[id].region.image) return &tileset->tiles[id];
    error_set(error, "the tileset '%s' has no tile %lld", tileset->name, (long long)id);
    return NULL;
}

static const Tileset *find_tileset(lua_State *L, const Scene *scene, const char *name, Error *error) {
    const SceneScript *script = scene->script;
    for (int i = 0; i < script->tileset_count; i++)
        if (strcmp(script->tilesets[i].name, name) == 0) return &script->tilesets[i];
    if (!assets_exist(assets_of(L), ASSET_TILESET, name)) return NULL;
    AssetId id = assets_find(assets_of(L), ASSET_TILESET, name, error);
    return id ? assets_tileset(assets_of(L), id, error) : NULL;
}

bool map_find_surface(lua_State *L, const char *name, Surface *surface, Error *error) {
    Assets *assets = assets_of(L);
    int frame = push_stem(L, name);
    const char *stem = lua_tostring(L, -1);
    if (!assets_exist(assets, ASSET_SPRITE, stem)) stem = name, frame = -1;
    *surface = (Surface){.frame = MAX(0, frame), .color = COLOR_WHITE};
    bool is_sprite = assets_exist(assets, ASSET_SPRITE, stem);
    if (is_sprite) surface->id = assets_find(assets, ASSET_SPRITE, stem, error);
    lua_pop(L, 1);
    if (!is_sprite) return color_parse(name, &surface->color);
    surface->sprite = surface->id ? assets_sprite(assets, surface->id, error) : NULL;
    if (!surface->sprite) return false;
    if (frame < 0) surface->animation = sprite_animation(surface->sprite, "idle");
    return frame < surface->sprite->frame_count ||
           error_set(error, "'%s': the sprite has only %d frames", name, surface->sprite->frame_count);
}

// NULL with an empty message when nothing has the name.
static const Tile *find_tile(lua_State *L, Scene *scene, const char *name, Error *error) {
    error->text[0] = 0;
    const Tile *tile = look_up(L, scene, SCENE_MADE_TILES, name);
    if (!tile) tile = look_up(L, scene, SCENE_TILE_CLASSES, name);
    if (tile) return tile;
    int id = push_stem(L, name);
    const Tileset *tileset = id < 0 ? NULL : find_tileset(L, scene, lua_tostring(L, -1), error);
    lua_pop(L, 1);
    if (tileset) return tile_numbered(tileset, id, error);
    Surface surface;
    if (error->text[0] || !map_find_surface(L, name, &surface, error)) return NULL;
    MadeTile *made = map_made_tile(L, scene, name);
    *(surface.sprite ? &made->picture : &made->top) = surface;
    made_tile_describe(made, scene->arena, (Properties){0}, (Ground){0});
    return &made->tile;
}

const Tile *map_saved_tile(lua_State *L, Scene *scene, const char *name) {
    Error error;
    const Tile *tile = find_tile(L, scene, name, &error);
    return tile ? tile : &map_made_tile(L, scene, name)->tile;
}

static void refuse_tile(lua_State *L, const char *name) {
    Suggestion nearest = {.wanted = name};
    suggest_keys(L, push_scene_table(L, scene_of(L), SCENE_MADE_TILES), &nearest);
    suggest_keys(L, push_scene_table(L, scene_of(L), SCENE_TILE_CLASSES), &nearest);
    if (nearest.best[0]) sandbox_error(L, "unknown tile '%s'%s", name, suggestion_text(&nearest));
    Error error;
    assets_find(assets_of(L), ASSET_SPRITE, name, &error);
    sandbox_error(
        L, "unknown tile '%s': it is not a class of tile, TILESET#ID, a colour or a name given to map.define, and: %s",
        name, error.text);
}

const Tile *map_check_tile(lua_State *L, int index, const char *what) {
    Error error;
    const SceneScript *script = scene_of(L)->script;
    bool numbered = lua_type(L, index) == LUA_TNUMBER;
    if (numbered && !script->tileset_count)
        sandbox_error(L,
                      "the tile %.14g is an id in a tileset, but the map has none: give it a 'tileset', or name a "
                      "sprite's frame, as in \"SPRITE#%.14g\"",
                      lua_tonumber(L, index), lua_tonumber(L, index));
    const Tile *tile = numbered
                           ? tile_numbered(script->tilesets, check_whole(L, index, what, 0, TILEMAP_MAX_TILES), &error)
                           : find_tile(L, scene_of(L), check_text(L, index, what), &error);
    if (!tile && error.text[0]) sandbox_error(L, "%s", error.text);
    if (!tile) refuse_tile(L, lua_tostring(L, index));
    return tile;
}

const char *map_push_tile_name(lua_State *L, const Tile *tile) {
    return tile->tileset ? lua_pushfstring(L, "%s#%d", tile->tileset->name, tile->id)
                         : lua_pushstring(L, tile_made(tile)->name);
}

TileMatch map_check_match(lua_State *L, int index, const char *what) {
    const Tile *tile = map_check_tile(L, index, what);
    bool by_class = lua_type(L, index) == LUA_TSTRING && strcmp(tile->class_name, lua_tostring(L, index)) == 0;
    return (TileMatch){tile, by_class ? tile->class_name : NULL};
}

bool tile_matches(const Tile *tile, TileMatch match) {
    return !match.tile || tile == match.tile || (match.class_name && strcmp(tile->class_name, match.class_name) == 0);
}
