// Lua's memory: the allocator and its limit, and keeping the collector's timing out of scripts' sight.
#include "script/sandbox/private.h"

#include <string.h>

enum {
    LARGE_BLOCK = 256 << 10,
    // Lua's default of 100 does a whole cycle within a tick or two. This spreads one over about a sixth of the
    // allocation between cycles.
    COLLECTOR_SPEED = 8,
};

static const char MODE_KEY = 0; // its address finds the collector's name for `__mode` in the registry

// Passing the limit only raises the alarm, which is answered where it is safe to collect garbage and to read the call
// stack. Lua is refused outright only when a single operation goes far past the limit, or grows without ever reaching
// the hook, as a table that is its own __call does.
static bool may_grow(Sandbox *sandbox, size_t bytes) {
    if (bytes > sandbox->memory_limit) halt_raise_alarm(sandbox);
    bool in_script = sandbox->running != sandbox->main || sandbox->calls > 0;
    return bytes / 2 <= sandbox->memory_limit && !(in_script && sandbox->interrupts > 1);
}

static void *refuse(Sandbox *sandbox) {
    sandbox->refused_memory = true;
    halt_raise_alarm(sandbox);
    return NULL;
}

// For a new block, `old_size` is the type of object that it will hold.
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Sandbox *sandbox = context;
    size_t bytes = sandbox->bytes + size - (block ? old_size : 0);
    if (size == 0) {
        sandbox->bytes = bytes;
        arena_free(sandbox->arena, block);
        return NULL;
    }
    bool unusual = bytes > sandbox->memory_limit || size >= LARGE_BLOCK;
    if (unusual && bytes > sandbox->bytes && !may_grow(sandbox, bytes)) return refuse(sandbox);
    if (block)
        block = arena_resize(sandbox->arena, block, old_size, size);
    else if (old_size >= LUA_TTABLE && old_size <= LUA_TTHREAD)
        block = arena_alloc_tagged(sandbox->arena, size, sandbox->serial++);
    else
        block = arena_alloc(sandbox->arena, size);
    if (!block) return refuse(sandbox);
    sandbox->bytes = bytes;
    return block;
}

bool heap_is_ours(lua_State *L) {
    return lua_getallocf(L, NULL) == allocate;
}

// The collector knows a metafield by one interned string, which is pushed here with its text changed. From then on
// the old spelling interns as another string, an ordinary key, whenever and however it gets into a metatable. The new
// spelling cannot reach this string either: its hash differs in the lowest bit, so it is sought in another bucket.
static void push_renamed(lua_State *L, const char *metafield) {
    char *text = (char *)lua_pushlstring(L, metafield, strlen(metafield));
    text[0] ^= 1;
}

// It is called through Lua, since a string buffer needs a call frame.
static int hide_metafields(lua_State *L) {
    push_renamed(L, "__mode");
    lua_rawsetp(L, LUA_REGISTRYINDEX, &MODE_KEY);

    // Lua's own string buffers still need their finalizer, for when an error abandons one.
    push_renamed(L, "__gc");
    luaL_Buffer buffer;
    luaL_buffinitsize(L, &buffer, (size_t)LUAL_BUFFERSIZE + 1);
    lua_getmetatable(L, -1);
    lua_pushvalue(L, 1);
    lua_getfield(L, -2, "__gc");
    lua_rawset(L, -3);
    lua_pop(L, 1);
    luaL_pushresult(&buffer);
    return 0;
}

lua_State *heap_open(Sandbox *sandbox) {
    lua_State *L = lua_newstate(allocate, sandbox);
    if (!L) memory_exhausted();
    *sandbox_thread_word(L) = (uintptr_t)sandbox;
    lua_pushcfunction(L, hide_metafields);
    lua_call(L, 0, 0);
    // Not the generational collector, which stops for the whole of each major collection.
    lua_gc(L, LUA_GCINC, 0, COLLECTOR_SPEED, 0);
    return L;
}

// Replaces the mode on top of the stack with a metatable that has it.
static void make_weak_metatable(lua_State *L) {
    lua_createtable(L, 0, 1);
    lua_rawgetp(L, LUA_REGISTRYINDEX, &MODE_KEY);
    lua_rotate(L, -3, -1);
    lua_rawset(L, -3);
}

void heap_push_weak_table(lua_State *L, const char *mode) {
    lua_newtable(L);
    lua_pushstring(L, mode);
    make_weak_metatable(L);
    stock_setmetatable(L, -2);
}

void heap_honour_mode(lua_State *L) {
    int metatable = lua_gettop(L);
    luaL_checkstack(L, 4, NULL);
    lua_pushnil(L);
    if (lua_next(L, metatable) && lua_type(L, -2) == LUA_TSTRING && strcmp(lua_tostring(L, -2), "__mode") == 0) {
        lua_insert(L, -2);
        if (!lua_next(L, metatable)) {
            make_weak_metatable(L);
            lua_replace(L, metatable);
        }
    }
    lua_settop(L, metatable);
}

// Lua's own would go through the redirected lua_setmetatable, and so make weak tables.
static int script_setmetatable(lua_State *L) {
    int type = lua_type(L, 2);
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_argexpected(L, type == LUA_TTABLE || type == LUA_TNIL, 2, "nil or table");
    if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL) return luaL_error(L, "cannot change a protected metatable");
    lua_settop(L, 2);
    stock_setmetatable(L, 1);
    return 1;
}

// Does nothing, and gives answers of the types that libraries expect.
static int script_collectgarbage(lua_State *L) {
    static const char *const OPTIONS[] = {"count",        "step",       "isrunning", "incremental",
                                          "generational", "collect",    "stop",      "restart",
                                          "setpause",     "setstepmul", NULL};
    switch (luaL_checkoption(L, 1, "collect", OPTIONS)) {
    case 0: lua_pushnumber(L, 0); break;
    case 1:
    case 2: lua_pushboolean(L, true); break;
    case 3:
    case 4: lua_pushliteral(L, "incremental"); break;
    default: lua_pushinteger(L, 0);
    }
    return 1;
}

void heap_install(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"setmetatable", script_setmetatable}, {"collectgarbage", script_collectgarbage}, {NULL, NULL}};
    luaL_setfuncs(L, FUNCTIONS, 0);
}
