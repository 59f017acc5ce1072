// The numbers that stand for objects in place of their addresses. Most are serials, in the tag of the object's block.
// A C function without upvalues has no block, so sealing lists those in a table.
#include "script/sandbox/private.h"

#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>

#define FIRST_SEALED_SERIAL ((uint64_t)1 << 20)
#define IDENTIFIED ((uint64_t)1 << 62)
#define UNLISTED ((uint64_t)1 << 63) // with the address, whose order at least holds from run to run

static const char LIST_KEY = 0; // its address finds the table of C functions in the registry

uint64_t identity_of(lua_State *L, int index) {
    Arena *arena = sandbox_of(L)->arena;
    const void *address = lua_topointer(L, index);
    if (lua_islightuserdata(L, index)) return UNLISTED | (uintptr_t)address;
    if (arena_holds(arena, address)) return *arena_tag(arena, address);
    int top = lua_gettop(L);
    luaL_checkstack(L, 2, NULL);
    bool listed =
        lua_rawgetp(L, LUA_REGISTRYINDEX, &LIST_KEY) == LUA_TTABLE && lua_rawgetp(L, -1, address) == LUA_TNUMBER;
    uint64_t identity = listed ? (uint64_t)lua_tointeger(L, -1) : UNLISTED | (uintptr_t)address;
    lua_settop(L, top);
    return identity;
}

const char *identity_push_text(lua_State *L, int index) {
    if (!lua_topointer(L, index)) return lua_pushliteral(L, "(null)");
    bool is_string = lua_type(L, index) == LUA_TSTRING;
    uint64_t identity =
        is_string ? hash_bytes(lua_tostring(L, index), lua_rawlen(L, index)) >> 2 : identity_of(L, index);
    char text[24];
    (void)snprintf(text, sizeof text, "0x%08" PRIx64, identity & UNLISTED ? 0 : identity & ~IDENTIFIED);
    return lua_pushstring(L, text);
}

void *sandbox_new_identified(lua_State *L, size_t size, uint64_t identity) {
    Sandbox *sandbox = sandbox_of(L);
    uint64_t serial = sandbox->serial;
    void *memory = lua_newuserdatauv(L, size, 0);
    *arena_tag(sandbox->arena, memory) = IDENTIFIED | identity;
    sandbox->serial = serial;
    return memory;
}

typedef struct Sealing {
    int list, seen; // tables on the stack, by address
    lua_Integer count;
} Sealing;

static void visit(lua_State *L, Sealing *sealing);

static void visit_fields(lua_State *L, Sealing *sealing, int table, bool named_only) {
    lua_Integer count = sandbox_push_keys(L, table);
    for (lua_Integer i = 1; i <= count; i++) {
        bool named = lua_rawgeti(L, -1, i) == LUA_TSTRING;
        lua_rawget(L, table);
        if (named || !named_only)
            visit(L, sealing);
        else
            lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

// Lists the C functions that the value on top of the stack leads to, and pops it.
static void visit(lua_State *L, Sealing *sealing) {
    int value = lua_gettop(L);
    luaL_checkstack(L, 4, NULL);
    const void *address = lua_topointer(L, value);
    bool is_light = lua_iscfunction(L, value) && !arena_holds(sandbox_of(L)->arena, address);
    int record = is_light ? sealing->list : sealing->seen;
    if (lua_type(L, value) >= LUA_TTABLE && lua_rawgetp(L, record, address) == LUA_TNIL) {
        lua_pushinteger(L, sealing->count += is_light);
        lua_rawsetp(L, record, address);
        if (lua_istable(L, value)) visit_fields(L, sealing, value, false);
        if (lua_getmetatable(L, value)) visit(L, sealing);
        for (int i = 1; lua_getupvalue(L, value, i); i++) visit(L, sealing);
    }
    lua_settop(L, value - 1);
}

void sandbox_seal(Sandbox *sandbox) {
    lua_State *L = sandbox->main;
    // Listed functions come after the other objects made so far, and before all later ones.
    Sealing sealing = {.list = lua_gettop(L) + 1, .seen = lua_gettop(L) + 2, .count = FIRST_SEALED_SERIAL / 2};
    lua_createtable(L, 0, 256);
    lua_createtable(L, 0, 64);
    lua_pushglobaltable(L);
    visit(L, &sealing);
    lua_pushliteral(L, "");
    lua_getmetatable(L, -1);
    visit(L, &sealing);
    visit_fields(L, &sealing, LUA_REGISTRYINDEX, true);
    lua_settop(L, sealing.list);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &LIST_KEY);
    sandbox->serial = MAX(sandbox->serial, FIRST_SEALED_SERIAL);
}

// Keeps the first result of calling the function on top of the stack with "" and `flag` in the registry.
static void keep_iterator(lua_State *L, const char *name, bool flag) {
    lua_pushliteral(L, "");
    lua_pushboolean(L, flag);
    lua_call(L, 2, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, name);
}

void identity_install(lua_State *L) {
    lua_getfield(L, -1, "ipairs");
    keep_iterator(L, "ipairs iterator", false);
    lua_getfield(L, -1, "utf8");
    lua_getfield(L, -1, "codes");
    keep_iterator(L, "utf8 iterator", false);
    lua_getfield(L, -1, "codes");
    keep_iterator(L, "lax utf8 iterator", true);
    lua_pop(L, 1);
}
