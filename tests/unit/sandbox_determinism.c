// Everything that varies from run to run in stock Lua.
#include "sandbox_fixture.h"

#include "base/maths.h"

// ALL holds keys of every kind, in the order that they must come in.
#define ALL_KEYS                                                                                                       \
    "local ALL = {}\n"                                                                                                 \
    "for i = 1, 30 do ALL[i] = i end\n"                                                                                \
    "for _, key in ipairs {40, 1 << 53, (1 << 53) + 1, math.maxinteger, -math.huge, -1e30, math.mininteger,\n"         \
    "  math.mininteger + 1, -1, -0.5, 0, 0.5, 1.5, 2^63, math.huge, '', '\\0', '1', 'B', 'a', 'a\\0', 'ab',\n"         \
    "  'long prefix', 'long prefix a', 'long prefix b', '\\200', false, true, assert, math.abs, type, ipairs {}, "     \
    "{},\n"                                                                                                            \
    "  function() end, coroutine.create(type), {}} do ALL[#ALL + 1] = key end\n"                                       \
    "local function sample()\n"                                                                                        \
    "  local t, order, share, run = {}, {}, math.random() ^ 2, math.random(-30, 30)\n"                                 \
    "  for i = 1, #ALL do if i <= run or math.random() < share then order[#order + 1] = ALL[i] end end\n"              \
    "  local left = table.move(order, 1, #order, 1, {})\n"                                                             \
    "  while #left > 0 do t[table.remove(left, math.random(#left))] = true end\n"                                      \
    "  return t, order\n"                                                                                              \
    "end\n"

static void keys_come_in_order(void **state) {
    (void)state;
    expect_success(ALL_KEYS
                   "local function plain(t) return next, t end\n"
                   "for round = 1, 1500 do\n"
                   "  local t, order = sample()\n"
                   "  for _, walk in ipairs {pairs, plain, pairs, plain} do\n"
                   "    local at = 0\n"
                   "    local function advance() repeat at = at + 1 until order[at] == nil or t[order[at]] end\n"
                   "    for key, value in walk(t) do\n"
                   "      advance() same(key, order[at]) same(value, t[key])\n"
                   "      local step, other = math.random(16), order[math.random(#order)]\n"
                   "      if step == 1 then t[key] = nil elseif step == 2 then t[other] = nil\n"
                   "      elseif step == 3 and t[other] then t[other] = at elseif step == 4 then next(t)\n"
                   "      elseif step == 5 then for k in walk(t) do if k == other then break end end\n"
                   "      elseif step == 6 and round % 50 == 0 then collect() end\n"
                   "    end\n"
                   "    advance() same(order[at], nil)\n"
                   "  end\n"
                   "end");
}

static void a_new_traversal_sees_new_keys(void **state) {
    (void)state;
    expect_success(ALL_KEYS
                   "for _ = 1, 1000 do\n"
                   "  local t, order = sample()\n"
                   "  local stop = order[math.random(#order + 1)]\n"
                   "  for key in next, t do if key == stop then break end end\n"
                   "  t[ALL[math.random(#ALL)]] = nil t[ALL[math.random(#ALL)]] = true\n"
                   "  local step = math.random(2) == 1 and next or pairs(t)\n"
                   "  local key\n"
                   "  for _, wanted in ipairs(ALL) do if t[wanted] then key = step(t, key) same(key, wanted) end end\n"
                   "  same(step(t, key), nil) same(step(t), next(t)) same(step {7}, 1)\n"
                   "end\n"
                   "same(pcall(next, {}, 0 / 0), false) same(next({1, 2}, 1.0), 2)");
}

// These would take minutes if any step searched the whole table.
static void large_traversals_take_linear_time(void **state) {
    (void)state;
    expect_success("local big, small, array, count = {true}, {}, {}, 0\n"
                   "for i = 1, 50000 do big['k' .. i] = i array[i] = i end\n"
                   "for i = 1, 12 do small[i + 0.5] = i end\n"
                   "for _ in next, big do\n"
                   "  for _ in next, small do end\n"
                   "  if next(array) and next(big) then count = count + 1 end\n"
                   "end\n"
                   "for key in pairs(big) do big[key] = nil end\n"
                   "same(count, 50001) same(next(big), nil)");
}

