-- Cells, edits, and maps that scripts make.
local T = require "tests.support.harness"

local PIXEL = T.png "r"
local YARD = {
  ["sprites/dot.png"] = PIXEL,
  ["sprites/post.png"] = T.png(table.unpack(T.repeated("bb", 12))),
  ["maps/set.png"] = T.png(table.unpack(T.repeated("rrrrggggbbbbwwwwrrrr", 4))),
  ["maps/set.tsx"] = [[<tileset name="set" tilewidth="4" tileheight="4"><image source="set.png"/>
    <tile id="0" type="grass"><properties><property name="cost" type="int" value="1"/></properties></tile>
    <tile id="1" type="grass"/>
    <tile id="2" type="rock"><properties><property name="solid" type="bool" value="true"/>
      <property name="opaque" type="int" value="2"/><property name="cost" type="int" value="9"/></properties></tile>
    <tile id="4"><properties><property name="elevation" type="int" value="3"/></properties></tile></tileset>]],
  ["maps/main.tmx"] = [[<map orientation="orthogonal" width="3" height="2" tilewidth="4" tileheight="4">
    <tileset firstgid="1" source="set.tsx"/>
    <layer name="ground" width="3" height="2"><properties><property name="sound" value="soft"/></properties>
      <data encoding="csv">1,2,1,1,1,5</data></layer>
    <layer name="decor" width="3" height="2"><data encoding="csv">0,0,3,0,0,0</data></layer>
    <objectgroup name="things">
      <object id="1" name="lever" x="2" y="6"><point/><properties><property name="opens" type="object" value="2"/>
        <property name="loot" type="class"><properties><property name="gold" type="int" value="5"/>
          <property name="from" type="object" value="2"/></properties></property></properties></object>
      <object id="2" name="path" x="6" y="6"><polyline points="0,0 4,0 4,-4"/></object></objectgroup>
    <group name="upstairs"><layer name="bridge" width="3" height="2"><data encoding="csv">0,0,0,4,0,0</data></layer>
    </group></map>]],
}

local STACK = [[
local function stack(x, y)
  local names = {}
  for i, item in ipairs(map.stack(x, y)) do names[i] = item.tile or "@" .. item.name end
  return table.concat(names, " ")
end
]]

local function script(name, source) T.script(name, STACK .. source, YARD) end

