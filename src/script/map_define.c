// map.define, and the definitions that are saved with a map, which are the tables that it takes.
#include "script/map.h"

enum { SPRITE, TOP, SIDE, OFFSET };
static const char *const OPTIONS[] = {"sprite", "top", "side", "offset", NULL};

static int push_raw_field(lua_State *L, int table, const char *key) {
    lua_pushstring(L, key);
    return lua_rawget(L, table);
}

// A save may name a sprite that the game has lost, and must still load.
static Surface option_surface(lua_State *L, int table, const char *key, MadeFrom from) {
    Surface surface = {0};
    Error error = {""};
    int type = push_raw_field(L, table, key);
    if (type == LUA_TTABLE) surface.color = check_color(L, lua_gettop(L), key);
    if (type != LUA_TNIL && type != LUA_TTABLE && !map_find_surface(L, check_text(L, -1, key), &surface, &error)) {
        if (!error.text[0]) assets_find(assets_of(L), ASSET_SPRITE, lua_tostring(L, -1), &error);
        if (from == MADE_FROM_SCRIPT) sandbox_error(L, "'%s' must be a sprite or a colour: %s", key, error.text);
        surface = (Surface){0};
    }
    lua_pop(L, 1);
    return surface;
}

static Point option_offset(lua_State *L, int table) {
    double offset[2] = {0};
    if (push_raw_field(L, table, "offset") != LUA_TNIL)
        check_numbers(L, lua_gettop(L), "offset", "{ x, y }", offset, 2);
    if (MAX(MAX(offset[0], -offset[0]), MAX(offset[1], -offset[1])) > MAX_SCREEN_SIDE)
        sandbox_error(L, "'offset' must be within %d pixels", MAX_SCREEN_SIDE);
    lua_pop(L, 1);
    return (Point){offset[0], offset[1]};
}

// Returns whether cells may have the tile already.
static bool define_tile(lua_State *L, Scene *scene, const char *name, int table, MadeFrom from) {
    check_table(L, table, "the tile");
    Surface picture = option_surface(L, table, "sprite", from), top = option_surface(L, table, "top", from),
            side = option_surface(L, table, "side", from);
    if (picture.color && !picture.sprite)
        sandbox_error(L, "'sprite' must name a sprite; a colour goes in 'top', as in { top = \"#4a4\" }");
    if (picture.color && top.color)
        sandbox_error(L, "a tile has either a 'sprite', which is drawn as it is, or a 'top': a texture or a colour");
    Error error = {""};
    if (!picture.color && !top.color && !map_find_surface(L, name, &picture, &error)) picture = (Surface){0};
    if (picture.color && !picture.sprite) top = picture, picture = (Surface){0};
    if (error.text[0] && from == MADE_FROM_SCRIPT) sandbox_error(L, "%s", error.text);
    Point offset = option_offset(L, table);
    Settings settings;
    map_check_settings(L, table, OPTIONS, &settings);
    Properties properties = {settings.items, settings.count};
    Ground ground = {0};
    ground_read(&ground, &properties, NULL);

    uint32_t known = scene->made_tiles.count;
    MadeTile *made = map_made_tile(L, scene, name);
    if (from < made->from) return false;
    made->from = from;
    made->picture = picture, made->top = top, made->side = side;
    made->tile.offset = offset;
    made_tile_describe(made, scene->arena, properties, ground);
    return scene->made_tiles.count == known;
}

static int define(lua_State *L) {
    const char *name = check_text(L, 1, "the tile's name");
    check_table(L, 2, "the tile");
    for (const char *const *key = (const char *const[]){"tile", "color", NULL}; *key; key++)
        if (push_raw_field(L, 2, *key) != LUA_TNIL)
            sandbox_error(L, "map.define takes no '%s': give a 'sprite', or a texture or a colour as 'top'", *key);
    Scene *scene = scene_of(L);
    if (define_tile(L, scene, name, 2, MADE_FROM_SCRIPT) && scene->map) map_refresh(scene->map);
    return 0;
}

static void write_surface(lua_State *L, const char *key, const Surface *surface) {
    if (!surface->color) return;
    if (!surface->sprite)
        push_color(L, surface->color);
    else if (surface->animation)
        lua_pushstring(L, assets_name(assets_of(L), surface->id));
    else
        lua_pushfstring(L, "%s#%d", assets_name(assets_of(L), surface->id), surface->frame);
    lua_setfield(L, -2, key);
}

void map_write_definition(lua_State *L, int definitions, const Tile *tile) {
    const MadeTile *made = tile_made(tile);
    if (!made || made->from == MADE_FROM_NAME) return;
    bool written = lua_getfield(L, definitions, made->name) != LUA_TNIL;
    lua_pop(L, 1);
    if (written) return;
    lua_newtable(L);
    write_surface(L, OPTIONS[SPRITE], &made->picture);
    write_surface(L, OPTIONS[TOP], &made->top);
    write_surface(L, OPTIONS[SIDE], &made->side);
    if (!point_is_zero(tile->offset)) {
        lua_createtable(L, 2, 0);
        return_numbers(L, (double[]){tile->offset.x, tile->offset.y}, 2);
        lua_rawseti(L, -3, 2);
        lua_rawseti(L, -2, 1);
        lua_setfield(L, -2, OPTIONS[OFFSET]);
    }
    for (int i = 0; i < tile->properties.count; i++) {
        push_property(L, &tile->properties.items[i]);
        lua_setfield(L, -2, tile->properties.items[i].name);
    }
    lua_setfield(L, definitions, made->name);
}

void map_read_definitions(lua_State *L, Scene *scene, int definitions) {
    check_table(L, definitions, "a saved map's tiles");
    lua_Integer count = sandbox_push_keys(L, definitions);
    int keys = lua_gettop(L), name = keys + 1, table = keys + 2;
    bool in_use = false;
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, keys)) {
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, name);
        lua_rawget(L, definitions);
        in_use |= define_tile(L, scene, check_text(L, name, "a saved tile's name"), table, MADE_FROM_SAVE);
    }
    lua_pop(L, 1);
    if (in_use) map_refresh(scene->map);
}

void map_define_open(lua_State *L) {
    module_extend(L, "map", (luaL_Reg[]){{"define", define}, {0}});
}
