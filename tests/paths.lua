-- map.path, map.toward and map.reachable. tests/unit/sim_paths.c holds them against plain Dijkstra.
local T = require "tests.support.harness"

T.options("PathOptions", "map.create { size = { 2, 2 } } map.path(0, 0, 1, 1, odd)")
T.options("FlowOptions", "map.create { size = { 2, 2 } } map.toward(0, 0, 1, 1, odd)")
T.options("ReachOptions", "map.create { size = { 2, 2 } } map.reachable(0, 0, 1, odd)")

local function script(name, source, files)
  local prelude = [[
    local legend = { ["#"] = { solid = true }, ["~"] = { cost = 2.5 }, D = { solid = true, openable = true } }
    local function length(...) return (select(2, map.path(...))) end
    local function shown(cells)
      for i, cell in ipairs(cells) do cells[i] = cell.x .. cell.y .. (cell.cost and "=" .. cell.cost or "") end
      return table.concat(cells, " ")
    end
  ]]
  T.script(name, prelude:gsub("\n", " ") .. source, files)
end

script(
  "a path has both ends, and cuts no corner",
  [[
  map.from_text(".#.\n...\n...", legend)
  same(shown(map.path(0, 0, 2, 0, { diagonal = true })), "00 01 11 21 20")
  same(length(0, 1, 1, 2), 2) near(length(0, 1, 1, 2, { diagonal = true }), math.sqrt(2), 1e-12)
  same(shown(map.path(1, 1, 1, 1)), "11") same(length(1, 1, 1, 1), 0)
]]
)

script(
  "there is no path from or to a wall, a cell off the map or one that is cut off",
  [[
  fails("no map", map.path, 0, 0, 1, 1)
  map.from_text("..#.\n..#.", legend)
  for _, x in ipairs { 2, 3, 4, -1, 1e9, -1e9 } do
    same(map.path(0, 0, x, 0), nil) same(map.path(x, 0, 0, 0), nil) same(map.toward(x, 0, 0, 0), nil)
  end
  same(map.path(2, 0, 2, 0), nil) same(#map.reachable(2, 0, 5), 0) same(#map.reachable(-1, 0, 5), 0)
  same(shown(map.path(0, 1, 3, 1, { nearest = true })), "01 11")
  same(map.path(0, 0, 1e9, 0, { nearest = true }), nil)
  fails("the cell's x", map.path, 0.5, 0, 1, 1) fails("the cell's y", map.path, 0, 0, 1)
  fails("did you mean 'diagonal'", map.path, 0, 0, 1, 1, { diagonals = true })
  fails("budget", map.reachable, 0, 0, -1) fails("budget", map.reachable, 0, 0, 0 / 0)
  fails("avoid", map.path, 0, 0, 1, 1, { avoid = { 1, 1 } })
  fails("avoid", map.path, 0, 0, 1, 1, { avoid = { { 1, 0 }, "x" } })
  for _, cost in ipairs { -1, "dear", 1e9 } do fails("'cost'", map.set, 0, 0, { cost = cost }) end
]]
)

script(
  "costs, doors, heights, size and actors",
  [[
  map.from_text(".~~.\n....", legend)
  same(length(0, 0, 3, 0), 5) same(length(0, 0, 3, 0, { costs = false }), 3) same(length(0, 0, 1, 0), 2.5)
  map.set(1, 0, { cost = 1000 }) same(length(0, 0, 1, 0), 1000)
  map.from_text(".D.\n.#.\n...", legend)
  same(length(0, 0, 2, 0), 6) same(length(0, 0, 2, 0, { doors = true }), 2)
  same(length(0, 0, 2, 0, { doors = 3 }), 5) same(length(0, 0, 2, 0, { doors = 5 }), 6)
  map.set(1, 2, { elevation = 2 })
  same(length(0, 0, 2, 0, { climb = 1 }), nil) same(length(0, 0, 2, 0, { climb = 2 }), 6)
  map.from_text("..#..\n.....\n..#..\n.....\n.....", legend)
  same(length(0, 0, 3, 0), 5) same(length(0, 0, 3, 0, { size = 2 }), 9)
  local other = actors.spawn { cell = { 2, 1 }, solid = true, movement = "grid" }
  same(length(1, 1, 3, 1), 2) same(length(1, 1, 3, 1, { actors = true }), 6)
  same(length(1, 1, 3, 1, { actors = 1.5 }), 3.5) same(length(0, 1, 2, 1, { actors = true }), 2)
  same(length(1, 1, 3, 1, { avoid = { other, { 2, 3 } } }), 8)
]]
)

script(
  "a flow field leads to its goal, and an area lists its costs",
  [[
  map.from_text(".#.\n.~.", legend)
  local x, y, rest = 0, 0, nil
  for _ = 1, 5 do x, y, rest = map.toward(x, y, 2, 0) note(x, y, rest) end
  noted "0:1:5.5 1:1:4.5 2:1:2 2:0:1 2:0:0"
  map.set(1, 0, { solid = false }) note(map.toward(0, 0, 2, 0)) noted "1:0:2"
  map.set(1, 0, { solid = true })
  same(shown(map.reachable(0, 0, 3.5)), "00=0 01=1 11=3.5") same(#map.reachable(0, 0, math.huge), 5)
]]
)

script(
  "paths follow a tile that is defined anew, and a map that is replaced",
  [[
  map.define("gate", { top = "red" })
  map.from_text(".g.", { g = "gate" }) same(length(0, 0, 2, 0), 2)
  map.define("gate", { top = "red", solid = true }) same(length(0, 0, 2, 0), nil)
  map.define("gate", { top = "red", cost = 3 }) same(length(0, 0, 2, 0), 4)
  map.from_text("...", {}) same(length(0, 0, 2, 0), 2)
]]
)

script("costs come from Tiled's tiles and layers", "same(length(0, 0, 1, 0), 1.5) same(length(0, 0, 2, 0), 5.5)", {
  ["maps/tiles.png"] = T.png "rg",
  ["maps/main.tmx"] = [[<map orientation="orthogonal" width="3" height="1" tilewidth="1" tileheight="1">
    <tileset firstgid="1" name="tiles" tilewidth="1" tileheight="1" tilecount="2" columns="2">
      <image source="tiles.png" width="2" height="1"/>
      <tile id="1"><properties><property name="cost" type="int" value="4"/></properties></tile></tileset>
    <layer name="mud" width="3" height="1"><properties><property name="cost" type="float" value="1.5"/></properties>
      <data encoding="csv">0,1,2</data></layer></map>]],
})

T.finish()
