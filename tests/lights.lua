-- Lights, darkness and night images, as scripts and pictures see them.
local T = require "tests.support.harness"

local ROOMS = [=[
map.from_text("...#...\n...#...\n...#...",
  { ["."] = "white", ["#"] = { tile = "white", solid = true, opaque = true } })
lights.ambient "black"
]=]

local function script(name, source) T.script(name, ROOMS .. source) end

script(
  "walls block light, and edits count at once",
  [[
  local lamp = lights.add { x = 24, y = 24, radius = 80, color = "white" }
  same(lights.at(24, 24), 1) near(lights.at { x = 44, y = 24 }, (1 - (20 / 80) ^ 2) ^ 2)
  assert(lights.at(50, 24) > 0.5) same(lights.at(72, 24), 0)
  lamp.shadows = false near(lights.at(72, 24), 0.4096) lamp.shadows = true
  lamp.above = 1 near(lights.at(72, 24), 0.4096) lamp.above = 0
  map.set(3, 1, { opaque = false }) near(lights.at(72, 24), 0.4096)
  map.set(3, 1, { elevation = 1 }) same(lights.at(72, 24), 0)
  map.set(1, 1, { elevation = 1 }) near(lights.at(72, 24), 0.4096)]]
)

script(
  "a light on a wall shines on its own side",
  [[
  local torch = lights.add { x = 54, y = 24 }
  assert(lights.at(30, 4) > 0.2) same(lights.at(70, 24), 0)
  torch.x = 58 assert(lights.at(70, 24) > 0.5) same(lights.at(40, 24), 0)]]
)

