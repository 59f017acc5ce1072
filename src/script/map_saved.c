// What a map with an id takes across scene.go. It names tiles and layers, so that it outlasts changes to the map:
//
//     width, height   of a script's map
//     layers          a list of { name, nth, number, visible }: those in use, and Tiled's that were shown or hidden
//     tiles           what map.define was given for each tile in use, by name; older saves have none
//     stacks          a list of { below, layer, tile, flips } and { below, layer, name, value }; `below` and `layer`
//                     are places in these lists, or 0 for nothing and for the cell itself
//     cells           a line "X Y STACK COUNT STACK COUNT ..." for each stretch of a row that was edited
//     fog             what has been explored, if anything (map_fog.c)
#include "script/map.h"

#include <string.h>

static void set_integer(lua_State *L, const char *key, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, key);
}

// Of the table on top of the stack; 0 when it is missing.
static lua_Integer get_integer(lua_State *L, const char *key, lua_Integer low, lua_Integer high) {
    lua_Integer value = lua_getfield(L, -1, key) == LUA_TNIL ? 0 : check_whole(L, -1, key, low, high);
    lua_pop(L, 1);
    return value;
}

// The places that layers and stacks have got in the record, by their own numbers.
typedef struct Writer {
    lua_State *L;
    const Map *map;
    int layers, stacks, tiles;
    uint32_t *layer_places, *stack_places, *waiting;
    uint32_t layer_count, stack_count;
} Writer;

static uint32_t write_layer(Writer *writer, uint16_t index) {
    if (index == CELL_LAYER || writer->layer_places[index])
        return index == CELL_LAYER ? 0 : writer->layer_places[index];
    lua_State *L = writer->L;
    const Map *map = writer->map;
    const Layer *layer = &map->layers.items[index];
    lua_newtable(L);
    set_number_field(L, "number", layer->number);
    if (map->source && index < map->source->layer_count) {
        int nth = 0;
        for (int i = 0; i < index; i++) nth += strcmp(map->source->layers[i].name, layer->source->name) == 0;
        set_integer(L, "nth", nth);
        lua_pushstring(L, layer->source->name);
        lua_setfield(L, -2, "name");
    }
    if (layer->visible != layer->source->visible) {
        lua_pushboolean(L, layer->visible);
        lua_setfield(L, -2, "visible");
    }
    lua_rawseti(L, writer->layers, ++writer->layer_count);
    return writer->layer_places[index] = writer->layer_count;
}

static uint32_t write_stack(Writer *writer, Stack stack) {
    lua_State *L = writer->L;
    const Stacks *stacks = &writer->map->stacks;
    uint32_t count = 0;
    for (Stack at = stack; at && !writer->stack_places[at]; at = stacks_node(stacks, at)->below)
        writer->waiting[count++] = at;
    while (count) {
        const StackNode *node = stacks_node(stacks, writer->waiting[--count]);
        const StackItem *item = &node->item;
        lua_createtable(L, 0, 4);
        set_integer(L, "below", writer->stack_places[node->below]);
        set_integer(L, "layer", write_layer(writer, item->layer));
        if (item->flips) set_integer(L, "flips", item->flips >> 28);
        if (item->tile) {
            map_write_definition(L, writer->tiles, item->tile);
            map_push_tile_name(L, item->tile);
            lua_setfield(L, -2, "tile");
        } else {
            lua_pushstring(L, item->setting->name);
            lua_setfield(L, -2, "name");
            push_property(L, item->setting);
            lua_setfield(L, -2, "value");
        }
        lua_rawseti(L, writer->stacks, writer->stack_places[writer->waiting[count]] = ++writer->stack_count);
    }
    return writer->stack_places[stack];
}

static void write_number(Buffer *text, int64_t number, char after) {
    buffer_add_integer(text, number);
    buffer_add(text, &after, 1);
}

static void write_cells(Writer *writer, Buffer *text) {
    const Map *map = writer->map;
    int right = map->cells.left + map->cells.width;
    text->size = 0;
    for (Cell cell = {map->cells.left, map->cells.top}; map_next_edit(map, &cell); cell.x++) {
        Edit edit = map_edit_at(map, cell);
        if (!(edit & EDIT_SAVED)) continue;
        write_number(text, cell.x, ' ');
        write_number(text, cell.y, ' ');
        while (edit & EDIT_SAVED) {
            int first = cell.x;
            Edit same = edit;
            while (edit == same) edit = ++cell.x < right ? map_edit_at(map, cell) : 0;
            write_number(text, write_stack(writer, (same & ~EDIT_SAVED) - 1), ' ');
            write_number(text, cell.x - first, edit & EDIT_SAVED ? ' ' : '\n');
        }
    }
}

