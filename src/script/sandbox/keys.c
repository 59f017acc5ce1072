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

// Digit 0 is the kind, and the others are the bytes of the rank.
static unsigned digit_of(const Key *key, int digit) {
    return digit ? key->rank >> (56 - 8 * ((digit - 1) % 8)) & 255 : (unsigned)key->kind;
}

// A radix sort, in place, of keys that are alike before `digit`. Texts that start alike, as "switch_1" and "switch_2"
// do, are ranked again by their next bytes, since comparing them whole would fetch each from memory many times.
static void sort_keys(Key *keys, int count, int digit) {
    enum { FEW = 48, LAST_DIGIT = 32 };
    if (count <= FEW || digit > (keys->kind == KIND_STRING ? LAST_DIGIT : 8)) {
        if (count > 1) qsort(keys, (size_t)count, sizeof(Key), compare_for_qsort);
        return;
    }
    for (Key *key = keys; key < keys + count && digit > 1 && digit % 8 == 1; key++)
        key->rank = key->detail >= digit ? text_rank(key->text + digit - 1, (size_t)(key->detail - digit + 1)) : 0;
    int ends[256] = {0}, next[256];
    for (int i = 0; i < count; i++) ends[digit_of(&keys[i], digit)]++;
    for (int value = 0, start = 0; value < 256; start = ends[value++] += start) next[value] = start;
    for (unsigned value = 0; value < 256; value++) {
        while (next[value] < ends[value]) {
            Key *here = &keys[next[value]], *there = &keys[next[digit_of(here, digit)]++], moved = *there;
            *there = *here;
            *here = moved;
        }
    }
    for (int value = 0, start = 0; value < 256; start = ends[value++])
        sort_keys(keys + start, ends[value] - start, digit + 1);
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

const int *sandbox_order_entries(lua_State *L, int table, EntryVisitor *visit, void *context, int *count) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int owner = lua_gettop(L) + 1, room = 8;
    Key *keys = sandbox_new_identified(L, (size_t)room * sizeof *keys, 0);
    bool sorted = true;
    *count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, owner + 1)) {
        if (*count == room) {
            room *= 4;
            keys =
                memcpy(sandbox_new_identified(L, (size_t)room * sizeof *keys, 0), keys, (size_t)*count * sizeof *keys);
            lua_replace(L, owner);
        }
        Key *key = &keys[(*count)++];
        key_read(L, owner + 1, key);
        key->slot = visit(context, owner + 1);
        sorted = sorted && (key == keys || key_compare(key - 1, key) < 0);
    }
    if (!sorted) sort_keys(keys, *count, 0);
    int *order = (int *)keys;
    for (int i = 0; i < *count; i++) memmove(order + i, &keys[i].slot, sizeof *order);
    return order;
}
