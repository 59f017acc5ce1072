// map.path, map.toward and map.reachable.
#include "script/actor.h"
#include "script/map.h"
#include "script/paths.h"
#include "sim/obstacles.h"
#include "sim/occupancy.h"

enum { NEAREST_RANGE = 32, MOST_REACHED = 1 << 20 };

// Each call takes the options down to one of these.
enum { DIAGONAL, CLIMB, SIZE, COSTS, DOORS, ACTORS, AVOID, NEAREST };
#define RULE_NAMES "diagonal", "climb", "size", "costs", "doors"
static const char *const FLOW_NAMES[] = {RULE_NAMES, NULL}, *const AREA_NAMES[] = {RULE_NAMES, "actors", "avoid", NULL};
static const char *const PATH_NAMES[] = {RULE_NAMES, "actors", "avoid", "nearest", NULL};

bool option_extra_cost(const Options *options, int option, double *cost) {
    if (!option_given(options, option)) return false;
    if (lua_isboolean(options->L, option_index(options, option))) return option_flag(options, option, false);
    *cost = option_between(options, option, 0, 0, HIGHEST_COST);
    return true;
}

static Cell check_avoided(lua_State *L, int index) {
    const ActorRef *ref = object_test(L, index, OBJECT_ACTOR);
    Scene *scene;
    const Actor *actor = ref ? actor_ref_find(L, ref, &scene) : NULL;
    if (ref) return actor && !actor_is_absent(actor) ? occupancy_cell(scene, actor) : NO_CELL;
    const char *what = "each of 'avoid'";
    if (!lua_istable(L, index)) wrong_type(L, index, what, "an actor, or a cell such as { 4, 7 }");
    Point place = check_place(L, index, what);
    if (place.x != floor(place.x) || place.y != floor(place.y))
        sandbox_error(L, "a cell's x and y are whole numbers; map.cell_at gives the cell of a position");
    return (Cell){(int)place.x, (int)place.y};
}

// The caller frees its obstacles.
static PathRules check_rules(lua_State *L, const Options *options) {
    PathRules rules = {.diagonal = option_flag(options, DIAGONAL, false)};
    rules.climb = (uint8_t)option_whole(options, CLIMB, 0, 0, UINT8_MAX);
    rules.size = (uint8_t)option_whole(options, SIZE, 1, 1, MAX_PATH_SIZE);
    if (rules.size > 1 && map_check(L)->lattice.orientation >= STAGGERED)
        sandbox_error(L, "'size' needs an orthogonal or isometric map");
    rules.ignores_costs = !option_flag(options, COSTS, true);
    rules.opens_doors = option_extra_cost(options, DOORS, &rules.door_cost);
    bool heeds_actors = option_extra_cost(options, ACTORS, &rules.obstacle_cost);
    if (option_given(options, AVOID)) {
        int list = option_index(options, AVOID);
        if (!actor_is_list(L, list)) wrong_type(L, list, "avoid", "a list of cells and actors");
        // All are checked before any memory is taken.
        for (int i = 1; lua_rawgeti(L, list, i) != LUA_TNIL; i++, lua_pop(L, 1)) check_avoided(L, lua_gettop(L));
        for (int i = 1; lua_rawgeti(L, list, i) != LUA_TNIL; i++, lua_pop(L, 1))
            LIST_ADD(NULL, rules.obstacles) = (Obstacle){.cell = check_avoided(L, lua_gettop(L))};
    }
    if (!heeds_actors) return rules;
    uint32_t avoided = rules.obstacles.count;
    obstacles_find(scene_of(L), map_check(L)->bounds, (Handle[2]){0}, &rules.obstacles);
    for (uint32_t i = avoided; i < rules.obstacles.count; i++)
        rules.obstacles.items[i].passable = !lua_isboolean(L, option_index(options, ACTORS));
    return rules;
}

static Paths *paths_of(lua_State *L) {
    return game_of(L)->world.host->paths;
}

// The keys are the function's upvalues, as looking them up would take much of a search's time.
static void push_cell(lua_State *L, Cell cell, int fields) {
    lua_createtable(L, 0, fields);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushinteger(L, cell.x);
    lua_rawset(L, -3);
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_pushinteger(L, cell.y);
    lua_rawset(L, -3);
}

static int find_path(lua_State *L) {
    const Map *map = map_check(L);
    Cell from = map_check_cell(L, 1), to = map_check_cell(L, 3);
    Options options = options_read(L, 5, PATH_NAMES);
    bool nearest = option_flag(&options, NEAREST, false);
    PathRules rules = check_rules(L, &options);
    if (nearest) to = paths_nearest(paths_of(L), map, from, to, &rules, NEAREST_RANGE);
    Way path = paths_find(paths_of(L), map, from, to, &rules);
    LIST_FREE(NULL, rules.obstacles);
    if (!path.count) return lua_pushnil(L), 1;
    if (path.count > MOST_REACHED) sandbox_error(L, "the path is more than %d cells long", MOST_REACHED);
    lua_createtable(L, (int)path.count, 0);
    for (uint32_t i = 0; i < path.count; i++) {
        push_cell(L, path.cells[i], 2);
        lua_rawseti(L, -2, i + 1);
    }
    push_number(L, path.length);
    return 2;
}

static int toward(lua_State *L) {
    const Map *map = map_check(L);
    Cell from = map_check_cell(L, 1), to = map_check_cell(L, 3);
    Options options = options_read(L, 5, FLOW_NAMES);
    PathRules rules = check_rules(L, &options);
    Way path = paths_follow(paths_of(L), map, from, to, &rules, 2);
    LIST_FREE(NULL, rules.obstacles);
    if (!path.count) return lua_pushnil(L), 1;
    Cell next = path.cells[path.count - 1];
    return return_numbers(L, (double[]){next.x, next.y, path.length}, 3);
}

static int reachable(lua_State *L) {
    const Map *map = map_check(L);
    Cell from = map_check_cell(L, 1);
    double budget = check_between(L, 3, "the budget", 0, INFINITY);
    Options options = options_read(L, 4, AREA_NAMES);
    PathRules rules = check_rules(L, &options);
    rules.most_work = MOST_REACHED + 1;
    Flood flood = paths_flood(paths_of(L), map, from, budget, &rules);
    LIST_FREE(NULL, rules.obstacles);
    if (flood.count > MOST_REACHED) sandbox_error(L, "more than %d cells are within reach", MOST_REACHED);
    lua_createtable(L, (int)flood.count, 0);
    for (uint32_t i = 0; i < flood.count; i++) {
        push_cell(L, flood.cells[i].cell, 3);
        set_number_field(L, "cost", flood.cells[i].cost);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

void api_paths_open(lua_State *L) {
    static const luaL_Reg PATHS[] = {{"path", find_path}, {"toward", toward}, {"reachable", reachable}, {0}};
    lua_getglobal(L, "map");
    lua_pushliteral(L, "x");
    lua_pushliteral(L, "y");
    luaL_setfuncs(L, PATHS, 2);
    lua_pop(L, 1);
}
