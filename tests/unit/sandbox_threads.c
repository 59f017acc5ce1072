// Engine suspensions, scripts' coroutines, and snapshots of both.
#include "sandbox_fixture.h"

static void suspension_passes_through_coroutines_and_pcall(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL);
    fixture_expect_success(
        fixture, "local inner = coroutine.wrap(function(a)\n"
                 "  same(select('#', wait()), 0)\n"
                 "  local ok, b, c = xpcall(function() wait() return coroutine.yield(a + 1) end, note)\n"
                 "  pcall(wait) error({b + c})\n"
                 "end)\n"
                 "local outer = coroutine.create(function() coroutine.yield(inner(1)) return pcall(inner, 3, 4) end)\n"
                 "same(select(2, coroutine.resume(outer)), 2)\n"
                 "local resumed, ok, problem = select(2, pcall(coroutine.resume, outer))\n"
                 "same(resumed, true) same(ok, false) same(problem[1], 7) same(coroutine.status(outer), 'dead')\n"
                 "for _ in pairs(setmetatable({}, {__pairs = function() wait() return next, {} end})) do end\n"
                 "coroutine.yield(1, 2)");
    assert_int_equal(fixture->ticks, 5);
    fixture_close(fixture);
}

static void suspension_is_refused_where_lua_cannot_yield(void **state) {
    (void)state;
    expect_success("local nested = function() coroutine.wrap(function() coroutine.wrap(wait)() end)() end\n"
                   "assert(select(2, pcall(table.sort, {1, 2}, nested)):find 'cannot wait')\n"
                   "call(function() assert(select(2, pcall(nested)):find 'cannot wait') end)\n"
                   "local later = coroutine.wrap(function() coroutine.yield() wait() end)\n"
                   "string.gsub('a', 'a', later) later()\n"
                   "string.gsub('a', 'a', function() run(nested) end)");
}

static void scripts_cannot_touch_what_the_engine_holds(void **state) {
    (void)state;
    expect_success("local held = coroutine.create(wait)\n"
                   "local engine = run(function() coroutine.resume(held) end)\n"
                   "local main = call(function() return coroutine.running() end)\n"
                   "for _, thread in ipairs {held, engine, run(function() end)} do\n"
                   "  same(coroutine.status(thread), 'normal')\n"
                   "  same(select(2, coroutine.resume(thread)), 'cannot resume non-suspended coroutine')\n"
                   "  same(pcall(coroutine.close, thread), false)\n"
                   "end\n"
                   "same(coroutine.resume(main), false) same(pcall(coroutine.close, main), false)");
}

static void closing_a_thread_closes_what_it_waits_in(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL);
    fixture_start(fixture, "main.lua",
                  "local function guard(name) return setmetatable({}, {__close = function() note(name) end}) end\n"
                  "local a <close> = guard 'outer'\n"
                  "HELD = coroutine.create(function() local b <close> = guard 'inner ' pcall(wait) end)\n"
                  "xpcall(coroutine.resume, note, HELD)");
    lua_State *thread = fixture->thread;
    assert_true(sandbox_close_thread(&fixture->sandbox, thread));
    assert_string_equal(fixture->notes, "inner outer");

    // The thread is as good as new: no message handler is left over from its xpcall.
    const char *source = "local a, b, c, d, e, f, g, h = note, note, note, note, note, note, note, note\n"
                         "same(coroutine.status(HELD), 'dead') error 'plain'";
    sandbox_load(thread, source, strlen(source), "again.lua");
    assert_int_equal(fixture_tick(fixture), LUA_ERRRUN);
    assert_string_equal(fixture->sandbox.fault.cause, "plain");
    assert_string_equal(fixture->notes, "inner outer");
    sandbox_carry_on(&fixture->sandbox);
    assert_false(sandbox_close_thread(&fixture->sandbox, thread));
    fixture_close(fixture);
}

static void an_error_while_closing_is_a_fault(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL);
    fixture_start(fixture, "main.lua",
                  "local a <close> = setmetatable({}, {__close = function()\nerror 'late' end})\npcall(wait)");
    assert_false(sandbox_close_thread(&fixture->sandbox, fixture->thread));
    assert_string_equal(fixture->sandbox.fault.cause, "late");
    assert_int_equal(fixture->sandbox.fault.line, 2);
    fixture_close(fixture);
}

static void play_on(Fixture *fixture, char *notes) {
    while (fixture_tick(fixture) == LUA_YIELD) {
    }
    assert_false(fixture->sandbox.failed);
    memcpy(notes, fixture->notes, sizeof fixture->notes);
}

static void a_restored_snapshot_plays_on_the_same(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL);
    fixture_start(
        fixture, "main.lua",
        "local t = {} for i = 1, 40 do t[{}] = i end\n"
        "for key in coroutine.wrap(function() for k in next, t do pcall(wait) coroutine.yield(k) end end) do\n"
        "  note(tostring(key) .. tostring {} .. math.random(99)) t[key] = nil collect()\n"
        "end");
    for (int i = 0; i < 10; i++) fixture_tick(fixture);
    Buffer snapshot = {0};
    arena_snapshot(fixture->sandbox.arena, &snapshot);
    char first[sizeof fixture->notes], second[sizeof fixture->notes];
    play_on(fixture, first);
    arena_restore(fixture->sandbox.arena, &snapshot);
    assert_true(strlen(fixture->notes) < strlen(first) / 2);
    play_on(fixture, second);
    assert_string_equal(first, second);
    buffer_free(&snapshot);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(suspension_passes_through_coroutines_and_pcall),
        cmocka_unit_test(suspension_is_refused_where_lua_cannot_yield),
        cmocka_unit_test(scripts_cannot_touch_what_the_engine_holds),
        cmocka_unit_test(closing_a_thread_closes_what_it_waits_in),
        cmocka_unit_test(an_error_while_closing_is_a_fault),
        cmocka_unit_test(a_restored_snapshot_plays_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
