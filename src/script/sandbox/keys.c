// The order of table keys.
#include "script/sandbox/private.h"

#include <string.h>

enum { KIND_COUNTING, KIND_NUMBER, KIND_STRING, KIND_BOOLEAN, KIND_OBJECT };

// Bits that order as the number does.
static uint64_t number_rank(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits >> 63 ? ~bits : bits | (uint64_t)1 << 63;
}

// The first eight bytes, which settle most comparisons.
static uint64_t text_rank(const char *text, size_t size) {
    uint64_t rank = 0;
    for (size_t i = 0; i < MIN(size, 8); i++) rank |= (uint64_t)(unsigned char)text[i] << (56 - 8 * i);
    return rank;
}

void key_read(lua_State *L, int index, Key *key) {
    int type = lua_type(L, index);
    if (type == LUA_TSTRING) {
        size_t size;
        const char *text = lua_tolstring(L, index, &size);
        *key = (Key){.kind = KIND_STRING, .rank = text_rank(text, size), .text = text, .detail = (int64_t)size};
    } else if (type == LUA_TNUMBER) {
        int whole;
        lua_Integer integer = lua_tointegerx(L, index, &whole);
        if (integer > 0)
            *key = (Key){.kind = KIND_COUNTING, .rank = (uint64_t)integer};
        else
            *key = (Key){.kind = KIND_NUMBER,
                         .rank = number_rank(whole ? (double)integer : lua_tonumber(L, index)),
                         .detail = integer};
    } else if (type == LUA_TBOOLEAN) {
        *key = (Key){.kind = KIND_BOOLEAN, .rank = (uint64_t)lua_toboolean(L, index)};
    } else {
        *key = (Key){.kind = KIND_OBJECT, .rank = identity_of(L, index)};
    }
}

int key_compare_texts(const Key *a, const Key *b) {
    int order = memcmp(a->text, b->text, (size_t)MIN(a->detail, b->detail));
    return order ? order : COMPARE(a->detail, b->detail);
}

static int compare_for_qsort(const void *a, const void *b) {
    return key_compare(a, b);
}

static int compare_ranks(const void *first, const void *second) {
    const Key *a = first, *b = second;
    return a->kind != b->kind ? COMPARE(a->kind, b->kind) : COMPARE(a->rank, b->rank);
}

// Texts that start alike, as "switch_1" and "switch_2" do, are ranked again by their next bytes: comparing them whole
// would fetch each from memory many times. That spoils the ranks. `known` bytes are equal in all.
static void sort_keys(Key *keys, int count, int64_t known) {
    enum { FEW = 8, LONGEST_RANKED = 256 };
    bool by_rank = count > FEW && known < LONGEST_RANKED;
    for (Key *key = keys; key < keys + count && known && by_rank; key++)
        key->rank = key->detail > known ? text_rank(key->text + known, (size_t)(key->detail - known)) : 0;
    qsort(keys, (size_t)count, sizeof(Key), by_rank ? compare_ranks : compare_for_qsort);
    for (int first = 0, end = 1; by_rank && first < count; first = end++) {
        while (end < count && compare_ranks(&keys[first], &keys[end]) == 0) end++;
        if (end - first > 1)
            sort_keys(keys + first, end - first, keys[first].kind == KIND_STRING ? known + 8 : LONGEST_RANKED);
    }
}

int keys_count(lua_State *L, int table) {
    int count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) count++;
    return count;
}

// Moves each key to its place, one cycle of the permutation at a time.
static void arrange(lua_State *L, int list, Key *keys, int count) {
    for (int first = 0; first < count; first++) {
        if (keys[first].slot == first) continue;
        lua_rawgeti(L, list, first + 1);
        for (int to = first, from;; to = from) {
            from = keys[to].slot;
            keys[to].slot = to;
            if (from != first) lua_rawgeti(L, list, from + 1);
            lua_rawseti(L, list, to + 1);
            if (from == first) break;
        }
    }
}

void keys_push_sorted(lua_State *L, int table, int count) {
    lua_createtable(L, count, 0);
    int list = lua_gettop(L), found = 0;
    Key *keys = sandbox_new_identified(L, (size_t)count * sizeof(Key), 0);
    bool sorted = true;
    for (lua_pushnil(L); found < count && lua_next(L, table); found++) {
        key_read(L, -2, &keys[found]);
        keys[found].slot = found;
        sorted = sorted && (found == 0 || key_compare(&keys[found - 1], &keys[found]) < 0);
        lua_copy(L, -2, -1);
        lua_rawseti(L, list, found + 1);
    }
    if (!sorted) {
        sort_keys(keys, found, 0);
        arrange(L, list, keys, found);
    }
    lua_settop(L, list);
}

lua_Integer sandbox_push_keys(lua_State *L, int table) {
    table = lua_absindex(L, table);
    luaL_checkstack(L, 5, NULL);
    int count = keys_count(L, table);
    keys_push_sorted(L, table, count);
    return count;
}

const int *sandbox_push_entries(lua_State *L, int table, int *count) {
    table = lua_absindex(L, table);
    luaL_checkstack(L, 5, NULL);
    lua_newtable(L);
    int list = lua_gettop(L);
    *count = 0;
    for (lua_pushnil(L); lua_next(L, table); ++*count) {
        lua_pushvalue(L, -2);
        lua_rawseti(L, list, 2 * (lua_Integer)*count + 1);
        lua_rawseti(L, list, 2 * (lua_Integer)*count + 2);
    }
    int *order = sandbox_new_identified(L, (size_t)*count * (sizeof(Key) + sizeof *order) + sizeof(Key), 0);
    Key *keys = (Key *)order + (size_t)*count * sizeof *order / sizeof(Key) + 1;
    bool sorted = true;
    for (int i = 0; i < *count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, list, 2 * (lua_Integer)i + 1);
        key_read(L, -1, &keys[i]);
        keys[i].slot = 2 * i + 1;
        sorted = sorted && (i == 0 || key_compare(&keys[i - 1], &keys[i]) < 0);
    }
    if (!sorted) sort_keys(keys, *count, 0);
    for (int i = 0; i < *count; i++) order[i] = keys[i].slot;
    return order;
}
