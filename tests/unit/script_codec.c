// Values through the codec and back, and damaged text through its reader.
#include "content_folder.h"
#include "sandbox_fixture.h"

#include "script/codec.h"

// Scripts get encode(table), decode(text), class(name, table), bits(number), anything(size) and alike(a, b).
static const char HELPERS[] =
    "function bits(x) return x ~= x and 'nan' or math.type(x) == 'float' and string.pack('d', x) or x end\n"
    "Item, Tool = class('Item', {}), class('a \"tool\"\\n', { __eq = function() return true end })\n"
    "local EDGES = { 0, 0.0, -0.0, 1 / 0, -1 / 0, 0 / 0, math.mininteger, math.maxinteger, 2.0 ^ 63, -2.0 ^ 63, 1e15,\n"
    "  1e14, 0.1, 1 / 3, 5e-324, 1.7976931348623157e308, true, false, '', '@1', 'nan', '1', '\\\\22', '\"', '}' }\n"
    "local function scalar()\n"
    "  local kind, word = math.random(4), string.pack('j', math.random(0))\n"
    "  if kind == 1 then return EDGES[math.random(#EDGES)] end\n"
    "  if kind == 2 then return word:rep(math.random(3)):sub(math.random(8)) end\n"
    "  return (string.unpack(kind == 3 and 'j' or 'd', word))\n"
    "end\n"
    "function anything(size)\n"
    "  local tables = {}\n"
    "  for i = 1, size do tables[i] = setmetatable({ number = i }, ({ Item, Tool })[math.random(6)]) end\n"
    "  local function value() return math.random(3) == 1 and tables[math.random(size)] or scalar() end\n"
    "  for _, each in ipairs(tables) do\n"
    "    for i = 1, math.random(0, 9) do\n"
    "      local key = math.random(3) == 1 and i or value()\n"
    "      if key == key then each[key] = value() end\n"
    "    end\n"
    "  end\n"
    "  return tables[1]\n"
    "end\n"
    // A table's number says which it is, so equal listings mean equal graphs.
    "local function listing(root)\n"
    "  local queue, seen, lines = { root }, { [root] = true }, {}\n"
    "  local function name(x)\n"
    "    if type(x) ~= 'table' then return (math.type(x) or type(x)) .. tostring(math.type(x) and bits(x) or x) end\n"
    "    if not seen[x] then seen[x], queue[#queue + 1] = true, x end\n"
    "    return 'table' .. x.number .. tostring(getmetatable(x))\n"
    "  end\n"
    "  for _, each in ipairs(queue) do\n"
    "    for key, value in pairs(each) do lines[#lines + 1] = name(each) .. name(key) .. name(value) end\n"
    "  end\n"
    "  table.sort(lines)\n"
    "  return table.concat(lines)\n"
    "end\n"
    "function alike(a, b) return listing(a) == listing(b) end\n";

static Buffer written;

static int encode(lua_State *L) {
    codec_write(L, 1, (CodecDef){CODEC_SAVE, .lenient = lua_istable(L, 2) ? 2 : 0}, &written);
    lua_pushlstring(L, written.data, written.size);
    return 1;
}

static int decode(lua_State *L) {
    codec_read(L, lua_tostring(L, 1), lua_rawlen(L, 1));
    return 1;
}

static int register_class(lua_State *L) {
    codec_register_class(L, lua_tostring(L, 1), 2);
    return 1;
}

static Fixture *open_codec(void) {
    Fixture *fixture = fixture_open(NULL);
    lua_State *L = fixture->sandbox.main;
    codec_open(L);
    lua_register(L, "encode", encode);
    lua_register(L, "decode", decode);
    lua_register(L, "class", register_class);
    fixture_expect_success(fixture, HELPERS);
    return fixture;
}

static void close_codec(Fixture *fixture) {
    fixture_close(fixture);
    buffer_free(&written);
}

static void expect(const char *source) {
    Fixture *fixture = open_codec();
    fixture_expect_success(fixture, source);
    close_codec(fixture);
}

