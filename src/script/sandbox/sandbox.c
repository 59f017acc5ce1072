// Builds the standard library: Lua's own wherever that is repeatable and bounded, and ours elsewhere.
#include "script/sandbox/private.h"

#include <lualib.h>
#include <stdio.h>

static int panic(lua_State *L) {
    const char *message = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : sandbox_of(L)->fault.cause;
    (void)fprintf(stderr, "rondel: an error was raised outside any script: %s\n", message);
    return 0;
}

static void remove_fields(lua_State *L, const char *const *names) {
    for (; *names; names++) {
        lua_pushnil(L);
        lua_setfield(L, -2, *names);
    }
}

// Not luaL_requiref: Lua names functions in messages by searching the loaded modules, in an order that varies.
static void push_library(lua_State *L, lua_CFunction open) {
    lua_pushcfunction(L, open);
    lua_call(L, 0, 1);
}

void sandbox_open(Sandbox *sandbox, Arena *arena, Watch *watch) {
    sandbox->running = NULL;
    *sandbox = (Sandbox){.arena = arena, .watch = watch, .serial = 1, .memory_limit = SANDBOX_MEMORY_LIMIT};
    sandbox->random = &sandbox->first_random;
    lua_State *L = heap_open(sandbox);
    lua_atpanic(L, panic);
    sandbox->running = sandbox->main = L;

    threads_open(L);
    push_library(L, luaopen_base);
    remove_fields(L, (const char *[]){"dofile", "loadfile", "print", "warn", NULL});
    heap_install(L);
    protect_install(L);
    pairs_install(L);
    sandbox_push_load(L, -1);
    lua_setfield(L, -2, "load");

    push_library(L, luaopen_string);
    remove_fields(L, (const char *[]){"dump", NULL});
    strings_install(L);
    patterns_install(L);
    lua_setfield(L, -2, "string");

    push_library(L, luaopen_table);
    tables_install(L);
    lua_setfield(L, -2, "table");

    // Some builds of Lua keep these from version 5.2. A game must not come to depend on that.
    push_library(L, luaopen_math);
    remove_fields(L, (const char *[]){"cosh", "sinh", "tanh", "pow", "frexp", "ldexp", "log10", "atan2", NULL});
    dice_install(L);
    lua_setfield(L, -2, "math");

    push_library(L, luaopen_utf8);
    lua_setfield(L, -2, "utf8");

    lua_newtable(L);
    coroutines_install(L);
    lua_setfield(L, -2, "coroutine");

    identity_install(L);
    lua_pop(L, 1);
}
