// A sandbox with a tiny engine round it. Scripts get:
//   wait()     suspends until the next tick        run(f)   resumes f as a new engine thread, and returns that
//   call(f)    sandbox_call                        halt()   sandbox_halt
//   note(text) adds to the fixture's notes         collect() runs the real collector
//   same(a, b) fails unless they are equal
#pragma once

#include "unit.h"

#include "script/sandbox/sandbox.h"

#include <string.h>

typedef struct Fixture {
    Sandbox sandbox;
    lua_State *thread; // of the last script started
    int ticks;         // that it has waited for
    char notes[4096];
} Fixture;

static inline int fixture_wait(lua_State *L) {
    return sandbox_can_suspend(L) ? sandbox_suspend(L, 0, NULL) : sandbox_error(L, "cannot wait here");
}

static inline int fixture_run(lua_State *L) {
    lua_State *thread = lua_newthread(L);
    lua_pushvalue(L, 1);
    lua_xmove(L, thread, 1);
    int results;
    sandbox_resume(sandbox_of(L), thread, 0, &results);
    return 1;
}

static inline int fixture_call(lua_State *L) {
    sandbox_call(L, lua_gettop(L) - 1, LUA_MULTRET);
    return lua_gettop(L);
}

static inline int fixture_note(lua_State *L) {
    Fixture *fixture = (Fixture *)sandbox_of(L);
    strncat(fixture->notes, luaL_tolstring(L, 1, NULL), sizeof fixture->notes - strlen(fixture->notes) - 1);
    return 0;
}

static inline int fixture_collect(lua_State *L) {
    lua_gc(L, LUA_GCCOLLECT);
    return 0;
}

static inline int fixture_same(lua_State *L) {
    lua_settop(L, 2);
    if (lua_rawequal(L, 1, 2)) return 0;
    const char *found = luaL_tolstring(L, 1, NULL);
    return sandbox_fail(L, "%s is not %s", found, luaL_tolstring(L, 2, NULL));
}

static inline Fixture *fixture_open(Watch *watch) {
    static const luaL_Reg FUNCTIONS[] = {
        {"wait", fixture_wait}, {"run", fixture_run},         {"call", fixture_call}, {"halt", sandbox_halt},
        {"note", fixture_note}, {"collect", fixture_collect}, {"same", fixture_same}, {NULL, NULL}};
    Arena *arena = arena_create();
    Fixture *fixture = arena_new(arena, sizeof *fixture);
    sandbox_open(&fixture->sandbox, arena, watch);
    lua_pushglobaltable(fixture->sandbox.main);
    luaL_setfuncs(fixture->sandbox.main, FUNCTIONS, 0);
    lua_pop(fixture->sandbox.main, 1);
    sandbox_seal(&fixture->sandbox);
    return fixture;
}

static inline void fixture_close(Fixture *fixture) {
    arena_destroy(fixture->sandbox.arena);
}

static inline int fixture_tick(Fixture *fixture) {
    int results;
    return sandbox_resume(&fixture->sandbox, fixture->thread, 0, &results);
}

// Runs a script as far as its first wait.
static inline int fixture_start(Fixture *fixture, const char *path, const char *source) {
    fixture->thread = lua_newthread(fixture->sandbox.main);
    luaL_ref(fixture->sandbox.main, LUA_REGISTRYINDEX);
    fixture->ticks = 0;
    if (sandbox_load(fixture->thread, source, strlen(source), path) != LUA_OK) sandbox_report(fixture->thread);
    return fixture_tick(fixture);
}

// Runs a script, as main.lua, to its end.
static inline int fixture_play(Fixture *fixture, const char *source) {
    int status = fixture_start(fixture, "main.lua", source);
    for (; status == LUA_YIELD; fixture->ticks++) status = fixture_tick(fixture);
    return status;
}

static inline void fixture_expect_success(Fixture *fixture, const char *source) {
    const Fault *fault = &fixture->sandbox.fault;
    if (fixture_play(fixture, source) != LUA_OK)
        fail_msg("%s:%d: %s\n%s", fault->file, fault->line, fault->cause, fault->traceback);
}

static inline void expect_notes(const char *source, const char *notes) {
    Fixture *fixture = fixture_open(NULL);
    fixture_expect_success(fixture, source);
    assert_string_equal(fixture->notes, notes);
    fixture_close(fixture);
}

static inline void expect_success(const char *source) {
    expect_notes(source, "");
}
