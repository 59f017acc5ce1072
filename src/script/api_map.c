// map: the scene's Tiled map, in cells counted from 0.
#include "script/actor.h"
#include "sim/map.h"

#include <math.h>

static const TileMap *map_of(lua_State *L) {
    const Scene *scene = scene_of(L);
    if (!scene->map) sandbox_error(L, "this scene has no map: it would be maps/%s.tmx", script_of(scene)->name);
    return scene->map;
}

static int check_cell(lua_State *L, int index, const char *what) {
    return (int)check_whole(L, index, what, (lua_Integer)-WORLD_EXTENT, (lua_Integer)WORLD_EXTENT);
}

static int size(lua_State *L) {
    return return_numbers(L, (double[]){map_of(L)->width, map_of(L)->height}, 2);
}

static int tile_size(lua_State *L) {
    return return_numbers(L, (double[]){map_of(L)->tile_width, map_of(L)->tile_height}, 2);
}

static int solid(lua_State *L) {
    const TileMap *map = map_of(L);
    int x = check_cell(L, 1, "the cell's x"), y = check_cell(L, 2, "the cell's y");
    lua_pushboolean(L, map_solid(map, x, y));
    return 1;
}

static int cell_at(lua_State *L) {
    const TileMap *map = map_of(L);
    double x = check_number(L, 1, "x"), y = check_number(L, 2, "y");
    return return_numbers(L, (double[]){floor(x / map->tile_width), floor(y / map->tile_height)}, 2);
}

static int center_of(lua_State *L) {
    const TileMap *map = map_of(L);
    int x = check_cell(L, 1, "the cell's x"), y = check_cell(L, 2, "the cell's y");
    return return_numbers(L, (double[]){(x + 0.5) * map->tile_width, (y + 0.5) * map->tile_height}, 2);
}

static int property(lua_State *L) {
    const TileMap *map = map_of(L);
    const Property *found = properties_find(&map->properties, check_text(L, 1, "the property's name"));
    if (found)
        push_property(L, found);
    else
        lua_pushnil(L);
    return 1;
}

void api_map_open(lua_State *L) {
    static const luaL_Reg MAP[] = {{"size", size},
                                   {"tile_size", tile_size},
                                   {"solid", solid},
                                   {"cell_at", cell_at},
                                   {"center_of", center_of},
                                   {"property", property},
                                   {0}};
    module_define(L, "map", MAP);
}