static void the_collector_cannot_be_seen(void **state) {
    (void)state;
    const char *source = ALL_KEYS "local mode = {__mode = 'kv', __gc = note}\n"
                                  "local late, weak = {}, setmetatable({}, {__mode = 'v'})\n"
                                  "local holders = {setmetatable({}, mode), setmetatable({}, late), weak}\n"
                                  "late.__mode = 'v' same(getmetatable(weak).__mode, 'v')\n"
                                  "for _, holder in ipairs(holders) do holder[1] = setmetatable({}, mode) end\n"
                                  "local t, sum = {}, 0\n"
                                  "for i = 1, 30 do t['k' .. i] = i end\n"
                                  "for round = 1, 40 do\n"
                                  "  setmetatable({}, mode)\n"
                                  "  for _ in pairs(t) do end\n"
                                  "  for key, value in next, t do\n"
                                  "    sum = sum * 3 + value\n"
                                  "    if math.random(9) == 1 then collect() elseif math.random(40) == 1 then t['k' .. "
                                  "math.random(99)] = round end\n"
                                  "  end\n"
                                  "  note(tostring {} .. sum .. collectgarbage 'count')\n"
                                  "end\n"
                                  "for _, holder in ipairs(holders) do assert(holder[1]) end";
    Fixture *eager = fixture_open(NULL), *idle = fixture_open(NULL);
    lua_gc(idle->sandbox.main, LUA_GCSTOP);
    fixture_expect_success(eager, "");
    fixture_expect_success(idle, "collect = collectgarbage");
    fixture_expect_success(eager, source);
    fixture_expect_success(idle, source);
    assert_string_equal(eager->notes, idle->notes);
    fixture_close(eager);
    fixture_close(idle);
}

static void c_code_can_make_a_weak_table_of_identified_userdata(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL);
    lua_State *L = fixture->sandbox.main;
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "v");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    lua_newtable(L);
    uint64_t serial = fixture->sandbox.serial;
    for (int identity = 3; identity > 0; identity--) {
        sandbox_new_identified(L, (size_t)identity - 1, (uint64_t)identity);
        lua_pushvalue(L, -1);
        lua_rawseti(L, 1, identity);
        lua_pushboolean(L, true);
        lua_rawset(L, 2);
    }
    assert_int_equal(fixture->sandbox.serial, serial);
    assert_int_equal(sandbox_push_keys(L, 2), 3);
    lua_rawgeti(L, -1, 1);
    assert_string_equal(luaL_tolstring(L, -1, NULL), "userdata: 0x00000001");
    lua_settop(L, 1);
    lua_gc(L, LUA_GCCOLLECT);
    assert_int_equal(lua_rawgeti(L, 1, 1), LUA_TNIL);
    fixture_close(fixture);
}

static void text_shows_no_addresses_or_nan_signs(void **state) {
    (void)state;
    expect_notes("local t = {} note(t) note((' %s %p|%-12p|%p %d%%p '):format(t, t, t, 1, 2))\n"
                 "note(setmetatable({}, {__name = 'Thing'}))\n"
                 "assert(tostring(type) ~= tostring(assert) and tostring((utf8.codes '')) ~= 'function: 0x00000000')\n"
                 "same(('%p'):format(('x'):rep(99)), ('%p'):format(('x'):rep(99)))",
                 "table: 0x00100003 table: 0x00100003 0x00100003|0x00100003  |(null) 2%p Thing: 0x00100004");
    expect_success("for _, nan in ipairs {0 / 0, -(0 / 0), (string.unpack('d', ('\\255'):rep(8)))} do\n"
                   "  same(tostring(nan), 'nan') same(nan .. '', 'nan') same(table.concat {nan}, 'nan')\n"
                   "  same(('%f %5.1g %a %s'):format(nan, nan, nan, nan), 'nan   nan nan nan')\n"
                   "  same(string.pack('>df', nan, nan), '\\x7f\\xf8\\0\\0\\0\\0\\0\\0\\x7f\\xc0\\0\\0')\n"
                   "end");
}

