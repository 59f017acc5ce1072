// draw.text, draw.text_size and draw.window.
#include "script/drawing.h"
#include "script/text.h"

#include <math.h>
#include <string.h>

enum { LARGEST_SCALE = 64, LARGEST_WINDOW = 1000000, OWN = LOOK_SCALE + 1 + PLACE_OPTION_COUNT };

// Adds the mark, and returns room for its `count` bytes.
static char *add_with_bytes(lua_State *L, const Mark *mark, double pieces) {
    Picture *picture = drawing_add(L, mark, pieces);
    uint32_t first = picture->marks.items[picture->marks.count - 1].first = picture->text.count;
    if (first > MAX_MARK_BYTES)
        sandbox_fail(L, "more than %d MiB of text drawn in one tick: does a loop never wait?", MAX_MARK_BYTES >> 20);
    LIST_RESERVE(scene_of(L)->arena, picture->text, first + mark->count);
    picture->text.count += mark->count;
    return picture->text.items + first;
}

static Color option_backing(const Options *options, int option) {
    if (!option_given(options, option)) return 0;
    if (!lua_isboolean(options->L, option_index(options, option))) return check_color(OPTION(options, option));
    return option_flag(options, option, false) ? COLOR_BLACK : 0;
}

static const char *read_text(lua_State *L, int options_index, Mark *mark, TextMark *text) {
    enum { SHADOW = OWN + TEXT_OPTION_COUNT, OUTLINE, PAGE, REVEAL };
    static const char *const NAMES[] = {PAINT_OPTIONS, "scale", PLACE_OPTIONS, TEXT_OPTIONS, "shadow",
                                        "outline",     "page",  "reveal",      NULL};
    lua_settop(L, options_index);
    const LayoutObject *object = object_test(L, 1, OBJECT_TEXT_LAYOUT);
    size_t size = object ? object->size : 0;
    const char *bytes = object ? object->bytes : text_push_checked(L, 1, &size);
    Options options = drawing_read_style(L, options_index, NAMES, LOOK_SCALE + 1, mark);
    mark->look.scale = option_between(&options, LOOK_SCALE, 1, 0, LARGEST_SCALE);
    for (int option = OWN; object && option < SHADOW; option++)
        if (option_given(&options, option))
            sandbox_error(L, "give '%s' to text.layout, which has set it already", NAMES[option]);
    text->def = object ? object->def : text_read_def(&options, OWN, mark->look.scale);
    text->key = object ? object->key : text_key(&text->def, bytes, size);
    text->size = (uint32_t)size;
    text->anchored = !object;
    text->shadow = option_backing(&options, SHADOW);
    text->outline = option_backing(&options, OUTLINE);
    text->page = (uint32_t)option_whole(&options, PAGE, 1, 1, object ? object->pages : 1) - 1;
    double reveal = option_between(&options, REVEAL, INFINITY, -INFINITY, INFINITY);
    text->reveal = (uint32_t)CLAMP(reveal, 0, TEXT_MAX_BYTES);
    return bytes;
}

static int draw_text(lua_State *L) {
    Mark mark = drawing_mark_at(L, MARK_TEXT, 2);
    TextMark text;
    const char *bytes = read_text(L, 4, &mark, &text);
    if (!text.size) return 0;
    mark.count = (uint32_t)sizeof text + text.size;
    mark.size.y = text.def.font->line_height * mark.look.scale;
    uint32_t pieces =
        text.anchored ? text.size : text_layout(text.key, &text.def, bytes, text.size)->pages.items[text.page].length;
    char *room = add_with_bytes(L, &mark, pieces);
    memcpy(room, &text, sizeof text);
    memcpy(room + sizeof text, bytes, text.size);
    return 0;
}

static int text_size(lua_State *L) {
    Mark mark = {0};
    TextMark text;
    const char *bytes = read_text(L, 2, &mark, &text);
    const TextPage *page = &text_layout(text.key, &text.def, bytes, text.size)->pages.items[text.page];
    return return_numbers(L, (double[]){page->width * mark.look.scale, page->height * mark.look.scale}, 2);
}

static void read_border(const Options *options, int option, const Sprite *sprite, int border[4]) {
    lua_State *L = options->L;
    double sides[4] = {floor(sprite->width / 3.0), floor(sprite->height / 3.0)};
    if (option_given(options, option) && lua_istable(L, option_index(options, option))) {
        check_numbers(OPTION(options, option), "{ left, top, right, bottom }", sides, 4);
    } else {
        if (option_given(options, option)) sides[0] = sides[1] = check_number(OPTION(options, option));
        sides[2] = sides[0], sides[3] = sides[1];
    }
    for (int i = 0; i < 4; i++) {
        if (sides[i] < 0 || sides[i] != floor(sides[i]) ||
            sides[i] + sides[i ^ 2] >= (i % 2 ? sprite->height : sprite->width))
            sandbox_error(L, "'border' must be whole pixels, and leave a middle in the %dx%d sprite", sprite->width,
                          sprite->height);
        border[i] = (int)sides[i];
    }
}

static int draw_window(lua_State *L) {
    enum { FRAME = OWN, PALETTE, BORDER, EDGES, MIDDLE };
    static const char *const NAMES[] = {PAINT_OPTIONS, "scale", PLACE_OPTIONS, "frame", "palette",
                                        "border",      "edges", "middle",      NULL};
    static const char *const EDGE_FILLS[] = {"tile", "stretch", NULL}, *const FILLS[] = {"tile", "stretch", "none",
                                                                                         NULL};
    check_text(L, 1, "the sprite's name");
    Mark mark = drawing_mark_at(L, MARK_WINDOW, 2);
    mark.size.x = check_between(L, 4, "width", -LARGEST_WINDOW, LARGEST_WINDOW);
    mark.size.y = check_between(L, 5, "height", -LARGEST_WINDOW, LARGEST_WINDOW);
    look_set(L, &mark.look, LOOK_SPRITE, 1);
    Options options = drawing_read_style(L, 6, NAMES, LOOK_SCALE + 1, &mark);
    mark.look.scale = (double)option_whole(&options, LOOK_SCALE, 1, 1, LARGEST_SCALE);
    if (option_given(&options, FRAME)) look_set(L, &mark.look, LOOK_FRAME, option_index(&options, FRAME));
    if (option_given(&options, PALETTE)) look_set(L, &mark.look, LOOK_PALETTE, option_index(&options, PALETTE));
    mark.look.frame = look_frame(&mark.look, (uint32_t)own_clock(L)->tick);
    mark.look.animation = NULL;

    WindowMark window = {.edges = (WindowFill)option_choice(&options, EDGES, EDGE_FILLS)};
    window.middle = option_given(&options, MIDDLE) ? (WindowFill)option_choice(&options, MIDDLE, FILLS) : window.edges;
    read_border(&options, BORDER, mark.look.sprite, window.border);
    mark.count = sizeof window;
    const World *world = &game_of(L)->world;
    double blocks =
        CLAMP(mark.size.x, 0, world->width) * CLAMP(mark.size.y, 0, world->height) / (WINDOW_BLOCK * WINDOW_BLOCK);
    memcpy(add_with_bytes(L, &mark, 9 + blocks), &window, sizeof window);
    return 0;
}

void text_drawing_open(lua_State *L) {
    module_extend(L, "draw", (luaL_Reg[]){{"text", draw_text}, {"text_size", text_size}, {"window", draw_window}, {0}});
}