void map_keep_saved(lua_State *L, const Scene *scene) {
    const Map *map = scene->map;
    const char *id = script_of(scene)->map_id;
    if (!id) return;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int saved = push_game_table(L, GAME_SAVED_MAPS);
    size_t nodes = map->stacks.nodes.count, size = (map->layers.count + 2 * nodes) * sizeof(uint32_t);
    uint32_t *places = memset(lua_newuserdatauv(L, size, 0), 0, size);
    for (int i = 0; i < 4; i++) lua_newtable(L);
    int record = saved + 2;
    Writer writer = {L, map, record + 1, record + 2, record + 3, places + 2 * nodes, places, places + nodes, 0, 0};
    for (uint32_t i = 0; i < map->layers.count; i++)
        if (map->layers.items[i].visible != map->layers.items[i].source->visible) write_layer(&writer, (uint16_t)i);
    Buffer *text = &game_of(L)->outside->scratch;
    write_cells(&writer, text);
    lua_setfield(L, record, "tiles");
    lua_setfield(L, record, "stacks");
    lua_setfield(L, record, "layers");
    lua_pushlstring(L, text->data, text->size);
    lua_setfield(L, record, "cells");
    if (!map->source) set_integer(L, "width", map->cells.width);
    if (!map->source) set_integer(L, "height", map->cells.height);
    bool edited = text->size || writer.layer_count, explored = map_write_fog(L, map, record);
    if (!edited && !explored && (map->source || script_of(scene)->map_id_derived)) lua_pushnil(L);
    lua_setfield(L, saved, id);
    lua_settop(L, saved - 1);
}

// These read the table on top of the stack. A layer that the map has lost becomes a plain one of the same number.
static uint16_t read_layer(lua_State *L, Map *map) {
    int record = lua_gettop(L), nth = (int)get_integer(L, "nth", 0, MAX_MAP_LAYERS), layer = -1;
    if (lua_getfield(L, record, "name") != LUA_TNIL) layer = map_find_layer(map, check_text(L, -1, "name"), -1, nth);
    if (lua_getfield(L, record, "visible") != LUA_TNIL && layer >= 0)
        map->layers.items[layer].visible = lua_toboolean(L, -1);
    lua_getfield(L, record, "number");
    if (layer < 0 || map->layers.items[layer].source->kind != LAYER_OF_TILES)
        layer = map_check_numbered_layer(L, map, check_number(L, -1, "number"));
    return (uint16_t)layer;
}

static Stack read_stack(lua_State *L, Scene *scene, const uint32_t *layers, lua_Integer layer_count,
                        const Stack *stacks, lua_Integer count) {
    Map *map = scene->map;
    int record = lua_gettop(L);
    Stack below = stacks[get_integer(L, "below", 0, count)];
    uint16_t layer = (uint16_t)layers[get_integer(L, "layer", 0, layer_count)];
    uint32_t flips = (uint32_t)get_integer(L, "flips", 0, 15) << 28;
    Property setting;
    StackItem item = {.setting = &setting, .layer = layer};
    if (lua_getfield(L, record, "tile") != LUA_TNIL && layer != CELL_LAYER) {
        item = map_tile_item(map, map_saved_tile(L, scene, check_text(L, -1, "tile")), flips, layer);
    } else {
        lua_getfield(L, record, "name");
        lua_getfield(L, record, "value");
        setting = map_check_setting(L, lua_gettop(L), check_text(L, -2, "name"));
    }
    // Layers may have been put in another order since.
    return map_stack_with(map, stacks_hold(&map->stacks, below), &item);
}

static void read_cells(lua_State *L, Map *map, const char *text, const Stack *stacks, lua_Integer count) {
    for (char *at = (char *)text; *at; at++) {
        long x = strtol(at, &at, 10), y = strtol(at, &at, 10);
        while (*at == ' ') {
            long stack = strtol(at, &at, 10), length = strtol(at, &at, 10);
            if (stack < 0 || stack > count || length < 1 || length > TILEMAP_MAX_SIDE || MAX(x, y) > INT32_MAX / 2 ||
                MIN(x, y) < INT32_MIN / 2)
                sandbox_error(L, "a saved map's cells are damaged");
            for (; length > 0; length--, x++)
                if (cells_hold(map->cells, (Cell){(int)x, (int)y})) map_put(map, (Cell){(int)x, (int)y}, stacks[stack]);
        }
        if (*at != '\n') sandbox_error(L, "a saved map's cells are damaged");
    }
}

