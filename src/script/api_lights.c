// lights: the ambient colour, and lights with their handles.
#include "script/actor.h"
#include "script/light.h"
#include "sim/beam.h"

typedef struct LightRef {
    Handle scene, light;
} LightRef;

// The registry's table of each slot's latest handle, so that a light always has the same one.
#define HANDLES "light handles"

enum { ON, X, Y, RADIUS, STRENGTH, FLICKER, GLOW, CONE, ANGLE, ABOVE, COLOR, SHADOWS, AT_NIGHT, VISIBLE, ALIVE };
#define OPTION_NAMES                                                                                                   \
    "on", "x", "y", "radius", "strength", "flicker", "glow", "cone", "angle", "above", "color", "shadows", "at_night", \
        "visible"
static const char *const OPTIONS[] = {OPTION_NAMES, NULL}, *const FIELDS[] = {OPTION_NAMES, "alive", NULL};
const char *const *const LIGHT_PROPERTIES = OPTIONS + RADIUS;

static double *number_field(Light *light, int field) {
    double *const fields[] = {&light->at.x, &light->at.y, &light->radius, &light->strength, &light->flicker,
                              &light->glow, &light->cone, &light->angle,  &light->above};
    return fields[field - X];
}

static bool *flag_field(Light *light, int field) {
    return field == SHADOWS ? &light->shadows : field == AT_NIGHT ? &light->at_night : &light->visible;
}

static double check_number_field(lua_State *L, int field, int value) {
    static const double MOST[ABOVE + 1] = {
        [RADIUS] = MAX_LIGHT_RADIUS, [STRENGTH] = MAX_LIGHT_STRENGTH, [FLICKER] = 1, [GLOW] = 1, [CONE] = 360};
    const Game *game = game_of(L);
    double number = check_number(L, value, FIELDS[field]);
    if (field == ABOVE) return (double)check_whole(L, value, FIELDS[field], 0, HIGHEST_LEVEL);
    if (MOST[field] == 0) return number;
    // Some easing curves overshoot.
    if (game->tweening && game->tweening == game->context.sequence) return CLAMP(number, 0, MOST[field]);
    return check_between(L, value, FIELDS[field], 0, MOST[field]);
}

static Handle check_carrier(lua_State *L, const Scene *scene, int value) {
    if (lua_isnil(L, value)) return 0;
    const ActorRef *ref = object_check(L, value, OBJECT_ACTOR, "on");
    if (ref->scene != scene->handle) sandbox_error(L, "that actor belongs to another scene");
    return ref->actor;
}

static void set_field(lua_State *L, const Scene *scene, Light *light, int field, int value) {
    if (field == ON) {
        // What is put down stays where it is, and what is picked up comes to the actor.
        Handle carrier = check_carrier(L, scene, value);
        const Actor *before = actors_find(&scene->actors, light->on);
        if (before && !carrier) light->stepped_at = light->at = point_along(before->at, light->at, 1);
        if (!before && carrier) light->stepped_at = light->at = (Point){0, 0};
        light->on = carrier;
    } else if (field == COLOR) {
        light->color = check_color(L, value, FIELDS[field]);
    } else if (field > COLOR) {
        *flag_field(light, field) = check_flag(L, value, FIELDS[field]);
    } else {
        bool cleared = field == ANGLE && lua_isnil(L, value);
        if (!cleared) *number_field(light, field) = check_number_field(L, field, value);
        if (field == ANGLE) light->aimed = !cleared;
    }
}

static void push_light(lua_State *L, const Scene *scene, const Light *light) {
    lua_Integer key = (lua_Integer)handle_slot(scene->handle) * MAX_LIGHTS + handle_slot(light->handle) + 1;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, HANDLES);
    lua_rawgeti(L, -1, key);
    const LightRef *known = lua_touserdata(L, -1);
    if (!known || known->light != light->handle) {
        lua_pop(L, 1);
        *(LightRef *)lua_newuserdatauv(L, sizeof(LightRef), 0) = (LightRef){scene->handle, light->handle};
        object_brand(L, OBJECT_LIGHT);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, key);
    }
    lua_remove(L, -2);
}

