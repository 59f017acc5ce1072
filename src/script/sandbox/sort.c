// table.sort as a stable merge sort. It orders references to a copy of the values and writes the table only at the
// end, so a comparator that fails leaves the table as it was, and one that contradicts itself loses nothing.
#include "script/sandbox/private.h"

#include <string.h>

enum {
    COMPARATOR = 2,
    COPY = 3,       // the stack slot of the first copied value, or of a table of them
    FEW_ITEMS = 32, // are copied to the stack, which allocates nothing
};

typedef struct Item {
    double number;
    int index; // from 0
} Item;

typedef struct Sort {
    lua_State *L;
    const Sandbox *sandbox;
    bool on_stack, has_comparator;
    bool by_number; // every value is exactly its item's `number`, and there is no comparator
} Sort;

static inline void push_item(const Sort *sort, const Item *item) {
    if (sort->on_stack)
        lua_pushvalue(sort->L, COPY + item->index);
    else
        lua_rawgeti(sort->L, COPY, item->index + 1);
}

static inline bool precedes(const Sort *sort, const Item *a, const Item *b) {
    if (sort->by_number) return a->number < b->number;
    lua_State *L = sort->L;
    halt_poll(sort->sandbox, L);
    if (sort->has_comparator) lua_pushvalue(L, COMPARATOR);
    push_item(sort, a);
    push_item(sort, b);
    if (sort->has_comparator) lua_call(L, 2, 1);
    bool result = sort->has_comparator ? lua_toboolean(L, -1) : lua_compare(L, -2, -1, LUA_OPLT);
    lua_pop(L, sort->has_comparator ? 1 : 2);
    return result;
}

// `spare` has room for half the items.
static void merge_sort(const Sort *sort, Item *items, int count, Item *spare) {
    if (count < 2) return;
    int half = count / 2;
    merge_sort(sort, items, half, spare);
    merge_sort(sort, items + half, count - half, spare);
    halt_poll(sort->sandbox, sort->L);
    // Games sort much the same list every tick, so halves are often in order already.
    if (count > 4 && !precedes(sort, &items[half], &items[half - 1])) return;
    memcpy(spare, items, (size_t)half * sizeof(Item));
    const Item *left = spare, *left_end = spare + half, *right = items + half, *right_end = items + count;
    while (left < left_end && right < right_end) *items++ = precedes(sort, right, left) ? *right++ : *left++;
    while (left < left_end) *items++ = *left++;
}

static void copy_values(Sort *sort, Item *items, int count) {
    lua_State *L = sort->L;
    for (int i = 0; i < count; i++) {
        halt_poll(sort->sandbox, L);
        sort->by_number &= lua_geti(L, 1, i + 1) == LUA_TNUMBER;
        items[i] = (Item){.number = sort->by_number ? lua_tonumber(L, -1) : 0, .index = i};
        sort->by_number &= items[i].number > -0x1p53 && items[i].number < 0x1p53;
        if (!sort->on_stack) lua_rawseti(L, COPY, i + 1);
    }
}

int sort_table(lua_State *L) {
    lua_Integer length = tables_length(L);
    if (length < 2) return 0;
    Sort sort = {.L = L, .sandbox = sandbox_of(L), .on_stack = length <= FEW_ITEMS};
    sort.has_comparator = !lua_isnoneornil(L, COMPARATOR);
    sort.by_number = !sort.has_comparator;
    if (sort.has_comparator) luaL_checktype(L, COMPARATOR, LUA_TFUNCTION);
    if ((lua_Unsigned)length > sort.sandbox->memory_limit / sizeof(Item)) return halt_out_of_memory(L);
    lua_settop(L, COMPARATOR);

    int count = (int)length;
    Item few[FEW_ITEMS + FEW_ITEMS / 2], *items = few;
    if (sort.on_stack) {
        luaL_checkstack(L, FEW_ITEMS + 3, NULL);
    } else {
        lua_createtable(L, count, 0);
        items = lua_newuserdatauv(L, ((size_t)count + (size_t)count / 2) * sizeof(Item), 0);
    }
    copy_values(&sort, items, count);
    merge_sort(&sort, items, count, items + count);
    for (int i = 0; i < count; i++) {
        halt_poll(sort.sandbox, L);
        push_item(&sort, &items[i]);
        lua_seti(L, 1, i + 1);
    }
    return 0;
}
