// Protected calls. Each has a message handler of ours, which sees a runaway while its stack is still there.
#include "script/sandbox/private.h"

enum { HANDLER_TRIES = 8 };

static int record_any_error(lua_State *L) {
    fault_record_runaway(L, LUA_ERRRUN, 1);
    if (!sandbox_of(L)->halted) fault_record_error(L);
    return 1;
}

bool sandbox_call(lua_State *L, int arguments, int results) {
    Sandbox *sandbox = sandbox_of(L);
    int base = lua_gettop(L) - arguments;
    if (!sandbox->halted && !lua_checkstack(L, 1)) fault_record(L, "the stack is full");
    if (!sandbox->halted) {
        lua_State *outer = sandbox->running;
        lua_pushcfunction(L, record_any_error);
        lua_insert(L, base);
        sandbox->running = L;
        sandbox->calls++;
        halt_pass_alarm(sandbox, L);
        int status = lua_pcall(L, arguments, results, base);
        // Errors of memory and of message handlers reach no handler.
        if (status != LUA_OK && !sandbox->halted) fault_record_runaway(L, status, 0);
        if (status != LUA_OK && !sandbox->halted) fault_record_error(L);
        sandbox->calls--;
        sandbox->running = outer;
        halt_pass_alarm(sandbox, outer);
        lua_remove(L, base);
    }
    if (sandbox->halted) lua_settop(L, base - 1);
    return !sandbox->halted;
}

int protect_handler(lua_State *L) {
    fault_record_runaway(L, LUA_ERRRUN, 1);
    return 1;
}

void protect_caught(lua_State *L, int status) {
    if (status == LUA_ERRERR) fault_record_runaway(L, status, 0);
    sandbox_check(L);
    sandbox_of(L)->traced_into = NULL;
}

bool sandbox_try(lua_State *L, int arguments, int results) {
    int base = lua_gettop(L) - arguments;
    lua_pushcfunction(L, protect_handler);
    lua_insert(L, base);
    int status = lua_pcall(L, arguments, results, base);
    if (status != LUA_OK) protect_caught(L, status);
    lua_remove(L, base);
    return status == LUA_OK;
}

// The script's handler is the upvalue. It never hears of a halt, whose errors come from where hooks are off.
static int call_script_handler(lua_State *L) {
    protect_handler(L);
    lua_pushcfunction(L, protect_handler);
    lua_insert(L, 1);
    // As in Lua, a handler that fails is given its own error.
    for (int i = 0; i < HANDLER_TRIES && !sandbox_of(L)->halted; i++) {
        lua_pushvalue(L, lua_upvalueindex(1));
        lua_insert(L, 2);
        if (lua_pcall(L, 1, 1, 1) == LUA_OK) break;
    }
    return 1;
}

static int finish_call(lua_State *L, int status, lua_KContext flag) {
    *sandbox_thread_word(L) &= ~(uintptr_t)flag;
    bool succeeded = status == LUA_OK || status == LUA_YIELD;
    if (!succeeded) protect_caught(L, status);
    luaL_checkstack(L, 1, NULL);
    lua_pushboolean(L, succeeded);
    lua_replace(L, 1);
    return lua_gettop(L);
}

// The stack holds the handler, the function and its arguments. The outermost such call sets and clears the flag.
static int start_call(lua_State *L) {
    lua_KContext flag = lua_isyieldable(L) ? (lua_KContext)(~*sandbox_thread_word(L) & THREAD_PROTECTED) : 0;
    *sandbox_thread_word(L) |= (uintptr_t)flag;
    return finish_call(L, lua_pcallk(L, lua_gettop(L) - 2, LUA_MULTRET, 1, flag, finish_call), flag);
}

static int script_pcall(lua_State *L) {
    luaL_checkany(L, 1);
    lua_pushcfunction(L, protect_handler);
    lua_insert(L, 1);
    return start_call(L);
}

static int script_xpcall(lua_State *L) {
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 2);
    lua_pushcclosure(L, call_script_handler, 1);
    lua_copy(L, 1, 2);
    lua_replace(L, 1);
    return start_call(L);
}

void protect_install(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"pcall", script_pcall}, {"xpcall", script_xpcall}, {NULL, NULL}};
    luaL_setfuncs(L, FUNCTIONS, 0);
    lua_getfield(L, -1, "error");
    lua_getfield(L, -2, "assert");
    sandbox_of(L)->raisers[0] = lua_tocfunction(L, -2);
    sandbox_of(L)->raisers[1] = lua_tocfunction(L, -1);
    lua_pop(L, 2);
}
