-- Debian's lua-inspect and lua-penlight, unchanged, from a game's lib/.
local T = require "tests.support.harness"

local SHARE = "/usr/share/lua/5.1"
if not (T.exists(SHARE .. "/inspect.lua") and T.exists(SHARE .. "/pl")) then
  T.skip "lua-inspect or lua-penlight is not installed"
end

local function with_libraries(name, source)
  T.case(name, function()
    local game = T.game(source .. "\ndone()")
    T.must(("mkdir %s/lib && cp -rL %s/inspect.lua %s/pl %s/lib"):format(game, SHARE, SHARE, game))
    T.ends(T.run(game, "--ticks 9"), 0, "done")
  end)
end

with_libraries(
  "inspect",
  [[
  local t = { 1, 2, b = { c = true }, a = "x" } t.self = t
  same(require("inspect")(t, { newline = " ", indent = "" }),
    '<1>{ 1, 2, a = "x", b = { c = true }, self = <table 1> }')
]]
)

with_libraries(
  "penlight",
  [[
  for name in ("array2d class compat func lexer List Map MultiMap operator OrderedMap permute pretty seq "
    .. "Set sip stringio stringx tablex template text types url utils xml"):gmatch "%S+" do
    require("pl." .. name)
  end
  local List, tablex, stringx, pretty = require "pl.List",
    require "pl.tablex", require "pl.stringx", require "pl.pretty"
  same(tostring(List { 3, 1, 2 }:sort():map "|x| x * 2"), "{2,4,6}")
  same(tablex.deepcompare(tablex.deepcopy { a = { 1 } }, { a = { 1 } }), true)
  same(table.concat(tablex.keys { b = 1, a = 2 }), "ab")
  same(stringx.split("a, b", ", "):join "+", "a+b")
  same(pretty.write({ 1, a = { true } }, ""), "{1,a={true}}")
  local class = require "pl.class"
  local Animal = class() function Animal:_init(name) self.name = name end
  local Cat = class(Animal) function Cat:_init() self:super "cat" end
  same(Cat().name, "cat") same(Cat():is_a(Animal), true)
  same(#(require "pl.Set" { 1, 2 } + require "pl.Set" { 2, 3 }), 3)
  same(require("pl.seq").sum(require("pl.seq").range(1, 4)), 10)
  same(require("pl.template").substitute("# for i = 1, 2 do\n$(i)$(s)\n# end\n", { s = "!" }), "1!\n2!\n")
]]
)

T.finish()
