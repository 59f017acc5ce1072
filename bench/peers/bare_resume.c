// Stock Lua 5.4 with no scheduler: a loop that resumes every coroutine, whose `wait` does nothing but yield.
//
//     bare_resume SEQUENCES TICKS
#include "../samples.h"

#include <lauxlib.h>
#include <stdio.h>

static int yield(lua_State *L) {
    return lua_yield(L, 0);
}

static void resume_all(lua_State *L, lua_State **threads, long count) {
    int results;
    for (long i = 0; i < count; i++)
        if (lua_resume(threads[i], L, 0, &results) != LUA_YIELD) abort();
}

static lua_Integer wakes_so_far(lua_State *L) {
    lua_getfield(L, 1, "wakes");
    lua_call(L, 0, 1);
    lua_Integer wakes = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return wakes;
}

int main(int argument_count, char **arguments) {
    if (argument_count != 3) return 2;
    long count = strtol(arguments[1], NULL, 10), ticks = strtol(arguments[2], NULL, 10);
    lua_State *L = luaL_newstate();
    lua_register(L, "wait", yield);
    if (luaL_dofile(L, "bench/games/loads/parts/bodies.lua")) return lua_error(L);
    lua_State **threads = memory_alloc(count * sizeof(lua_State *));
    for (long i = 0; i < count; i++) {
        threads[i] = lua_newthread(L);
        luaL_ref(L, LUA_REGISTRYINDEX);
        lua_getfield(L, 1, "every_tick");
        lua_xmove(L, threads[i], 1);
    }
    resume_all(L, threads, count);

    Samples rounds = {0};
    for (double began = clock_now(); samples_wanted(&rounds, began);) {
        double start = clock_now();
        for (long tick = 0; tick < ticks; tick++) resume_all(L, threads, count);
        LIST_ADD(NULL, rounds) = nanoseconds_since(start);
    }
    printf("wakes=%lld\n", wakes_so_far(L) / rounds.count);
    printf("round=%.0f\n", samples_take_median(&rounds));
    free(threads);
    lua_close(L);
    return 0;
}
