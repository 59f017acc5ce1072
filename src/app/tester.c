// `rondel test`: finds a game's tests, and runs each against a fresh world.
#include "app/tester.h"

#include "app/report.h"
#include "script/args.h"
#include "script/codec.h"
#include "script/source.h"

#include <string.h>
#include <strings.h>

#define TESTS "tests" // in the registry: a name, then a function, for each

typedef struct Tally {
    int passed, failed;
} Tally;

static int add_test(lua_State *L) {
    check_text(L, 1, "the test's name");
    check_function(L, 2, "the test");
    lua_getfield(L, LUA_REGISTRYINDEX, TESTS);
    for (int i = 1; i <= 2; i++) {
        lua_pushvalue(L, i);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
    return 0;
}

static int print(lua_State *L) {
    for (int i = 1, count = lua_gettop(L); i <= count; i++, lua_pop(L, 1))
        printf("%s%s", i > 1 ? "\t" : "", luaL_tolstring(L, i, NULL));
    putchar('\n');
    return 0;
}

static void push_file(lua_State *L, const char *path) {
    Tester *tester = tester_of(L);
    source_push(L, tester->project->files, path, &tester->request);
}

static int require(lua_State *L) {
    const char *name = check_text(L, 1, "the module's name");
    if (lua_getfield(L, lua_upvalueindex(1), name) != LUA_TNIL) return 1;
    push_file(L, lua_pushfstring(L, "%s.lua", luaL_gsub(L, name, ".", "/")));
    lua_call(L, 0, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, lua_upvalueindex(1), name);
    return 1;
}

static int missing_global(lua_State *L) {
    const char *name = luaL_tolstring(L, 2, NULL);
    return sandbox_error(
        L, "unknown global '%s': a test acts through play, as in play.wait(3), and sees the game as game.%s", name,
        name);
}

static int load_tests(lua_State *L) {
    codec_open(L);
    lua_newtable(L);
    lua_setfield(L, LUA_REGISTRYINDEX, TESTS);
    lua_register(L, "test", add_test);
    lua_register(L, "print", print);
    lua_newtable(L);
    lua_pushcclosure(L, require, 1);
    lua_setglobal(L, "require");
    tester_open_play(L);
    tester_open_talk(L);
    tester_open_game(L);
    sandbox_seal(sandbox_of(L));
    lua_pushglobaltable(L);
    lua_newtable(L);
    lua_pushcfunction(L, missing_global);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    push_file(L, lua_touserdata(L, 1));
    lua_call(L, 0, 0);
    return 0;
}

// Calls the function on top of the stack, and says how it failed if it did.
static bool attempt(Tester *tester, int arguments, const char *path, const char *name) {
    Sandbox *sandbox = &tester->sandbox;
    tester->shelf = shelf_open(NULL);
    sandbox_watch_begin(sandbox);
    bool passed = sandbox_call(sandbox->main, arguments, 0);
    sandbox_watch_end(sandbox);
    if (tester->started) timeline_finish(&tester->timeline);
    bool game_failed = tester->started && tester->timeline.failed;
    if (!passed || game_failed) {
        printf("FAIL %s: %s\n", path, name);
        if (game_failed) report_print(stderr, tester->project, &tester->timeline.fault);
        if (!passed) report_print(stderr, tester->project, &sandbox->fault);
    }
    sandbox_carry_on(sandbox);
    tester_stop_game(tester);
    shelf_close(tester->shelf);
    return passed && !game_failed;
}

static void run_file(const Command *command, const Project *project, const char *path, Tally *tally) {
    Arena *arena = arena_create();
    Tester *tester = arena_new(arena, sizeof *tester);
    tester->command = command;
    tester->project = project;
    sandbox_open(&tester->sandbox, arena, watchdog_watch(project->watchdog));
    lua_State *L = tester->sandbox.main;
    lua_pushcfunction(L, load_tests);
    lua_pushlightuserdata(L, (void *)path);
    bool loaded = attempt(tester, 1, path, "loading the file");
    tally->failed += !loaded;
    lua_getfield(L, LUA_REGISTRYINDEX, TESTS);
    for (lua_Integer i = 1; loaded && lua_rawgeti(L, 1, i) != LUA_TNIL; i += 2, lua_settop(L, 1)) {
        const char *name = lua_tostring(L, -1);
        if (command->filter && !strstr(name, command->filter) && !strstr(path, command->filter)) continue;
        lua_rawgeti(L, 1, i + 1);
        bool passed = attempt(tester, 0, path, name);
        if (passed) printf("ok   %s: %s\n", path, name);
        ++*(passed ? &tally->passed : &tally->failed);
    }
    buffer_free(&tester->request);
    buffer_free(&tester->reply);
    buffer_free(&tester->printed);
    LIST_FREE(NULL, tester->journal);
    arena_destroy(arena);
}

static bool is_test(const char *path) {
    return strncasecmp(path, "tests/", 6) == 0 && strlen(path) > 10 && strcasecmp(path + strlen(path) - 4, ".lua") == 0;
}

int command_test(const Command *command) {
    Error error;
    Project *project = project_open(command, &error);
    if (!project) {
        fprintf(stderr, "%s\n", error.text);
        return STATUS_WRONG_CALL;
    }
    Tally tally = {0, project->faulty};
    if (project->faulty) report_print(stderr, project, &project->fault);
    for (int i = 0; i < files_count(project->files) && !project->faulty; i++)
        if (is_test(files_path(project->files, i))) run_file(command, project, files_path(project->files, i), &tally);
    project_close(project);
    if (!tally.passed && !tally.failed)
        fprintf(stderr, "%s: %s\n", command->roots[0],
                command->filter ? "no test matches the filter" : "there are no tests in tests/");
    printf("%d passed, %d failed\n", tally.passed, tally.failed);
    return tally.passed && !tally.failed ? STATUS_OK : STATUS_FAULT;
}
