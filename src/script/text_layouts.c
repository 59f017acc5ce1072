// text.layout, and what can be asked of its result.
#include "base/hash.h"
#include "script/markup.h"
#include "script/text.h"

#include <math.h>

static int create(lua_State *L) {
    enum { VALUES = TEXT_OPTION_COUNT, LINES, HEIGHT, SPEED, PLAIN };
    static const char *const NAMES[] = {TEXT_OPTIONS, "values", "lines", "height", "speed", "plain", NULL};
    lua_settop(L, 2);
    if (!lua_isstring(L, 1)) wrong_type(L, 1, "the text", "a string or a number");
    size_t size;
    text_push_checked(L, 1, &size);
    lua_replace(L, 1);
    Options options = options_read(L, 2, NAMES);
    TextDef def = text_read_def(&options, 0, 1);
    def.lines = (int)option_whole(&options, LINES, 0, 1, INT32_MAX);
    def.height = (int)option_between(&options, HEIGHT, 0, 1, WORLD_EXTENT);
    def.step = 1 / option_between(&options, SPEED, 1, 0.001, INFINITY);
    def.coded = !option_flag(&options, PLAIN, false);
    if (option_given(&options, VALUES)) check_table(OPTION(&options, VALUES));
    if (def.coded)
        markup_push(L, 1, option_given(&options, VALUES) ? option_index(&options, VALUES) : 0, true);
    else
        lua_pushvalue(L, 1);

    const char *bytes = lua_tolstring(L, -1, &size);
    LayoutObject *object = lua_newuserdatauv(L, sizeof *object + size, 0);
    *object = (LayoutObject){.key = text_key(&def, bytes, size), def, .size = (uint32_t)size};
    memcpy(object->bytes, bytes, size);
    const TextLayout *layout = layout_of(object);
    object->pages = layout->pages.count;
    object->identity[0] = hash_bytes(layout->plain.data, layout->plain.size);
    object->identity[1] = HASH_WORDS(object->pages, (uint64_t)layout->width, (uint64_t)layout->height);
    object_brand(L, OBJECT_TEXT_LAYOUT);
    return 1;
}

typedef struct Asked {
    const TextLayout *layout;
    const TextPage *page;
} Asked;

// `page` is the index of that argument.
static Asked ask(lua_State *L, int page) {
    const LayoutObject *object = object_check(L, 1, OBJECT_TEXT_LAYOUT, NULL);
    lua_Integer number = lua_isnoneornil(L, page) ? 1 : check_whole(L, page, "page", 1, object->pages);
    const TextLayout *layout = layout_of(object);
    return (Asked){layout, &layout->pages.items[number - 1]};
}

static void push_clusters(lua_State *L, const TextLayout *layout, uint32_t first, uint32_t end) {
    uint32_t from = layout->clusters.items[first].byte;
    lua_pushlstring(L, layout->plain.data + from, layout->clusters.items[end].byte - from);
}

static int size(lua_State *L) {
    const TextPage *page = ask(L, 2).page;
    return return_numbers(L, (double[]){page->width, page->height}, 2);
}

static int length(lua_State *L) {
    lua_pushinteger(L, ask(L, 2).page->length);
    return 1;
}

static int typed(lua_State *L) {
    Asked asked = ask(L, 3);
    lua_pushinteger(L, text_typed(asked.layout, asked.page, check_between(L, 2, "ticks", -INFINITY, INFINITY)));
    return 1;
}

static int duration(lua_State *L) {
    push_number(L, text_duration(ask(L, 2).page));
    return 1;
}

static int text(lua_State *L) {
    Asked asked = ask(L, 2);
    uint32_t first = asked.page->first, end = first + asked.page->length;
    while (end > first && asked.layout->clusters.items[end - 1].kind >= CLUSTER_SPACE) end--;
    push_clusters(L, asked.layout, first, lua_isnoneornil(L, 2) ? asked.layout->clusters.count - 1 : end);
    return 1;
}

static int lines(lua_State *L) {
    Asked asked = ask(L, 2);
    lua_newtable(L);
    for (uint32_t i = asked.page->first_line; i < asked.page->end_line; i++) {
        push_clusters(L, asked.layout, asked.layout->lines.items[i].first, asked.layout->lines.items[i].ink_end);
        lua_rawseti(L, -2, i - asked.page->first_line + 1);
    }
    return 1;
}

static int caret(lua_State *L) {
    Asked asked = ask(L, 3);
    Caret place = text_caret(asked.layout, asked.page, (uint32_t)check_whole(L, 2, "count", 0, asked.page->length));
    return return_numbers(L, (double[]){place.x, place.y, place.height}, 3);
}

static int caret_at(lua_State *L) {
    Asked asked = ask(L, 4);
    double x = check_number(L, 2, "x"), y = check_number(L, 3, "y");
    lua_pushinteger(L, text_caret_at(asked.layout, asked.page, x, y));
    return 1;
}

static int get_field(lua_State *L) {
    enum { WIDTH, HEIGHT, PAGES };
    static const char *const FIELDS[] = {"width", "height", "pages", NULL};
    const LayoutObject *object = lua_touserdata(L, 1);
    int field = find_choice(L, 2, FIELDS);
    if (field < 0) return object_method(L, FIELDS);
    lua_pushinteger(L, field == PAGES   ? (int)object->pages
                       : field == WIDTH ? layout_of(object)->width
                                        : layout_of(object)->height);
    return 1;
}

void text_layouts_open(lua_State *L) {
    static const luaL_Reg METHODS[] = {{"size", size},         {"length", length},     {"typed", typed},
                                       {"duration", duration}, {"text", text},         {"lines", lines},
                                       {"caret", caret},       {"caret_at", caret_at}, {0}};
    object_define(L, OBJECT_TEXT_LAYOUT, "text layout", (luaL_Reg[]){{"__index", get_field}, {0}}, METHODS);
    module_extend(L, "text", (luaL_Reg[]){{"layout", create}, {0}});
}
