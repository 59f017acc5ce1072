// The functions that we replace, against Lua's own: one script runs in both, and must log the same.
#include "sandbox_fixture.h"

#include <lualib.h>

static const char PRELUDE[] =
    "LOG = {} local seed = 1\n"
    "function roll(n) seed = seed * 6364136223846793005 + 1442695040888963407 return (seed >> 33) % n + 1 end\n"
    "function pick(list) return list[roll(#list)] end\n"
    "function some(list, most) local s = '' for _ = 2, roll(most + 1) do s = s .. pick(list) end return s end\n"
    "function log(...)\n"
    "  local s = ''\n"
    "  for i = 1, select('#', ...) do s = s .. tostring((select(i, ...))) .. '|' end\n"
    "  LOG[#LOG + 1] = s\n"
    "end\n";

static void expect_as_stock(const char *source) {
    lua_State *stock = luaL_newstate();
    luaL_openlibs(stock);
    assert_false(luaL_dostring(stock, PRELUDE));
    if (luaL_loadbuffer(stock, source, strlen(source), "@main.lua") || lua_pcall(stock, 0, 0, 0))
        fail_msg("%s", lua_tostring(stock, -1));
    Fixture *fixture = fixture_open(NULL);
    fixture_expect_success(fixture, PRELUDE);
    fixture_expect_success(fixture, source);
    lua_State *ours = fixture->sandbox.main;
    lua_getglobal(stock, "LOG");
    lua_getglobal(ours, "LOG");
    assert_true(luaL_len(stock, -1) > 0);
    for (lua_Integer i = 1; i <= luaL_len(stock, -1); i++) {
        lua_geti(stock, -1, i);
        assert_int_equal(lua_geti(ours, -1, i), LUA_TSTRING);
        assert_string_equal(lua_tostring(ours, -1), lua_tostring(stock, -1));
        assert_int_equal(lua_rawlen(ours, -1), lua_rawlen(stock, -1));
        lua_pop(stock, 1);
        lua_pop(ours, 1);
    }
    assert_int_equal(luaL_len(ours, -1), luaL_len(stock, -1));
    lua_close(stock);
    fixture_close(fixture);
}

static void patterns_match_as_stock(void **state) {
    (void)state;
    expect_as_stock(
        "local letters = {'a', 'a', 'a', 'b', 'b', 'B', '1', ' ', '(', ')', '-', ']', '^', '$', '%', '\\0', '\\200'}\n"
        "local parts = {'a', 'a', 'b', '.', '.', '%a', '%A', '%d', '%s', '%w', '%p', '%%', '%(', '%', '*', '*', '+',\n"
        "  '-', '?', '(', ')', '()', '(.)', '(a*)', '(%w+)', '^', '$', '[', ']', '[ab]', '[^a]', '[a-b]', '[]]', "
        "'[^]]',\n"
        "  '[%a-]', '[a-]', '[%]]', '%b()', '%baa', '%b', '%f[%w]', '%f[^a]', '%f[%z]', '%f', '%1', '%2', '%0', "
        "'\\0'}\n"
        "local templates = {'x', '%0', '%1', '%2', '%%', '%', '%y'}\n"
        "local function all(s, p, at) local t = {} for a, b in s:gmatch(p, at) do t[#t + 1] = a .. ',' .. tostring(b) "
        "end\n"
        "  return table.concat(t, ';') end\n"
        "local function swap(a, b) return a ~= 'b' and (b or a) .. '!' end\n"
        "for _ = 1, 12000 do\n"
        "  local s, p, at = some(letters, 10), some(parts, 5), roll(2) == 1 and roll(25) - 13 or nil\n"
        "  log(s, p, at, pcall(string.find, s, p, at))\n"
        "  log(s, p, at, pcall(string.match, s, p, at))\n"
        "  log(s, p, at, pcall(all, s, p, at))\n"
        "  log(s, p, at, pcall(string.gsub, s, p, some(templates, 2), at))\n"
        "  log(s, p, pcall(string.gsub, s, p, pick {swap, {a = 1.5, b = false, B = {}, 'one'}}))\n"
        "  log(s, at, s:find(some(letters, 2), at, true))\n"
        "end\n"
        "local bytes = '' for i = 0, 255 do bytes = bytes .. string.char(i) end\n"
        "for i = 1, 255 do log(i, pcall(string.gsub, bytes:sub(2), '[%' .. string.char(i) .. ']', '')) end\n"
        "for n = 195, 205 do log(pcall(string.find, ('a'):rep(300), ('a?'):rep(n))) end\n"
        "for n = 31, 33 do log(pcall(string.match, bytes:sub(60), ('(.)'):rep(n))) end\n"
        "log(string.gsub(123, 4, 5)) log(string.gsub(123, 2, 5)) log(('a'):find('', math.mininteger))");
}

