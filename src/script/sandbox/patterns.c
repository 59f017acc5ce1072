// string.find, match, gmatch and gsub, on our own matcher.
#include "script/sandbox/matcher.h"

#include <string.h>

// The offset that an optional position argument stands for. One past the subject's size means too far.
static size_t check_start(const Matcher *matcher, int argument) {
    lua_Integer size = matcher->subject_end - matcher->subject, position = luaL_optinteger(matcher->L, argument, 1);
    if (position > 0) return (size_t)MIN(position - 1, size + 1);
    return position == 0 || position < -size ? 0 : (size_t)(size + position);
}

// In a pattern without captures, the first is the whole match.
static void push_capture(const Matcher *matcher, int index) {
    lua_State *L = matcher->L;
    Capture capture = {matcher->start, matcher->end - matcher->start};
    if (index < matcher->capture_count)
        capture = matcher->captures[index];
    else if (index > 0)
        luaL_error(L, "invalid capture index %%%d", index + 1);
    if (capture.size == CAPTURE_OPEN) luaL_error(L, "unfinished capture");
    if (capture.size == CAPTURE_POSITION)
        lua_pushinteger(L, capture.start - matcher->subject + 1);
    else
        lua_pushlstring(L, capture.start, (size_t)capture.size);
}

static int push_captures(const Matcher *matcher, int at_least) {
    int count = MAX(matcher->capture_count, at_least);
    if (count > LUA_MINSTACK / 2) luaL_checkstack(matcher->L, count, "too many captures");
    for (int i = 0; i < count; i++) push_capture(matcher, i);
    return count;
}

static bool is_plain(const char *pattern, const char *end) {
    static const bool SPECIAL[256] = {
        ['^'] = 1, ['$'] = 1, ['*'] = 1, ['+'] = 1, ['?'] = 1, ['.'] = 1, ['('] = 1, ['['] = 1, ['%'] = 1, ['-'] = 1};
    while (pattern < end && !SPECIAL[(uint8_t)*pattern]) pattern++;
    return pattern == end;
}

static bool search_plain(Matcher *matcher, const char *from) {
    const char *wanted = matcher->pattern - matcher->anchored;
    ptrdiff_t size = matcher->pattern_end - wanted;
    for (; matcher->subject_end - from >= size; from++) {
        halt_poll(matcher->sandbox, matcher->L);
        if (size > 0) from = memchr(from, *wanted, (size_t)(matcher->subject_end - from - size + 1));
        if (!from) break;
        if (memcmp(from, wanted, (size_t)size) != 0) continue;
        matcher->start = from;
        matcher->end = from + size;
        return true;
    }
    return false;
}

static int give_nothing(lua_State *L) {
    luaL_pushfail(L);
    return 1;
}

static int string_find(lua_State *L) {
    Matcher matcher;
    matcher_init(&matcher, L, 1, 2, true);
    const char *from = matcher.subject + check_start(&matcher, 3);
    bool plain = lua_toboolean(L, 4) || is_plain(matcher.pattern - matcher.anchored, matcher.pattern_end);
    if (from > matcher.subject_end || !(plain ? search_plain : matcher_search)(&matcher, from)) return give_nothing(L);
    lua_pushinteger(L, matcher.start - matcher.subject + 1);
    lua_pushinteger(L, matcher.end - matcher.subject);
    return 2 + push_captures(&matcher, 0);
}

static int string_match(lua_State *L) {
    Matcher matcher;
    matcher_init(&matcher, L, 1, 2, true);
    const char *from = matcher.subject + check_start(&matcher, 3);
    return from <= matcher.subject_end && matcher_search(&matcher, from) ? push_captures(&matcher, 1) : give_nothing(L);
}

