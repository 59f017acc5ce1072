// An actor's `radius` and `shapes`.
#include "script/actor.h"

enum { CIRCLE, BOX, CAPSULE, RADIUS, X, Y, LAYER, TOUCHES };
static const char *const NAMES[] = {"circle", "box", "capsule", "radius", "x", "y", "layer", "touches", NULL};

static bool is_zero(Point point) {
    return point.x == 0 && point.y == 0;
}

// `radius` is the first circle on the layer "body".
static Shape *main_circle(const Actor *actor) {
    LIST_EACH (shape, actor->shapes)
        if (shape->layer == HIT_LAYER_BODY && is_zero(shape->figure.arms[0]) && is_zero(shape->figure.arms[1]))
            return shape;
    return NULL;
}

void actor_set_radius(lua_State *L, Scene *scene, Actor *actor, int value) {
    Shape *circle = main_circle(actor);
    if (!lua_isnil(L, value)) {
        double radius = check_between(L, value, "radius", 0, WORLD_EXTENT);
        if (circle) circle->figure.radius = radius;
        if (!circle) LIST_ADD(scene->arena, actor->shapes) = (Shape){{.radius = radius}, UINT64_MAX, HIT_LAYER_BODY};
    } else if (circle) {
        *circle = actor->shapes.items[--actor->shapes.count];
    }
    actor_shapes_changed(scene, actor);
}

void actor_push_radius(lua_State *L, const Actor *actor) {
    const Shape *circle = main_circle(actor);
    if (circle)
        push_number(L, circle->figure.radius);
    else
        lua_pushnil(L);
}

static Shape read_shape(lua_State *L, int index) {
    check_table(L, index, "a shape, such as { circle = 4 },");
    Options options = options_read(L, index, NAMES);
    if (option_given(&options, CIRCLE) + option_given(&options, BOX) + option_given(&options, CAPSULE) != 1)
        sandbox_error(L, "a shape needs exactly one of circle, box and capsule");
    Figure figure = {.center = {option_number(&options, X, 0), option_number(&options, Y, 0)}};
    figure.radius = option_between(&options, option_given(&options, CIRCLE) ? CIRCLE : RADIUS, 0, 0, WORLD_EXTENT);
    double n[4];
    if (option_given(&options, BOX)) {
        check_numbers(OPTION(&options, BOX), "{ width, height }", n, 2);
        figure.arms[0].x = n[0] / 2;
        figure.arms[1].y = n[1] / 2;
    }
    if (option_given(&options, CAPSULE)) {
        check_numbers(OPTION(&options, CAPSULE), "{ x1, y1, x2, y2 }", n, 4);
        figure.arms[0] = (Point){(n[2] - n[0]) / 2, (n[3] - n[1]) / 2};
        figure.center = point_along(figure.center, (Point){n[0] + n[2], n[1] + n[3]}, 0.5);
    }
    Shape shape = {figure, UINT64_MAX, HIT_LAYER_BODY};
    if (option_given(&options, LAYER)) shape.layer = check_name(OPTION(&options, LAYER), &game_of(L)->world.layers);
    if (option_given(&options, TOUCHES)) shape.touches = check_layers(OPTION(&options, TOUCHES));
    return shape;
}

void actor_set_shapes(lua_State *L, Scene *scene, Actor *actor, int list) {
    if (!lua_isnil(L, list)) check_table(L, list, "shapes");
    lua_Unsigned count = lua_rawlen(L, list);
    if (count > MAX_SHAPES) sandbox_error(L, "an actor can have at most %d shapes", MAX_SHAPES);
    if (arena_live_bytes(scene->arena) > 3 * SANDBOX_MEMORY_LIMIT) sandbox_fail(L, "out of memory for actors' shapes");
    // All are read before any is changed, so that a mistake changes nothing.
    Shape *shapes = lua_newuserdatauv(L, (count + 1) * sizeof *shapes, 0);
    int top = lua_gettop(L);
    for (lua_Unsigned i = 0; i < count; i++, lua_settop(L, top)) {
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        shapes[i] = read_shape(L, top + 1);
    }
    lua_pushnil(L);
    if (count == 0 && lua_istable(L, list) && lua_next(L, list)) shapes[count++] = read_shape(L, list); // a lone shape
    actor->shapes.count = 0;
    for (lua_Unsigned i = 0; i < count; i++) LIST_ADD(scene->arena, actor->shapes) = shapes[i];
    actor_shapes_changed(scene, actor);
    lua_settop(L, top - 1);
}

static void push_shape(lua_State *L, const Shape *shape) {
    const Names *layers = &game_of(L)->world.layers;
    const Point *arms = shape->figure.arms;
    int form = !is_zero(arms[1]) ? BOX : !is_zero(arms[0]) ? CAPSULE : CIRCLE;
    lua_newtable(L);
    if (form == BOX) push_numbers(L, (double[]){2 * arms[0].x, 2 * arms[1].y}, 2);
    if (form == CAPSULE) push_numbers(L, (double[]){-arms[0].x, -arms[0].y, arms[0].x, arms[0].y}, 4);
    if (form != CIRCLE) lua_setfield(L, -2, NAMES[form]);
    set_number_field(L, NAMES[form == CIRCLE ? CIRCLE : RADIUS], shape->figure.radius);
    set_number_field(L, NAMES[X], shape->figure.center.x);
    set_number_field(L, NAMES[Y], shape->figure.center.y);
    lua_pushstring(L, layers->texts[shape->layer]);
    lua_setfield(L, -2, NAMES[LAYER]);
    if (shape->touches == UINT64_MAX) return;
    lua_newtable(L);
    for (int layer = 0, count = 0; layer < layers->count; layer++) {
        if (!(shape->touches >> layer & 1)) continue;
        lua_pushstring(L, layers->texts[layer]);
        lua_rawseti(L, -2, ++count);
    }
    lua_setfield(L, -2, NAMES[TOUCHES]);
}

void actor_push_shapes(lua_State *L, const Actor *actor) {
    lua_newtable(L);
    for (uint32_t i = 0; i < actor->shapes.count; i++) {
        push_shape(L, &actor->shapes.items[i]);
        lua_rawseti(L, -2, i + 1);
    }
}
