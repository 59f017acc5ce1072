-- Sight, fields of view and the fog of war, as scripts and pictures see them.
local T = require "tests.support.harness"

local MAKE = [[
local function make(text, options)
  map.from_text(text, {
    ["."] = "white", ["#"] = { tile = "white", solid = true, opaque = true }, f = { tile = "white", opaque = true },
    T = { opaque = 2 }, ["1"] = { elevation = 1 }, v = { elevation = -1 }, ["<"] = { ramp = "left" },
  }, options)
end
local function on(x, y, fields)
  fields.x, fields.y = map.center_of(x, y)
  return actors.spawn(fields)
end
]]

local function script(name, source, files) T.script(name, MAKE .. source, files) end

script(
  "a hill opens the view and a canyon closes it",
  [[
  for text, wanted in pairs {
    ["..."] = true, [".f."] = false, ["1f."] = true, ["1T."] = false, [".1."] = false, ["..1"] = false,
    ["1.1"] = true, [".v."] = true, ["..v"] = true, ["v.v"] = false, ["..f"] = true, ["f.."] = true,
    [".ff"] = false, ["<f1"] = true, ["..<"] = true,
  } do
    make(text)
    assert(map.sees(0, 0, 2, 0) == wanted, text)
    assert(map.field_of_view(0, 0, 2):sees(2, 0) == wanted, text)
    assert(map.sees(on(0, 0, {}), on(2, 0, {})) == wanted, text)
  end
  make ".#\n#." assert(not map.sees(0, 0, 1, 1))
  map.set(1, 0, { opaque = false }) assert(map.sees(0, 0, 1, 1))]]
)

script(
  "a field of view has the faces of cliffs, and nothing off the map",
  [[
  make "..1."
  local view, found = map.field_of_view(0, 0, 1024), ""
  for x, y, seen in view:each() do found = found .. x .. y .. (seen and "+" or "-") end
  same(found, "00+10+20-")
  assert(view:shows(2, 0) and not view:shows(3, 0) and not view:shows(-1, 0))
  assert(map.field_of_view(0, 0, 3, 1):sees(3, 0))
  assert(not map.sees(-1, 0, 0, 0) and not map.sees(0, 0, 1000000000, 0))
  for _ in map.field_of_view(9, 9, 20):each() do error "seen from off the map" end]]
)

script(
  "fog remembers, and follows edits and viewers",
  [[
  make "....#...."
  local hero = on(0, 0, { control = 1 })
  map.fog { radius = 2 }
  assert(map.visible(2, 0) and not map.explored(3, 0))
  hero.cell = { 3, 0 } wait(2)
  assert(map.explored(0, 0) and not map.visible(0, 0) and not map.explored(5, 0))
  map.set(4, 0, { opaque = false }) wait(2) assert(map.visible(5, 0))
  map.unexplore() assert(not map.explored(0, 0) and map.visible(5, 0))
  map.reveal(7, 0, 1) assert(map.explored(8, 0) and not map.visible(8, 0) and not map.explored(0, 0))
  local owl = on(8, 0, {})
  map.viewer(owl, 0) map.viewer(hero, false) wait(2) assert(map.visible(8, 0) and not map.visible(3, 0))
  owl:remove() wait(2) assert(not map.visible(8, 0))
  map.reveal() assert(map.explored(0, 0))
  map.fog(false) assert(map.visible(0, 0))]]
)

script(
  "players share a fog or have their own, and a team may see",
  [[
  make "........."
  on(0, 0, { control = 1 }) on(8, 0, { control = 2 }) on(4, 0, { team = "owls" })
  map.fog { radius = 1, shared = false }
  assert(map.visible(0, 0, 1) and map.visible(8, 0, 2) and not map.explored(8, 0, 1) and not map.explored(0, 0, 2))
  map.fog { radius = 1 } assert(map.visible(8, 0, 1) and map.visible(0, 0, 2))
  map.fog { radius = 1, team = "owls" } assert(map.visible(4, 0) and not map.visible(0, 0))]],
  { ["game.lua"] = "return { players = 2 }" }
)

script(
  "the memory is saved with its map",
  [[
  make(("."):rep(40), { id = "road" })
  if scene.loaded then
    for x = 0, 39 do same(map.explored(x, 0), x >= 14 and x <= 18) end
    map.forget "road" make(("."):rep(40), { id = "road" }) assert(not map.explored(16, 0))
  else
    on(16, 0, { control = 1 }) map.fog { radius = 2 }
    save.write "one" map.reveal() save.load "one"
    error "not loaded"
  end]]
)

T.case("the picture is clear, dim and black, with no one in the fog", function()
  local png = T.path "fog.png"
  local source = [[
  make(("."):rep(20) .. "\n" .. ("."):rep(20))
  on(1, 0, { control = 1 }) map.reveal(8, 0, 3) map.fog { radius = 2, dim = 0.5 }
  local dot = bullets.kind { sprite = "dot" }
  for _, x in ipairs { 2, 7 } do on(x, 0, { sprite = "dot" }) end
  for _, x in ipairs { 0, 9, 16 } do bullets.fire(dot, { x = x * 16 + 8, y = 8, speed = 0 }) end
  ]]
  local folder = T.game { ["main.lua"] = MAKE .. source, ["game.lua"] = "return { size = { 320, 32 } }" }
  T.must(("mkdir -p %s/sprites && convert -size 4x4 xc:red PNG32:%s/sprites/dot.png"):format(folder, folder))
  T.ends(T.run(folder, "--ticks 30 --screenshot " .. png), 0)
  local pixel = T.pixels(png)
  for x, color in pairs { [0] = "#ff0000", "#ffffff", "#ff0000", [16] = "#000000" } do
    T.equal(pixel(x * 16 + 8, 8), color)
  end
  for x = 7, 9 do
    T.equal(pixel(x * 16 + 8, 8), "#7f7f7f")
  end
end)

for call, cause in pairs {
  ["map.sees(0, 0, 0.5, 0)"] = "the cell's x",
  ["map.field_of_view(0, 0, -1)"] = "the radius",
  ["map.field_of_view(0, 0, 1):seen(0, 0)"] = "sees",
  ["map.fog { radius = 1e6 }"] = "radius",
} do
  T.fault(call, { ["main.lua"] = 'map.from_text(".", { ["."] = {} }) ' .. call }, "main.lua:1", cause)
end

T.options("FogOptions", 'map.from_text(".", { ["."] = {} }) map.fog(odd)')

T.finish()
