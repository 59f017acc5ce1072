-- Guards and gadgets, as Tiled objects and as calls.
local T = require "tests.support.harness"
local town = require "tests.support.town"

local MAIN = [[
hero = heroes.add { sprite = "b" }
for _, name in ipairs { "caught", "spotted", "downed" } do signal.on(name, function() note(name) end) end
function put(x, y, facing) hero.cell, hero.facing = { x, y }, facing or hero.facing end
function get(name) return actors.named(name) end
]]

local HELPERS = [[
local function state(name) return play.eval(("return get(%q).state"):format(name or "g")) end
local function becomes(wanted, name) play.wait_until(function() return state(name) == wanted end, 1500) end
local function passes(place, name) play.wait_until(function() return named(name or "g") == place end, 900) end
play.wait(2) ]]

local WALLED = T.repeated(("."):rep(20), 12)
for y = 1, 7 do
  WALLED[y] = ("."):rep(10) .. "#" .. ("."):rep(9)
end

-- `lines` are objects with points, as XML. Walls also block the view.
local function map(objects, rows, lines)
  objects[#objects + 1] = { 1, 11, "start" }
  local text = town.map(objects, rows):gsub("</objectgroup>", (lines or "") .. "%0")
  return (text:gsub('<tile id="1"><properties>', '%0<property name="opaque" type="bool" value="true"/>'))
end

local function line(id, class, shape, points, properties)
  local text = '<object id="%d" name="%s" type="%s" x="8" y="8"><properties>%s</properties><%s points="%s"/></object>'
  local list = (properties or ""):gsub("(%w+)=([^;]*);?", '<property name="%1" value="%2"/>')
  return text:format(
    id,
    class == "guard" and "g" or "",
    class,
    list,
    shape,
    points:gsub("%d+", function(n) return n * 16 end)
  )
end

local function play(name, tmx, test, more)
  town.play(name, { ["main.lua"] = MAIN .. (more or ""), ["maps/main.tmx"] = tmx }, HELPERS:gsub("\n", " ") .. test)
end

local function guard(x, y, fields, name)
  fields = fields or {}
  fields[1], fields[2], fields[3], fields[4] = x, y, name or "g", "guard"
  fields.sprite, fields.facing = "a", fields.facing or "right"
  return fields
end

play(
  "a polyline is walked back and forth, with its pauses and turns",
  map({}, nil, line(90, "guard", "polyline", "2,2 6,2 6,4", "sprite=a;at2=face up, wait 100")),
  [[same(named "g", "2 2") passes "6 2" play.wait(40)
  same(play.eval "return senses.gaze(get 'g')", -90) same(named "g", "6 2")
  passes "6 4" passes "6 2" passes "2 2" passes "6 4"]]
)

play(
  "guards share a polygon, and a leg through a wall is walked round",
  map({ guard(13, 2, { route = 90 }) }, WALLED, line(90, "", "polygon", "7,2 13,2 13,9")):gsub('"int"', '"object"'),
  [[passes "13 9" passes "7 2" passes "10 7" passes "13 2"]]
)

for fault, points in pairs { ["in a wall, at cell 10, 2"] = "2,2 10,2", ["off the map, at cell 40, 2"] = "2,2 40,2" } do
  local files = { ["maps/main.tmx"] = map({}, WALLED, line(90, "guard", "polyline", points, "sprite=a")) }
  T.fault("a point " .. fault, town.files(files), "maps/main.tmx: object 90 (g): point 2 of its route is " .. fault)
end

for wanted, properties in pairs {
  ["unknown step 'fase'"] = "at1=fase up",
  ["range must be a number from 0 to 1024"] = "range=far",
  ["did you mean 'takedown'"] = "takedwon=false",
} do
  local files =
    { ["maps/main.tmx"] = map({}, nil, line(90, "guard", "polyline", "2,2 5,2", "sprite=a;" .. properties)) }
  T.fault("a guard with " .. properties, town.files(files), "maps/main.tmx: object 90", wanted)
end

play(
  "a guard doubts, is sure, chases and catches",
  map { guard(3, 3) },
  [[play.eval "put(7, 3)" becomes "suspicious" same(game.stealth.level(), "caution")
  becomes "alert" noted "spotted" same(game.stealth.level(), "alert") play.wait(70) noted "caught"]]
)

play(
  "one who gets away is searched for where they were, and the guard goes back",
  map({ guard(7, 2, { route = "right 1, wait 200, left 1" }) }, WALLED),
  [[play.eval "put(9, 2)" becomes "alert" play.eval "put(12, 1)" becomes "search"
  play.eval "put(1, 11)" passes "12 1" becomes "return" becomes "patrol" same(named "g", "7 2") passes "8 2"
  same(game.stealth.level(), "calm") noted "spotted"]]
)

play(
  "an alarm reaches those in earshot, round walls",
  map({ guard(7, 2, { facing = "left" }), guard(9, 6, { facing = "down" }, "near"), guard(11, 2, {}, "far") }, WALLED),
  [[play.eval "put(5, 2)" becomes "alert" play.wait(3) same(state "near", "search") same(state "far", "patrol")
  play.eval "stealth.alarm(hero)" same(state "far", "search") same(state(), "alert")]]
)

play(
  "a takedown works from behind, lasts through saves, and raises caution when found",
  map { guard(5, 3), guard(15, 3, { facing = "down" }, "mate") },
  [[play.eval "put(4, 3, 'right')" play.press "confirm" play.wait(2) same(state(), "down") noted "downed"
  play.eval "put(1, 11)" reload() play.wait(200) same(state(), "down") same(named "g", "5 3")
  play.eval "get('mate').cell, get('mate').facing = { 9, 3 }, 'left'" becomes("search", "mate")
  reload() assert(game.senses.caution() > 1000) same(state "mate", "search")
  becomes("patrol", "mate") same(named "mate", "15 3") same(game.stealth.level(), "caution")]]
)

play(
  "a takedown fails from the front or where it is forbidden, and a guard that wakes searches",
  map { guard(5, 3, { range = 0, wakes = 100 }), guard(5, 8, { takedown = false }, "tough") },
  [[play.eval "put(6, 3, 'left')" play.press "confirm" play.wait(2) same(state(), "patrol")
  play.eval "put(4, 8, 'right')" play.press "confirm" play.wait(2) same(state "tough", "patrol")
  play.eval "put(4, 3) assert(stealth.takedown(hero) == get 'g') put(1, 11)"
  play.wait(95) same(state(), "down") play.wait(10) same(state(), "search")]]
)

play(
  "a loaded guard goes on from where it was, and one entered again starts afresh",
  map({}, nil, line(90, "guard", "polyline", "2,2 12,2", "sprite=a")),
  [[passes "12 2" passes "8 2" reload() same(named "g", "8 2") play.wait(60) same(named "g", "6 2")
  play.eval "noise({ 100, 100 }, 200)" becomes "suspicious" play.eval "scene.go 'main'" play.wait(3)
  same(state(), "patrol") same(named "g", "2 2")]]
)

play(
  "pauses and cutscenes stop the chase from ending",
  map { guard(3, 3) },
  [[play.eval "put(5, 3)" becomes "alert" noted "spotted"
  play.eval "scene.pause()" local before = named "g" play.wait(100) same(named "g", before) same(state(), "alert")
  play.eval "scene.resume() run(cutscene, function() wait(200) end)" play.wait(190) noted ""]]
)

play(
  "a state can be replaced",
  map {},
  [[play.eval "put(5, 3)" becomes "alert" play.wait(30) same(named "g", "3 3") noted "spotted fled"]],
  [[local guard = require "kit.kinds.guard"
  local coward = actors.kind("coward", setmetatable({}, { __index = guard }))
  coward.states = machine.extend(guard.states, { alert = function() wait(5) note "fled" end })
  actors.spawn { kind = "coward", name = "g", sprite = "a", cell = { 3, 3 }, facing = "right" }]]
)

play(
  "a hideout hides, unless a guard is watching",
  map { guard(3, 3, { facing = "left" }), { 7, 3, "box", "hideout", sprite = "box" } },
  [[play.eval "put(6, 3, 'right')" play.press "confirm" play.wait(3) assert(play.eval "return hero.away")
  play.eval "get('g').facing = 'right'" play.wait(200) same(state(), "patrol")
  play.press "confirm" play.wait(3) assert(not play.eval "return hero.away")
  becomes "suspicious" play.press "confirm" play.wait(3) assert(not play.eval "return hero.away")]]
)

play(
  "a decoy draws a guard to where it lands, and a wall stops it",
  map({ guard(8, 1, { facing = "up" }), { 6, 5, "stone", "decoy", sprite = "box" } }, WALLED),
  [[play.eval "put(5, 5, 'right')" play.press "confirm" play.wait(3) play.eval "put(1, 11)"
  becomes "suspicious" same(named "stone", "9 5") passes "9 5" becomes "patrol"
  play.eval "stealth.throw(hero, { toward = { 88, 40 } })" becomes "suspicious" passes "5 2"
  play.wait(100) same(game.actors.count { kind = "decoy" }, 1)]]
)

play(
  "the map's gadgets are against the hero",
  map {
    { 3, 3, "mine", "mine", sprite = "box" },
    { 4, 8, "oil", "slick", sprite = "box" },
    { 15, 3, "blade", "orbiter", sprite = "box" },
    guard(3, 3, { range = 0, hearing = 0 }),
  },
  [[play.wait(5) noted "" play.eval "put(3, 3)" play.wait(3) noted "caught" same(state(), "patrol")
  play.eval "put(2, 8)" play.hold "right" play.wait_until(function() return game.input.locked(1) end, 60)
  play.release "right" play.wait(60) same(hero(), "6 8")
  play.eval "hero.hp = 5 hero.x, hero.y = 15 * 16 + 8, 3 * 16 + 28" play.wait(120) same(play.eval "return hero.hp", 4)
  reload() assert(play.eval "return get('mine').gone")]]
)

play(
  "a turret turns, fires and hits, but not through a wall",
  map({ { 7, 3, "gun", "turret", sprite = "box", facing = "left", cone = 360 } }, WALLED),
  [[play.eval "put(11, 3)" play.wait(120) same(game.bullets.count(), 0) noted ""
  play.eval "put(7, 7)" play.wait(90) noted "caught"
  play.eval "hero.hp = 9" play.wait(120) same(play.eval "return hero.hp", 6)]]
)

play(
  "the hero's gadgets are against the guards, all at once, and are saved",
  map {},
  [[play.eval [=[for y = 0, 9 do put(8, y)
    stealth.place(y < 5 and "mine" or "slick", hero, { blast = 4, loudness = 0 }) end
    put(17, 1, "down") stealth.place("turret", hero) put(1, 11) stealth.place("orbiter", hero)]=]
  play.wait(2) reload() play.wait(2)
  same(game.actors.count { kind = "mine" }, 5) same(game.actors.count { kind = "slick" }, 5)
  play.eval [=[local function guard(x, y, route)
      actors.spawn { kind = "guard", name = x .. "," .. y, sprite = "a", cell = { x, y }, route = route, range = 0 }
    end
    for y = 0, 9 do guard(6, y, "right 4, left 4") end guard(17, 5) guard(2, 10)]=]
  play.wait(150) same(game.actors.count { kind = "mine" }, 0)
  for y = 0, 9 do same(state("6," .. y), "down") end
  same(named "6,7", "10 7") same(state "17,5", "down") same(state "2,10", "down")
  play.wait(120) same(state "6,7", "search") same(state "6,2", "down")]]
)

T.fault("an unknown gadget", "stealth.place('mien', { 0, 0 })", "main.lua:1:", "did you mean 'mine'")
T.fault("downing what is no guard", "stealth.down(actors.spawn())", "main.lua:1:", "must be a guard")

T.finish()
