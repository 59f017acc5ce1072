// What a scene gets from the kit without asking: kinds, pages and schedules for its map's objects, and the heroes.
#include "script/environment.h"
#include "script/events.h"
#include "script/map.h"

#include <string.h>

void stage_push_kit(lua_State *L, const char *module) {
    require_push(L, scene_of(L));
    lua_pushstring(L, module);
    lua_call(L, 1, 1);
}

bool stage_push_kit_state(lua_State *L) {
    int states = push_game_table(L, GAME_SAVED_STATES);
    bool is_table = lua_getfield(L, states, "events") == LUA_TTABLE;
    lua_pushnil(L);
    bool any = is_table && lua_next(L, states + 1);
    lua_settop(L, states + 1);
    lua_remove(L, states);
    return any;
}

void stage_end_cutscene(lua_State *L) {
    if (stage_push_kit_state(L)) {
        lua_pushnil(L);
        lua_setfield(L, -2, "cutscene");
    }
    lua_pop(L, 1);
}

static bool asks_for_kit(const Properties *properties) {
    for (int i = 0; i < properties->count; i++) {
        const char *name = properties->items[i].name;
        if (strcmp(name, "when") == 0 || strcmp(name, "schedule") == 0 || strcmp(name, "pages") == 0) return true;
        if (strncmp(name, "page", 4) == 0 && strchr(name, '.')) return true;
    }
    return false;
}

// Pushes a list of { actor, properties, class }. The class is there if it is the kit's.
static bool push_objects(lua_State *L, Scene *scene) {
    const TileMap *source = scene->map ? scene->map->source : NULL;
    lua_newtable(L);
    lua_newtable(L);
    int classes = lua_gettop(L), list = classes - 1, objects = push_scene_table(L, scene, SCENE_OBJECTS);
    lua_Integer count = 0;
    for (int i = 0; source && i < source->object_count; i++, lua_settop(L, objects)) {
        const MapObject *object = &source->objects[i];
        if (lua_getfield(L, classes, object->class_name) == LUA_TNIL) {
            if (!object->class_name[0] || !actor_define_kit_kind(L, object->class_name)) lua_pushboolean(L, false);
            lua_pushvalue(L, -1);
            lua_setfield(L, classes, object->class_name);
        }
        int class = lua_gettop(L);
        if (!lua_toboolean(L, class) && !asks_for_kit(&object->properties)) continue;
        lua_rawgeti(L, objects, object->id);
        lua_newtable(L);
        for (int p = 0; p < object->properties.count; p++) {
            push_property(L, &object->properties.items[p]);
            lua_setfield(L, -2, object->properties.items[p].name);
        }
        lua_pushvalue(L, class);
        values_pack(L, 3);
        lua_rawseti(L, list, ++count);
    }
    lua_settop(L, list);
    return count > 0;
}

static int greet_arrival(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    Scene *scene = scene_of(L);
    lua_getfield(L, 1, "loaded");
    if (lua_toboolean(L, -1)) return 0;
    actor_prepare_events(scene);
    for (uint32_t i = 0; i < scene->actors.order.count; i++) {
        const Actor *actor = actors_find(&scene->actors, scene->actors.order.items[i]);
        if (actor && actor_listens(&scene->actors, actor) & LISTENS_ARRIVE && !actor_is_absent(actor))
            trigger_queue(scene, actor->handle, TRIGGER_ARRIVE, trigger_hero(scene, 1));
    }
    return 0;
}

int stage_settle(lua_State *L) {
    enum { OBJECTS = 2 };
    Scene *scene = scene_of(L);
    bool outermost = handle_slot(scene->handle) == 0, wanted = push_objects(L, scene);
    if (!wanted && !(outermost && stage_push_kit_state(L))) return greet_arrival(L, LUA_OK, 0);
    stage_push_kit(L, "kit.events.begin");
    lua_pushvalue(L, OBJECTS);
    lua_pushboolean(L, outermost);
    lua_callk(L, 2, 0, 0, greet_arrival);
    return greet_arrival(L, LUA_OK, 0);
}
