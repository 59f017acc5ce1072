local T = require "tests.support.harness"

local FILES = {
  ["sprites/lamp.png"] = T.png "rgb",
  ["sprites/lamp.json"] = [[{ "size": [1, 1], "ticks": 2,
    "animations": { "idle": [0, 1], "burst": { "frames": [1, 2], "loop": false } } }]],
  ["scenes/other.lua"] = "scene.finish(pictures.show 'lamp')",
}

T.script(
  "fields are read, assigned and tweened",
  [[
  local lamp = pictures.show("lamp", { alpha = 0 })
  note(lamp.x, lamp.y, lamp.layer, lamp.sprite, lamp.pivot[1]) noted "160:90:300:lamp:0.5"
  assert(lamp.alive and lamp.visible and not lamp.world and not lamp.on and not lamp.player)
  local move = tween(lamp, { x = 200, rotation = 90, scale = 3, alpha = 1, color = "black", over = 10 })
  wait(5) note(lamp.x, lamp.rotation, lamp.scale, lamp.alpha, lamp.color) noted "180:45:2:0.5:#808080"
  wait_for(move) same(lamp.x, 200)
  wait_for(tween(lamp, { frame = 2, over = 5 })) same(lamp.frame, 2)
  fails("did you mean 'alpha'", function() lamp.alpah = 1 end)
  fails("did you mean 'rotation'", function() return lamp.rotaton end)
  fails("colon", lamp.remove) fails("lamp", pictures.show, "lamb")
]],
  FILES
)

T.script(
  "an animation starts when it is set, and goes by its sequence's clock",
  [[
  wait(1)
  local lamp = pictures.show "lamp"
  for _ = 1, 5 do note(lamp.frame) wait(1) end
  lamp.animation = "burst" note(lamp.frame) wait(9) note(lamp.frame) lamp.animation = "burst" note(lamp.frame)
  noted "0 0 1 1 0 1 2 1"
  wait_for(run_always(function()
    local menu = pictures.show "lamp"
    scene.pause() wait(2) same(menu.frame, 1) same(lamp.frame, 1) scene.resume()
  end))
]],
  FILES
)

T.script(
  "a picture goes with its actor or its scene, and its handle never reaches another",
  [[
  local hero = actors.spawn {}
  local hat, arrow = pictures.show("lamp", { on = hero }), pictures.arrow(hero)
  assert(hat.on == hero and hat.world and arrow.goal == hero)
  hero:remove() assert(not hat.alive and not arrow.alive and not pictures.show("lamp", { on = hero }).alive)
  wait(1)
  local new = { pictures.show "lamp", pictures.show "lamp", pictures.show "lamp", pictures.arrow { 1, 2 } }
  hat.x = 5 hat:remove() assert(hat.x == nil and not tween(hat, { x = 1, over = 9 }).alive)
  for i = 1, 3 do same(new[i].x, 160) end
  pictures.clear() assert(not new[1].alive and new[4].goal.y == 2)
  assert(not scene.call("other").alive)
]],
  FILES
)

T.fault(
  "pictures shown without end",
  { ["main.lua"] = "while true do pictures.arrow { 0, 0 } end" },
  "main.lua:1: more than 100000 pictures"
)

-- The box round the pixels that are not black.
local function lit(source)
  local png = T.path "shot.png"
  T.ends(T.run(T.game("screen.resize(100, 60) " .. source), "--ticks 1 --screenshot " .. png), 0)
  local at = T.pixels(png)
  local left, top, right, bottom = math.huge, math.huge, -1, -1
  for y = 0, 59 do
    for x = 0, 99 do
      if at(x, y) ~= "#000000" then
        left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x), y
      end
    end
  end
  return right >= 0 and { x = (left + right + 1) / 2, y = (top + bottom + 1) / 2 }
end

T.case("an arrow is where the way to its goal leaves the screen", function()
  for source, wanted in pairs {
    ["pictures.arrow { 900, 30 }"] = { 88, 30 },
    ["pictures.arrow({ 50, 1e9 }, { margin = 10 })"] = { 50, 42 },
    ["pictures.arrow({ 50, -99 }, { margin = { 1, 10, 1, 1 } })"] = { 50, 18 },
    ["pictures.arrow({ 900, 30 }, { margin = { 1, 1, 20, 1 } })"] = { 72, 30 },
    ["pictures.arrow { 900, 30 } every_tick(function() draw.rect(0, 0, 100, 60, 'black') end)"] = { 88, 30 },
    ["pictures.arrow(actors.spawn { x = -50, y = -70 })"] = { 32, 12 },
    ["camera.zoom(4) pictures.arrow { 20, 30 }"] = { 12, 30 },
    ["pictures.arrow({ 20, 30 }, { hover = true })"] = { 20, 22 },
    ["pictures.arrow({ 900, 30 }).goal = { -900, 30 }"] = { 12, 30 },
  } do
    local at = lit(source)
    assert(math.abs(at.x - wanted[1]) <= 2 and math.abs(at.y - wanted[2]) <= 2, source .. ": " .. at.x .. " " .. at.y)
  end
  assert(not lit "pictures.arrow { 20, 30 }")
end)

T.case("a picture for one player is hidden from the others", function()
  for player, color in ipairs { "#ff0000", "#000000" } do
    local png = T.path "shot.png"
    local game = T.game {
      ["game.lua"] = "return { players = 2 }",
      ["sprites/dot.png"] = T.png "r",
      ["main.lua"] = ("pictures.show('dot', { pivot = { 0, 0 }, player = %d })"):format(player),
    }
    T.ends(T.run(game, "--ticks 1 --screenshot " .. png), 0)
    T.equal(T.pixels(png)(0, 0), color)
  end
end)

T.options("PictureOptions", "pictures.show('heart', odd)")
T.options("ArrowOptions", "pictures.arrow({ 0, 0 }, odd)")

T.finish()
