-- A game made from third-party data: Tiled's island and a Ninja Adventure character, under 100,000 bullets.
-- Set ISLAND_PNG to keep its screenshot.
local T = require "tests.support.harness"

local DATA = "../shared/data"
if not T.exists(DATA) then T.skip(DATA .. " is absent") end

local rpg, art = DATA .. "/tiled/mapeditor-tiled/examples/rpg/", DATA .. "/art/ninja-adventure/"

T.case("island", function()
  local game = T.game {
    ["game.lua"] = "return { size = { 640, 480 } }",
    ["maps/main.tmx"] = { copy = rpg .. "island.tmx" },
    ["maps/beach_tileset.tsx"] = { copy = rpg .. "beach_tileset.tsx" },
    ["maps/beach_tileset.png"] = { copy = rpg .. "beach_tileset.png" },
    ["sprites/ninja.png"] = { copy = T.must("ls " .. art .. "Actor/Characters/Ninja*/SpriteSheet.png"):match "[^\n]+" },
    ["sprites/ninja.json"] = '{ "size": [16, 16], "animations": { "idle": [0], "walk_left": [2, 6, 10, 14] } }',
    ["sprites/ball.png"] = { copy = art .. "FX/Projectile/EnergyBall.png" },
    ["sprites/ball.json"] = '{ "size": [16, 16], "ticks": 4 }',
    ["main.lua"] = [[
      local start = actors.named "Starting Point"
      local ninja = actors.spawn { sprite = "ninja", x = start.x,
        y = start.y, control = 1, radius = 3, team = "player" }
      local ball = bullets.kind { sprite = "ball" }
      function ninja:on_hit() return false end
      for i = 1, 25000 do
        bullets.fire(ball, { x = 520, y = 400, count = 4, spread = 360, angle = i / 120, speed = 0.3 + i / 8000 })
      end
      every_tick(function() draw.text(bullets.count() .. " bullets", 8, 8, { scale = 2, shadow = true }) end)
      wait(89)
      print(bullets.count(), start.x - ninja.x, ninja.animation)]],
  }
  local png = os.getenv "ISLAND_PNG" or T.path "island.png"
  local flags = ("--ticks 90 --screenshot %s --replay %s"):format(png, T.input "30 action 1 left 255")
  T.ends(T.run(game, flags), 0, "100000\t90.0\twalk_left")
  assert(tonumber(T.must("identify -format %k " .. png)) > 30, "the picture is nearly blank")
end)

T.finish()