script(
  "cells answer from their whole stack",
  [[
  note(map.tile(2, 0)) note(map.tile(2, 0, { layer = "ground" })) note(map.tile(0, 1)) note(map.tile(1, 0, "grass"))
  noted "rock:set#2 grass:set#0 set#3:set#3 grass:set#1"
  same(map.tile(0, 0, "rock"), nil) same(map.tile(-1, 0), nil) same(map.tile(1, 0, "set#0"), nil)
  same(map.get(2, 0, "cost"), 9) same(map.get(0, 0, "cost"), 1) same(map.get(2, 0, "sound"), "soft")
  same(map.get(2, 0, "opaque"), 2) same(map.get(0, 0, "opaque"), false) same(map.get(2, 1, "elevation"), 3)
  same(map.get(0, 0, "nothing"), nil) same(map.solid(2, 0), true) same(map.solid(99, 0), false)
  same(#map.find "grass", 5) same(map.find("rock")[1].x, 2) same(#map.neighbors(0, 0), 2)
  note(map.bounds()) noted "0:0:2:1" same(map.contains(3, 0), false)]]
)

script(
  "actors are in the stack at their layer",
  [[
  same(stack(0, 1), "grass @lever set#3")
  actors.named("lever").layer = "bridge"
  same(stack(0, 1), "grass set#3 @lever")
  actors.named("lever").layer = "ground"
  map.insert(0, 1, "rock", "decor")
  same(stack(0, 1), "grass @lever rock set#3")]]
)

script(
  "a cell is passable only if its whole stack is",
  [[
  map.insert(2, 0, "grass") same(map.solid(2, 0), true)
  same(map.remove(2, 0, "rock"), "rock") same(map.solid(2, 0), false) same(stack(2, 0), "grass grass")
  same(map.remove(2, 0, "rock"), nil)
  map.insert(0, 0, "dot", { solid = true, cost = 4 }) same(map.solid(0, 0), true) same(map.get(0, 0, "cost"), 4)
  map.remove(0, 0) same(map.solid(0, 0), false) same(map.get(0, 0, "cost"), 1)
  map.set(0, 0, { solid = false, opaque = false }) map.insert(0, 0, "rock")
  same(map.solid(0, 0), true) same(map.get(0, 0, "opaque"), 2)
  map.set(0, 0, { solid = false }) same(map.solid(0, 0), false)]]
)

script(
  "a property that comes with a tile changes only that tile",
  [[
  map.insert(2, 0, "dot", { solid = false, opaque = false })
  map.insert(0, 0, "rock", { solid = false, opaque = false })
  map.set(1, 0, { tile = { "rock", "dot" }, solid = false })
  map.set(1, 1, "rock") map.set(1, 1, { solid = false }) map.insert(1, 1, "rock", { solid = false })
  map.stamp(0, 1, "b", { b = { tile = { "rock", "dot" }, solid = false } })
  same(map.solid(2, 0), true) same(map.get(2, 0, "opaque"), 2) same(map.solid(1, 0), true) same(map.solid(0, 1), true)
  same(map.solid(0, 0), false) same(map.get(0, 0, "opaque"), false) same(map.solid(1, 1), false)
  map.remove(2, 0, "rock") same(map.solid(2, 0), false)]]
)

script(
  "cells are found by their properties",
  [[
  map.set(0, 0, { owner = "smith" }) map.set(1, 0, false) same(map.tile(1, 0), nil)
  same(#map.find { solid = true }, 1) same(#map.find { solid = false }, 5) same(#map.find { opaque = true }, 1)
  same(map.find({ owner = "smith" })[1].x, 0) same(#map.find { cost = 9.0 }, 1) same(#map.find { cost = 2 }, 0)
  same(#map.find { tile = "set#3", solid = false }, 1) same(#map.find { owner = false }, 5) same(#map.find {}, 5)
  fails("did you mean 'solid'", map.find, { solud = true })
  map.from_text("1.2", { [1] = { solid = true }, [2] = "red" })
  same(#map.find { solid = true }, 1) same(#map.find { solid = false }, 2) same(map.tile(2, 0), "red")]]
)

script(
  "what would silently do nothing is an error",
  [[
  fails("go inside 'actor'", map.from_text, "@", { ["@"] = { sprite = "dot" } })
  fails("go inside 'actor'", map.from_text, "@", { ["@"] = { tile = "dot", control = 1 } })
  fails("are for map.define", map.stamp, 0, 0, "#", { ["#"] = { top = "red" } })
  fails("map.define takes no 'tile'", map.define, "a", { tile = "red" })
  fails("map.define takes no 'color'", map.define, "a", { color = "red" })
  fails("a colour goes in 'top'", map.define, "a", { sprite = "#f00" })
  for name, module in pairs { camera = camera, map = map, screen = screen } do
    fails("there is no " .. name .. ".x to assign", function() module.x = 500 end)
    function module.mine() return 1 end
    same(module.mine(), 1)
  end
  fails("did you mean screen.shake", function() camera.shake(3) end)
  fails("did you mean 'zoom'", function() camera.zom(3) end)
  fails("give its number as 'frame'", actors.spawn, { sprite = "dot#89" })
  fails("'flat_top' is for", map.create, { size = { 1, 1 }, flat_top = true })
  map.create { size = { 1, 1 } }
  fails("the tile 12 is an id in a tileset, but the map has none", map.set, 0, 0, 12)]]
)

script(
  "repainting keeps a cell's height and its own properties",
  [[
  actors.named("path"):remove()
  map.set(2, 1, { owner = "smith" }) map.set(2, 1, "grass")
  same(map.get(2, 1, "elevation"), 3) same(map.get(2, 1, "owner"), "smith") same(stack(2, 1), "grass")
  map.set(2, 0, { tile = false, layer = "decor" }) same(stack(2, 0), "grass")
  map.fill(-5, -5, 7, 6, { "rock", 3 }) same(stack(1, 0), "rock set#3") same(stack(2, 0), "grass")]]
)

script(
  "a stack can be of any depth",
  [[
  for i = 1, 20000 do map.insert(0, 0, i % 2 == 0 and "dot" or "grass", 7) end
  same(#map.stack(0, 0), 20001)
  for _ = 1, 20000 do map.remove(0, 0) end
  same(stack(0, 0), "grass")]]
)

script(
  "objects have points, tables and one another",
  [[
  local lever, path = actors.named "lever", actors.named "path"
  same(lever.opens, path) same(lever.loot.gold, lever.visits and 6 or 5) same(lever.loot.from, path)
  same(#path.points, 3) note(path.points[3].x, path.points[3].y) noted "10:2"
  if not lever.visits then lever.visits, lever.loot.gold = 1, 6 scene.go "main" end]]
)

script(
  "layers are shown, hidden and remembered",
  [[
  local group, bridge = map.layer "upstairs", map.layer "bridge"
  same(map.layer("ground").sound, "soft") same(group.number, bridge.number) same(map.layer "bridge", bridge)
  assert(map.layer("ground").number < map.layer("decor").number and bridge.number >= 100)
  same(bridge.visible, not vars.hidden) same(bridge.alpha, 1)
  if not vars.hidden then
    wait_for(tween(group, { alpha = 0.5, over = 2 })) same(bridge.alpha, 0.5)
    group.visible, vars.hidden = false, true
    scene.go "main"
  end]]
)

script(
  "mistakes are named",
  [[
  fails("unknown tile 'gras' (did you mean 'grass'?)", map.set, 0, 0, "gras")
  fails("the tileset 'set' has no tile 77", map.set, 0, 0, "set#77")
  fails("the map has no layer 'decr' (did you mean 'decor'?)", map.insert, 0, 0, "rock", "decr")
  fails("'things' is not a layer of tiles", map.insert, 0, 0, "rock", "things")
  fails("the cell 3, 0 is off the map, which goes from 0, 0 to 2, 1", map.set, 3, 0, "rock")
  fails("unknown option 'sollid' (did you mean 'solid'?)", map.set, 0, 0, { sollid = true })
  fails("'elevation' must be a whole number from -128 to 127", map.set, 0, 0, { elevation = 0.5 })
  fails("'ramp' must be the way that it rises", map.set, 0, 0, { ramp = "north" })
  fails("must be a multiple of 90", map.insert, 0, 0, "rock", { rotation = 45 })
  fails("the legend has no 'é', which is in cell 1, 1", map.from_text, "..\n.é", {})
  fails("unknown tile 'nope'", map.stamp, 0, 0, "ab", { a = "rock", b = "nope" })
  fails("do not fit on the map", map.stamp, 2, 0, "..", {})
  fails("the limit is 8192 a side", map.from_text, ("."):rep(8193), {})
  fails("only a legend takes an 'actor'", map.set, 0, 0, { actor = {} })
  fails("'size' must be", map.create, {})
  same(stack(0, 0), "grass") same(map.tile(2, 0, "rock"), "rock")]]
)

script(
  "a text is the same however it was typed",
  [[
  actors.named("path"):remove()
  local legend = { ["#"] = { tile = "rock" }, ["é"] = { "dot", "post" }, ["@"] = { actor = { name = "hero" } } }
  for _, text in ipairs { "#é#\n.@\n\n#", "\n\t  #é#\n\t  .@  \n\n\t  #\n  ", "\u{feff}#é#\r\n.@\r\n\r\n#\r\n" } do
    map.from_text(text, legend, { tileset = "set" })
    note(map.size()) note(map.tile_size()) note(stack(1, 0), stack(1, 1), stack(2, 1), stack(0, 3))
    noted "3:4 4:4 dot post:@hero::rock"
    same(map.stack(1, 0)[2].layer, 0)
    actors.named("hero"):remove()
  end
  map.from_text("  #\n # \n  ", { [" "] = "dot", ["#"] = "post" })
  note(map.size()) note(map.tile_size()) note(stack(0, 0), stack(2, 0)) noted "3:2 1:1 dot:post"]]
)

script(
  "maps are saved and forgotten by id",
  [[
  vars.visit = (vars.visit or 0) + 1
  same(stack(0, 0), vars.visit == 2 and "grass dot" or "grass")
  map.insert(0, 0, "dot")
  same(map.create { id = "cave", size = { 300 + vars.visit, 300 }, fill = "dot" }, vars.visit ~= 2)
  same(map.size(), vars.visit == 2 and 301 or 300 + vars.visit)
  same(stack(299, 299), vars.visit == 2 and "later" or "dot") same(map.solid(299, 299), vars.visit == 2)
  map.define("later", { top = "red", solid = vars.visit == 1 })
  same(map.solid(299, 299), false)
  map.set(299, 299, "later")
  same(map.create { size = { 2, 2 } }, true)
  same(map.from_text("..", {}), vars.visit ~= 2) same(map.get(1, 0, "dug"), vars.visit == 2 or nil)
  map.set(1, 0, { dug = true })
  if vars.visit == 2 then map.forget() end
  if vars.visit < 3 then scene.go "main" end]]
)

T.script("a called scene keeps its map's edits", "scene.call 'room' same(scene.call 'room', 2)", {
  ["scenes/room.lua"] = [[map.create { id = "room", size = { 1, 1 } }
    map.set(0, 0, { visits = (map.get(0, 0, "visits") or 0) + 1 }) scene.finish(map.get(0, 0, "visits"))]],
})

T.script(
  "a scene that calls one on the same map shares its edits",
  [[
  map.create { id = "room", size = { 3, 1 } }
  if scene.args.inner then
    same(map.tile(0, 0), "red") map.set(1, 0, "blue")
    if scene.args.leaves then scene.go("main", { again = true }) end
    scene.finish()
  elseif not scene.args.again then
    map.set(0, 0, "red")
    scene.call("main", { inner = true })
    same(map.tile(1, 0), "blue") map.set(1, 0, "green")
    scene.call("main", { inner = true, leaves = true })
  end
  same(map.tile(0, 0), "red") same(map.tile(1, 0), "blue")]]
)

-- The model is plain tables in `vars`, and crosses each scene.go beside the map.
script(
  "random edits agree with a plain model, across saves",
  [[
  local LAYERS = { "ground", "decor", "bridge", -500, 0, 0.5, 300 }
  local TILES = { "set#0", "set#2", "set#3", "dot", "#123" }
  local function number(layer) return type(layer) == "string" and map.layer(layer).number or layer end
  for _, actor in ipairs(actors.all()) do actor:remove() end
  vars.round = (vars.round or 0) + 1
  if not vars.model then
    vars.model = {}
    for i = 0, 5 do
      vars.model[i] = {}
      for j, item in ipairs(map.stack(i % 3, math.floor(i / 3))) do vars.model[i][j] = { item.id, item.layer } end
    end
  end
  for _ = 1, 300 do
    local i, layer, tile = random.int(0, 5), random.pick(LAYERS), random.pick(TILES)
    local x, y, cell, solid = i % 3, math.floor(i / 3), vars.model[i], false
    local got = map.stack(x, y)
    same(#got, #cell) same(map.get(x, y, "note"), cell.note)
    for j, item in ipairs(cell) do
      same(got[j].id, item[1]) same(got[j].layer, item[2])
      solid = solid or item[1] == "set#2" or item[3] == true
    end
    same(map.solid(x, y), solid)
    local act = random.int(1, 8)
    if act <= 4 then
      local wall = random.int(1, 6) == 1 or nil
      if act == 1 then map.set(x, y, { tile = tile, layer = layer, solid = wall, rotation = 90 })
      else map.insert(x, y, tile, { layer = layer, solid = wall }) end
      for j = #cell, 1, -1 do
        if act == 1 and cell[j][2] == number(layer) then table.remove(cell, j) end
      end
      local at = #cell
      while at > 0 and cell[at][2] > number(layer) do at = at - 1 end
      table.insert(cell, at + 1, { tile, number(layer), wall })
    elseif act < 8 then
      local filter = act == 5 and { layer = layer } or act == 6 and tile or nil
      local at = #cell
      while at > 0 and (act == 5 and cell[at][2] ~= number(layer) or act == 6 and cell[at][1] ~= tile) do
        at = at - 1
      end
      same(select(2, map.remove(x, y, filter)), at > 0 and table.remove(cell, at)[1] or nil)
    else
      cell.note = random.pick { 0.1, math.mininteger, "a\n\"b\"", false }
      map.set(x, y, { note = cell.note })
    end
  end
  if vars.round < 12 then wait() scene.go "main" end]]
)

local function screenshot(source)
  local files, png = { ["main.lua"] = source, ["game.lua"] = "return { size = { 12, 8 } }" }, T.path "shot.png"
  for path, content in pairs(YARD) do
    files[path] = content
  end
  T.ends(T.run(T.game(files), "--ticks 2 --screenshot " .. png), 0)
  return T.pixels(png)
end

T.case("tiles that were defined on an earlier visit come back whole", function()
  local source = [[
    if map.create { id = "cave", size = { 3, 2 }, tile_size = { 4, 4 }, level_height = 2 } then
      map.define("wall", { top = "dot", side = "#00f8", solid = true, cost = 1.5 })
      map.define("pole", { sprite = "post#0", offset = { 1, 6 } })
      map.set(0, 1, { tile = "wall", elevation = 1 }) map.set(2, 1, "pole")
      %s
    end
    same(map.solid(0, 1), true) same(map.get(0, 1, "cost"), 1.5)]]
  local first, again = screenshot(source:format ""), screenshot(source:format "scene.go 'main'")
  T.equal(first(1, 3) .. first(10, 7), "#ff0000#0000ff")
  for i = 0, 12 * 8 - 1 do
    T.equal(again(i % 12, math.floor(i / 12)), first(i % 12, math.floor(i / 12)))
  end
end)

T.case("a saved tile gives way to the script's, and outlasts its sprite", function()
  local flags = "--ticks 9 --save-dir " .. T.path "saves"
  local game = T.game {
    ["sprites/dot.png"] = PIXEL,
    ["main.lua"] = [[map.create { id = "cave", size = { 2, 1 } }
      map.define("a", { sprite = "dot", solid = true }) map.define("b", { top = "red", solid = true })
      map.set(0, 0, "a") map.set(1, 0, "b") save.write(1)]],
  }
  T.ends(T.run(game, flags), 0)
  os.remove(game .. "/sprites/dot.png")
  T.write(
    game .. "/main.lua",
    [[if not scene.loaded then save.load(1) end
      map.define("b", { top = "red" }) map.create { id = "cave", size = { 2, 1 } }
      same(map.solid(0, 0), true) same(map.solid(1, 0), false) done()]]
  )
  T.ends(T.run(game, flags), 0, "done")
end)

T.script(
  "the manual's monsters stay in their level",
  T.read("docs/maps.md"):match "```lua\n(%-%- main.lua\n[^`]*vars%.monsters[^`]*)```"
    .. [[
    vars.visit = (vars.visit or 0) + 1
    local hens = actors.all { team = "enemy" }
    same(#hens, vars.visit == 1 and 3 or 2)
    if vars.visit == 2 then same(hens[1].x, vars.x) same(hens[1].hp, 1) done() end
    hens[1].hp, hens[2].hp = 0, 1
    wait(200) vars.x = hens[2].x scene.go "main"]],
  { ["sprites/hen.png"] = PIXEL }
)

T.case("a tile's id is a key for map.animate", function()
  local pixel =
    screenshot "map.animate { [0] = { frames = { 3 } }, [2] = { frames = { 1 } } } map.animate { [2] = false }"
  T.equal(pixel(1, 1) .. pixel(9, 1), "#ffffff#0000ff")
end)

T.case("an actor is drawn under a bridge or on it", function()
  local spawn = "actors.spawn { sprite = 'dot', color = 'black', x = 2, y = 6, scale = 2, layer = %s }"
  T.equal(screenshot(spawn:format "0")(2, 6), "#ffffff")
  T.equal(screenshot(spawn:format "'bridge'")(2, 6), "#000000")
end)

T.case("edits are drawn, and tiles on the actors' layer are sorted among them", function()
  local pixel = screenshot [[map.remove(2, 0) map.set(0, 0, "set#1") map.insert(1, 1, "post")
    actors.spawn { sprite = "dot", color = "black", x = 6, y = 2, scale = 4 }
    actors.spawn { sprite = "dot", color = "black", x = 6, y = 7, scale = 2 }]]
  T.equal(pixel(9, 1) .. pixel(1, 1), "#ff0000#00ff00")
  T.equal(pixel(4, 2) .. pixel(6, 2) .. pixel(6, 7), "#000000#0000ff#000000")
end)

T.case("a tile turns and flips as a sprite does", function()
  for _, flips in ipairs { "", "flip_x = true", "flip_y = true", "flip_x = true, flip_y = true" } do
    local png = T.path "turns.png"
    local game = T.game {
      ["game.lua"] = "return { size = { 8, 4 } }",
      ["sprites/four.png"] = T.png("rg", "bw"),
      ["main.lua"] = ([[map.create { size = { 4, 2 }, tile_size = { 2, 2 } }
        for i = 0, 3 do
          map.insert(i, 0, "four", { rotation = i * 90, %s })
          actors.spawn { sprite = "four", cell = { i, 1 }, rotation = i * 90, %s }
        end]]):format(flips, flips),
    }
    T.ends(T.run(game, "--ticks 1 --screenshot " .. png), 0)
    local pixel = T.pixels(png)
    for i = 0, 15 do
      T.equal(pixel(i % 8, math.floor(i / 8)), pixel(i % 8, 2 + math.floor(i / 8)))
    end
  end
end)

T.options("MapOptions", "map.from_text('.', {}, odd)")
T.options("CreateOptions", "map.create(odd)")
T.options("TileFilter", "map.from_text('.', {}) map.tile(0, 0, odd)")

T.script(
  "a crowded cell and a deep fill are searched without delay",
  [[
  local deep = {}
  for i = 1, 32 do deep[i] = "green" end
  map.create { size = { 2048, 2048 }, fill = deep }
  map.insert(7, 9, "red") map.insert(8, 9, "red") map.insert(6, 9, "blue")
  same(#map.find "red", 2)
  for i = 1, 30000 do actors.spawn { x = 3, y = 3, layer = 30001 - i } end
  local stack = map.stack(0, 0)
  same(#stack, 30032) same(stack[33].layer, 1) same(stack[30032].layer, 30000)]]
)

T.script(
  "showing a group does not show what Tiled hides in it",
  [[
  local house = map.layer "house"
  house.visible = false assert(not map.layer("roof").visible)
  house.visible = true assert(map.layer("roof").visible)
  assert(not map.layer("walls").visible and not map.layer("notes").visible and not actors.named("note").visible)
  map.layer("drafts").visible = true assert(actors.named("note").visible)]],
  {
    ["maps/main.tmx"] = [[<map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4">
      <group name="house"><layer name="roof"/><layer name="walls" visible="0"/><group name="drafts" visible="0">
      <objectgroup name="notes"><object id="1" name="note"/></objectgroup></group></group></map>]],
  }
)

T.finish()
