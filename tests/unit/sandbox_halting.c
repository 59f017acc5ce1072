// Runaway scripts end in a fault, however they try to catch it.
#include "sandbox_fixture.h"

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>

static Watch watch = {.seconds = 5};

static void on_timer(int signal) {
    (void)signal;
    if (watch.stretch % 2 == 0) return;
    watch.expired = true;
    if (watch.interrupt) watch.interrupt(watch.target);
}

static void set_timer(int microseconds) {
    struct itimerval timer = {.it_value.tv_usec = microseconds, .it_interval.tv_usec = microseconds};
    setitimer(ITIMER_REAL, &timer, NULL);
}

// Scripts start the clock themselves, so that a slow machine cannot run out of time before the line under test.
static int start_clock(lua_State *L) {
    (void)L;
    set_timer(2000);
    return 0;
}

// Each runs `bad` and would go on afterwards.
static const char *const CATCHERS[] = {
    "bad()",
    "pcall(bad)",
    "while true do pcall(pcall, bad) end",
    "xpcall(bad, function() note 'handler' while true do end end)",
    "xpcall(error, bad)",
    "coroutine.resume(coroutine.create(bad))",
    "pcall(coroutine.wrap(function() pcall(bad) note 'inner' end))",
    "load(bad)",
    "pcall(function() local x <close> = setmetatable({}, {__close = function() note 'closed' end}) bad() end)",
    "pcall(function() local x <close> = setmetatable({}, {__close = note}) bad() end)",
    "pcall(function() local x <close> = setmetatable({}, {__close = bad}) error 'first' end)",
    ("local co = coroutine.create(function() local x <close> = setmetatable({}, {__close = bad}) "
     "pcall(coroutine.yield) end) coroutine.resume(co) coroutine.close(co)"),
    "pcall(table.sort, {1, 2}, bad)",
    "pcall(run, bad)",
    "pcall(call, bad)",
};

// Returns the line blamed.
static int expect_halt(const char *body, const char *catcher, const char *cause) {
    char source[1000];
    (void)snprintf(source, sizeof source, "local function bad() %s end\n%s\nnote 'survived'", body, catcher);
    Fixture *fixture = fixture_open(&watch);
    Sandbox *sandbox = &fixture->sandbox;
    sandbox->memory_limit = strstr(cause, "memory") ? 2 << 20 : SANDBOX_MEMORY_LIMIT;
    lua_register(sandbox->main, "clock", start_clock);
    sandbox_watch_begin(sandbox);
    int status = fixture_play(fixture, source);
    sandbox_watch_end(sandbox);
    set_timer(0);
    const Fault *fault = &sandbox->fault;
    bool right = cause[0] ? sandbox->failed && strstr(fault->cause, cause) : !sandbox->failed;
    if (status != LUA_ERRRUN || !right || fixture->notes[0])
        fail_msg("%s\ngave '%s' and the notes '%s'", source, fault->cause, fixture->notes);
    if (cause[0] && !strstr(catcher, "close(co)")) assert_string_equal(fault->file, "main.lua");
    int line = fault->line;

    sandbox_carry_on(sandbox);
    sandbox->memory_limit = SANDBOX_MEMORY_LIMIT;
    fixture_expect_success(fixture, "wait() same(pcall(error), false)");
    fixture_close(fixture);
    return line;
}

static void nothing_catches_a_halt(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CATCHERS); i++) {
        expect_halt("halt()", CATCHERS[i], "");
        assert_int_equal(expect_halt("clock() while true do end", CATCHERS[i], "5 seconds without waiting"), 1);
        assert_int_equal(expect_halt("local t = {} while true do t = {t} end", CATCHERS[i], "out of memory"), 1);
        expect_halt("local a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w bad()", CATCHERS[i],
                    "endless recursion");
        expect_halt("string.gsub('a', 'a', bad)", CATCHERS[i], "endless recursion");
    }
}

static void expect_each(const char *const *bodies, size_t count, const char *cause) {
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(expect_halt(bodies[i], "bad()", cause), 1);
        expect_halt(bodies[i], "pcall(bad)", cause);
    }
}