script(
  "a carried light moves with its actor, turns with it, and is gone with it",
  [[
  local hero = actors.spawn { x = 8, y = 24, facing = "right" }
  local beam = lights.add { on = hero, cone = 60, radius = 30 }
  assert(lights.at(20, 24) > 0.5) same(lights.at(8, 36), 0)
  hero.x, hero.facing = 88, "down" wait(20)
  same(lights.at(20, 24), 0) same(beam.angle, 90) assert(lights.at(88, 36) > 0.5)
  beam.angle = 180 wait(5) assert(lights.at(76, 24) > 0.5)
  same(beam.on, hero) same(lights.all(hero)[1], beam)
  local dropped = lights.add { on = hero, y = 2 }
  dropped.on = nil same(dropped.y, 26)
  hero:remove() same(beam.alive, false) same(#lights.all(), 1)
  dropped:remove() same(lights.at(76, 24), 0) wait(1)
  local next = lights.add()
  beam.radius, dropped.radius = 5, 5 beam:remove() dropped:remove()
  same(next.radius, 64) assert(next.alive)]]
)

script(
  "fields tween, lamps wait for the night, and the ambient colour fades",
  [[
  local lamp = lights.add { x = 8, y = 8, color = "black" }
  wait_for(tween(lamp, { radius = 0, strength = 0, color = "red", over = 20, ease = "out_back" }))
  note(lamp.radius, lamp.strength, lamp.color) noted "0:0:#ff0000" same(lights.at(8, 8), 0)
  lights.add { x = 8, y = 8, color = "white", at_night = true }
  same(lights.at(8, 8), 1)
  lights.ambient "#ddd" same(lights.at(8, 8), lights.at(999, 999))
  lights.ambient "black" lights.ambient("#c8c8c8", { over = 40 }) wait(10) same(lights.ambient(), "#323232")
  lights.ambient("clock", { over = 5 }) wait(5) same(lights.ambient(), "#ffffff")]]
)

local function tiled(properties, objects)
  return {
    ["maps/main.tmx"] = ([[<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
      <properties>%s</properties><objectgroup name="things">%s</objectgroup></map>]]):format(
      properties,
      objects or ""
    ),
  }
end

T.script(
  "a Tiled map needs no code",
  [[
  weather.set "rain"
  same(lights.ambient(), "#102030") same(weather.current(), "fog")
  local ring, lamp = table.unpack(lights.all())
  same(ring.radius, 20) same(lamp.on, actors.named "lamp")
  note(lamp.radius, lamp.color, lamp.flicker) noted "30:#ff0000:0.5"
  same(#lamp.on.shapes, 0) assert(lights.at(30, 30) > 0.8)]],
  tiled(
    '<property name="ambient" type="color" value="#ff102030"/><property name="weather" value="fog"/>',
    [[<object id="1" type="light" x="10" y="10" width="40" height="40"><ellipse/></object>
      <object id="2" type="Light" name="lamp" x="99" y="99"><point/><properties>
        <property name="radius" type="int" value="30"/><property name="color" type="color" value="#ffff0000"/>
        <property name="flicker" type="float" value="0.5"/></properties></object>]]
  )
)
T.script(
  "indoors it is bright and dry",
  'clock.hour = 0 weather.set "rain" same(lights.ambient(), "#ffffff") same(weather.current(), "clear")',
  tiled '<property name="indoors" type="bool" value="true"/><property name="ambient" type="color" value=""/>'
)
T.fault("a map's unknown weather", tiled '<property name="weather" value="fogg"/>', "maps/main.tmx:", "mean 'fog'")
T.fault(
  "an object's wrong property",
  tiled(
    "",
    '<object id="7" type="light"><properties><property name="flicker" type="int" value="5"/></properties></object>'
  ),
  "maps/main.tmx: object 7:",
  "flicker"
)
T.fault("too wide a light", "lights.add { radius = 513 }", "main.lua:1:", "radius", "512")
T.fault("a mistyped field", "lights.add().raduis = 1", "main.lua:1:", "did you mean 'radius'")
T.fault("too many lights", "for _ = 1, 100001 do lights.add() end", "main.lua:1:", "more than 100000 lights")
T.options("LightOptions", "lights.add(odd)")
T.options("AmbientOptions", "lights.ambient('red', odd)")

-- By night the window's first pixel is brighter, and its second darker.
local ART = {
  ["game.lua"] = "return { size = { 4, 1 } }",
  ["sprites/window.png"] = T.png "bwww",
  ["sprites/window_night.png"] = T.png "wgww",
  ["sprites/red.png"] = T.png "r",
  ["scenes/menu.lua"] = 'lights.ambient "black" actors.spawn { sprite = "red", x = 3, y = 0, layer = 2 }',
}

local function row(name, source, wanted, files)
  T.case(name, function()
    local all, png, got = { ["main.lua"] = source }, T.path "shot.png", {}
    for _, set in ipairs { ART, files or {} } do
      for path, content in pairs(set) do
        all[path] = content
      end
    end
    T.ends(T.run(T.game(all), "--ticks 2 --screenshot " .. png), 0)
    local at = T.pixels(png)
    for x = 0, 3 do
      got[x + 1] = at(x, 0)
    end
    T.equal(table.concat(got, " "), wanted)
  end)
end

local WINDOW = 'actors.spawn { sprite = "window", x = 2, y = 0 } '
local NIGHT = WINDOW .. 'lights.ambient "#404040" '
row("by day nothing changes", WINDOW .. "lights.add { glow = 1 }", "#0000ff #ffffff #ffffff #ffffff")
row(
  "at dusk it is half turned",
  WINDOW .. "lights.ambient 'clock' clock.colors { 'white' } clock.hour = 19",
  "#7f7fff #7fff7f #ffffff #ffffff"
)
row("nor by night in a scene with no map", WINDOW .. "clock.hour = 0", "#0000ff #ffffff #ffffff #ffffff")
row("by night what is brighter shines", NIGHT, "#ffffff #004000 #404040 #404040")
row(
  "an actor in front hides the shine",
  NIGHT .. 'actors.spawn { sprite = "red", x = 0, y = 0, layer = 1 }',
  "#400000 #004000 #404040 #404040"
)
row(
  "so does a shape, and what is above the light stays bright",
  NIGHT .. "every_tick(function() draw.rect(0, 0, 1, 1, { layer = 149 }) draw.rect(3, 0, 1, 1, { layer = 150 }) end)",
  "#404040 #004000 #404040 #ffffff"
)
row(
  "a shape that hides a shine stays in its place under a zoom",
  NIGHT
    .. "camera.move_to(1.5, 0.5) camera.zoom(2)"
    .. "every_tick(function() draw.rect(1, 0, 1, 1, { layer = 9, world = true, color = '#00f' }) end)",
  "#ffffff #000040 #000040 #404040"
)
row(
  "a light gives its colour",
  NIGHT .. 'lights.add { x = 2, radius = 500, color = "#ff8000", glow = 0 }',
  "#ffffff #008000 #ff8040 #ff8040"
)
row(
  "an overlay darkens nothing",
  NIGHT .. 'scene.call("menu", nil, { overlay = true })',
  "#ffffff #004000 #404040 #ff0000"
)

local MAP = [[<map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="1">
  <tileset firstgid="1" tilewidth="4" tileheight="1">%s<image source="../sprites/window.png"/></tileset>
  <layer width="1" height="1"><data encoding="csv">%d</data></layer></map>]]
row(
  "tiles shine, flipped as they are",
  'lights.ambient "#404040"',
  "#404040 #404040 #004000 #ffffff",
  { ["maps/main.tmx"] = MAP:format("", 0x80000001) }
)

local NAMED = MAP:format('<properties><property name="night" type="file" value="dusk.png"/></properties>', 1)
row(
  "a tileset names its night's image",
  'lights.ambient "#404040"',
  "#00ff00 #400000 #404040 #404040",
  { ["maps/main.tmx"] = NAMED, ["maps/dusk.png"] = T.png "grww" }
)
T.fault(
  "a night's image of another size",
  { ["maps/main.tmx"] = NAMED, ["maps/dusk.png"] = T.png "g", ["sprites/window.png"] = ART["sprites/window.png"] },
  "maps/main.tmx:",
  "must be 4x1"
)

local function shoot(source, files)
  local png = T.path "shot.png"
  files["main.lua"] = source
  return T.ends(T.run(T.game(files), "--ticks 2 --screenshot " .. png), 0).out, T.pixels(png)
end

T.case("an actor before a wall is lit to its head, unless it is hidden or its feet are in shadow", function()
  local _, at = shoot(
    [[
    screen.resize(96, 96)
    map.from_text("......\n......\n######\n......\n....#.\n......",
      { ["."] = "white", ["#"] = { tile = "white", opaque = true } })
    lights.ambient "black" lights.add { x = 20, y = 72, radius = 500, color = "white", glow = 0 }
    for _, x in ipairs { 30, 50, 88 } do
      actors.spawn { sprite = "pole", x = x, y = x < 88 and 40 or 50, body = { -1, 20, 2, 4 } }
    end
    every_tick(function() draw.rect(48, 16, 4, 8, { layer = 100, world = true }) end)]],
    { ["sprites/pole.png"] = T.png(table.unpack(T.repeated("rrrr", 48))) }
  )
  assert(at(30, 20):find "^#f.0000", at(30, 20))
  T.equal(at(40, 20) .. at(50, 20) .. at(88, 28), ("#000000"):rep(3))
end)

T.case("lamps that overlap do not burn out, and agree with lights.at", function()
  local source = [[screen.background "#808080" lights.ambient "#202020"
    for _ = 1, %d do lights.add { x = 50, y = 50, radius = 500, color = "#909090", glow = %s } end
    print(math.floor(128 * lights.at(50, 50) + 0.5))]]
  local out, at = shoot(source:format(2, 0), {})
  T.equal(out:match "%d+", "100")
  assert(math.abs(tonumber(at(50, 50):sub(2, 3), 16) - 100) <= 1, at(50, 50))
  at = select(2, shoot(source:format(40, 0.15), {}))
  assert(at(50, 50):find "^#[bc]", at(50, 50))
end)

T.case("extremes draw without fault", function()
  local game = T.game(ROOMS .. [[
    local flier = actors.spawn { x = 20, y = 1e8, z = 1e8 }
    for _, on in ipairs { flier, false } do
      for _, at in ipairs { -1e9, 0, 48, 1e9 } do
        lights.add { on = on or nil, x = at, y = at, radius = 512, strength = 4, cone = at == 0 and 0 or nil }
        lights.add { on = on or nil, x = at, radius = 0.01 }
        lights.at(at, at)
      end
    end
    for _, kind in ipairs { "storm", "snow", "fog", "leaves", "fireflies" } do
      weather.set(kind, { strength = 4, wind = 8, speed = -4, keep = true })
    end
    wait(1) camera.zoom(1 / 16) wait(1) camera.zoom(64) wait(1)
    weather.set("rain", { wind = 0, speed = 0 }) wait(1) screen.resize(1, 1)]])
  T.ends(T.run(game, "--ticks 6 --draw"), 0)
end)

T.case("an actor before a block is lit to its head", function()
  local _, at = shoot(
    [[
    screen.resize(96, 96)
    map.create { size = { 6, 6 }, fill = { tile = "white", elevation = 1 }, level_height = 4 }
    map.fill(0, 2, 6, 1, { elevation = 3 })
    lights.ambient "black" lights.add { x = 20, y = 72, radius = 500, color = "white", glow = 0 }
    actors.spawn { sprite = "pole", x = 30, y = 40, body = { -1, 20, 2, 4 } }]],
    { ["sprites/pole.png"] = T.png(table.unpack(T.repeated("rrrr", 48))) }
  )
  for y = 18, 54 do
    assert(at(30, y):find "^#f.0000", at(30, y))
  end
  T.equal(at(40, 18), "#000000")
end)

T.case("a shadow leaves no mark on an actor who is zoomed between pixels, under a lamp that glows", function()
  local source = [[
    map.create { size = { 6, 6 }, fill = "white" } map.fill(0, 2, 6, 1, { opaque = %s })
    lights.ambient "black" lights.add { x = 20, y = 72, radius = 500, color = "#888" }
    camera.follow(actors.spawn { sprite = "pole", x = 30.5, y = 40.5, body = { -1, 20, 2, 4 } })
    screen.resize(16, 192) camera.zoom(4)]]
  local pole = T.png(table.unpack(T.repeated("wwww", 48)))
  local _, shaded = shoot(source:format(true), { ["sprites/pole.png"] = pole })
  local _, open = shoot(source:format(false), { ["sprites/pole.png"] = pole })
  for y = 0, 191 do
    local got, wanted = tonumber(shaded(8, y):sub(2, 3), 16), tonumber(open(8, y):sub(2, 3), 16)
    assert(wanted > 100 and math.abs(got - wanted) <= 3, ("%d, not %d, in row %d"):format(got, wanted, y))
  end
end)

T.finish()
