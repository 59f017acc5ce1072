// A map's objects as actors.
#include "content/path.h"
#include "script/actor.h"
#include "script/map.h"
#include "sim/relief.h"

#include <string.h>
#include <strings.h>

static void set_points(lua_State *L, const MapObject *object) {
    lua_createtable(L, object->outline.count, 0);
    for (int i = 0; i < object->outline.count; i++) {
        Figure point = {.center = object->outline.points[i]};
        figure_turn(&point, object->rotation);
        lua_createtable(L, 0, 2);
        set_number_field(L, "x", object->center.x + point.center.x);
        set_number_field(L, "y", object->center.y + point.center.y);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "points");
}

Point actor_object_place(const Scene *scene, const MapObject *object) {
    const Map *map = scene->map;
    if (!map->raised_in_tiled) return object->center;
    // Where the maker sees it standing is raised already.
    double level, feet = object->gid ? object->height / 2 - 1 : 0;
    relief_pick(map, (Point){object->center.x, object->center.y + feet}, &level);
    return (Point){object->center.x, object->center.y + level * map->level_height};
}

// Tiled writes a colour or a file that is unset as "", and a file as its path.
static void push_as_field(lua_State *L, const Property *property) {
    static const char FOLDER[] = "sprites/";
    const char *name = property->name, *text = property->text, *extension = path_extension(text);
    bool is_sprite = strcmp(name, "sprite") == 0 || strcmp(name, "palette") == 0;
    if (property->type == PROPERTY_TEXT && !text[0] && (is_sprite || strcmp(name, "color") == 0))
        lua_pushnil(L);
    else if (is_sprite && strncasecmp(text, FOLDER, strlen(FOLDER)) == 0 && strcasecmp(extension, ".png") == 0)
        lua_pushlstring(L, text + strlen(FOLDER), (size_t)(extension - text) - strlen(FOLDER));
    else
        push_property(L, property);
}

void actor_push_object_fields(lua_State *L, const Scene *scene, const MapObject *object) {
    lua_newtable(L);
    Point at = actor_object_place(scene, object);
    const char *const names[] = {"x", "y", "width", "height", "rotation"};
    const double numbers[] = {at.x, at.y, object->width, object->height, object->rotation};
    for (size_t i = 0; i < COUNT_OF(names); i++) set_number_field(L, names[i], numbers[i]);
    if (object->outline.count && !object->is_box) set_points(L, object);
    lua_pushfstring(L, "%s#%s", assets_name(assets_of(L), scene->map_id), object->key);
    lua_setfield(L, -2, "id");
    lua_pushstring(L, object->name[0] ? object->name : NULL);
    lua_setfield(L, -2, "name");
    for (int i = 0; i < object->properties.count; i++) {
        push_as_field(L, &object->properties.items[i]);
        lua_setfield(L, -2, object->properties.items[i].name);
    }
    lua_pushstring(L, object->class_name[0] ? object->class_name : NULL);
    lua_setfield(L, -2, "kind");
}

// What it has from Tiled's layer gives way to its own properties and to its kind.
static void take_look(Actor *actor, const Layer *layer, uint64_t chosen) {
    const MapObject *object = actor->object;
    actor->visible = actor->visible && object->visible && layer->visible;
    if (!(chosen >> LOOK_LAYER & 1)) actor->look.layer = layer->number;
    if (!actor->tile && !object->text) return;
    if (!(chosen >> LOOK_COLOR & 1)) actor->look.color = layer->source->tint;
    if (!(chosen >> LOOK_ALPHA & 1)) actor->look.alpha = layer->source->opacity * object->opacity;
    if (!(chosen >> LOOK_BLEND & 1)) actor->look.blend = layer->source->blend;
}

// Whether it stops others, as far as it says so itself, or else its layer or its tile's shapes do.
static void take_solidity(Actor *actor, ActorRef *ref, const MapLayer *layer) {
    const Properties *own = &actor->object->properties;
    const Property *solid = properties_find(own, "solid"), *platform = properties_find(own, "platform");
    unsigned flags = layer->ground.flags | (actor->tile ? actor->tile->ground.flags & GROUND_SHAPED : 0);
    actor->solid = solid ? tiled_retyped(solid, PROPERTY_BOOLEAN).integer != 0 : flags & GROUND_BLOCKS;
    actor->platform = platform ? tiled_retyped(platform, PROPERTY_BOOLEAN).integer != 0 : flags & GROUND_PLATFORM;
    ref->chosen |= (uint64_t)(solid != NULL) << FIELD_SOLID | (uint64_t)(platform != NULL) << FIELD_PLATFORM;
}

static void add_area(lua_State *L, Scene *scene, Actor *actor) {
    const MapObject *object = actor->object;
    if (object->outline.count && !object->is_box) {
        actor_add_outline(L, scene, actor, object->outline, HIT_LAYER_AREA);
    } else if (object->width > 0 && object->height > 0) {
        Figure box = {.arms = {{object->width / 2.0, 0}, {0, object->height / 2.0}}};
        LIST_ADD(scene->arena, actor->shapes) = (Shape){box, UINT64_MAX, HIT_LAYER_AREA};
    }
    actor_shapes_changed(scene, actor);
}

