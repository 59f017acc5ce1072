// What a game maker is told when a script fails.
#include "sandbox_fixture.h"

#include <stdio.h>

#define LONG_PATH "mods/a pack with a very long name/scenes/chapter_twelve/the_tower/élan: part 2.lua"

static Fault fault_of(const char *path, const char *source) {
    Fixture *fixture = fixture_open(NULL);
    assert_int_equal(fixture_start(fixture, path, source), LUA_ERRRUN);
    assert_true(fixture->sandbox.failed);
    Fault fault = fixture->sandbox.fault;
    fixture_close(fixture);
    return fault;
}

static void faults_name_their_place_and_cause(void **state) {
    (void)state;
    static const struct {
        const char *source;
        int line;
        const char *cause;
    } CASES[] = {
        {"\nerror 'boom'", 2, "boom"},
        {"\nerror('at 12:30: boom', 0)", 2, "at 12:30: boom"},
        {"local function f()\nerror('misused', 2)\nend\nf()", 4, "misused"},
        {"local _, e = pcall(function()\nerror 'first'\nend)\nerror(e)", 2, "first"},
        {"local t\nt.x = 1", 2, "attempt to index a nil value (local 't')"},
        {"\nstring.rep()", 2, "bad argument #1 to 'rep' (string expected, got no value)"},
        {"\nerror()", 2, "an error was raised with a nil value in place of a message"},
        {"\nerror {}", 2, "an error was raised with a table value in place of a message"},
        {"\nerror(42)", 2, "42"},
        {"\nerror ''", 2, "an error with no message"},
        {"\nerror {message = 'told'}", 2, "told"},
        {"\nerror(setmetatable({}, {__tostring = function() return 'shown' end}))", 2, "shown"},
        {"\nerror(setmetatable({}, {__tostring = error}))", 2,
         "an error was raised with a table value in place of a message"},
        {"getmetatable('').__tostring = error\nerror 'boom'", 2, "boom"},
        {"coroutine.wrap(function()\nerror {message = 'inside'}\nend)()", 2, "inside"},
        {"pcall(coroutine.wrap(function() error 'caught' end))\nerror(7)", 2, "7"},
        {"call(function()\nerror(7)\nend)", 2, "7"},
        {"run(function()\nerror 'started'\nend)\nerror 'later'", 2, "started"},
        {"\nrun(error)", 2, "an error was raised with a nil value in place of a message"},
        {"\nload('error \"deep\"', '=text')()", 2, "text:1: deep"},
        {"table.sort({1, 2}, function()\nwait()\nend)", 2, "cannot wait here"},
        {"\ntable.sort({1, 2}, wait)", 2, "cannot wait here"},
        {"\n\nx = = 1", 3, "unexpected symbol near '='"},
        {"\xef\xbb\xbf#!rondel\r\n\r\nerror 'boom'", 3, "boom"},
        {"\xff\xfex", 1, "the file is saved as UTF-16: save it as UTF-8"},
        {"\x1bLuaT", 1, "the file is compiled Lua, and only source text can be run"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES) * 2; i++) {
        const char *path = i % 2 ? LONG_PATH : "main.lua";
        Fault fault = fault_of(path, CASES[i / 2].source);
        assert_string_equal(fault.cause, CASES[i / 2].cause);
        assert_string_equal(fault.file, path);
        assert_int_equal(fault.line, CASES[i / 2].line);
    }
}

static void deep_nesting_does_not_compile(void **state) {
    (void)state;
    char source[1000] = "x = ";
    memset(source + 4, '{', 900);
    Fault fault = fault_of("main.lua", source);
    assert_string_equal(fault.file, "main.lua");
    assert_string_equal(fault.cause, "the code is nested too deeply");
}

static void a_message_may_blame_another_file(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL);
    fixture_start(fixture, LONG_PATH, "\n\nSAVED = select(2, pcall(function() error 'kept' end))");
    fixture_play(fixture, "error(SAVED)");
    assert_string_equal(fixture->sandbox.fault.file, LONG_PATH);
    assert_int_equal(fixture->sandbox.fault.line, 3);
    fixture_close(fixture);
}

static void tracebacks_follow_wrapped_coroutines(void **state) {
    (void)state;
    Fault fault = fault_of("main.lua", "local function inner() error 'x' end\n"
                                       "local step = coroutine.wrap(function() inner() end)\n"
                                       "local function outer() step() end\n"
                                       "outer()");
    assert_string_equal(fault.traceback, "main.lua:1: in function 'inner'\n"
                                         "main.lua:2: in the function from line 2\n"
                                         "main.lua:3: in function 'outer'\n"
                                         "main.lua:4: in the main chunk\n");
}

static void long_tracebacks_keep_both_ends(void **state) {
    (void)state;
    char path[251] = {0}, first[300];
    for (size_t size = 1; size < sizeof path; size += 83) {
        memset(path, 'p', size);
        Fault fault = fault_of(path, "local function last() error 'x' end\n"
                                     "local function f(n) if n == 0 then last() end f(n - 1) end\n"
                                     "f(1000)");
        (void)snprintf(first, sizeof first, "%s:1: in function 'last'\n", path);
        assert_ptr_equal(strstr(fault.traceback, first), fault.traceback);
        assert_non_null(strstr(fault.traceback, "\n...\n"));
        assert_string_equal(strrchr(fault.traceback, ':') - 2, ":3: in the main chunk\n");
    }
}

static void calls_from_outside_balance_the_stack(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL);
    lua_State *L = fixture->sandbox.main;
    const char *source = "note 'ran' return assert(...), 2";
    assert_int_equal(sandbox_load(L, source, strlen(source), "main.lua"), LUA_OK);
    for (int i = 0; i < 3; i++) {
        lua_pushvalue(L, 1);
        lua_pushboolean(L, i != 1);
        assert_int_equal(sandbox_call(L, 1, 2), i == 0);
        assert_int_equal(lua_gettop(L), 3);
    }
    assert_string_equal(fixture->notes, "ranran");
    assert_string_equal(fixture->sandbox.fault.cause, "assertion failed!");
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_name_their_place_and_cause), cmocka_unit_test(deep_nesting_does_not_compile),
        cmocka_unit_test(a_message_may_blame_another_file),  cmocka_unit_test(tracebacks_follow_wrapped_coroutines),
        cmocka_unit_test(long_tracebacks_keep_both_ends),    cmocka_unit_test(calls_from_outside_balance_the_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
