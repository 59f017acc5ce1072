// {name}, {name.field}, {list[other.name]}, {tr name} and {number|one|other}. Nothing here is compiled.
#include "script/markup.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { DEEPEST = 16, LONGEST_QUOTE = 100 };

void markup_fail(const Markup *markup, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    const Phrase *phrase = &markup->phrase;
    int shown = (int)MIN(strcspn(phrase->text, "\n"), LONGEST_QUOTE);
    while ((phrase->text[shown] & 0xc0) == 0x80 && shown) shown--;
    sandbox_error(markup->L, "%s%s%s, in \"%.*s%s\"", phrase->path ? phrase->path : "", phrase->path ? ": " : "",
                  cause.text, shown, phrase->text, phrase->text[shown] ? "..." : "");
}

static bool in_name(char letter) {
    return (uint8_t)letter >= 0x80 || letter == '_' || (letter >= '0' && letter <= '9') ||
           ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

bool markup_opens_value(const char *at) {
    return *at == '{' && in_name(at[1]);
}

static _Noreturn void malformed(const Markup *markup) {
    markup_fail(markup, "a value must look like {name}, {name.field} or {list[name]}; write {{ for a brace");
}

// A name, or a whole number.
static const char *push_key(const Markup *markup, const char *at) {
    const char *end = at;
    while (in_name(*end)) end++;
    if (end == at) malformed(markup);
    const char *key = lua_pushlstring(markup->L, at, (size_t)(end - at));
    if (!key[strspn(key, "0123456789")] && lua_stringtonumber(markup->L, key)) lua_remove(markup->L, -2);
    return end;
}

static int get_global(lua_State *L) {
    push_scene_table(L, scene_of(L), SCENE_GLOBALS);
    lua_pushvalue(L, 1);
    lua_gettable(L, -2);
    return 1;
}

// Replaces the key on top of the stack with its value.
static void look_up(const Markup *markup) {
    lua_State *L = markup->L;
    int key = lua_gettop(L);
    lua_pushvalue(L, key);
    if (!markup->values || lua_gettable(L, markup->values) == LUA_TNIL) {
        lua_pushcfunction(L, get_global);
        lua_pushvalue(L, key);
        if (!sandbox_try(L, 1, 1)) {
            const char *name = luaL_tolstring(L, key, NULL), *unknown = lua_pushfstring(L, "unknown global '%s'", name);
            lua_pushvalue(L, -3);
            if (!lua_isstring(L, -1) || !strstr(lua_tostring(L, -1), unknown)) lua_error(L);
            Suggestion nearest = {.wanted = name};
            if (markup->values && lua_istable(L, markup->values)) suggest_keys(L, markup->values, &nearest);
            suggest_keys(L, push_scene_table(L, scene_of(L), SCENE_GLOBALS), &nearest);
            markup_fail(markup, "{%.100s} is neither among the values nor a global%s", name, suggestion_text(&nearest));
        }
    }
    lua_replace(L, key);
    lua_settop(L, key);
}

static const char *push_path(const Markup *markup, const char *start, int depth);

// From just after the "[".
static const char *push_index(const Markup *markup, const char *at, int depth) {
    const char *close = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    if (close) lua_pushlstring(markup->L, at + 1, (size_t)(close - at - 1));
    at = close ? close + 1 : *at >= '0' && *at <= '9' ? push_key(markup, at) : push_path(markup, at, depth + 1);
    if (*at != ']') malformed(markup);
    return at + 1;
}

static const char *push_path(const Markup *markup, const char *start, int depth) {
    lua_State *L = markup->L;
    if (depth > DEEPEST) markup_fail(markup, "look-ups are nested more than %d deep", DEEPEST);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    const char *at = push_key(markup, start);
    look_up(markup);
    for (;;) {
        int length = (int)MIN(at - start, LONGEST_QUOTE);
        if (lua_isnil(L, -1)) markup_fail(markup, "{%.*s} is nil", length, start);
        if (*at != '.' && *at != '[') return at;
        if (!lua_istable(L, -1) && !lua_isuserdata(L, -1))
            markup_fail(markup, "{%.*s} is %s, which has no fields", length, start, describe_value(L, -1));
        at = *at == '.' ? push_key(markup, at + 1) : push_index(markup, at + 1, depth);
        lua_gettable(L, -2);
        lua_remove(L, -2);
    }
}

const char *markup_push_plain(lua_State *L, int index, size_t *length) {
    if (lua_type(L, index) != LUA_TNUMBER || lua_isinteger(L, index)) return luaL_tolstring(L, index, length);
    push_number(L, lua_tonumber(L, index));
    const char *text = luaL_tolstring(L, -1, length);
    lua_remove(L, -2);
    return text;
}

// `at` is on the first bar. Past the forms that are given, the last one serves.
static const char *push_form(const Markup *markup, const char *at, double number) {
    const char *form = at;
    for (int place = language_plural_place(markup->phrase.language, number); *at == '|'; place--) {
        if (place >= 0) form = at + 1;
        at += 1 + strcspn(at + 1, "|{}");
    }
    lua_pushlstring(markup->L, form, strcspn(form, "|{}"));
    return at;
}

static const char *skip_tr(const char *at) {
    return strncmp(at, "tr ", 3) == 0 ? at + 3 : at;
}

const char *markup_push_value(const Markup *markup, const char *at) {
    lua_State *L = markup->L;
    const char *path = skip_tr(at + 1), *end = push_path(markup, path, 0);
    int value = lua_gettop(L), length = (int)MIN(end - path, LONGEST_QUOTE);
    if (*end == '|' && lua_type(L, value) != LUA_TNUMBER)
        markup_fail(markup, "{%.*s} chooses a plural form, but is %s", length, path, describe_value(L, value));
    if (!lua_isstring(L, value) && !lua_isboolean(L, value) && luaL_getmetafield(L, value, "__tostring") == LUA_TNIL)
        markup_fail(markup, "{%.*s} is %s, which cannot be shown; name one of its fields", length, path,
                    describe_value(L, value));
    if (*end == '|') {
        end = push_form(markup, end, lua_tonumber(L, value));
    } else {
        size_t size;
        const char *text = markup_push_plain(L, value, &size);
        if (path != at + 1) {
            Phrase phrase = translations_find(L, text, size);
            if (phrase.plurals) phrase_choose(&phrase, 1);
            lua_pushlstring(L, phrase.text, phrase.length);
        }
    }
    if (*end != '}') malformed(markup);
    lua_replace(L, value);
    lua_settop(L, value);
    return end + 1;
}

double markup_count(const Markup *markup) {
    lua_State *L = markup->L;
    int top = lua_gettop(L);
    bool found =
        markup->values && lua_istable(L, markup->values) && lua_getfield(L, markup->values, "count") == LUA_TNUMBER;
    for (const char *at = markup->phrase.text; !found && (at = strchr(at, '{')); at += 1 + (at[1] == '{')) {
        if (!markup_opens_value(at)) continue;
        lua_settop(L, top);
        push_path(markup, skip_tr(at + 1), 0);
        found = lua_type(L, -1) == LUA_TNUMBER;
    }
    if (!found) markup_fail(markup, "a text with plural forms needs a number among its values, or one named 'count'");
    double count = lua_tonumber(L, -1);
    lua_settop(L, top);
    return count;
}