// The upvalues are the subject, the pattern, and the offset where the last match ended or else -1 minus the start.
static int next_match(lua_State *L) {
    Matcher matcher;
    matcher_init(&matcher, L, lua_upvalueindex(1), lua_upvalueindex(2), false);
    lua_Integer offset = lua_tointeger(L, lua_upvalueindex(3));
    const char *from = matcher.subject + (offset < 0 ? -1 - offset : offset);
    if (offset >= 0) matcher.end = from;
    if (from > matcher.subject_end || !matcher_search(&matcher, from)) return 0;
    lua_pushinteger(L, matcher.end - matcher.subject);
    lua_replace(L, lua_upvalueindex(3));
    return push_captures(&matcher, 1);
}

static int string_gmatch(lua_State *L) {
    Matcher matcher;
    matcher_init(&matcher, L, 1, 2, false);
    lua_Integer start = (lua_Integer)check_start(&matcher, 3);
    lua_settop(L, 2);
    lua_pushinteger(L, -1 - start);
    lua_pushcclosure(L, next_match, 3);
    return 1;
}

enum { REPLACEMENT = 3 };

static void add_match(const Matcher *matcher, luaL_Buffer *result) {
    luaL_addlstring(result, matcher->start, (size_t)(matcher->end - matcher->start));
}

static void add_template(const Matcher *matcher, luaL_Buffer *result) {
    size_t size;
    const char *text = lua_tolstring(matcher->L, REPLACEMENT, &size), *end = text + size;
    for (const char *escape; (escape = memchr(text, '%', (size_t)(end - text))); text = escape + 2) {
        luaL_addlstring(result, text, (size_t)(escape - text));
        if (escape[1] == '%') {
            luaL_addchar(result, '%');
        } else if (escape[1] == '0') {
            add_match(matcher, result);
        } else if (escape[1] >= '1' && escape[1] <= '9') {
            push_capture(matcher, escape[1] - '1');
            luaL_addvalue(result);
        } else {
            luaL_error(matcher->L, "invalid use of '%%' in replacement string");
        }
    }
    luaL_addlstring(result, text, (size_t)(end - text));
}

static void add_computed(const Matcher *matcher, luaL_Buffer *result, int type) {
    lua_State *L = matcher->L;
    if (type == LUA_TTABLE) {
        push_capture(matcher, 0);
        lua_gettable(L, REPLACEMENT);
    } else {
        lua_pushvalue(L, REPLACEMENT);
        lua_call(L, push_captures(matcher, 1), 1);
    }
    if (lua_isstring(L, -1)) {
        luaL_addvalue(result);
        return;
    }
    if (lua_toboolean(L, -1)) luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    lua_pop(L, 1);
    add_match(matcher, result);
}

static int string_gsub(lua_State *L) {
    Matcher matcher;
    matcher_init(&matcher, L, 1, 2, true);
    int type = lua_type(L, REPLACEMENT);
    bool computed = type == LUA_TTABLE || type == LUA_TFUNCTION;
    lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER), count = 0;
    luaL_argexpected(L, computed || lua_isstring(L, REPLACEMENT), REPLACEMENT, "string/function/table");
    if (matcher.anchored) most = MIN(most, 1);
    luaL_Buffer result;
    luaL_buffinit(L, &result);
    const char *from = matcher.subject;
    for (; count < most && matcher_search(&matcher, from); count++, from = matcher.end) {
        luaL_addlstring(&result, from, (size_t)(matcher.start - from));
        if (computed)
            add_computed(&matcher, &result, type);
        else
            add_template(&matcher, &result);
    }
    if (count == 0) {
        lua_pushvalue(L, 1);
    } else {
        luaL_addlstring(&result, from, (size_t)(matcher.subject_end - from));
        luaL_pushresult(&result);
    }
    lua_pushinteger(L, count);
    return 2;
}

void patterns_install(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"find", string_find}, {"match", string_match}, {"gmatch", string_gmatch}, {"gsub", string_gsub}, {NULL, NULL}};
    luaL_setfuncs(L, FUNCTIONS, 0);
}
