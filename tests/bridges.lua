-- Actors on a bridge and under it.
local T = require "tests.support.harness"

local ART = { ["sprites/body.png"] = T.png(table.unpack(T.repeated(("r"):rep(12), 12))) }
local BRIDGE = [[
map.create { size = { 5, 5 }, fill = "green" }
for x = 0, 4 do map.insert(x, 2, "red", 50) end
local function body(x, y, layer, movement)
  return actors.spawn { sprite = "body", cell = { x, y }, layer = layer, movement = movement, solid = true }
end
]]

T.script("only those on one side of a bridge block each other", BRIDGE .. [[
  body(0, 2, 50, "grid") body(1, 2, 49, "grid") body(2, 2, 0, "grid") body(4, 0, 50, "grid")
  same(body(0, 3, 0, "grid"):step "up", true) same(body(1, 3, 0, "grid"):step "up", false)
  same(body(3, 2, 50, "grid"):step "left", true) same(body(4, 1, 0, "grid"):step "up", false)
  for _, actor in ipairs(actors.all()) do actor:remove() end
  body(0, 2, 50) body(2, 2, 0)
  local under, behind = body(0, 4), body(2, 4)
  under:move(0, -64) behind:move(0, -64)
  same(under.cell.y, 0) assert(behind.cell.y >= 2)]], ART)

T.script("those whom a bridge parts do not touch, but areas are on every layer", BRIDGE .. [[
  local hero, fish = body(2, 2, 50), body(2, 2, 0)
  hero.radius, fish.radius = 4, 4
  actors.spawn { x = hero.x, y = hero.y, radius = 4, name = "area" }
  function hero:on_enter(other) note(other.name or "fish") end
  wait(3) noted "area"
  hero.layer = 0 wait(3) noted "fish"]], ART)

T.case(
  "no one is talked to through a bridge",
  function()
    T.ends(
      T.rondel("test " .. T.game {
        ["sprites/body.png"] = ART["sprites/body.png"],
        ["main.lua"] = BRIDGE
          .. [[
      local hero = actors.spawn { sprite = "body", cell = { 2, 2 }, layer = 50, facing = "right", control = 1 }
      body(3, 2, 0).on_talk = function() vars.talked = true end
      every_tick(function() hero.layer = vars.layer or 50 end)]],
        ["tests/talk.lua"] = [[test("talk", function()
      play.start "main" play.press "confirm" play.wait(2) assert(not game.vars.talked)
      game.vars.layer = 0 play.wait(2) play.press "confirm" play.wait(2) assert(game.vars.talked)
    end)]],
      }),
      0
    )
  end
)

T.script(
  "a layer that a script changed is remembered in its scene",
  [[
  vars.visit = (vars.visit or 0) + 1
  local hero, bird = actors.spawn { id = "hero", layer = 1 }, actors.spawn { id = "bird", layer = vars.visit }
  same(hero.layer, ({ 1, 50, 50, 1 })[vars.visit]) same(bird.layer, vars.visit)
  if vars.visit == 1 then hero.layer = 50 end
  if vars.visit < 4 then scene.go(vars.visit == 3 and "other" or "main") end]],
  { ["scenes/other.lua"] = 'same(actors.spawn({ id = "hero" }).layer, 0) scene.go "main"' }
)

local FENCES = {
  ["sprites/body.png"] = ART["sprites/body.png"],
  ["maps/set.png"] = T.png(table.unpack(T.repeated(("g"):rep(48), 16))),
  ["maps/main.tmx"] = [[<map width="3" height="1" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="set.png"/>
      <tile id="0"><objectgroup><object x="0" y="0" width="2" height="16"/></objectgroup></tile>
      <tile id="1"><objectgroup><object x="14" y="0" width="2" height="16"/></objectgroup></tile></tileset>
    <objectgroup><object id="1" name="chest" gid="3" x="32" y="16" width="16" height="16"/></objectgroup>
    <layer name="grass"><data encoding="csv">0,0,3</data></layer><objectgroup name="people"/></map>]],
}

T.script(
  "grass over an object of a lower layer is no bridge",
  [[
  local hero = actors.spawn { sprite = "body", cell = { 2, 0 }, radius = 4 }
  function hero:on_enter(other) note(other.name) end
  wait(3) noted "chest"]],
  FENCES
)

T.script(
  "a tile laid as not solid loses its own shapes alone",
  [[
  map.insert(1, 0, "set#1") map.insert(1, 0, "set#0", { solid = false })
  local hero = actors.spawn { x = 4, y = 8, body = { -1, -1, 2, 2 } }
  hero:move(40, 0) near(hero.x, 29, 0.1)]],
  FENCES
)

T.finish()
