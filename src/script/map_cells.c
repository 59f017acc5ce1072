// map: reading and changing what cells hold.
#include "script/actor.h"
#include "script/map.h"
#include "sim/motion.h"

#include <math.h>
#include <string.h>

void map_check_room(lua_State *L) {
    sandbox_check(L);
    if (arena_live_bytes(scene_of(L)->arena) > 2 * SANDBOX_MEMORY_LIMIT)
        sandbox_fail(L, "out of memory for the map's edits");
}

static Cell check_own_cell(lua_State *L) {
    CellRect cells = map_check(L)->cells;
    Cell cell = map_check_cell(L, 1);
    if (!cells_hold(cells, cell))
        sandbox_error(L, "the cell %d, %d is off the map, which goes from %d, %d to %d, %d", cell.x, cell.y, cells.left,
                      cells.top, cells.left + cells.width - 1, cells.top + cells.height - 1);
    map_check_room(L);
    return cell;
}

static int solid(lua_State *L) {
    map_check(L);
    lua_pushboolean(L, motion_cell_blocked(scene_of(L), map_check_cell(L, 1)));
    return 1;
}

static void push_cell_property(lua_State *L, const Map *map, Cell cell, const char *name) {
    Property own;
    push_property(L, ground_get(map_ground(map, cell), name, &own) ? &own : map_property(map, cell, name));
}

static int get(lua_State *L) {
    const Map *map = map_check(L);
    Cell cell = map_check_cell(L, 1);
    push_cell_property(L, map, cell, check_text(L, 3, "the property's name"));
    return 1;
}

// Which of a cell's tiles a script means.
typedef struct Choice {
    TileMatch match;
    const char *layer_name; // NULL for any
    double layer_number;    // NaN for any
} Choice;

enum { TILE, LAYER };
static const char *const CHOICE_NAMES[] = {"tile", "layer", NULL};

static Choice check_choice_of_tile(lua_State *L, int index) {
    Choice choice = {.layer_number = NAN};
    if (lua_isnoneornil(L, index)) return choice;
    if (!lua_istable(L, index)) return (Choice){map_check_match(L, index, "the tile"), NULL, NAN};
    Options options = options_read(L, index, CHOICE_NAMES);
    if (option_given(&options, TILE)) choice.match = map_check_match(OPTION(&options, TILE));
    if (option_given(&options, LAYER) && lua_type(L, option_index(&options, LAYER)) == LUA_TSTRING) {
        uint16_t layer = map_check_tile_layer(L, option_index(&options, LAYER));
        choice.layer_name = map_check(L)->layers.items[layer].source->name;
    } else {
        choice.layer_number = option_number(&options, LAYER, NAN);
    }
    return choice;
}

// The topmost that fits, or NULL. `depth` gets how many items are above it.
static const Tile *find_in_cell(const Map *map, Cell cell, const Choice *choice, uint32_t *depth) {
    *depth = 0;
    STACK_EACH (walk, map, cell) {
        const Layer *layer = walk.item.tile ? &map->layers.items[walk.item.layer] : NULL;
        if (layer && tile_matches(walk.item.tile, choice->match) &&
            (isnan(choice->layer_number) || layer->number == choice->layer_number) &&
            (!choice->layer_name || strcmp(layer->source->name, choice->layer_name) == 0))
            return walk.item.tile;
        ++*depth;
    }
    return NULL;
}

static int return_names(lua_State *L, const Tile *tile) {
    if (!tile) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushstring(L, tile->class_name);
    map_push_tile_name(L, tile);
    if (!tile->class_name[0]) lua_copy(L, -1, -2);
    return 2;
}

static int tile(lua_State *L) {
    const Map *map = map_check(L);
    Cell cell = map_check_cell(L, 1);
    Choice choice = check_choice_of_tile(L, 3);
    return return_names(L, find_in_cell(map, cell, &choice, &(uint32_t){0}));
}

// Takes the properties out of the filter at 1, and leaves the rest on top of the stack: nil if there is no more.
static void split_filter(lua_State *L, Settings *wanted) {
    wanted->count = 0;
    lua_settop(L, 1);
    if (!lua_istable(L, 1)) return;
    map_check_settings(L, 1, CHOICE_NAMES, wanted);
    lua_newtable(L);
    bool more = false;
    for (const char *const *name = CHOICE_NAMES; *name; name++) {
        lua_pushstring(L, *name);
        more |= lua_rawget(L, 1) != LUA_TNIL;
        lua_setfield(L, -2, *name);
    }
    if (!more) lua_pushnil(L);
}

// True and false ask only whether it has one, as an `if` would.
static bool has_properties(lua_State *L, const Map *map, Cell cell, const Settings *wanted) {
    bool has = true;
    for (const Property *each = wanted->items; has && each < wanted->items + wanted->count; each++, lua_pop(L, 2)) {
        push_cell_property(L, map, cell, each->name);
        push_property(L, each);
        has = lua_isboolean(L, -1) ? lua_toboolean(L, -1) == lua_toboolean(L, -2) : lua_rawequal(L, -1, -2);
    }
    return has;
}

