// An actor's `radius` and `shapes`.
#include "script/actor.h"
#include "sim/areas.h"

enum { CIRCLE, BOX, CAPSULE, POLYGON, RADIUS, X, Y, LAYER, TOUCHES };
static const char *const NAMES[] = {"circle", "box", "capsule", "polygon", "radius",
                                    "x",      "y",   "layer",   "touches", NULL};

// `radius` is the first circle on the layer "body".
static Shape *main_circle(const Actor *actor) {
    LIST_EACH (shape, actor->shapes)
        if (shape->layer == HIT_LAYER_BODY && point_is_zero(shape->figure.arms[0]) &&
            point_is_zero(shape->figure.arms[1]))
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

// Shapes that are being read, in a userdata that is replaced whenever it is full.
typedef struct Draft {
    Shape *shapes;
    int count, capacity, holder;
} Draft;

static void draft_add(lua_State *L, Draft *draft, Shape shape) {
    if (draft->count == MAX_SHAPES)
        sandbox_error(L, "an actor can have at most %d shapes, and a polygon takes up to 3 for each point", MAX_SHAPES);
    if (draft->count == draft->capacity) {
        draft->capacity = 2 * draft->capacity + 2;
        Shape *larger = lua_newuserdatauv(L, (size_t)draft->capacity * sizeof(Shape), 0);
        for (int i = 0; i < draft->count; i++) larger[i] = draft->shapes[i];
        draft->shapes = larger;
        lua_replace(L, draft->holder);
    }
    draft->shapes[draft->count++] = shape;
}

static Figure *push_figures(lua_State *L, Outline outline, int *count) {
    Figure *figures = lua_newuserdatauv(L, 3 * (size_t)MIN(outline.count, AREA_MOST_POINTS) * sizeof *figures, 0);
    *count = areas_of_outline(outline, figures);
    return figures;
}

void actor_add_outline(lua_State *L, Scene *scene, Actor *actor, Outline outline, uint8_t layer) {
    int count;
    const Figure *figures = push_figures(L, outline, &count);
    for (int i = 0; i < count; i++) LIST_ADD(scene->arena, actor->shapes) = (Shape){figures[i], UINT64_MAX, layer};
    actor_shapes_changed(scene, actor);
    lua_pop(L, 1);
}

// `shape` has all but the polygon's own points.
static void read_polygon(lua_State *L, int list, Shape shape, Draft *draft) {
    check_table(L, list, "polygon");
    lua_Unsigned numbers = lua_rawlen(L, list);
    if (numbers % 2 || numbers < 6 || numbers > 2 * AREA_MOST_POINTS)
        sandbox_error(L, "'polygon' must be { x1, y1, x2, y2, ... } for 3 to %d points", AREA_MOST_POINTS);
    double n[2 * AREA_MOST_POINTS];
    Point points[AREA_MOST_POINTS];
    check_numbers(L, list, "polygon", "{ x1, y1, x2, y2, ... }", n, (int)numbers);
    for (size_t i = 0; i < numbers / 2; i++)
        points[i] = point_along(shape.figure.center, (Point){n[2 * i], n[2 * i + 1]}, 1);
    int count;
    Figure *figures = push_figures(L, (Outline){points, (int)numbers / 2, true}, &count);
    for (int i = 0; i < count; i++) {
        figures[i].radius += shape.figure.radius;
        draft_add(L, draft, (Shape){figures[i], shape.touches, shape.layer});
    }
}

static void read_shape(lua_State *L, int index, Draft *draft) {
    check_table(L, index, "a shape, such as { circle = 4 },");
    Options options = options_read(L, index, NAMES);
    if (__builtin_popcountll(options.given % (1 << RADIUS)) != 1)
        sandbox_error(L, "a shape needs exactly one of circle, box, capsule and polygon");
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
        Figure line = figure_between((Point){n[0], n[1]}, (Point){n[2], n[3]});
        figure.arms[0] = line.arms[0];
        figure.center = point_along(figure.center, line.center, 1);
    }
    Shape shape = {figure, UINT64_MAX, HIT_LAYER_BODY};
    if (option_given(&options, LAYER)) shape.layer = check_name(OPTION(&options, LAYER), &game_of(L)->world.layers);
    if (option_given(&options, TOUCHES)) shape.touches = check_layers(OPTION(&options, TOUCHES));
    if (option_given(&options, POLYGON))
        read_polygon(L, option_index(&options, POLYGON), shape, draft);
    else
        draft_add(L, draft, shape);
}

void actor_set_shapes(lua_State *L, Scene *scene, Actor *actor, int list) {
    if (!lua_isnil(L, list)) check_table(L, list, "shapes");
    lua_Unsigned count = lua_rawlen(L, list);
    if (arena_live_bytes(scene->arena) > 3 * SANDBOX_MEMORY_LIMIT) sandbox_fail(L, "out of memory for actors' shapes");
    // All are read before any is changed, so that a mistake changes nothing.
    lua_pushnil(L);
    int top = lua_gettop(L);
    Draft draft = {.holder = top};
    for (lua_Unsigned i = 0; i < count; i++, lua_settop(L, top)) {
        lua_rawgeti(L, list, (lua_Integer)i + 1);
        read_shape(L, top + 1, &draft);
    }
    lua_pushnil(L);
    if (count == 0 && lua_istable(L, list) && lua_next(L, list)) read_shape(L, list, &draft); // a lone shape
    actor->shapes.count = 0;
    for (int i = 0; i < draft.count; i++) LIST_ADD(scene->arena, actor->shapes) = draft.shapes[i];
    actor_shapes_changed(scene, actor);
    lua_settop(L, top - 1);
}

static void push_shape(lua_State *L, const Shape *shape) {
    const Names *layers = &game_of(L)->world.layers;
    const Point *arms = shape->figure.arms;
    int form = !point_is_zero(arms[1]) ? BOX : !point_is_zero(arms[0]) ? CAPSULE : CIRCLE;
    if (form == BOX && (arms[0].y != 0 || arms[1].x != 0)) form = POLYGON;
    Point far = point_along(arms[0], arms[1], 1), near = point_minus(arms[0], arms[1]);
    lua_newtable(L);
    if (form == POLYGON) push_numbers(L, (double[]){-far.x, -far.y, near.x, near.y, far.x, far.y, -near.x, -near.y}, 8);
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
