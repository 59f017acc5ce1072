// A map's layers by name, and the handles that map.layer gives.
#include "script/map.h"

#include <string.h>

typedef struct LayerRef {
    Handle scene;
    uint64_t index;
} LayerRef;

int map_find_layer(const Map *map, const char *name, int kind, int nth) {
    for (int i = 0; map->source && i < map->source->layer_count; i++) {
        const MapLayer *layer = &map->source->layers[i];
        if ((kind < 0 || (int)layer->kind == kind) && strcmp(layer->name, name) == 0 && nth-- == 0) return i;
    }
    return -1;
}

static int check_named_layer(lua_State *L, int index, int kind) {
    const Map *map = map_check(L);
    Suggestion nearest = {.wanted = check_text(L, index, "the layer's name")};
    int found = map_find_layer(map, nearest.wanted, kind, 0);
    if (found >= 0) return found;
    if (map_find_layer(map, nearest.wanted, -1, 0) >= 0)
        sandbox_error(L, "'%s' is not a layer of tiles", nearest.wanted);
    LIST_EACH (layer, map->layers) suggestion_offer(&nearest, layer->source->name);
    return sandbox_error(L, "the map has no layer '%s'%s", nearest.wanted,
                         map->source ? suggestion_text(&nearest) : "; the layers of a script's map have only numbers");
}

uint16_t map_check_numbered_layer(lua_State *L, Map *map, double number) {
    int layer = map_numbered_layer(map, number);
    if (layer < 0) sandbox_error(L, "a map has at most %d layers; many tiles can share one", MAX_MAP_LAYERS);
    return (uint16_t)layer;
}

uint16_t map_check_tile_layer(lua_State *L, int index) {
    if (lua_type(L, index) == LUA_TSTRING) return (uint16_t)check_named_layer(L, index, LAYER_OF_TILES);
    return map_check_numbered_layer(L, map_check(L), check_number(L, index, "layer"));
}

static bool lies_within(const Map *map, int layer, int group) {
    while (layer > group) layer = map->source->layers[layer].group;
    return layer == group;
}

// A group's is that of the topmost layer in it.
static double number_of(const Map *map, int layer) {
    int last = layer;
    while (last + 1 < map->source->layer_count && lies_within(map, last + 1, layer)) last++;
    return map->layers.items[last].number;
}

double map_check_layer_number(lua_State *L, int index, const char *what) {
    if (lua_type(L, index) != LUA_TSTRING || !scene_of(L)->map) return check_number(L, index, what);
    return number_of(map_check(L), check_named_layer(L, index, -1));
}

enum { VISIBLE, ALPHA, X, Y, NUMBER, NAME };
static const char *const FIELDS[] = {"visible", "alpha", "x", "y", "number", "name", NULL};

static Scene *scene_of_layer(lua_State *L, const LayerRef *ref) {
    Scene *scene = world_find_scene(&game_of(L)->world, ref->scene);
    if (!scene || !scene->map->source) sandbox_error(L, "that layer's map is gone");
    return scene;
}

static double *number_field(Layer *layer, int field) {
    return field == ALPHA ? &layer->alpha : field == X ? &layer->shift.x : &layer->shift.y;
}

static int index_layer(lua_State *L) {
    const LayerRef *ref = lua_touserdata(L, 1);
    const Map *map = scene_of_layer(L, ref)->map;
    Layer *layer = &map->layers.items[ref->index];
    int field = find_choice(L, 2, FIELDS);
    if (field < 0)
        push_property(L, properties_find(&layer->source->properties, check_text(L, 2, "a layer's field")));
    else if (field == VISIBLE)
        lua_pushboolean(L, layer->visible);
    else if (field == NAME)
        lua_pushstring(L, layer->source->name);
    else
        push_number(L, field == NUMBER ? number_of(map, (int)ref->index) : *number_field(layer, field));
    return 1;
}

static int assign_to_layer(lua_State *L) {
    const LayerRef *ref = lua_touserdata(L, 1);
    Scene *scene = scene_of_layer(L, ref);
    const Map *map = scene->map;
    int field = check_choice(L, 2, "field", (const char *const[]){"visible", "alpha", "x", "y", NULL}),
        own = (int)ref->index;
    double value = field == VISIBLE ? check_flag(L, 3, "visible") : check_number(L, 3, FIELDS[field]);
    for (int i = own; i < map->source->layer_count && lies_within(map, i, own); i++) {
        const MapLayer *source = &map->source->layers[i];
        // Showing a group leaves hidden what Tiled hides within it.
        if (field == VISIBLE)
            map->layers.items[i].visible =
                i == own ? value != 0 : map->layers.items[source->group].visible && !source->hides_itself;
        else
            *number_field(&map->layers.items[i], field) = value;
    }
    if (field != VISIBLE || map->source->layers[own].kind == LAYER_OF_TILES) return 0;
    LIST_EACH (actor, scene->actors.slots)
        if (actor->handle && actor->object && lies_within(map, actor->object->layer, own))
            actor->visible = map->layers.items[actor->object->layer].visible && actor->object->visible;
    return 0;
}

static int layer(lua_State *L) {
    int index = check_named_layer(L, 1, -1), known = push_scene_table(L, scene_of(L), SCENE_MAP_LAYERS);
    if (lua_rawgeti(L, known, index) != LUA_TNIL) return 1;
    *(LayerRef *)lua_newuserdatauv(L, sizeof(LayerRef), 0) = (LayerRef){scene_of(L)->handle, (uint64_t)index};
    object_brand(L, OBJECT_MAP_LAYER);
    lua_pushvalue(L, -1);
    lua_rawseti(L, known, index);
    return 1;
}

void map_layers_open(lua_State *L) {
    object_define(L, OBJECT_MAP_LAYER, "layer",
                  (luaL_Reg[]){{"__index", index_layer}, {"__newindex", assign_to_layer}, {0}}, NULL);
    module_extend(L, "map", (luaL_Reg[]){{"layer", layer}, {0}});
}