static void tables_and_strings_work_as_stock(void **state) {
    (void)state;
    expect_as_stock(
        "local function near() return pick {roll(9) - 2, roll(9) - 2, roll(5), math.maxinteger, math.mininteger} end\n"
        "for _ = 1, 3000 do\n"
        "  local t, other = {}, {}\n"
        "  for i = 1, roll(6) - 1 do t[i] = i end\n"
        "  local from, to, at = roll(7) - 2, roll(7) - 2, near()\n"
        "  local ok, result = pcall(pick {\n"
        "    function() table.insert(t, 'x') end, function() table.insert(t, at, 'x') end,\n"
        "    function() table.insert(t) end, function() return table.remove(t) end,\n"
        "    function() return table.remove(t, at) end, function() table.move(t, from, to, at) end,\n"
        "    function() table.move(t, from, to, at, other) end, function() table.move(t, math.mininteger, 0, 1) end})\n"
        "  log(from, to, at, ok, ok and result, table.unpack(t, -2, 12)) log(table.unpack(other, -2, 12))\n"
        "  log(string.rep(some({'a', 'b'}, 3), roll(9) - 2, some({'-'}, 2)))\n"
        "end\n"
        "for _ = 1, 200 do\n"
        "  local t, strings = {}, roll(3) == 1\n"
        "  for i = 1, roll(90) do t[i] = strings and some({'a', 'B', '\\200'}, 4) or pick {roll(50), roll(50) + 0.5, "
        "(1 << 60) + roll(5)} end\n"
        "  table.sort(t, pick {function(a, b) return a > b end, false} or nil) log(table.unpack(t))\n"
        "end\n"
        "log(('%5.2f %% %-4s|%q %d'):format(1.5, 'p', 'x', 3))");
}

static void coroutines_and_protected_calls_work_as_stock(void **state) {
    (void)state;
    expect_as_stock("local threads = {}\n"
                    "local function guard(fails) return setmetatable({}, {__close = function(_, e) log('close', e) "
                    "assert(not fails, 'closing') end}) end\n"
                    "local function act(...)\n"
                    "  log(...)\n"
                    "  for _ = 1, roll(4) do\n"
                    "    local i, step = roll(4), roll(11)\n"
                    "    local co = threads[i]\n"
                    "    if not co or step == 1 then threads[i] = coroutine.create(act)\n"
                    "    elseif step <= 3 then log(coroutine.status(co), coroutine.resume(co, i, step))\n"
                    "    elseif step <= 5 then if coroutine.running() ~= TOP then log(coroutine.yield(i, step)) end\n"
                    "    elseif step == 6 then log(pcall(act, i))\n"
                    "    elseif step == 7 then log(xpcall(act, function(e) return 'handled ' .. e end, i))\n"
                    "    elseif step == 8 then local f = coroutine.wrap(act) log(f(1)) log(f(2))\n"
                    "    elseif step == 9 then log(pcall(coroutine.close, co))\n"
                    "    elseif step == 10 then local x <close> = guard(false) act()\n"
                    "    else error('oops', roll(2) - 1) end\n"
                    "  end\n"
                    "  return 'done', ...\n"
                    "end\n"
                    "TOP = coroutine.running()\n"
                    "for _ = 1, 3000 do log(pcall(act)) end\n"
                    "local co = coroutine.create(function() local x <close> = guard(true) pcall(coroutine.yield) end)\n"
                    "coroutine.resume(co) log(coroutine.close(co)) log(coroutine.close(co))\n"
                    "log(pcall(coroutine.wrap(function() local x <close> = guard(true) error 'first' end)))\n"
                    "log(xpcall(error, function(e) return 'got ' .. e end, 'text'))");
}

static void load_works_as_stock(void **state) {
    (void)state;
    expect_as_stock(
        "log(load 'return 1 +') log(load('return x', 'name', 't', {x = 5})()) log(load('x', '=name'))\n"
        "log(pcall(load('return x', 'name', 'bt', nil))) log(load 'return type'() == type)\n"
        "local pieces = {'ret', 'urn ', 4, '2'} log(load(function() return table.remove(pieces, 1) end)())\n"
        "log((load(function() return {} end))) log(load(function() error('no', 0) end))\n"
        "log(load('return ' .. ('1 + '):rep(2000) .. '1')())");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_match_as_stock),
        cmocka_unit_test(tables_and_strings_work_as_stock),
        cmocka_unit_test(coroutines_and_protected_calls_work_as_stock),
        cmocka_unit_test(load_works_as_stock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
