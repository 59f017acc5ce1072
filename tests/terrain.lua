-- Heights drawn as blocks.
local T = require "tests.support.harness"

local WIDTH, HEIGHT = 240, 200

local function shoot(source, files)
  local all, png = { ["main.lua"] = source }, T.path "shot.png"
  all["game.lua"] = ("return { size = { %d, %d } }"):format(WIDTH, HEIGHT)
  for path, content in pairs(files or {}) do
    all[path] = content
  end
  local out = T.ends(T.run(T.game(all), "--ticks 2 --screenshot " .. png), 0).out
  return T.pixels(png), out
end

local function channels(color)
  return tonumber(color:sub(2, 3), 16), tonumber(color:sub(4, 5), 16), tonumber(color:sub(6, 7), 16)
end

local SHAPES = {
  { "isometric", 32, 16 },
  { "isometric", 22, 22 },
  { "isometric", 30, 14 },
  { "staggered", 24, 12 },
  { "hexagonal", 28, 32 },
  { "hexagonal", 18, 14 },
  { "orthogonal", 15, 9 },
  { "hexagonal", 32, 28, "flat_top = true" },
}

-- The part of the pixels. Red and green, as parts of blue, tell a cell however its faces are shaded.
local function wrongly_picked(seed, options, ramps)
  local pixel, out = shoot(([[
      math.randomseed(%d)
      map.create { size = { 6, 6 }, %s }
      for i = 0, 35 do
        local x, y = i %% 6, math.floor(i / 6)
        local ramp = %s and math.random(4) == 1 and ({ "right", "down", "left", "up" })[math.random(4)]
        local tile = ("#%%02x%%02xff"):format(x * 51, y * 51)
        map.set(x, y, { tile = tile, elevation = math.random(-1, 3), ramp = ramp })
      end
      wait()
      local picks = {}
      for i = 0, %d - 1 do
        local x, y = map.pick(i %% %d, math.floor(i / %d))
        picks[i + 1] = x and x .. y or "--"
      end
      print(table.concat(picks))]]):format(seed, options, ramps, WIDTH * HEIGHT, WIDTH, WIDTH))
  local drawn, wrong = 0, 0
  for i = 0, WIDTH * HEIGHT - 1 do
    local red, green, blue = channels(pixel(i % WIDTH, math.floor(i / WIDTH)))
    local cell = blue == 0 and "--" or ("%.0f%.0f"):format(red / blue * 5, green / blue * 5)
    drawn = drawn + (blue > 0 and 1 or 0)
    wrong = wrong + (cell == out:sub(2 * i + 1, 2 * i + 2) and 0 or 1)
  end
  assert(drawn > 4000)
  return wrong / drawn
end

for seed, shape in ipairs(SHAPES) do
  local name = ("%s %dx%d"):format(table.unpack(shape))
  local options = ("orientation = '%s', tile_size = { %d, %d }, level_height = 5, "):format(table.unpack(shape))
    .. (shape[4] or "")

  -- Two coats of a sheer tile would be brighter than one, and none darker.
  T.case(name .. ": tiles meet with no gap and no overlap", function()
    local pixel = shoot(
      ("map.define('sheer', { top = 'sheer' }) map.create { size = { 60, 60 }, fill = 'sheer', %s }"):format(options)
        .. " camera.move_to(map.center_of(30, 30))",
      { ["sprites/sheer.png"] = T.png "s" }
    )
    for i = 0, WIDTH * HEIGHT - 1 do
      T.equal(pixel(i % WIDTH, math.floor(i / WIDTH)), "#808080")
    end
  end)

  T.case(name .. ": the cell picked at each pixel is the one drawn there", function()
    T.equal(wrongly_picked(seed, options, false), 0)
    assert(wrongly_picked(seed, options, true) < 0.002) -- a slope's edge is rounded to whole pixels
  end)
end

