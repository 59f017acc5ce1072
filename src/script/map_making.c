// map.create, map.from_text and map.stamp.
#include "script/map.h"

#include <inttypes.h>
#include <stdio.h>

enum { ID, ORIENTATION, TILE_SIZE, LEVEL_HEIGHT, TILESET, FLAT_TOP, SIZE, FILL };
#define MAP_OPTIONS "id", "orientation", "tile_size", "level_height", "tileset", "flat_top"

enum { LARGEST_TILE = 1024 };

// The stack of the function that fills a new map.
enum { RECIPE = 1, CONTENTS };

typedef struct Recipe {
    const char *id;
    bool id_derived;
    int width, height;
    Lattice lattice;
    double level_height;
    const Tileset *tileset;
    const TextMap *text;
} Recipe;

static void check_sides(lua_State *L, int index, const char *what, int largest, int *width, int *height) {
    double sides[2];
    check_numbers(L, index, what, "{ width, height }", sides, 2);
    for (int i = 0; i < 2; i++) {
        lua_pushnumber(L, sides[i]);
        *(i ? height : width) = (int)check_whole(L, -1, what, 1, largest);
        lua_pop(L, 1);
    }
}

static Recipe check_recipe(lua_State *L, const Options *options) {
    Recipe recipe = {.lattice.orientation = option_choice(options, ORIENTATION, ORIENTATION_NAMES)};
    if (option_given(options, ID) && lua_toboolean(L, option_index(options, ID)))
        recipe.id = check_text(OPTION(options, ID));
    recipe.level_height = (double)option_whole(options, LEVEL_HEIGHT, -1, 0, MAX_LEVEL_HEIGHT);
    if (option_given(options, TILESET)) {
        Error error;
        recipe.tileset = assets_tileset(assets_of(L), check_asset(OPTION(options, TILESET), ASSET_TILESET), &error);
        if (!recipe.tileset) sandbox_error(L, "%s", error.text);
    }
    Lattice *lattice = &recipe.lattice;
    lattice->stagger_x = option_flag(options, FLAT_TOP, false);
    if (lattice->stagger_x && lattice->orientation != HEXAGONAL)
        sandbox_error(L, "'flat_top' is for a map whose 'orientation' is \"hexagonal\"");
    if (option_given(options, TILE_SIZE))
        check_sides(OPTION(options, TILE_SIZE), LARGEST_TILE, &lattice->tile_width, &lattice->tile_height);
    if (lattice->orientation != ORTHOGONAL && (lattice->tile_width % 2 || lattice->tile_height % 2))
        sandbox_error(L, "'tile_size' must be even on a map that is not orthogonal");
    return recipe;
}

// Narrows `size` to that of the tile named at `index`, or of the first in a list or a cell's fields.
static void measure(lua_State *L, int index, Point *size) {
    int top = lua_gettop(L);
    lua_pushvalue(L, index);
    lua_pushliteral(L, "tile");
    if (!lua_istable(L, index) || lua_rawget(L, index) == LUA_TNIL) lua_pop(L, 1);
    if (lua_istable(L, -1)) lua_rawgeti(L, -1, 1);
    Point own = lua_isstring(L, -1) ? map_check_tile(L, lua_gettop(L), "tile")->size : (Point){0, 0};
    if (own.x > 0 && (size->x == 0 || own.x * own.y < size->x * size->y)) *size = own;
    lua_settop(L, top);
}

// Unless it is given, a cell is as large as the tileset's tiles, or on a flat map as the smallest tile named.
static void choose_tile_size(lua_State *L, Recipe *recipe) {
    Lattice *lattice = &recipe->lattice;
    Point size = recipe->tileset ? (Point){recipe->tileset->tile_width, recipe->tileset->tile_height} : (Point){0, 0};
    if (lattice->orientation == ORTHOGONAL && !recipe->tileset && !lattice->tile_width) {
        if (!recipe->text) measure(L, CONTENTS, &size);
        for (lua_Integer i = 1, count = recipe->text ? sandbox_push_keys(L, CONTENTS) : 0; i <= count;
             i++, lua_pop(L, 1)) {
            lua_rawgeti(L, CONTENTS + 1, i);
            lua_rawget(L, CONTENTS);
            measure(L, CONTENTS + 2, &size);
        }
    }
    bool flat = lattice->orientation == ORTHOGONAL, diamonds = !flat && lattice->orientation != HEXAGONAL;
    if (size.x == 0 && lattice->stagger_x) size = (Point){32, 28};
    if (size.x == 0) size = flat ? (Point){16, 16} : (Point){diamonds ? 32 : 28, 32};
    if (!lattice->tile_width) {
        lattice->tile_width = flat ? (int)size.x : MAX(2, (int)size.x / 2 * 2);
        lattice->tile_height = flat ? (int)size.y : MAX(2, diamonds ? (int)size.x / 4 * 2 : (int)size.y / 2 * 2);
    }
    int across_corners = lattice->stagger_x ? lattice->tile_width : lattice->tile_height;
    if (lattice->orientation == HEXAGONAL) lattice->side = across_corners - across_corners / 4 * 2;
}

