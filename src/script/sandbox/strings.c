// string.rep within limits, and string.format and string.pack kept from showing addresses or the bits of a NaN.
#include "script/sandbox/private.h"

#include <math.h>
#include <string.h>

static int string_rep(lua_State *L) {
    size_t size, gap_size, total;
    const char *text = luaL_checklstring(L, 1, &size);
    lua_Integer count = luaL_checkinteger(L, 2);
    const char *gap = luaL_optlstring(L, 3, "", &gap_size);
    if (count <= 0 || size + gap_size == 0) {
        lua_pushliteral(L, "");
        return 1;
    }
    if (__builtin_mul_overflow(size + gap_size, count, &total) || total - gap_size > sandbox_of(L)->memory_limit)
        return halt_out_of_memory(L);
    total -= gap_size;
    luaL_Buffer buffer;
    char *result = luaL_buffinitsize(L, &buffer, total);
    memcpy(result, text, size);
    if (count > 1) memcpy(result + size, gap, gap_size);
    for (size_t done = size + gap_size; done < total; done *= 2) memcpy(result + done, result, MIN(done, total - done));
    luaL_pushresultsize(&buffer, total);
    return 1;
}

// Calls Lua's own function, the upvalue, with every NaN replaced by the same one. Processors differ in their sign.
static int call_with_plain_nans(lua_State *L) {
    for (int i = lua_gettop(L); i > 0; i--) {
        if (lua_type(L, i) != LUA_TNUMBER || !isnan(lua_tonumber(L, i))) continue;
        lua_pushnumber(L, NAN);
        lua_replace(L, i);
    }
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

// Turns each %p into a %s of the value's identity.
static int string_format(lua_State *L) {
    size_t size;
    const char *format = luaL_checklstring(L, 1, &size), *end = format + size;
    int arguments = lua_gettop(L), argument = 1;
    luaL_Buffer buffer;
    char *changed = NULL;
    for (const char *at = format; at < end; at++) {
        if (*at != '%' || *++at == '%') continue;
        while ((*at >= '0' && *at <= '9') || *at == '-' || *at == '+' || *at == ' ' || *at == '#' || *at == '.') at++;
        if (++argument > arguments || *at != 'p') continue;
        if (!changed) changed = memcpy(luaL_buffinitsize(L, &buffer, size), format, size);
        changed[at - format] = 's';
        identity_push_text(L, argument);
        lua_replace(L, argument);
    }
    if (changed) {
        luaL_pushresultsize(&buffer, size);
        lua_replace(L, 1);
    }
    return call_with_plain_nans(L);
}

static void wrap_field(lua_State *L, const char *name, lua_CFunction wrapper) {
    lua_getfield(L, -1, name);
    lua_pushcclosure(L, wrapper, 1);
    lua_setfield(L, -2, name);
}

void strings_install(lua_State *L) {
    lua_pushcfunction(L, string_rep);
    lua_setfield(L, -2, "rep");
    wrap_field(L, "format", string_format);
    wrap_field(L, "pack", call_with_plain_nans);
}