-- What stands in a cell is hidden just where a nearer, higher cell is drawn.
for seed = 1, 12 do
  local thing = seed % 2 == 0 and "an actor" or "a bullet"
  T.case(("blocks hide %s that is behind them, and no other (%d)"):format(thing, seed), function()
    local pixel, out = shoot(
      ([[
      math.randomseed(%d)
      map.create { size = { 7, 7 }, orientation = "isometric", fill = "#00f" }
      for i = 0, 48 do map.set(i %% 7, math.floor(i / 7), { elevation = math.random(0, 3) }) end
      local level = map.get(3, 3, "elevation")
      local actor = actors.spawn { sprite = "pole", cell = { 3, 3 }, team = "a" }
      wait()
      if %s then
        actor.visible = false
        bullets.fire(bullets.kind { sprite = "pole" }, { from = actor, speed = 0 })
      end
      local left, top = camera.view()
      for i = 0, 8 * 20 - 1 do
        local x = math.floor(actor.x - left + 0.5) - 4 + i %% 8
        local y = math.floor(actor.y + 0.5) - math.floor(top + 0.5) - 10 - level * 8 + math.floor(i / 8)
        local column, row = map.pick(x, y)
        print(x, y, column and column + row > 6 and map.get(column, row, "elevation") > level or false)
      end]]):format(seed, thing == "a bullet"),
      { ["sprites/pole.png"] = T.png(table.unpack(T.repeated("rrrrrrrr", 20))) }
    )
    local count = 0
    for x, y, hidden in out:gmatch "(%d+)\t(%d+)\t(%a+)" do
      T.equal(pixel(tonumber(x), tonumber(y)) ~= "#ff0000", hidden == "true")
      count = count + 1
    end
    T.equal(count, 160)
  end)
end

T.script(
  "a bullet passes far above and far below",
  [[
  map.from_text("2.1.0.0", { ["0"] = {}, ["1"] = { elevation = 1 }, ["2"] = { elevation = 6 } }, { level_height = 8 })
  local all = {}
  for i = 1, 4 do
    all[i] = actors.spawn { sprite = "pole", cell = { 2 * i - 2, 0 }, radius = 4, hp = 9, team = "t" .. i }
  end
  wait()
  local shot = bullets.kind { pierce = 9 }
  bullets.fire(shot, { from = all[4], angle = 180, speed = 4 })
  bullets.fire(shot, { from = all[1], speed = 4 })
  wait(40)
  note(all[1].hp, all[2].hp, all[3].hp, all[4].hp) noted "9:8:8:9"]],
  { ["sprites/pole.png"] = T.png(table.unpack(T.repeated("rrrrrrrr", 12))) }
)

-- A green cell a level up, on red ground, with a blue object where Tiled shows the green.
for way, shift in pairs { ["by its layer's elevation"] = 0, ["in Tiled, by shifting its layer"] = -6 } do
  T.case("a cell is raised " .. way, function()
    local pixel, out =
      shoot("wait() print(map.pick(120, 94)) local cell = actors.all()[1].cell print(cell.x, cell.y)", {
        ["maps/set.png"] = T.png(table.unpack(T.repeated("rrrrggggbbbb", 4))),
        ["maps/main.tmx"] = ([[<map orientation="isometric" width="3" height="3" tilewidth="16" tileheight="8">
        <properties><property name="level_height" type="int" value="6"/></properties>
        <tileset firstgid="1" name="set" tilewidth="4" tileheight="4"><tileoffset x="6" y="-2"/>
        <image source="set.png"/></tileset>
        <layer name="low" width="3" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer>
        <layer name="high" width="3" height="3" offsety="%d"><data encoding="csv">0,0,0,0,2,0,0,0,0</data>
        <properties><property name="elevation" type="int" value="1"/></properties></layer>
        <objectgroup><object id="1" x="%d" y="%d"><point/></object></objectgroup></map>]]):format(
          shift,
          12 + shift,
          12 + shift
        ),
      })
    T.equal(pixel(120, 97) .. pixel(120, 111), "#00ff00#ff0000")
    T.contains(out, "1\t1\n1\t1\n")
  end)
