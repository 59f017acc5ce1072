// The fog of war, and its memory in saves: a line "SHEET X Y ROW ROW ..." for each plot, with a bit for each cell.
#include "script/actor.h"
#include "script/map.h"
#include "sim/fog.h"

static int set_fog(lua_State *L) {
    enum { RADIUS, TEAM, SHARED, DIM };
    static const char *const NAMES[] = {"radius", "team", "shared", "dim", NULL};
    Map *map = map_check(L);
    lua_settop(L, 1);
    if (lua_isboolean(L, 1) && !lua_toboolean(L, 1)) {
        fog_of(map)->on = false;
        return 0;
    }
    Options options = options_read(L, 1, NAMES);
    Fog fog = *fog_of(map);
    fog.radius = option_between(&options, RADIUS, 8, 0, MAX_SIGHT_RADIUS);
    fog.team = option_given(&options, TEAM) ? check_name(OPTION(&options, TEAM), &game_of(L)->world.teams) : -1;
    fog.shared = option_flag(&options, SHARED, true);
    fog.dim = option_between(&options, DIM, 0.6, 0, 1);
    bool was_on = fog.on;
    fog.on = true;
    *map->fog = fog;
    fog_look(scene_of(L));
    if (!was_on) fog_fade(map, CLARITY_FULL);
    return 0;
}

static int set_viewer(lua_State *L) {
    Map *map = map_check(L);
    const ActorRef *ref = object_check(L, 1, OBJECT_ACTOR, "the viewer");
    if (ref->scene != scene_of(L)->handle) sandbox_error(L, "that actor belongs to another scene");
    bool blind = lua_isboolean(L, 2) && !lua_toboolean(L, 2);
    FogViewer viewer = {ref->actor, blind ? -1 : check_between(L, 2, "the radius", 0, MAX_SIGHT_RADIUS),
                        lua_isnoneornil(L, 3) ? FOG_EVERYONE : check_player(L, 3)};
    Fog *fog = fog_of(map);
    for (uint32_t i = 0; i < fog->viewers.count; i++) {
        if (fog->viewers.items[i].actor != viewer.actor) continue;
        fog->viewers.items[i] = viewer;
        return 0;
    }
    LIST_ADD(map->arena, fog->viewers) = viewer;
    return 0;
}

static int visible(lua_State *L) {
    const Map *map = map_check(L);
    Cell cell = map_check_cell(L, 1);
    uint8_t flags = fog_flags(map->fog, check_player(L, 3), cell);
    lua_pushboolean(L, fog_is_on(map) ? flags & SIGHT_SEEN : cells_hold(map->cells, cell));
    return 1;
}

static int explored(lua_State *L) {
    const Map *map = map_check(L);
    Cell cell = map_check_cell(L, 1);
    lua_pushboolean(L, fog_flags(map->fog, check_player(L, 3), cell));
    return 1;
}

static int reveal(lua_State *L) {
    Map *map = map_check(L);
    bool all = lua_gettop(L) == 0, everyone = lua_isnoneornil(L, 4);
    Cell middle = all ? (Cell){0, 0} : map_check_cell(L, 1);
    double radius = lua_isnoneornil(L, 3) ? 0 : check_between(L, 3, "the radius", 0, MAX_SIGHT_RADIUS);
    int first = check_player(L, 4), end = everyone ? game_of(L)->world.players : first + 1;
    if (fog_is_on(map) && map->fog->shared) first = 0, end = 1;
    CellRect cells = all ? map->cells : sight_field_cells(map, middle, radius);
    for (int sheet = first; sheet < end; sheet++) {
        CELLS_EACH (cell, cells) {
            if (cell.x == cells.left) map_check_room(L);
            if (all || sight_within(map, middle, cell, radius)) fog_explore(map, sheet, cell);
        }
    }
    return 0;
}

static int unexplore(lua_State *L) {
    Map *map = map_check(L);
    fog_forget(map);
    if (!fog_is_on(map)) return 0;
    fog_look(scene_of(L));
    fog_fade(map, CLARITY_FULL);
    return 0;
}

bool map_write_fog(lua_State *L, const Map *map, int record) {
    if (!map->fog || !map->fog->plots.count) return false;
    Buffer *text = &game_of(L)->outside->scratch;
    text->size = 0;
    LIST_EACH (each, map->fog->plots) {
        const FogPlot *plot = *each;
        int numbers[3 + FOG_SIDE] = {plot->sheet, plot->corner.x, plot->corner.y};
        for (int i = 0; i < FOG_SIDE * FOG_SIDE; i++)
            numbers[3 + i / FOG_SIDE] |= (plot->flags[i] != 0) << i % FOG_SIDE;
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            buffer_add_integer(text, numbers[i]);
            buffer_add(text, i + 1 < COUNT_OF(numbers) ? " " : "\n", 1);
        }
    }
    lua_pushlstring(L, text->data, text->size);
    lua_setfield(L, record, "fog");
    return true;
}

void map_read_fog(lua_State *L, Map *map, int record) {
    fog_forget(map);
    const char *text = lua_getfield(L, record, "fog") == LUA_TNIL ? "" : check_text(L, -1, "fog");
    for (char *at = (char *)text; *at; at++) {
        long sheet = strtol(at, &at, 10), x = strtol(at, &at, 10), y = strtol(at, &at, 10), rows[FOG_SIDE];
        for (int i = 0; i < FOG_SIDE; i++) rows[i] = strtol(at, &at, 10);
        if (*at != '\n' || sheet < 0 || sheet >= MAX_PLAYERS || MAX(x, y) > INT32_MAX / 2 || MIN(x, y) < INT32_MIN / 2)
            sandbox_error(L, "a saved map's fog is damaged");
        CELLS_EACH (cell, cells_intersect(map->cells, (CellRect){(int)x, (int)y, FOG_SIDE, FOG_SIDE}))
            if (rows[cell.y - y] >> (cell.x - x) & 1) fog_explore(map, (int)sheet, cell);
    }
    if (*text) fog_fade(map, CLARITY_FULL);
    lua_pop(L, 1);
}

void map_fog_open(lua_State *L) {
    static const luaL_Reg FOG[] = {{"fog", set_fog},
                                   {"viewer", set_viewer},
                                   {"visible", visible},
                                   {"explored", explored},
                                   {"reveal", reveal},
                                   {"unexplore", unexplore},
                                   {0}};
    module_extend(L, "map", FOG);
}
