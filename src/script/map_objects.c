// A map's objects as actors.
#include "script/actor.h"

#include <string.h>

void push_property(lua_State *L, const Property *property) {
    switch (property->type) {
    case PROPERTY_TEXT: lua_pushstring(L, property->text); break;
    case PROPERTY_INTEGER: lua_pushinteger(L, property->integer); break;
    case PROPERTY_NUMBER: lua_pushnumber(L, property->number); break;
    case PROPERTY_BOOLEAN: lua_pushboolean(L, property->integer != 0); break;
    }
}

void actor_push_object_fields(lua_State *L, const Scene *scene, const MapObject *object) {
    lua_newtable(L);
    const char *const names[] = {"x", "y", "width", "height", "rotation"};
    const double numbers[] = {object->x, object->y, object->width, object->height, object->rotation};
    for (size_t i = 0; i < COUNT_OF(names); i++) set_number_field(L, names[i], numbers[i]);
    // Maps from before Tiled numbered its objects have only their order.
    int number = object->id ? object->id : -(int)(object - scene->map->objects + 1);
    lua_pushfstring(L, "%s#%d", assets_name(assets_of(L), scene->map_id), number);
    lua_setfield(L, -2, "id");
    lua_pushstring(L, object->name[0] ? object->name : NULL);
    lua_setfield(L, -2, "name");
    for (int i = 0; i < object->properties.count; i++) {
        push_property(L, &object->properties.items[i]);
        lua_setfield(L, -2, object->properties.items[i].name);
    }
    lua_pushstring(L, object->class_name[0] ? object->class_name : NULL);
    lua_setfield(L, -2, "kind");
}

static int create_from_object(lua_State *L) {
    Scene *scene = scene_of(L);
    const MapObject *object = lua_touserdata(L, 1);
    actor_push_object_fields(L, scene, object);
    ActorRef *ref =
        actor_make(L, scene, 2, object->class_name[0] ? actor_add_kind(L, scene, object->class_name) : 0, false);
    ref->object = object;
    if (object->rotation == 0) ref->chosen &= ~((uint64_t)1 << LOOK_ROTATION);
    Actor *actor = actors_find(&scene->actors, ref->actor);
    actor->visible = actor->visible && object->visible;
    if (object->gid) {
        actor->gid = object->gid;
        actor->tile_size = (Point){object->width, object->height};
        if (actor->look.color == COLOR_WHITE) actor->look.color = object->tint;
    }
    if (object->width <= 0 || object->height <= 0) return 0;
    Figure box = {.arms = {{object->width / 2.0, 0}, {0, object->height / 2.0}}};
    LIST_ADD(scene->arena, actor->shapes) = (Shape){box, UINT64_MAX, HIT_LAYER_AREA};
    actor_shapes_changed(scene, actor);
    return 0;
}

void actor_spawn_map_objects(lua_State *L, Scene *scene) {
    for (int i = 0; scene->map && i < scene->map->object_count; i++) {
        MapObject *object = &scene->map->objects[i];
        lua_pushcfunction(L, create_from_object);
        lua_pushlightuserdata(L, object);
        if (sandbox_try(L, 1, 0)) continue;
        const char *cause = luaL_tolstring(L, -1, NULL);
        sandbox_error(L, "%s: object %d: %s%s", assets_path(assets_of(L), scene->map_id), object->id, cause,
                      strstr(cause, ", not a ") ? "; change the property's type in Tiled" : "");
    }
}