void light_create(lua_State *L, Scene *scene, int given) {
    Options options = options_read(L, given, OPTIONS);
    Light light = light_plain();
    for (int field = 0; OPTIONS[field]; field++)
        if (option_given(&options, field)) set_field(L, scene, &light, field, option_index(&options, field));
    if (lights_count(&scene->lights) >= MAX_LIGHTS) sandbox_error(L, "more than %d lights in one scene", MAX_LIGHTS);
    push_light(L, scene, lights_add(scene, light));
}

// NULL once it is gone.
static Light *find_light(lua_State *L, Scene **scene) {
    const LightRef *ref = object_check(L, 1, OBJECT_LIGHT, NULL);
    *scene = world_find_scene(&game_of(L)->world, ref->scene);
    Light *light = *scene ? lights_find(&(*scene)->lights, ref->light) : NULL;
    return light_alive(*scene, light) ? light : NULL;
}

static int index_light(lua_State *L) {
    int field = find_choice(L, 2, FIELDS);
    if (field < 0) return object_method(L, FIELDS);
    Scene *scene;
    Light *found = find_light(L, &scene), light = found ? *found : (Light){0};
    if (field == ON && !light.on) return 0;
    if (field == ON)
        actor_push(L, scene, light.on);
    else if (field == COLOR)
        push_color(L, light.color);
    else if (field > COLOR)
        lua_pushboolean(L, field == ALIVE ? found != NULL : *flag_field(&light, field));
    else
        push_number(L, *number_field(&light, field));
    return 1;
}

static int assign_to_light(lua_State *L) {
    int field = check_choice(L, 2, "field", OPTIONS);
    Scene *scene;
    Light *light = find_light(L, &scene);
    if (!light) return 0;
    set_field(L, scene, light, field, 3);
    if (field <= RADIUS) light_index(scene, light);
    return 0;
}

static int remove_light(lua_State *L) {
    Scene *scene;
    Light *light = find_light(L, &scene);
    if (light) lights_remove(scene, light);
    return 0;
}

static int add(lua_State *L) {
    lua_settop(L, 1);
    light_create(L, scene_of(L), 1);
    return 1;
}

static int all(lua_State *L) {
    const Scene *scene = scene_of(L);
    Handle carrier = lua_isnoneornil(L, 1) ? 0 : check_carrier(L, scene, 1);
    lua_newtable(L);
    lua_Integer count = 0;
    for (uint32_t slot = 0; slot < scene->lights.slots.count; slot++) {
        const Light *light = &scene->lights.slots.items[slot];
        if ((carrier && light->on != carrier) || !light_alive(scene, light)) continue;
        push_light(L, scene, light);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int at(lua_State *L) {
    const ActorRef *ref = object_test(L, 1, OBJECT_ACTOR);
    Scene *scene = scene_of(L), *home;
    const Actor *actor = ref ? actor_ref_find(L, ref, &home) : NULL;
    Point place;
    if (actor) {
        place = beam_footing(actor);
        scene = home;
    } else if (lua_type(L, 1) == LUA_TNUMBER) {
        place.x = check_number(L, 1, "x");
        place.y = check_number(L, 2, "y");
    } else {
        place = check_place(L, 1, "the place");
    }
    push_number(L, lights_at(scene, place));
    return 1;
}

static int ambient(lua_State *L) {
    static const char *const NAMES[] = {"over", NULL}, *const CLOCK[] = {"clock", NULL};
    Scene *scene = scene_of(L);
    lua_settop(L, 2);
    if (!lua_isnil(L, 1)) {
        Color color = find_choice(L, 1, CLOCK) < 0 ? check_color(L, 1, "the ambient colour") | COLOR_BLACK : 0;
        Options options = options_read(L, 2, NAMES);
        lights_fix_ambient(scene, color, option_between(&options, 0, 0, 0, WORLD_EXTENT));
    }
    Ambience ambience = lights_ambience(scene);
    push_color(L, ambience_color(ambience));
    push_number(L, ambience.darkness);
    return 2;
}

void api_lights_open(lua_State *L) {
    object_define(L, OBJECT_LIGHT, "light",
                  (luaL_Reg[]){{"__index", index_light}, {"__newindex", assign_to_light}, {0}},
                  (luaL_Reg[]){{"remove", remove_light}, {0}});
    module_define(L, "lights", (luaL_Reg[]){{"add", add}, {"all", all}, {"at", at}, {"ambient", ambient}, {0}});
}