static int find(lua_State *L) {
    const Map *map = map_check(L);
    Settings wanted;
    split_filter(L, &wanted);
    bool needs_tile = !wanted.count || !lua_isnil(L, -1);
    Choice choice = check_choice_of_tile(L, lua_gettop(L));
    lua_newtable(L);
    lua_Integer count = 0;
    // Neighbours are mostly alike, so the last stack that did not fit is not searched again.
    Stack lacking = UINT32_MAX, own;
    CELLS_EACH (cell, map->cells) {
        bool stacked = map_stack_at(map, cell, &own);
        if (stacked && own == lacking) continue;
        sandbox_check(L);
        if ((needs_tile && !find_in_cell(map, cell, &choice, &(uint32_t){0})) ||
            !has_properties(L, map, cell, &wanted)) {
            if (stacked) lacking = own;
            continue;
        }
        map_push_cell(L, cell);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static void push_placed_tile(lua_State *L, const Map *map, const StackItem *item) {
    const Layer *layer = &map->layers.items[item->layer];
    lua_createtable(L, 0, 4);
    return_names(L, item->tile);
    lua_setfield(L, -3, "id");
    lua_setfield(L, -2, "tile");
    set_number_field(L, "layer", layer->number);
    lua_pushstring(L, layer->source->name[0] ? layer->source->name : NULL);
    lua_setfield(L, -2, "layer_name");
}

typedef struct Occupant {
    double layer;
    Handle handle;
} Occupant;

// By layer, and the oldest first among equals.
static int compare_occupants(const void *first, const void *second) {
    const Occupant *a = first, *b = second;
    return a->layer != b->layer ? COMPARE(a->layer, b->layer) : COMPARE(a->handle, b->handle);
}

static int stack(lua_State *L) {
    const Map *map = map_check(L);
    Scene *scene = scene_of(L);
    Cell cell = map_check_cell(L, 1);
    HandleList found = {0};
    motion_find_in_cell(scene, cell, &found);
    LIST(Occupant) here = {0};
    LIST_EACH (handle, found)
        LIST_ADD(scene->arena, here) = (Occupant){actors_find(&scene->actors, *handle)->look.layer, *handle};
    LIST_FREE(scene->arena, found);
    LIST_SORT(here, compare_occupants);
    lua_Integer count = here.count;
    STACK_EACH (walk, map, cell) count += walk.item.tile != NULL;
    lua_createtable(L, (int)count, 0);
    StackWalk walk = map_walk(map, cell);
    for (bool more = true; more;) {
        more = map_walk_on(map, &walk);
        if (more && !walk.item.tile) continue;
        double layer = more ? map->layers.items[walk.item.layer].number : -INFINITY;
        while (here.count && here.items[here.count - 1].layer >= layer) {
            actor_push(L, scene, here.items[--here.count].handle);
            lua_rawseti(L, -2, count--);
        }
        if (more) push_placed_tile(L, map, &walk.item);
        if (more) lua_rawseti(L, -2, count--);
    }
    LIST_FREE(scene->arena, here);
    return 1;
}

static int change(lua_State *L, CellRect cells, const CellPlan *plan) {
    if (plan->has_actor) sandbox_error(L, "only a legend takes an 'actor'; use actors.spawn { cell = { x, y } }");
    Map *map = map_check(L);
    // In strips, so that a huge change can be stopped.
    for (CellRect strip = {cells.left, cells.top, cells.width, 1}; strip.top < cells.top + cells.height; strip.top++) {
        map_check_room(L);
        map_change(map, strip, &plan->change);
    }
    return 0;
}

static int set(lua_State *L) {
    Cell cell = check_own_cell(L);
    CellPlan plan;
    lua_settop(L, 3);
    map_check_contents(L, 3, &plan);
    return change(L, (CellRect){cell.x, cell.y, 1, 1}, &plan);
}

static int fill(lua_State *L) {
    const Map *map = map_check(L);
    Cell cell = map_check_cell(L, 1);
    CellRect cells = {cell.x, cell.y, (int)check_whole(L, 3, "width", 0, (lua_Integer)WORLD_EXTENT), 0};
    cells.height = (int)check_whole(L, 4, "height", 0, (lua_Integer)WORLD_EXTENT);
    CellPlan plan;
    lua_settop(L, 5);
    map_check_contents(L, 5, &plan);
    return change(L, cells_intersect(cells, map->cells), &plan);
}

static int insert(lua_State *L) {
    Cell cell = check_own_cell(L);
    lua_settop(L, 4);
    if (!lua_isnil(L, 4) && !lua_istable(L, 4)) {
        lua_createtable(L, 0, 1);
        lua_insert(L, 4);
        lua_setfield(L, 4, "layer");
    }
    CellPlan plan;
    map_check_plan(L, 3, lua_isnil(L, 4) ? 0 : 4, &plan);
    return change(L, (CellRect){cell.x, cell.y, 1, 1}, &plan);
}

static int remove_tile(lua_State *L) {
    Cell cell = check_own_cell(L);
    Choice choice = check_choice_of_tile(L, 3);
    uint32_t depth;
    const Tile *found = find_in_cell(map_check(L), cell, &choice, &depth);
    if (found) map_remove(map_check(L), cell, depth);
    return return_names(L, found);
}

void map_cells_open(lua_State *L) {
    static const luaL_Reg MAP[] = {{"solid", solid},        {"get", get}, {"tile", tile}, {"find", find},
                                   {"stack", stack},        {"set", set}, {"fill", fill}, {"insert", insert},
                                   {"remove", remove_tile}, {0}};
    module_extend(L, "map", MAP);
}
