// What Lua gets in place of the functions that lua.cmake lists. The linker redirects the rest of the program too.
#include "script/sandbox/private.h"

#include "base/maths.h"

#include <stdio.h>
#include <string.h>

// Starts the definition of the stand-in for `name`.
#define REDIRECT(Result, name, ...)                                                                                    \
    Result redirected_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                                    \
    Result redirected_##name(__VA_ARGS__)
#define REDIRECT_TO_MATHS(name)                                                                                        \
    REDIRECT(double, name, double x) {                                                                                 \
        return maths_##name(x);                                                                                        \
    }

REDIRECT_TO_MATHS(sin)
REDIRECT_TO_MATHS(cos)
REDIRECT_TO_MATHS(tan)
REDIRECT_TO_MATHS(asin)
REDIRECT_TO_MATHS(acos)
REDIRECT_TO_MATHS(exp)
REDIRECT_TO_MATHS(log)
REDIRECT_TO_MATHS(log2)
REDIRECT_TO_MATHS(log10)

REDIRECT(double, atan2, double y, double x) {
    return maths_atan2(y, x);
}

REDIRECT(double, pow, double x, double y) {
    return maths_pow(x, y);
}

REDIRECT(int, strcoll, const char *a, const char *b) {
    return strcmp(a, b);
}

// Lua turns every float into text with this one format. A NaN loses its sign, which differs between processors.
static int format_text(char *text, size_t size, const char *format, va_list arguments) {
    int length = vsnprintf(text, size, format, arguments);
    if (length != 4 || size <= 4 || strcmp(format, LUA_NUMBER_FMT) != 0 || strcmp(text, "-nan") != 0) return length;
    memcpy(text, "nan", 4);
    return 3;
}

REDIRECT(int, snprintf, char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = format_text(text, size, format, arguments);
    va_end(arguments);
    return length;
}

// What snprintf becomes under _FORTIFY_SOURCE.
REDIRECT(int, __snprintf_chk, char *text, size_t size, int level, size_t capacity, const char *format, ...) {
    (void)level;
    if (size > capacity) abort();
    va_list arguments;
    va_start(arguments, format);
    int length = format_text(text, size, format, arguments);
    va_end(arguments);
    return length;
}

REDIRECT(const char *, luaL_tolstring, lua_State *L, int index, size_t *size) {
    int type = lua_type(L, index), top = lua_gettop(L);
    index = lua_absindex(L, index);
    bool has_address = type >= LUA_TTABLE || type == LUA_TLIGHTUSERDATA;
    if (!has_address || !heap_is_ours(L) || luaL_getmetafield(L, index, "__tostring") != LUA_TNIL) {
        lua_settop(L, top);
        return stock_tolstring(L, index, size);
    }
    luaL_checkstack(L, 4, NULL);
    const char *name =
        luaL_getmetafield(L, index, "__name") == LUA_TSTRING ? lua_tostring(L, -1) : lua_typename(L, type);
    lua_pushfstring(L, "%s: %s", name, identity_push_text(L, index));
    lua_replace(L, top + 1);
    lua_settop(L, top + 1);
    return lua_tolstring(L, -1, size);
}

REDIRECT(int, lua_setmetatable, lua_State *L, int index) {
    if (lua_istable(L, index) && lua_istable(L, -1) && heap_is_ours(L)) heap_honour_mode(L);
    return stock_setmetatable(L, index);
}