static void sorting_is_stable_and_safe(void **state) {
    (void)state;
    expect_success(
        "for size = 0, 100 do\n"
        "  local t = {}\n"
        "  for i = 1, size do t[i] = {key = math.random(5), at = i} end\n"
        "  pcall(table.sort, t, function(a, b) assert(math.random(size) > 1 and a.at ~= size) return true end)\n"
        "  table.sort(t, function(a, b) return a.key < b.key end)\n"
        "  for i = 2, size do assert(size < 3 or t[i - 1].key * 999 + t[i - 1].at < t[i].key * 999 + t[i].at) end\n"
        "  table.sort(t, function() return math.random(2) == 1 end)\n"
        "  table.sort(t, function(a, b) return a.at <= b.at end)\n"
        "  for i = 1, size do same(t[i].at, i) end\n"
        "end\n"
        "local t = {2, 1.0, 1, 0 / 0} table.sort(t) same(#t, 4)\n"
        "t = {2, 1.0, 1} table.sort(t) same(table.concat(t, ' '), '1.0 1 2')\n"
        "same(pcall(table.sort, {1, 'a'}), false)");
}

static void chance_comes_from_the_owner(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL);
    Random random = random_seeded(5), copy = random;
    fixture->sandbox.random = &random;
    fixture_expect_success(fixture, "UNIT, DIE = math.random(), math.random(6)\n"
                                    "same(math.random(3, 3), 3) same(pcall(math.random, 2, 1), false)\n"
                                    "local a, b = math.randomseed() local first = math.random(0)\n"
                                    "math.randomseed(a, b) same(math.random(0), first)\n"
                                    "math.randomseed(0.5) assert(math.random(0) ~= first)");
    lua_State *L = fixture->sandbox.main;
    lua_getglobal(L, "UNIT");
    lua_getglobal(L, "DIE");
    assert_true(lua_tonumber(L, -2) == random_unit(&copy));
    assert_int_equal(lua_tointeger(L, -1), random_between(&copy, 1, 6));
    fixture_close(fixture);
}

static int push_our_maths(lua_State *L) {
    double x = lua_tonumber(L, 1);
    const double results[] = {maths_sin(x),  maths_cos(x),        maths_tan(x),     maths_asin(x),
                              maths_acos(x), maths_atan2(x, 0.3), maths_exp(x),     maths_log(x),
                              maths_log2(x), maths_log10(x),      maths_pow(x, 1.7)};
    for (size_t i = 0; i < COUNT_OF(results); i++) lua_pushnumber(L, results[i]);
    return COUNT_OF(results);
}

static void maths_is_our_own(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL);
    lua_register(fixture->sandbox.main, "ours", push_our_maths);
    fixture_expect_success(fixture,
                           "local _ENV = setmetatable({}, {__index = function(_, k) return math[k] or _G[k] end})\n"
                           "for _ = 1, 3000 do\n"
                           "  local x = random()\n"
                           "  local found = {sin(x), cos(x), tan(x), asin(x), acos(x), atan(x, 0.3), exp(x), log(x),\n"
                           "    log(x, 2), log(x, 10), x ^ 1.7}\n"
                           "  for i, wanted in ipairs {ours(x)} do same(found[i], wanted) end\n"
                           "end");
    fixture_close(fixture);
}

static void nothing_reaches_outside(void **state) {
    (void)state;
    expect_notes(
        "for name in pairs(_G) do note(name .. ' ') end\n"
        "same(string.dump, nil) same(math.sinh, nil) same(load('return 1', 'x', 'b'), nil)\n"
        "assert(select(2, load('\\27Lua', 'x', 'bt')):find 'binary')",
        "_G _VERSION assert call collect collectgarbage coroutine error getmetatable halt ipairs load math next note "
        "pairs pcall rawequal rawget rawlen rawset run same select setmetatable string table tonumber tostring "
        "type utf8 wait xpcall ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_in_order),
        cmocka_unit_test(a_new_traversal_sees_new_keys),
        cmocka_unit_test(large_traversals_take_linear_time),
        cmocka_unit_test(the_collector_cannot_be_seen),
        cmocka_unit_test(c_code_can_make_a_weak_table_of_identified_userdata),
        cmocka_unit_test(text_shows_no_addresses_or_nan_signs),
        cmocka_unit_test(sorting_is_stable_and_safe),
        cmocka_unit_test(chance_comes_from_the_owner),
        cmocka_unit_test(maths_is_our_own),
        cmocka_unit_test(nothing_reaches_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