end

for name, shape in pairs {
  ["a layer shifted by no whole number of pixels a level"] = { 'orientation="orthogonal"', -31 },
  ["a hexagon's side that is longer than its cell"] = { 'orientation="hexagonal" hexsidelength="40"', 0 },
} do
  T.case(
    "blocks are made within their images, with " .. name,
    function()
      shoot('map.set(0, 0, { tile = "red", ramp = "up" }) map.set(1, 0, { tile = "red", elevation = 1 })', {
        ["maps/main.tmx"] = ([[<map %s width="2" height="2" tilewidth="16" tileheight="16">
        <properties><property name="level_height" type="int" value="4"/></properties><layer offsety="%d">
        <properties><property name="elevation" type="int" value="4"/></properties></layer></map>]]):format(
          table.unpack(shape)
        ),
      })
    end
  )
end

T.case("a view of a tall map shows the sides that pass through it", function()
  local pixel = shoot [[
    map.create { size = { 8192, 8192 }, orientation = "isometric", fill = "red", level_height = 1024 }
    map.set(2, 2, { elevation = -128 }) map.set(4000, 4000, { tile = "blue", elevation = 127 })
    local x, y = map.center_of(4000, 4000)
    camera.move_to(x, y - 9 * 1024)]]
  for _, y in ipairs { 0, HEIGHT - 1 } do
    assert(pixel(WIDTH / 2, y):find "^#0000[^0]", pixel(WIDTH / 2, y))
    assert(pixel(20, y):find "^#[^0].0000", pixel(20, y))
  end
end)

T.case("bullets among blocks are as bright by night, and as hidden", function()
  local source = [[
    map.create { size = { 9, 9 }, fill = "white", level_height = 16 }
    map.set(2, 4, { elevation = 2 }) camera.move_to(120, 100) lights.ambient "#404040"
    local dot = bullets.kind { sprite = "dot", color = "#ff8000" }
    bullets.fire(dot, { x = 100, y = 100, speed = 0 }) bullets.fire(dot, { x = 40, y = 40, speed = 0 })
    bullets.fire(dot, { x = 110, y = 100, speed = 0 })
    for bullet in bullets.each() do if bullet.x == 110 then bullet.color = "#0080ff" end end
    bullets.fire(bullets.kind { sprite = "dot", layer = 10 }, { x = 120, y = 100, speed = 0 })
    wait()
    for _, at in ipairs { { 100, 100 }, { 110, 100 }, { 120, 100 }, { 40, 40 }, { 104, 104 } } do
      print(camera.to_screen(at[1], at[2]))
    end]]
  local pixel, out = shoot(source, { ["sprites/dot.png"] = T.png("www", "www", "www") })
  local seen = {}
  for x, y in out:gmatch "(%d+)%S*\t(%d+)" do
    seen[#seen + 1] = pixel(tonumber(x), tonumber(y))
  end
  T.equal(table.concat(seen, " "), "#ff8000 #0080ff #404040 #404040 #404040")
end)

T.case("no gap shows under a block whose neighbours' art lies lower than their cells", function()
  local rows = T.repeated(("."):rep(32), 4)
  for y = 0, 15 do
    local half = math.min(2 * y + 2, 32 - 2 * y)
    rows[#rows + 1] = ("."):rep(16 - half) .. ("b"):rep(2 * half) .. ("."):rep(16 - half)
  end
  local pixel = shoot(
    [[screen.background "red" map.define("water", { offset = { 0, 4 } })
      map.create { size = { 30, 30 }, orientation = "isometric", fill = "water" }
      map.set(14, 14, { elevation = 2 }) map.set(17, 14, { elevation = -1 }) camera.move_to(map.center_of(15, 15))]],
    { ["sprites/water.png"] = T.png(table.unpack(rows)) }
  )
  for i = 0, WIDTH * HEIGHT - 1 do
    T.equal(channels(pixel(i % WIDTH, math.floor(i / WIDTH))), 0)
  end
end)

T.finish()