static int fill_new_map(lua_State *L) {
    Recipe *recipe = lua_touserdata(L, RECIPE);
    Scene *scene = scene_of(L);
    map_use_tilesets(L, scene, recipe->tileset, recipe->tileset != NULL);
    choose_tile_size(L, recipe);
    scene->map = map_create(scene->arena, recipe->lattice, recipe->width, recipe->height, recipe->level_height);
    if (recipe->text) {
        map_stamp_text(L, recipe->text, CONTENTS, (Cell){0, 0});
        map_settle(scene->map);
    } else if (!lua_isnil(L, CONTENTS)) {
        CellPlan plan;
        map_check_contents(L, CONTENTS, &plan);
        scene->map->fill = map_build_stack(scene->map, &plan.change);
    }
    return 0;
}

// Returns whether the map is new. After a mistake the scene still has its old map.
static bool replace_map(lua_State *L, Recipe *recipe, int contents) {
    Scene *scene = scene_of(L);
    const SceneScript old = *script_of(scene);
    Map *old_map = scene->map;
    lua_pushcfunction(L, fill_new_map);
    lua_pushlightuserdata(L, recipe);
    lua_pushvalue(L, contents);
    scene->map = NULL;
    bool made = sandbox_try(L, 2, 0);
    Map *new_map = scene->map;
    scene->map = old_map;
    if (!made) {
        map_destroy(new_map);
        map_use_tilesets(L, scene, old.tilesets, old.tileset_count);
        lua_error(L);
    }
    // A text without an id is saved only if the scene ends with it, so making it again starts afresh.
    if (old.map_id && !old.map_id_derived) map_leave(L, scene);
    map_destroy(old_map);
    scene->map = new_map;
    script_of(scene)->map_id_derived = recipe->id_derived;
    LIST_EACH (actor, scene->actors.slots)
        if (actor->handle && actor->control) camera_offer(scene, actor->control - 1, actor->handle);
    return !map_restore_saved(L, scene, recipe->id);
}

static int create(lua_State *L) {
    static const char *const NAMES[] = {MAP_OPTIONS, "size", "fill", NULL};
    check_table(L, 1, "the options, such as { size = { 64, 64 } },");
    Options options = options_read(L, 1, NAMES);
    Recipe recipe = check_recipe(L, &options);
    check_sides(OPTION(&options, SIZE), TILEMAP_MAX_SIDE, &recipe.width, &recipe.height);
    if (recipe.id) map_saved_size(L, recipe.id, &recipe.width, &recipe.height);
    lua_pushboolean(L, replace_map(L, &recipe, option_index(&options, FILL)));
    return 1;
}

static int from_text(lua_State *L) {
    static const char *const NAMES[] = {MAP_OPTIONS, NULL};
    lua_settop(L, 3);
    TextMap text = map_check_text(L, 1);
    Options options = options_read(L, 3, NAMES);
    Recipe recipe = check_recipe(L, &options);
    recipe.text = &text, recipe.width = text.width, recipe.height = text.height;
    recipe.id_derived = !option_given(&options, ID);
    if (recipe.id_derived) {
        char hash[20];
        snprintf(hash, sizeof hash, "%016" PRIx64, map_text_hash(L, &text, 2));
        recipe.id = lua_pushfstring(L, "%s %s", script_of(scene_of(L))->name, hash);
    }
    bool fresh = replace_map(L, &recipe, 2);
    map_spawn_text_actors(L, &text, 2, (Cell){0, 0});
    lua_pushboolean(L, fresh);
    return 1;
}

static int stamp(lua_State *L) {
    const Map *map = map_check(L);
    Cell corner = map_check_cell(L, 1);
    lua_settop(L, 4);
    TextMap text = map_check_text(L, 3);
    if (!cells_hold(map->cells, corner) ||
        !cells_hold(map->cells, (Cell){corner.x + text.width - 1, corner.y + text.height - 1}))
        sandbox_error(L, "%dx%d cells at %d, %d do not fit on the map", text.width, text.height, corner.x, corner.y);
    map_stamp_text(L, &text, 4, corner);
    map_spawn_text_actors(L, &text, 4, corner);
    return 0;
}

void map_making_open(lua_State *L) {
    module_extend(L, "map", (luaL_Reg[]){{"create", create}, {"from_text", from_text}, {"stamp", stamp}, {0}});
}
