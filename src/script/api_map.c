// map: the scene's map as a whole, and where its cells are.
#include "script/map.h"
#include "sim/relief.h"

Map *map_check(lua_State *L) {
    const Scene *scene = scene_of(L);
    if (!scene->map)
        sandbox_error(L, "this scene has no map: draw maps/%s.tmx, or make one with map.from_text",
                      script_of(scene)->name);
    return scene->map;
}

Cell map_check_cell(lua_State *L, int index) {
    const lua_Integer far = (lua_Integer)WORLD_EXTENT;
    int x = (int)check_whole(L, index, "the cell's x", -far, far);
    return (Cell){x, (int)check_whole(L, index + 1, "the cell's y", -far, far)};
}

void push_property(lua_State *L, const Property *property) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (!property) {
        lua_pushnil(L);
        return;
    }
    switch (property->type) {
    case PROPERTY_TEXT: lua_pushstring(L, property->text); return;
    case PROPERTY_INTEGER: lua_pushinteger(L, property->integer); return;
    case PROPERTY_NUMBER: lua_pushnumber(L, property->number); return;
    case PROPERTY_BOOLEAN: lua_pushboolean(L, property->integer != 0); return;
    case PROPERTY_OBJECT:
        lua_rawgeti(L, push_scene_table(L, scene_of(L), SCENE_OBJECTS), property->integer);
        lua_remove(L, -2);
        return;
    default: lua_newtable(L);
    }
    for (int i = 0; i < property->members.count; i++) {
        push_property(L, &property->members.items[i]);
        if (property->type == PROPERTY_LIST)
            lua_rawseti(L, -2, i + 1);
        else
            lua_setfield(L, -2, property->members.items[i].name);
    }
}

static int return_cell(lua_State *L, Cell cell) {
    return return_numbers(L, (double[]){cell.x, cell.y}, 2);
}

static Point check_point(lua_State *L) {
    double x = check_number(L, 1, "x");
    return (Point){x, check_number(L, 2, "y")};
}

static int size(lua_State *L) {
    return return_numbers(L, (double[]){map_check(L)->cells.width, map_check(L)->cells.height}, 2);
}

static int bounds(lua_State *L) {
    CellRect cells = map_check(L)->cells;
    return return_numbers(
        L, (double[]){cells.left, cells.top, cells.left + cells.width - 1, cells.top + cells.height - 1}, 4);
}

static int contains(lua_State *L) {
    const Map *map = map_check(L);
    lua_pushboolean(L, cells_hold(map->cells, map_check_cell(L, 1)));
    return 1;
}

static int tile_size(lua_State *L) {
    return return_numbers(L, (double[]){map_check(L)->lattice.tile_width, map_check(L)->lattice.tile_height}, 2);
}

static int cell_at(lua_State *L) {
    const Map *map = map_check(L);
    return return_cell(L, lattice_cell_at(&map->lattice, check_point(L)));
}

static int center_of(lua_State *L) {
    const Map *map = map_check(L);
    Point center = lattice_center(&map->lattice, map_check_cell(L, 1));
    return return_numbers(L, (double[]){center.x, center.y}, 2);
}

static int pick(lua_State *L) {
    const Map *map = map_check(L);
    const Input *input = &game_of(L)->world.input;
    Point on_screen = lua_isnoneornil(L, 1) ? (Point){input->pointer_x, input->pointer_y} : check_point(L);
    Point drawn = camera_to_world(scene_of(L), check_player(L, 3), point_along(on_screen, (Point){1, 1}, 0.5));
    Cell cell = relief_pick(map, drawn, NULL);
    return cells_hold(map->cells, cell) ? return_cell(L, cell) : 0;
}

static int outline(lua_State *L) {
    const Map *map = map_check(L);
    Cell cell = map_check_cell(L, 1);
    Ground ground = map_ground(map, cell);
    Point corners[LATTICE_MAX_SIDES], center = lattice_center(&map->lattice, cell);
    double numbers[LATTICE_MAX_SIDES][2];
    int count = lattice_outline(&map->lattice, corners);
    for (int i = 0; i < count; i++) {
        numbers[i][0] = center.x + corners[i].x;
        numbers[i][1] = center.y + corners[i].y -
                        (ground.elevation + relief_slope(&map->lattice, ground, corners[i])) * map->level_height;
    }
    push_numbers(L, (const double *)numbers, 2 * count);
    return 1;
}

static int neighbors(lua_State *L) {
    const Map *map = map_check(L);
    Cell cell = map_check_cell(L, 1);
    lua_newtable(L);
    for (int side = 0, count = 0; side < lattice_sides(&map->lattice); side++) {
        Cell beyond = lattice_neighbor(&map->lattice, cell, side);
        if (!cells_hold(map->cells, beyond)) continue;
        map_push_cell(L, beyond);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

void map_push_cell(lua_State *L, Cell cell) {
    lua_createtable(L, 0, 2);
    set_number_field(L, "x", cell.x);
    set_number_field(L, "y", cell.y);
}

static int property(lua_State *L) {
    const Map *map = map_check(L);
    const char *name = check_text(L, 1, "the property's name");
    push_property(L, map->source ? properties_find(&map->source->properties, name) : NULL);
    return 1;
}

void api_map_open(lua_State *L) {
    static const luaL_Reg MAP[] = {
        {"size", size},           {"bounds", bounds},           {"contains", contains},
        {"tile_size", tile_size}, {"cell_at", cell_at},         {"center_of", center_of},
        {"pick", pick},           {"outline", outline},         {"neighbors", neighbors},
        {"property", property},   {"forget", map_forget_saved}, {0},
    };
    module_define(L, "map", MAP);
    module_guard(L, "map", "use its functions, such as map.set, and keep your own data in vars");
    map_cells_open(L);
    map_layers_open(L);
    api_paths_open(L);
    map_making_open(L);
    map_sight_open(L);
    map_fog_open(L);
    map_define_open(L);
}
