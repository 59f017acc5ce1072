local T = require "tests.support.harness"

-- The colours of a pixel of the world, one of the HUD, and one that is drawn above the fade.
local STAGE = [[
  screen.background "#808080"
  every_tick(function()
    draw.rect(1, 0, 1, 1, "#808080") draw.rect(2, 0, 1, 1, { color = "#808080", layer = 1001 })
  end, { always = true })
]]
local SCENES = {
  ["scenes/next.lua"] = STAGE,
  ["scenes/dark.lua"] = STAGE .. "screen.fade_out { over = 0 }",
  ["scenes/slow.lua"] = STAGE .. "screen.fade_in { over = 100 }",
  ["scenes/leaves.lua"] = STAGE .. "wait_for(screen.fade_out { over = 4 }) scene.finish()",
  ["scenes/menu.lua"] = 'every_tick(function() draw.rect(1, 0, 1, 1, { color = "#808080", layer = 0 }) end)',
}

local function shows(name, source, wanted)
  T.case(name, function()
    local files = { ["main.lua"] = STAGE .. source }
    for path, text in pairs(SCENES) do
      files[path] = text
    end
    local game, png = T.game(files), T.path "shot.png"
    for ticks, colors in pairs(wanted) do
      T.ends(T.run(game, ("--ticks %d --screenshot %s"):format(ticks, png)), 0)
      local at = T.pixels(png)
      T.equal(("%d: %s %s %s"):format(ticks, at(0, 0), at(1, 0), at(2, 0)), ticks .. ": " .. colors)
    end
  end)
end

local CLEAR, HALF, BLACK = "#808080 #808080 #808080", "#404040 #404040 #808080", "#000000 #000000 #808080"
local RED = "#800000 #808080 #808080"

shows("a tint spares the HUD", 'screen.tint("red", { over = 4 })', { [2] = "#804040 #808080 #808080", [9] = RED })
shows("a tint can add", 'screen.tint("red", { add = "#102030", layer = 400 })', { "#902030 #902030 #808080" })
shows("a tint ends", 'screen.tint("red", { add = "blue" }) wait(2) screen.tint(nil, { over = 2 })', { [4] = CLEAR })
shows("a tint crosses scene.go", 'screen.tint("red", { over = 4 }) wait(1) scene.go "next"', {
  [2] = "#804040 #808080 #808080",
  [9] = RED,
})
shows("a flash starts full", 'screen.flash("blue", { over = 4 })', {
  "#0000ff #808080 #808080",
  [3] = "#4040c0 #808080 #808080",
  [5] = CLEAR,
})
shows("a fade covers the HUD, and stays", "screen.fade_out { over = 4 }", { [2] = HALF, [4] = BLACK, [99] = BLACK })
shows("a fade keeps its colour", 'screen.fade_out { color = "white", over = 0 } screen.fade_in { over = 4 }', {
  [2] = "#c0c0c0 #c0c0c0 #808080",
})
shows("a clear screen fades in from black", "screen.fade_in { over = 4 }", { [2] = HALF, [4] = CLEAR })
shows("a fade runs while paused", "screen.fade_out { over = 4 } scene.pause()", { [2] = HALF })
local OUT = "wait_for(screen.fade_out { over = 4 }) "
shows("the next scene fades in by itself", OUT .. 'scene.go "next"', { [4] = BLACK, [6] = HALF, [8] = CLEAR })
shows("or in its own time", OUT .. 'scene.go "slow"', { [54] = HALF })
shows("or not at all", OUT .. 'scene.go "dark"', { [5] = BLACK, [99] = BLACK })
shows("a called scene fades in", OUT .. 'scene.call "next"', { [6] = HALF, [8] = CLEAR })
shows("and so does its caller", 'scene.call "leaves"', { [4] = BLACK, [6] = HALF, [8] = CLEAR })
local MENU = 'wait(1) scene.call("menu", nil, { overlay = true })'
shows("an overlay is not tinted", 'screen.tint "#808080" ' .. MENU, { [5] = "#404040 #808080 #808080" })
shows("an overlay is faded, once", 'screen.fade_out { color = "#00000080", over = 0 } ' .. MENU, {
  [5] = "#404040 #404040 #404040",
})

T.script(
  "effects are waited for in real time, whatever the scene's speed",
  [[
  wait_for(screen.fade_out { over = 10 }) same(now(), 10)
  wait_for(screen.flash()) same(now(), 22)
  wait_for(screen.tint "red") same(now(), 22)
  wait_for(screen.shake()) same(now(), 42)
  assert(not screen.shake(1, { over = math.huge }).alive)
  scene.speed(2) wait_for(screen.fade_in { over = 10 }) assert(now() >= 61)
  wait_for(run_always(function()
    local start = now()
    scene.pause() wait_for(screen.fade_out()) scene.resume() same(now() - start, 30)
  end))
  fails("unknown ease", screen.flash, "red", { ease = "in_sin" })
  fails("the strength", screen.shake, -1)
]]
)

T.case("a shake changes neither the camera nor the random numbers", function()
  local source = [[wait(3) print(camera.to_world(0, 0)) print(camera.view()) print(math.random(1000000)) quit()]]
  local function printed(prefix) return (T.ends(T.run(T.game(prefix .. source)), 0).out:gsub("tick.*", "")) end
  T.equal(printed "screen.shake(30) ", printed "")
end)

T.case("a lasting shake crosses scene.go, and moves only the world", function()
  local game = T.game {
    ["main.lua"] = 'screen.shake(6, { over = math.huge, axis = "x" }) scene.go "next"',
    ["scenes/next.lua"] = [[every_tick(function()
      draw.rect(10, 0, 1, 1, { world = true }) draw.rect(10, 1, 1, 1) end)]],
  }
  local png = T.path "shot.png"
  T.ends(T.run(game, "--ticks 500 --screenshot " .. png), 0)
  local at, found = T.pixels(png), nil
  for x = 0, 20 do
    found = at(x, 0) == "#ffffff" and x or found
  end
  assert(found ~= 10 and math.abs(found - 10) <= 6 and at(10, 1) == "#ffffff")
end)

T.options("TintOptions", "screen.tint(nil, odd)")
T.options("WashOptions", "screen.flash(nil, odd)")
T.options("ScreenFadeOptions", "screen.fade_in(odd)")
T.options("ShakeOptions", "screen.shake(1, odd)")

T.finish()
