// map.sees, and fields of view.
#include "base/hash.h"
#include "script/actor.h"
#include "script/map.h"
#include "sim/beam.h"
#include "sim/sight.h"

typedef struct FieldOfView {
    uint64_t identity[2];
    CellRect cells;
    uint8_t flags[];
} FieldOfView;

// NULL for one that is gone, away or in another scene.
static const Actor *check_present(lua_State *L, int index, const char *what) {
    Scene *home;
    const Actor *actor = actor_ref_find(L, object_check(L, index, OBJECT_ACTOR, what), &home);
    return actor && home == scene_of(L) && !actor_is_absent(actor) ? actor : NULL;
}

static int sees(lua_State *L) {
    const Map *map = map_check(L);
    if (object_test(L, 1, OBJECT_ACTOR)) {
        const Actor *viewer = check_present(L, 1, "the viewer"), *target = check_present(L, 2, "the target");
        lua_pushboolean(L,
                        viewer && target &&
                            sight_places(map, beam_footing(viewer), sight_level(viewer->level), beam_footing(target)));
        return 1;
    }
    Cell from = map_check_cell(L, 1);
    lua_pushboolean(L, sight_cells(map, from, map_check_cell(L, 3)));
    return 1;
}

static int field_of_view(lua_State *L) {
    const Map *map = map_check(L);
    Cell from = map_check_cell(L, 1);
    double radius = check_between(L, 3, "the radius", 0, MAX_SIGHT_RADIUS);
    int above = lua_isnoneornil(L, 4) ? 0 : (int)check_whole(L, 4, "above", 0, HIGHEST_LEVEL);
    CellRect cells = sight_field_cells(map, from, radius);
    FieldOfView *view = lua_newuserdatauv(L, sizeof *view + (size_t)cells.width * (size_t)cells.height, 0);
    *view = (FieldOfView){{map->hash, HASH_NUMBERS(0, from.x, from.y, radius, above)}, cells};
    sight_field(map, from, sight_cell_level(map, from) + above, radius, view->flags);
    object_brand(L, OBJECT_FIELD_OF_VIEW);
    return 1;
}

static int push_whether(lua_State *L, uint8_t flags) {
    const FieldOfView *view = object_check(L, 1, OBJECT_FIELD_OF_VIEW, NULL);
    lua_pushboolean(L, sight_field_at(view->flags, view->cells, map_check_cell(L, 2)) & flags);
    return 1;
}

static int view_sees(lua_State *L) {
    return push_whether(L, SIGHT_SEEN);
}

static int view_shows(lua_State *L) {
    return push_whether(L, SIGHT_SEEN | SIGHT_FACE);
}

static int next_cell(lua_State *L) {
    const FieldOfView *view = lua_touserdata(L, lua_upvalueindex(1));
    CellRect cells = view->cells;
    for (int i = (int)lua_tointeger(L, lua_upvalueindex(2)); i < cells.width * cells.height; i++) {
        if (!view->flags[i]) continue;
        lua_pushinteger(L, i + 1);
        lua_replace(L, lua_upvalueindex(2));
        lua_pushinteger(L, cells.left + i % cells.width);
        lua_pushinteger(L, cells.top + i / cells.width);
        lua_pushboolean(L, view->flags[i] & SIGHT_SEEN);
        return 3;
    }
    return 0;
}

static int each(lua_State *L) {
    object_check(L, 1, OBJECT_FIELD_OF_VIEW, NULL);
    lua_settop(L, 1);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, next_cell, 2);
    return 1;
}

static int index_view(lua_State *L) {
    return object_method(L, (const char *const[]){NULL});
}

void map_sight_open(lua_State *L) {
    object_define(L, OBJECT_FIELD_OF_VIEW, "field of view", (luaL_Reg[]){{"__index", index_view}, {0}},
                  (luaL_Reg[]){{"sees", view_sees}, {"shows", view_shows}, {"each", each}, {0}});
    module_extend(L, "map", (luaL_Reg[]){{"sees", sees}, {"field_of_view", field_of_view}, {0}});
}