static void endless_work_is_stopped(void **state) {
    (void)state;
    static const char *const BODIES[] = {
        "clock() ::again:: goto again",
        "clock() local function f() return f() end f()",
        "clock() for _ in rawequal, 1, 1 do end",
        "clock() while true do coroutine.wrap(function() end)() end",
        "clock() while true do run(function() end) end",
        "clock() string.find(('a'):rep(100), ('a*'):rep(30) .. 'b')",
        "clock() string.match(('a'):rep(100), ('a?'):rep(100) .. ('a'):rep(100) .. 'b')",
        "clock() string.gsub(('a'):rep(1e6), '.-b', '')",
        "clock() for _ in ('('):rep(1e6):gmatch('%b()') do end",
        "local s, p = ('a'):rep(1e6), '[' .. ('b'):rep(1e6) .. 'a]*b' clock() s:find(p)",
        "local s, p = ('a'):rep(4e6), ('a'):rep(2e6) .. 'b' clock() s:find(p, 1, true)",
        "clock() table.move({}, 1, 1 << 62, 2)",
        "clock() table.insert(setmetatable({}, {__len = function() return 1 << 62 end}), 1, 0)",
        "clock() table.remove(setmetatable({}, {__len = function() return 1 << 62 end}), 1)",
        "clock() table.concat(setmetatable({}, {__index = rawlen, __len = function() return 1 << 62 end}))",
        "clock() table.sort(setmetatable({}, {__index = rawlen, __len = function() return 1 << 22 end}))",
        "local code = 'return a' .. (' or a'):rep(1e6) clock() load(code)",
        "local t = {} setmetatable(t, {__call = t}) clock() t()",
    };
    expect_each(BODIES, COUNT_OF(BODIES), "without waiting");
    expect_halt("clock() while true do end", "error(setmetatable({}, {__tostring = bad}))", "without waiting");
}

static void endless_recursion_is_stopped(void **state) {
    (void)state;
    static const char *const BODIES[] = {
        "bad()",
        "pcall(bad)",
        "xpcall(bad, bad)",
        "xpcall(error, bad)",
        "coroutine.wrap(bad)()",
        "coroutine.resume(coroutine.create(bad))",
        "return setmetatable({}, {__index = bad}).x",
        "tostring(setmetatable({}, {__tostring = bad}))",
        "table.sort({1, 2}, bad)",
        "load(bad)",
        "pcall(load('(...)()'), bad)",
        "run(bad)",
        "call(bad)",
        "local x <close> = setmetatable({}, {__close = bad})",
        ("local co = coroutine.create(function() local x <close> = setmetatable({}, {__close = bad}) "
         "coroutine.yield() end) coroutine.resume(co) coroutine.close(co)"),
    };
    expect_each(BODIES, COUNT_OF(BODIES), "endless recursion");
}

static void runaway_memory_is_stopped(void **state) {
    (void)state;
    static const char *const BODIES[] = {
        "local s = 'x' while true do s = s .. s end",
        "local t = {} for i = 1, math.huge do t[i] = i end",
        "string.rep('x', 1 << 40)",
        "string.rep('xx', math.maxinteger, 'yy')",
        "string.pack('c2000000000', '')",
        "local s = ('x'):rep(1e5) s:gsub('.', s)",
        "load(function() return '        ' end)",
        "table.sort(setmetatable({}, {__len = function() return 1 << 62 end}))",
    };
    expect_each(BODIES, COUNT_OF(BODIES), "out of memory: scripts may hold 2 MiB");
}

static void lookalikes_are_ordinary(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(&watch);
    fixture->sandbox.memory_limit = 4 << 20;
    fixture_expect_success(
        fixture, "for _, text in ipairs {'stack overflow', 'C stack overflow', 'not enough memory'} do\n"
                 "  same(select(2, pcall(error, text, 0)), text)\n"
                 "  same(pcall(assert, false, text), false)\n"
                 "  same(pcall(coroutine.wrap(function() error(text) end)), false)\n"
                 "end\n"
                 "same(xpcall(error, error), false)\n"
                 "same(string.rep('', math.maxinteger), '')\n"
                 "same(pcall(table.unpack, setmetatable({}, {__len = function() return 1 << 62 end})), false)\n"
                 "local function deep(n) return n == 0 and 0 or 1 + deep(n - 1) end same(deep(5000), 5000)\n"
                 "local kept = ('x'):rep(1e6) local more = kept .. kept\n"
                 "for i = 1, 300 do local garbage = ('y'):rep(1e5) end\n"
                 // Each of these abandons a string buffer.
                 "local text = ('z'):rep(1e5) .. '!'\n"
                 "for i = 1, 100 do coroutine.resume(coroutine.create(string.gsub), text, 'z+!?$?', {[text] = text}) "
                 "coroutine.resume(coroutine.create(table.concat), {text, {}}) end");
    fixture_close(fixture);
}

static void a_late_interrupt_does_no_harm(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(&watch);
    sandbox_watch_begin(&fixture->sandbox);
    assert_int_equal(fixture_start(fixture, "main.lua", "wait() assert(load 'note(1)')() wait()"), LUA_YIELD);
    on_timer(0);
    sandbox_watch_end(&fixture->sandbox);
    sandbox_watch_begin(&fixture->sandbox);
    assert_int_equal(fixture_tick(fixture), LUA_YIELD);
    sandbox_watch_end(&fixture->sandbox);
    assert_string_equal(fixture->notes, "1");
    assert_int_equal(lua_gethookmask(fixture->thread), 0);
    fixture_close(fixture);
}

int main(void) {
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_timer, .sa_flags = SA_RESTART}, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_catches_a_halt),       cmocka_unit_test(endless_work_is_stopped),
        cmocka_unit_test(endless_recursion_is_stopped), cmocka_unit_test(runaway_memory_is_stopped),
        cmocka_unit_test(lookalikes_are_ordinary),      cmocka_unit_test(a_late_interrupt_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
