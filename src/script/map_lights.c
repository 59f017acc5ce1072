// Light and weather that a Tiled map asks for with no code.
#include "script/actor.h"
#include "script/light.h"
#include "script/map.h"

#include <strings.h>

static bool push_map_property(lua_State *L, const char *name) {
    push_property(L, properties_find(&scene_of(L)->map->source->properties, name));
    // Tiled writes a colour that is not set as an empty text.
    return !lua_isnil(L, -1) && (lua_type(L, -1) != LUA_TSTRING || lua_rawlen(L, -1) > 0);
}

static int read_map(lua_State *L) {
    Scene *scene = scene_of(L);
    if (push_map_property(L, "indoors") && check_flag(L, -1, "indoors")) {
        scene->lights.fixed = COLOR_WHITE;
        weather_keep_own(scene, WEATHER_CLEAR);
    }
    if (push_map_property(L, "ambient")) scene->lights.fixed = check_color(L, lua_gettop(L), "ambient") | COLOR_BLACK;
    if (push_map_property(L, "weather"))
        weather_keep_own(scene, (WeatherKind)check_choice(L, -1, "weather", WEATHER_NAMES));
    return 0;
}

// The stack is the object and its actor.
static int read_object(lua_State *L) {
    enum { OBJECT = 1, ACTOR, OPTIONS };
    const MapObject *object = lua_touserdata(L, OBJECT);
    Scene *scene;
    Actor *actor = actor_ref_find(L, lua_touserdata(L, ACTOR), &scene);
    if (!actor) return 0;
    // `radius` and `color` were the light's, and the outline of one is nothing to bump into.
    if (!object->gid || properties_find(&object->properties, "radius")) actor->shapes.count = 0;
    actor_shapes_changed(scene, actor);
    if (properties_find(&object->properties, "color"))
        actor->look.color = scene->map->layers.items[object->layer].source->tint;

    lua_newtable(L);
    double side = MAX(object->width, object->height);
    if (!object->gid && side > 0) set_number_field(L, "radius", MIN(side / 2, MAX_LIGHT_RADIUS));
    set_number_field(L, "angle", object->rotation);
    lua_pushboolean(L, object->visible);
    lua_setfield(L, OPTIONS, "visible");
    for (const char *const *name = LIGHT_PROPERTIES; *name; name++) {
        const Property *property = properties_find(&object->properties, *name);
        if (!property || (property->type == PROPERTY_TEXT && !property->text[0])) continue;
        push_property(L, property);
        lua_setfield(L, OPTIONS, *name);
    }
    lua_pushvalue(L, ACTOR);
    lua_setfield(L, OPTIONS, "on");
    light_create(L, scene, OPTIONS);
    return 0;
}

void lights_begin_scene(lua_State *L, Scene *scene) {
    const TileMap *source = scene->map ? scene->map->source : NULL;
    if (!source) return;
    const char *path = assets_path(assets_of(L), scene->map_id);
    lua_pushcfunction(L, read_map);
    if (!sandbox_try(L, 0, 0)) sandbox_error(L, "%s: %s", path, luaL_tolstring(L, -1, NULL));
    int actors = push_scene_table(L, scene, SCENE_OBJECTS);
    for (const MapObject *object = source->objects; object < source->objects + source->object_count; object++) {
        if (strcasecmp(object->class_name, "light") != 0) continue;
        lua_pushcfunction(L, read_object);
        lua_pushlightuserdata(L, (void *)object);
        lua_rawgeti(L, actors, object->id);
        if (!sandbox_try(L, 2, 0))
            sandbox_error(L, "%s: object %s: %s", path, object->key, luaL_tolstring(L, -1, NULL));
    }
    lua_pop(L, 1);
}