static int create_from_object(lua_State *L) {
    // Habits wait for the objects that they name.
    static const ActorField SET_APART[] = {FIELD_SOLID, FIELD_PLATFORM, FIELD_WANDER, FIELD_ROUTE,
                                           FIELD_CHASE, FIELD_FOLLOW,   FIELD_ORBIT};
    Scene *scene = scene_of(L);
    const MapObject *object = lua_touserdata(L, 1);
    actor_push_object_fields(L, scene, object);
    for (size_t i = 0; object->properties.count && i < COUNT_OF(SET_APART); i++) {
        lua_pushnil(L);
        lua_setfield(L, 2, ACTOR_FIELD_NAMES[SET_APART[i]]);
    }
    ActorRef *ref =
        actor_make(L, scene, 2, object->class_name[0] ? actor_add_kind(L, scene, object->class_name) : 0, object);
    push_scene_table(L, scene, SCENE_OBJECTS);
    lua_insert(L, -2);
    lua_rawseti(L, -2, object->id);
    if (object->rotation == 0) ref->chosen &= ~((uint64_t)1 << LOOK_ROTATION);
    Actor *actor = actors_find(&scene->actors, ref->actor);
    const Layer *layer = &scene->map->layers.items[object->layer];
    take_look(actor, layer, ref->chosen);
    take_solidity(actor, ref, layer->source);
    add_area(L, scene, actor);
    return 0;
}

static int take_habit(lua_State *L) {
    enum { OBJECT = 1, OBJECTS, SELF, VALUE };
    Scene *scene = scene_of(L);
    const MapObject *object = lua_touserdata(L, OBJECT);
    lua_rawgeti(L, push_scene_table(L, scene, SCENE_OBJECTS), object->id);
    for (ActorField field = FIELD_WANDER; field <= FIELD_ORBIT; field++, lua_settop(L, SELF)) {
        push_property(L, properties_find(&object->properties, ACTOR_FIELD_NAMES[field]));
        if (!lua_isnil(L, VALUE)) actor_set_field(L, SELF, field, VALUE);
    }
    actor_keep_to_object(scene, actors_find(&scene->actors, ((const ActorRef *)lua_touserdata(L, SELF))->actor));
    return 0;
}

static void apply_to_object(lua_State *L, const Scene *scene, const MapObject *object, lua_CFunction function) {
    lua_pushcfunction(L, function);
    lua_pushlightuserdata(L, (void *)object);
    if (sandbox_try(L, 1, 0)) return;
    const char *cause = luaL_tolstring(L, -1, NULL);
    sandbox_error(L, "%s: object %s: %s%s", assets_path(assets_of(L), scene->map_id), object->key, cause,
                  strstr(cause, ", not a ") ? "; change the property's type in Tiled" : "");
}

// Fills in the properties that name objects, which did not all exist when the table was made.
static void link_objects(lua_State *L, int table, const Properties *properties, bool list, int cleared) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int key = lua_gettop(L) + 1;
    for (int i = 0; i < properties->count; i++, lua_settop(L, key - 1)) {
        const Property *property = &properties->items[i];
        if (property->type < PROPERTY_OBJECT) continue;
        if (list)
            lua_pushinteger(L, i + 1);
        else
            lua_pushstring(L, property->name);
        if (cleared && actor_field_at(L, key) >= 0) continue;
        lua_pushvalue(L, key);
        int type = lua_rawget(L, table);
        if (type == LUA_TTABLE) link_objects(L, key + 1, &property->members, property->type == PROPERTY_LIST, 0);
        if (type != LUA_TNIL || property->type != PROPERTY_OBJECT) continue;
        if (cleared && lua_istable(L, cleared) && lua_getfield(L, cleared, property->name) != LUA_TNIL) continue;
        lua_settop(L, key);
        push_property(L, property);
        lua_rawset(L, table);
    }
}

void actor_spawn_map_objects(lua_State *L, Scene *scene) {
    const TileMap *source = scene->map ? scene->map->source : NULL;
    for (int i = 0; source && i < source->object_count; i++)
        apply_to_object(L, scene, &source->objects[i], create_from_object);
    int objects = push_scene_table(L, scene, SCENE_OBJECTS);
    for (int i = 0; source && i < source->object_count; i++, lua_settop(L, objects)) {
        lua_rawgeti(L, objects, source->objects[i].id);
        lua_getiuservalue(L, objects + 1, ACTOR_OWN_FIELDS);
        lua_getiuservalue(L, objects + 1, ACTOR_CLEARED);
        link_objects(L, objects + 2, &source->objects[i].properties, false, objects + 3);
        if (source->objects[i].properties.count) apply_to_object(L, scene, &source->objects[i], take_habit);
    }
    lua_pop(L, 1);
}
