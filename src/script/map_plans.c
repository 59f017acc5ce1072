// Reading what a script asks a cell to hold.
#include "script/map.h"

#include <math.h>
#include <string.h>

enum { LONGEST_SETTING = 4096 };

static int compare_names(const void *a, const void *b) {
    return strcmp(((const Property *)a)->name, ((const Property *)b)->name);
}

// Any other name is the maker's own property, so only a very near miss can be taken for a mistake.
static void refuse_misspelling(lua_State *L, const char *name, const char *const *options) {
    Suggestion nearest = {.wanted = name};
    for (; *options; options++)
        if ((*options)[0] == (name[0] | 0x20) && strlen(*options) > 3) suggestion_offer(&nearest, *options);
    if (nearest.best[0] && nearest.distance <= 1 && strcmp(nearest.best, name) != 0)
        sandbox_error(L, "unknown option '%s'%s", name, suggestion_text(&nearest));
}

Property map_check_setting(lua_State *L, int index, const char *name) {
    Property setting;
    if (lua_isboolean(L, index)) {
        setting = (Property){name, PROPERTY_BOOLEAN, "", .integer = lua_toboolean(L, index)};
    } else if (lua_isinteger(L, index)) {
        setting = (Property){name, PROPERTY_INTEGER, "", .integer = lua_tointeger(L, index)};
    } else if (lua_type(L, index) == LUA_TNUMBER) {
        setting = (Property){name, PROPERTY_NUMBER, "", .number = check_between(L, index, name, -INFINITY, INFINITY)};
    } else {
        if (lua_type(L, index) != LUA_TSTRING) wrong_type(L, index, name, "a number, a string, true or false");
        setting = (Property){name, PROPERTY_TEXT, .text = check_text(L, index, name)};
    }
    if (strlen(name) + strlen(setting.text) > LONGEST_SETTING)
        sandbox_error(L, "a property's name and text are at most %d bytes", LONGEST_SETTING);
    Error error;
    if (!ground_set(&(Ground){0}, &setting, &error)) sandbox_error(L, "%s", error.text);
    return setting;
}

void map_check_settings(lua_State *L, int table, const char *const *options, Settings *settings) {
    static const char *const ENGINE_NAMES[] = {"solid", "opaque", "elevation", "ramp", "stairs", "platform", NULL};
    int count = 0;
    bool named = true;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        named &= lua_type(L, -2) == LUA_TSTRING && strlen(lua_tostring(L, -2)) == lua_rawlen(L, -2);
        if (named && find_choice(L, -2, options) < 0 && count++ < MAX_CELL_SETTINGS)
            settings->items[count - 1].name = lua_tostring(L, -2);
    }
    if (!named) sandbox_error(L, "properties need names, as in { tile = \"wall\", solid = true }");
    if (count > MAX_CELL_SETTINGS) sandbox_error(L, "more than %d properties at once", MAX_CELL_SETTINGS);
    // Sorted first, so that the same one is blamed on every machine.
    qsort(settings->items, (size_t)count, sizeof *settings->items, compare_names);
    settings->count = count;
    for (Property *setting = settings->items; setting < settings->items + count; setting++, lua_pop(L, 1)) {
        if (!ground_get((Ground){0}, setting->name, &(Property){0})) {
            refuse_misspelling(L, setting->name, options);
            refuse_misspelling(L, setting->name, ENGINE_NAMES);
        }
        lua_pushstring(L, setting->name);
        lua_rawget(L, table);
        *setting = map_check_setting(L, lua_gettop(L), setting->name);
    }
}

enum { TILE, LAYER, FLIP_X, FLIP_Y, ROTATION, ACTOR, OPTION_COUNT };
static const char *const OPTIONS[] = {"tile", "layer", "flip_x", "flip_y", "rotation", "actor", NULL};