static void random_values_come_back_exactly(void **state) {
    (void)state;
    expect("for seed = 1, 600 do\n"
           "  math.randomseed(seed)\n"
           "  local value = anything(1 + seed % 20)\n"
           "  local copy = decode(encode(value))\n"
           "  assert(alike(value, copy), seed)\n"
           "  copy.number = 0\n"
           "  assert(not alike(value, copy))\n"
           "end");
}

static void depth_costs_no_stack(void **state) {
    (void)state;
    expect("local last = {}\n"
           "local chain = last\n"
           "for _ = 1, 100000 do chain = { chain } end\n"
           "local copy, depth = decode(encode(chain)), 0\n"
           "while copy[1] do copy, depth = copy[1], depth + 1 end\n"
           "same(depth, 100000)");
}

static void objects_wait_for_their_class(void **state) {
    (void)state;
    expect("local text = '@1 {\\n  1 = @2\\n}\\n@2 \"Late\" {\\n}\\n'\n"
           "local read = decode(text)\n"
           "same(encode(read), text)\n"
           "local Late = class('Late', {})\n"
           "same(getmetatable(read[1]), Late)\n"
           "same(getmetatable(decode(text)[1]), Late)\n"
           "same(encode(read), text)");
}

static void what_cannot_be_saved_is_named(void **state) {
    (void)state;
    expect("local function refused(value, words, ...)\n"
           "  local _, message = pcall(encode, value, ...)\n"
           "  assert(message:find(words, 1, true), message)\n"
           "end\n"
           "refused({ vars = { bag = { 1, { use = type } } } }, 'vars.bag[2].use is a function')\n"
           "refused({ vars = { [type] = 1 } }, 'a key of vars is a function')\n"
           "refused({ vars = { pet = setmetatable({}, {}) } }, 'vars.pet has a metatable')\n"
           "local lenient = { own = { n = 1, use = type } }\n"
           "local copy = decode(encode({ actors = lenient }, lenient)).actors.own\n"
           "assert(copy.n == 1 and copy.use == nil)\n"
           "refused({ actors = lenient, vars = { { lenient.own } } }, 'vars[1][1].use', lenient)");
}

static int read_bytes(lua_State *L) {
    const Buffer *text = lua_touserdata(L, 1);
    codec_read(L, text->data, text->size);
    assert_true(lua_istable(L, -1));
    return 0;
}

static void read_damaged(void *context, Bytes damaged) {
    lua_State *L = ((Fixture *)context)->sandbox.main;
    // Exactly as long as it must be, so that the sanitizer sees a read past its end.
    Buffer text = {memcpy(memory_alloc(damaged.size + 1), damaged.data, damaged.size), damaged.size, 0};
    lua_pushcfunction(L, read_bytes);
    lua_pushlightuserdata(L, &text);
    if (!sandbox_try(L, 1, 0)) {
        const char *message = lua_tostring(L, -1);
        if (!strstr(message, "damaged at line")) fail_msg("%s", message);
        lua_pop(L, 1);
    }
    free(text.data);
}

static void damaged_text_is_read_or_refused(void **state) {
    (void)state;
    Fixture *fixture = open_codec();
    fixture_expect_success(fixture, "math.randomseed(5) encode { anything(6), anything(6), anything(6) }");
    assert_true(written.size > 500);
    damage_repeatedly((Bytes){written.data, written.size}, 5000, read_damaged, fixture);
    static const Bytes ODD[] = {BYTES(""),       BYTES("@1 { nan = 1 }"), BYTES("@1 { \"\\"), BYTES("@1 { \"\\0"),
                                BYTES("@2 { }"), BYTES("@1 { 1 = }"),     BYTES("@1 { }\0x"), BYTES("@1.5 { }")};
    for (size_t i = 0; i < COUNT_OF(ODD); i++) read_damaged(fixture, ODD[i]);
    close_codec(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_values_come_back_exactly), cmocka_unit_test(depth_costs_no_stack),
        cmocka_unit_test(objects_wait_for_their_class),    cmocka_unit_test(what_cannot_be_saved_is_named),
        cmocka_unit_test(damaged_text_is_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
