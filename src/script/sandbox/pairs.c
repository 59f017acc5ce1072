// `next` and `pairs` in the order of keys.c.
//
// Lua does not say when a table gains a key, so a traversal must start by looking at every key, unless the table has
// a key 1, which nothing precedes. Steps from n to n + 1 are taken directly, and the others along a sorted list.
//
// Two tables remember lists. SORTED loses them whenever the collector likes, so its lists are checked before use.
// UNDER_WAY has the list of each table that `next` is part of the way through, which is trusted, and so is added and
// removed only by what scripts do. Making a list uses up no serial.
#include "script/sandbox/private.h"

#include <math.h>

#define SORTED lua_upvalueindex(1)
#define UNDER_WAY lua_upvalueindex(2)
#define NEXT lua_upvalueindex(3)
// Of the iterator that `pairs` makes. A short list lies in the upvalues from ITERATOR_KEYS on, and a long one is a
// table.
#define ITERATOR_NEXT lua_upvalueindex(1)
#define ITERATOR_TABLE lua_upvalueindex(2)
#define ITERATOR_POSITION lua_upvalueindex(3)
enum { ITERATOR_KEYS = 4 };

enum {
    TABLE = 1, // the arguments of each function here
    KEY = 2,
    FEW_KEYS = 16,
    FEW_STEPS = 3, // with no more steps left, or no more looks at keys, searching afresh beats making a list
    FEW_LOOKS = 50,
};

static bool lists_every_key(lua_State *L, int list, int count) {
    bool all = lua_rawlen(L, list) == (lua_Unsigned)count;
    for (int i = 1; all && i <= count; i++) {
        lua_rawgeti(L, list, i);
        all = lua_rawget(L, TABLE) != LUA_TNIL;
        lua_pop(L, 1);
    }
    return all;
}

// The list is shared, and must not be changed.
static void push_list(lua_State *L, int count) {
    lua_pushvalue(L, TABLE);
    if (lua_rawget(L, SORTED) == LUA_TTABLE && lists_every_key(L, lua_gettop(L), count)) return;
    lua_pop(L, 1);
    Sandbox *sandbox = sandbox_of(L);
    uint64_t serial = sandbox->serial;
    keys_push_sorted(L, TABLE, count);
    sandbox->serial = serial;
    lua_pushvalue(L, TABLE);
    lua_pushvalue(L, -2);
    lua_rawset(L, SORTED);
}

// Pops the list, or nil.
static void set_under_way(lua_State *L) {
    lua_pushvalue(L, TABLE);
    lua_insert(L, -2);
    lua_rawset(L, UNDER_WAY);
}

static void forget_traversal(lua_State *L) {
    lua_pushvalue(L, TABLE);
    lua_pushnil(L);
    lua_rawset(L, UNDER_WAY);
}

// Pushes the value of the key on top of the stack, or pops the key if it has been cleared.
static bool push_value(lua_State *L) {
    lua_pushvalue(L, -1);
    if (lua_rawget(L, TABLE) != LUA_TNIL) return true;
    lua_pop(L, 2);
    return false;
}

static int give_end(lua_State *L) {
    lua_pushnil(L);
    return 1;
}

// How many of the list's keys come no later than KEY.
static lua_Integer position_in(lua_State *L, int list) {
    lua_Integer low = 0, high = (lua_Integer)lua_rawlen(L, list);
    Key wanted, key;
    key_read(L, KEY, &wanted);
    while (low < high) {
        lua_Integer middle = (low + high) / 2;
        lua_rawgeti(L, list, middle + 1);
        key_read(L, -1, &key);
        if (key_compare(&key, &wanted) <= 0)
            low = middle + 1;
        else
            high = middle;
        lua_pop(L, 1);
    }
    return low;
}

// The list is on top of the stack.
static int step_along_list(lua_State *L) {
    int list = lua_gettop(L);
    lua_Integer *position = &sandbox_of(L)->key_hint;
    lua_rawgeti(L, list, *position);
    if (!lua_rawequal(L, -1, KEY)) *position = position_in(L, list);
    while (lua_rawgeti(L, list, ++*position) != LUA_TNIL)
        if (push_value(L)) return 2;
    forget_traversal(L);
    return give_end(L);
}

typedef struct Search {
    int keys, later; // how many there are in all, and after the given one
} Search;

// Looks at every key, and pushes the first after KEY, or nil. `integer` is KEY if that is an integer above 0, else 0.
static Search push_successor(lua_State *L, lua_Integer integer) {
    Search search = {0};
    Key after, best = {0}, key;
    bool from_start = lua_isnil(L, KEY);
    if (!from_start) key_read(L, KEY, &after);
    lua_pushnil(L);
    int found = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, TABLE); lua_settop(L, found + 1)) {
        search.keys++;
        if (integer && lua_isinteger(L, -2) && (lua_Unsigned)lua_tointeger(L, -2) - 1 < (lua_Unsigned)integer) continue;
        key_read(L, -2, &key);
        if (!from_start && key_compare(&key, &after) <= 0) continue;
        if (search.later++ > 0 && key_compare(&key, &best) > 0) continue;
        best = key;
        lua_copy(L, -2, found);
    }
    return search;
}

