// The table functions that could loop for ever, given a huge range or a length that lies, without reaching the hook.
// Lua's own concat and unpack stay: one stops at the first missing item, the other at the size of the stack.
#include "script/sandbox/private.h"

static void check_table(lua_State *L, int argument, const char *metafield) {
    if (lua_istable(L, argument)) return;
    if (luaL_getmetafield(L, argument, metafield) == LUA_TNIL) luaL_checktype(L, argument, LUA_TTABLE);
    lua_pop(L, 1);
}

lua_Integer tables_length(lua_State *L) {
    check_table(L, 1, "__len");
    return luaL_len(L, 1);
}

// Copies items from the first argument, starting at `from`, into the table at `target`, starting at `to`.
static void copy_items(lua_State *L, lua_Integer from, lua_Integer count, int target, lua_Integer to, bool backwards) {
    const Sandbox *sandbox = sandbox_of(L);
    for (lua_Integer done = 0; done < count; done++) {
        lua_Integer offset = backwards ? count - 1 - done : done;
        halt_poll(sandbox, L);
        lua_geti(L, 1, from + offset);
        lua_seti(L, target, to + offset);
    }
}

static int table_insert(lua_State *L) {
    lua_Integer end = luaL_intop(+, tables_length(L), 1), position = end;
    if (lua_gettop(L) == 3) {
        position = luaL_checkinteger(L, 2);
        luaL_argcheck(L, position >= 1 && position <= end, 2, "position out of bounds");
        if (position < end) copy_items(L, position, end - position, 1, position + 1, true);
    } else if (lua_gettop(L) != 2) {
        return luaL_error(L, "wrong number of arguments to 'insert'");
    }
    lua_seti(L, 1, position);
    return 0;
}

static int table_remove(lua_State *L) {
    lua_Integer length = tables_length(L), position = luaL_optinteger(L, 2, length);
    luaL_argcheck(L, position == length || (position >= 1 && position - 1 <= length), 2, "position out of bounds");
    lua_geti(L, 1, position);
    if (position < length) copy_items(L, position + 1, length - position, 1, position, false);
    lua_pushnil(L);
    lua_seti(L, 1, MAX(position, length));
    return 1;
}

static int table_move(lua_State *L) {
    lua_Integer first = luaL_checkinteger(L, 2), last = luaL_checkinteger(L, 3), to = luaL_checkinteger(L, 4);
    int target = lua_isnoneornil(L, 5) ? 1 : 5;
    check_table(L, 1, "__index");
    check_table(L, target, "__newindex");
    if (first <= last) {
        lua_Integer span, end;
        luaL_argcheck(L, !__builtin_sub_overflow(last, first, &span) && span < LUA_MAXINTEGER, 3,
                      "too many elements to move");
        luaL_argcheck(L, !__builtin_add_overflow(to, span, &end), 4, "destination wrap around");
        bool overlaps = to > first && to <= last && (target == 1 || lua_compare(L, 1, target, LUA_OPEQ));
        copy_items(L, first, span + 1, target, to, overlaps);
    }
    lua_pushvalue(L, target);
    return 1;
}

void tables_install(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"insert", table_insert}, {"remove", table_remove}, {"move", table_move}, {"sort", sort_table}, {NULL, NULL}};
    luaL_setfuncs(L, FUNCTIONS, 0);
}
