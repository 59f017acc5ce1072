// draw: marks in this tick's picture.
#include "script/actor.h"
#include "script/drawing.h"

enum { WORLD, ON, CLIP, OWN };

Picture *drawing_add(lua_State *L, const Mark *mark, double pieces) {
    const Context *context = &game_of(L)->context;
    Picture *picture = &context->scene->pictures[context->clock];
    picture_freshen(picture);
    picture->pieces += MAX(pieces, 1);
    if (picture->pieces > MAX_PIECES)
        sandbox_fail(L,
                     "more than %d things drawn in one tick, counting each letter and each row of a circle or a "
                     "polygon: does a loop never wait?",
                     MAX_PIECES);
    LIST_ADD(context->scene->arena, picture->marks) = *mark;
    return picture;
}

static double rows_of(lua_State *L, double height) {
    return MIN(height, game_of(L)->world.height);
}

Mark drawing_mark_at(lua_State *L, MarkKind kind, int index) {
    Point at = {check_number(L, index, "x"), 0};
    at.y = check_number(L, index + 1, "y");
    return (Mark){.kind = kind, .look = look_plain(LAYER_PICTURE), .at = at};
}

Options drawing_read_style(lua_State *L, int index, const char *const *names, int looks, Mark *mark) {
    if (lua_type(L, index) == LUA_TSTRING || (lua_istable(L, index) && lua_rawlen(L, index) >= 3)) {
        mark->look.color = check_color(L, index, "color");
        return (Options){L, names, 0, 0};
    }
    Options options = options_read(L, index, names);
    look_read(&mark->look, &options, looks);
    if (option_given(&options, looks + ON))
        mark->on = ((const ActorRef *)object_check(L, option_index(&options, looks + ON), OBJECT_ACTOR, "on"))->actor;
    mark->in_world = option_flag(&options, looks + WORLD, false) || mark->on;
    mark->clipped = option_given(&options, looks + CLIP);
    if (mark->clipped) {
        double box[4];
        check_numbers(OPTION(&options, looks + CLIP), "{ x, y, width, height }", box, 4);
        mark->clip = (Box){box[0], box[1], box[0] + box[2], box[1] + box[3]};
    }
    return options;
}

static int sprite(lua_State *L) {
    static const char *const NAMES[] = {PAINT_OPTIONS, SPRITE_OPTIONS, PLACE_OPTIONS, NULL};
    check_text(L, 1, "the sprite's name");
    Mark mark = drawing_mark_at(L, MARK_SPRITE, 2);
    look_set(L, &mark.look, LOOK_SPRITE, 1);
    drawing_read_style(L, 4, NAMES, LOOK_COUNT, &mark);
    mark.look.frame = look_frame(&mark.look, (uint32_t)own_clock(L)->tick);
    mark.look.animation = NULL;
    drawing_add(L, &mark, 1);
    return 0;
}

static int add_outlined(lua_State *L, int index, Mark *mark) {
    static const char *const NAMES[] = {PAINT_OPTIONS, PLACE_OPTIONS, "outline", NULL};
    Options options = drawing_read_style(L, index, NAMES, LOOK_PAINT_COUNT, mark);
    mark->outline = option_between(&options, LOOK_PAINT_COUNT + OWN, 0, 0, WORLD_EXTENT);
    drawing_add(L, mark, (mark->kind == MARK_CIRCLE ? rows_of(L, 2 * mark->size.x) : 1) * (mark->outline > 0 ? 2 : 1));
    return 0;
}

static int rect(lua_State *L) {
    Mark mark = drawing_mark_at(L, MARK_RECT, 1);
    mark.size.x = check_number(L, 3, "width");
    mark.size.y = check_number(L, 4, "height");
    return add_outlined(L, 5, &mark);
}

static int circle(lua_State *L) {
    Mark mark = drawing_mark_at(L, MARK_CIRCLE, 1);
    mark.size.x = check_number(L, 3, "radius");
    return add_outlined(L, 4, &mark);
}

static int line(lua_State *L) {
    static const char *const NAMES[] = {PAINT_OPTIONS, PLACE_OPTIONS, "width", NULL};
    Mark mark = drawing_mark_at(L, MARK_LINE, 1);
    mark.size = point_minus(drawing_mark_at(L, MARK_LINE, 3).at, mark.at);
    Options options = drawing_read_style(L, 5, NAMES, LOOK_PAINT_COUNT, &mark);
    mark.outline = option_between(&options, LOOK_PAINT_COUNT + OWN, 1, 0, WORLD_EXTENT);
    drawing_add(L, &mark, 1);
    return 0;
}

static int polygon(lua_State *L) {
    static const char *const NAMES[] = {PAINT_OPTIONS, PLACE_OPTIONS, NULL};
    check_table(L, 1, "the corners");
    lua_Unsigned length = lua_rawlen(L, 1);
    if (length < 6 || length % 2 || length / 2 > MAX_CORNERS)
        sandbox_error(L, "a polygon needs 3 to %d corners, as { x1, y1, x2, y2, x3, y3 }", MAX_CORNERS);
    Mark mark = {.kind = MARK_POLYGON, .look = look_plain(LAYER_PICTURE), .count = (uint32_t)length / 2};
    drawing_read_style(L, 2, NAMES, LOOK_PAINT_COUNT, &mark);
    double numbers[2 * MAX_CORNERS];
    check_numbers(L, 1, "corners", "a list of numbers", numbers, (int)length);
    double top = numbers[1], bottom = top;
    for (size_t i = 1; i < length; i += 2) top = MIN(top, numbers[i]), bottom = MAX(bottom, numbers[i]);
    Picture *picture = drawing_add(L, &mark, mark.count + rows_of(L, bottom - top) * mark.count / 2);
    picture->marks.items[picture->marks.count - 1].first = picture->points.count;
    for (size_t i = 0; i < length; i += 2)
        LIST_ADD(scene_of(L)->arena, picture->points) = (Point){numbers[i], numbers[i + 1]};
    return 0;
}

void api_draw_open(lua_State *L) {
    static const luaL_Reg DRAW[] = {{"sprite", sprite}, {"rect", rect},       {"circle", circle},
                                    {"line", line},     {"polygon", polygon}, {0}};
    module_define(L, "draw", DRAW);
}