static uint32_t check_flips(lua_State *L, int first, const Lattice *lattice) {
    uint32_t flips = check_flag(L, first + FLIP_X, "flip_x") ? GID_FLIP_X : 0;
    flips |= check_flag(L, first + FLIP_Y, "flip_y") ? GID_FLIP_Y : 0;
    if (lua_isnil(L, first + ROTATION)) return flips;
    int step = lattice->orientation == HEXAGONAL ? 60 : 90;
    lua_Integer degrees = check_whole(L, first + ROTATION, "rotation", -360, 360) + 360;
    if (degrees % step) sandbox_error(L, "a tile's 'rotation' must be a multiple of %d", step);
    if (degrees % 360 >= 180) flips ^= GID_FLIP_X | GID_FLIP_Y;
    if (degrees % 180 != 90)
        return flips | (degrees % 180 == 60 ? GID_FLIP_DIAGONAL : degrees % 180 ? GID_TURN_120 : 0);
    return GID_FLIP_DIAGONAL | (flips & GID_FLIP_Y ? 0 : GID_FLIP_X) | (flips & GID_FLIP_X ? GID_FLIP_Y : 0);
}

// A sprite that is taller than its cell, such as a tree, stands among the actors.
static double default_layer(const Map *map, const Tile *tile) {
    const Property *stated = properties_find(&tile->properties, "layer");
    if (stated && stated->type == PROPERTY_INTEGER) return (double)stated->integer;
    if (stated && stated->type == PROPERTY_NUMBER) return stated->number;
    bool stands = map->lattice.orientation == ORTHOGONAL ? tile->size.y > map->lattice.tile_height
                                                         : tile->size.x != map->lattice.tile_width;
    return !tile->tileset && tile->region.image && stands ? LAYER_ACTORS : LAYER_MAP;
}

static void add_tile(lua_State *L, CellPlan *plan, int index, int layer, uint32_t flips) {
    Map *map = map_check(L);
    if (plan->change.count == MAX_CELL_TILES)
        sandbox_error(L, "more than %d tiles at once; use map.insert", MAX_CELL_TILES);
    const Tile *tile = map_check_tile(L, index, "tile");
    if (layer < 0) layer = map_check_numbered_layer(L, map, default_layer(map, tile));
    plan->items[plan->change.count++] = map_tile_item(map, tile, flips, (uint16_t)layer);
}

void map_check_plan(lua_State *L, int tile, int fields, CellPlan *plan) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int first = lua_gettop(L) + 1;
    plan->change = (CellChange){.items = plan->items};
    plan->settings.count = 0;
    if (fields) map_check_settings(L, fields, OPTIONS, &plan->settings);
    lua_settop(L, first + OPTION_COUNT - 1);
    for (int option = 0; fields && option < OPTION_COUNT; option++) {
        lua_pushstring(L, OPTIONS[option]);
        lua_rawget(L, fields);
        lua_replace(L, first + option);
    }
    plan->has_actor = !lua_isnil(L, first + ACTOR);
    int layer = lua_isnil(L, first + LAYER) ? -1 : map_check_tile_layer(L, first + LAYER);
    uint32_t flips = check_flips(L, first, &map_check(L)->lattice);
    if (!tile && !lua_isnil(L, first + TILE)) {
        tile = lua_toboolean(L, first + TILE) ? first + TILE : 0;
        plan->change.clearing = layer < 0 ? CLEAR_TILES : CLEAR_LAYER;
        plan->change.layer = (uint16_t)layer;
    }
    if (tile && !lua_istable(L, tile)) add_tile(L, plan, tile, layer, flips);
    for (int i = 1; tile && lua_istable(L, tile) && (lua_rawgeti(L, tile, i) != LUA_TNIL || i == 1); i++, lua_pop(L, 1))
        add_tile(L, plan, lua_gettop(L), layer, flips);

    // Settings go with the last tile, so that taking a wall away takes its solidity too. Height is the cell's.
    uint16_t owner = plan->change.count ? plan->items[plan->change.count - 1].layer : CELL_LAYER;
    for (const Property *setting = plan->settings.items; setting < plan->settings.items + plan->settings.count;
         setting++) {
        bool height = strcmp(setting->name, "elevation") == 0 || strcmp(setting->name, "ramp") == 0;
        plan->items[plan->change.count++] = (StackItem){.setting = setting, .layer = height ? CELL_LAYER : owner};
    }
    lua_settop(L, first - 1);
}

void map_check_contents(lua_State *L, int index, CellPlan *plan) {
    bool has_fields = lua_istable(L, index) && !lua_rawlen(L, index);
    bool nothing = lua_isboolean(L, index) && !lua_toboolean(L, index);
    map_check_plan(L, has_fields || nothing ? 0 : index, has_fields ? index : 0, plan);
    if (!has_fields) plan->change.clearing = CLEAR_TILES;
}