static int step_by_search(lua_State *L, lua_Integer integer) {
    lua_settop(L, KEY);
    bool from_start = lua_isnil(L, KEY);
    luaL_argcheck(L, lua_type(L, KEY) != LUA_TNUMBER || !isnan(lua_tonumber(L, KEY)), KEY, "nan is never a key");
    if (from_start) {
        forget_traversal(L);
    } else {
        lua_pushvalue(L, TABLE);
        if (lua_rawget(L, UNDER_WAY) == LUA_TTABLE) return step_along_list(L);
    }
    Search search = push_successor(L, integer);
    if (search.later == 0) return 1;
    if (!from_start && search.later > FEW_STEPS && (int64_t)search.later * search.keys > FEW_LOOKS) {
        push_list(L, search.keys);
        set_under_way(L);
    }
    push_value(L);
    return 2;
}

static int script_next(lua_State *L) {
    luaL_checktype(L, TABLE, LUA_TTABLE);
    lua_Integer integer = lua_isinteger(L, KEY) ? lua_tointeger(L, KEY) : 0;
    // `if next(t)` in the middle of a traversal must not cost it its list, so a new one counts from its second step.
    if (integer == 1) forget_traversal(L);
    if (integer > 0 ? integer < LUA_MAXINTEGER : lua_isnoneornil(L, KEY)) {
        bool had_key = integer > 0;
        lua_pushinteger(L, integer + 1);
        if (lua_rawgeti(L, TABLE, integer + 1) != LUA_TNIL) return 2;
        lua_settop(L, had_key ? KEY : TABLE);
    }
    return step_by_search(L, MAX(integer, 0));
}

static int push_listed_key(lua_State *L, bool is_short, int position) {
    if (!is_short) return lua_rawgeti(L, lua_upvalueindex(ITERATOR_KEYS), position);
    lua_pushvalue(L, lua_upvalueindex(ITERATOR_KEYS + position - 1));
    return lua_type(L, -1);
}

static inline int iterate(lua_State *L, bool is_short) {
    int position = (int)lua_tointeger(L, ITERATOR_POSITION);
    lua_settop(L, KEY);
    if (position > 0)
        push_listed_key(L, is_short, position);
    else
        lua_pushnil(L);
    // Called other than as a `for` loop would, it is plain `next`.
    if (!lua_rawequal(L, -1, KEY) || !lua_rawequal(L, TABLE, ITERATOR_TABLE)) {
        lua_copy(L, ITERATOR_NEXT, -1);
        lua_insert(L, 1);
        lua_call(L, 2, LUA_MULTRET);
        return lua_gettop(L);
    }
    while (push_listed_key(L, is_short, ++position) != LUA_TNIL) {
        lua_pushinteger(L, position);
        lua_replace(L, ITERATOR_POSITION);
        if (push_value(L)) return 2;
    }
    return 1;
}

static int iterate_short_list(lua_State *L) {
    return iterate(L, true);
}

static int iterate_long_list(lua_State *L) {
    return iterate(L, false);
}

static void push_iterator(lua_State *L) {
    luaL_checkstack(L, 2 * FEW_KEYS + 8, NULL);
    Key keys[FEW_KEYS];
    int count = 0;
    for (lua_pushnil(L); lua_next(L, TABLE) && count++ < FEW_KEYS; lua_copy(L, -2, -1)) {
        Key key;
        key_read(L, -2, &key);
        key.slot = TABLE + count;
        int at = count - 1;
        for (; at > 0 && key_compare(&key, &keys[at - 1]) < 0; at--) keys[at] = keys[at - 1];
        keys[at] = key;
    }
    lua_pushvalue(L, NEXT);
    if (count == 0) return;
    lua_pushvalue(L, TABLE);
    lua_pushinteger(L, 0);
    if (count > FEW_KEYS) {
        push_list(L, keys_count(L, TABLE));
        lua_pushcclosure(L, iterate_long_list, ITERATOR_KEYS);
        return;
    }
    for (int i = 0; i < count; i++) lua_pushvalue(L, keys[i].slot);
    lua_pushcclosure(L, iterate_short_list, ITERATOR_KEYS - 1 + count);
}

static int give_three(lua_State *L, int status, lua_KContext context) {
    (void)L, (void)status, (void)context;
    return 3;
}

static int script_pairs(lua_State *L) {
    luaL_checkany(L, TABLE);
    lua_settop(L, TABLE);
    if (luaL_getmetafield(L, TABLE, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, TABLE);
        lua_callk(L, 1, 3, 0, give_three);
        return 3;
    }
    luaL_checktype(L, TABLE, LUA_TTABLE);
    bool is_array = lua_rawgeti(L, TABLE, 1) != LUA_TNIL;
    lua_pop(L, 1);
    if (is_array)
        lua_pushvalue(L, NEXT);
    else
        push_iterator(L);
    lua_pushvalue(L, TABLE);
    lua_pushnil(L);
    return 3;
}

void pairs_install(lua_State *L) {
    heap_push_weak_table(L, "kv");
    heap_push_weak_table(L, "k");
    lua_pushvalue(L, -2);
    lua_pushvalue(L, -2);
    lua_pushcclosure(L, script_next, 2);
    lua_pushvalue(L, -1);
    lua_setfield(L, -5, "next");
    lua_pushcclosure(L, script_pairs, 3);
    lua_setfield(L, -2, "pairs");
}