// Pushes the list, and room for a number for each of its items, counted from 1.
static uint32_t *push_list(lua_State *L, int record, const char *key, lua_Integer *count) {
    lua_getfield(L, record, key);
    check_table(L, -1, key);
    *count = (lua_Integer)lua_rawlen(L, -1);
    return lua_newuserdatauv(L, (size_t)(*count + 1) * sizeof(uint32_t), 0);
}

static void push_item(lua_State *L, int list, lua_Integer place) {
    lua_rawgeti(L, list, place);
    check_table(L, -1, "a part of a saved map");
}

static void read_record(lua_State *L, Scene *scene, int record) {
    Map *map = scene->map;
    if (lua_getfield(L, record, "tiles") != LUA_TNIL) map_read_definitions(L, scene, record + 1);
    lua_pop(L, 1);
    lua_Integer layer_count, count;
    uint32_t *layers = push_list(L, record, "layers", &layer_count), *stacks = push_list(L, record, "stacks", &count);
    layers[0] = CELL_LAYER, stacks[0] = 0;
    for (lua_Integer i = 1; i <= layer_count; i++, lua_settop(L, record + 4)) {
        push_item(L, record + 1, i);
        layers[i] = read_layer(L, map);
    }
    for (lua_Integer i = 1; i <= count; i++, lua_settop(L, record + 4)) {
        push_item(L, record + 3, i);
        stacks[i] = read_stack(L, scene, layers, layer_count, stacks, i - 1);
    }
    lua_getfield(L, record, "cells");
    read_cells(L, map, check_text(L, -1, "cells"), stacks, count);
    for (lua_Integer i = 1; i <= count; i++) stacks_release(&map->stacks, stacks[i]);
}

// The nearest scene under this one that has the same map, or NULL.
static Scene *sharing_scene(const Scene *scene, const char *id) {
    for (int depth = (int)handle_slot(scene->handle); id && depth-- > 0;) {
        Scene *outer = scene->world->scenes[depth];
        if (script_of(outer)->map_id && strcmp(script_of(outer)->map_id, id) == 0) return outer;
    }
    return NULL;
}

void map_leave(lua_State *L, const Scene *scene) {
    const char *id = script_of(scene)->map_id;
    Scene *outer = sharing_scene(scene, id);
    map_keep_saved(L, scene);
    if (outer) map_restore_saved(L, outer, id);
}

bool map_restore_saved(lua_State *L, Scene *scene, const char *id) {
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    SceneScript *script = scene->script;
    arena_free(scene->arena, script->map_id);
    script->map_id = id ? arena_copy_text(scene->arena, id) : NULL;
    int saved = push_game_table(L, GAME_SAVED_MAPS);
    const Scene *outer = scene == world_scene(scene->world) ? sharing_scene(scene, id) : NULL;
    if (outer) map_keep_saved(L, outer);
    bool found = id && lua_getfield(L, saved, id) == LUA_TTABLE;
    if (found) {
        map_read_fog(L, scene->map, saved + 1);
        read_record(L, scene, saved + 1);
        // From here on the map itself is the record.
        lua_pushnil(L);
        lua_setfield(L, saved, id);
    }
    lua_settop(L, saved - 1);
    return found;
}

void map_saved_size(lua_State *L, const char *id, int *width, int *height) {
    const Scene *scene = scene_of(L);
    const char *own = script_of(scene)->map_id;
    int saved = push_game_table(L, GAME_SAVED_MAPS);
    if (own && strcmp(own, id) == 0 && !scene->map->source) {
        *width = scene->map->cells.width, *height = scene->map->cells.height;
    } else if (lua_getfield(L, saved, id) == LUA_TTABLE && get_integer(L, "width", 1, TILEMAP_MAX_SIDE) &&
               get_integer(L, "height", 1, TILEMAP_MAX_SIDE)) {
        *width = (int)get_integer(L, "width", 1, TILEMAP_MAX_SIDE),
        *height = (int)get_integer(L, "height", 1, TILEMAP_MAX_SIDE);
    }
    lua_settop(L, saved - 1);
}

int map_forget_saved(lua_State *L) {
    const char *id = lua_isnoneornil(L, 1) ? NULL : check_text(L, 1, "the map's id");
    Game *game = game_of(L);
    for (int depth = 0; depth < game->world.depth; depth++) {
        SceneScript *script = game->world.scenes[depth]->script;
        if (!script->map_id || (id && strcmp(id, script->map_id) != 0)) continue;
        arena_free(game->world.arena, script->map_id);
        script->map_id = NULL;
    }
    forget_saved(L, GAME_SAVED_MAPS, id);
    return 0;
}
