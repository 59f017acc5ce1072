// text and tr: languages, and characters as a reader counts them.
#include "content/unicode.h"
#include "script/markup.h"
#include "script/text.h"

#include <string.h>

const char *text_push_checked(lua_State *L, int index, size_t *size) {
    if (lua_isnoneornil(L, index)) wrong_type(L, index, "the text", "a string or a number");
    const char *text = luaL_tolstring(L, index, size);
    if (*size > TEXT_MAX_BYTES) sandbox_error(L, "the text is longer than %d bytes", TEXT_MAX_BYTES);
    return text;
}

TextDef text_read_def(const Options *options, int first, double scale) {
    enum { FONT, ALIGN, WRAP };
    static const char *const ALIGNS[] = {"left", "center", "right", NULL};
    lua_State *L = options->L;
    TextDef def = {translations_font(L), .align = TEXT_START, .step = 1, .language = game_of(L)->world.language};
    if (option_given(options, first + FONT)) {
        FontSpec spec;
        font_spec_read(OPTION(options, first + FONT), &spec);
        def.font = font_spec_open(L, &spec, &def.font->def, "");
    }
    if (option_given(options, first + ALIGN)) def.align = (TextAlign)option_choice(options, first + ALIGN, ALIGNS);
    double wrap = option_between(options, first + WRAP, 0, 0, 1000000);
    def.wrap = wrap > 0 ? (int)MAX(1, wrap / MAX(scale, 0.01)) : 0;
    return def;
}

// Sets `end`.
static const char *check_plain(lua_State *L, const char **end) {
    if (lua_type(L, 1) != LUA_TSTRING) wrong_type(L, 1, "the text", "a string");
    *end = lua_tostring(L, 1) + lua_rawlen(L, 1);
    return lua_tostring(L, 1);
}

static int translate(lua_State *L) {
    const char *end;
    check_plain(L, &end);
    if (!lua_isnoneornil(L, 2)) check_table(L, 2, "values");
    markup_push(L, 1, lua_isnoneornil(L, 2) ? 0 : 2, false);
    return 1;
}

static int escape(lua_State *L) {
    const char *end, *at = check_plain(L, &end);
    luaL_Buffer out;
    luaL_buffinit(L, &out);
    for (; at < end; at++) {
        luaL_addchar(&out, *at);
        if (*at && strchr("[]{}", *at)) luaL_addchar(&out, *at);
    }
    luaL_pushresult(&out);
    return 1;
}

// Moves past as many as `most` characters, and returns how many there were.
static lua_Integer skip(const char **at, const char *end, lua_Integer most) {
    lua_Integer count = 0;
    for (Character character; *at < end && count < most; count++) *at = unicode_read(*at, end, &character);
    return count;
}

static int characters(lua_State *L) {
    const char *end, *at = check_plain(L, &end);
    lua_newtable(L);
    lua_Integer count = 0;
    for (const char *start = at; skip(&at, end, 1); start = at) {
        lua_pushlstring(L, start, (size_t)(at - start));
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int length(lua_State *L) {
    const char *end, *at = check_plain(L, &end);
    lua_pushinteger(L, skip(&at, end, LUA_MAXINTEGER));
    return 1;
}

static int sub(lua_State *L) {
    const char *end, *start = check_plain(L, &end), *at = start;
    lua_Integer first = check_whole(L, 2, "first", -INT32_MAX, INT32_MAX);
    lua_Integer last = lua_isnoneornil(L, 3) ? INT32_MAX : check_whole(L, 3, "last", -INT32_MAX, INT32_MAX);
    lua_Integer count = first < 0 || last < 0 ? skip(&at, end, LUA_MAXINTEGER) : 0;
    first = MAX(1, first < 0 ? count + first + 1 : first);
    skip(&start, end, first - 1);
    at = start;
    skip(&at, end, (last < 0 ? count + last + 1 : last) - first + 1);
    lua_pushlstring(L, start, (size_t)(at - start));
    return 1;
}

static int language(lua_State *L) {
    if (!lua_isnoneornil(L, 1)) translations_switch(L, 1);
    lua_pushstring(L, game_of(L)->world.language.text);
    return 1;
}

static int languages(lua_State *L) {
    translations_push_list(L);
    return 1;
}

void text_write_entry(lua_State *L, int entry) {
    lua_pushstring(L, game_of(L)->world.language.text);
    lua_setfield(L, entry, "language");
}

void text_read_entry(lua_State *L, int entry) {
    if (lua_getfield(L, entry, "language") == LUA_TSTRING)
        language_parse(lua_tostring(L, -1), lua_rawlen(L, -1), &game_of(L)->world.language);
    lua_pop(L, 1);
}

void api_text_open(lua_State *L) {
    static const luaL_Reg TEXT[] = {{"escape", escape},
                                    {"characters", characters},
                                    {"length", length},
                                    {"sub", sub},
                                    {"language", language},
                                    {"languages", languages},
                                    {0}};
    game_of(L)->world.language = game_of(L)->outside->def.config->language;
    module_define(L, "text", TEXT);
    lua_register(L, "tr", translate);
    text_layouts_open(L);
    text_drawing_open(L);
}
