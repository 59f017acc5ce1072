-- A fight on the map that rows/rollback.lua supplies as a mod: each enemy's sequence fires, among circling bullets.
local finish = require "parts.finish"
local scatter = require "parts.scatter"

local player = actors.spawn { sprite = "orb", x = 320, y = 400, radius = 2, team = "player", control = 1 }
camera.follow(player)

local orb = bullets.kind { sprite = "orb", radius = 2, pierce = true }
for _ = 1, scene.args.count do
  local x, y, angle, speed, turn = scatter.circling()
  bullets.fire(orb, { x = x, y = y, angle = angle, speed = speed, turn = turn })
end

local dart = bullets.kind { sprite = "rice", radius = 2, range = 60 }
for number = 1, scene.args.sequences do
  local x, y = scatter.circling()
  local enemy = actors.spawn { sprite = "dot", x = x, y = y, radius = 4, team = "enemy", speed = 0.5 }
  enemy:run(function()
    while true do
      enemy.angle = enemy.angle + 3
      if (now() + number) % 30 == 0 then bullets.fire(dart, { from = enemy, at = player, speed = 2 }) end
      wait(1)
    end
  end)
end

finish { side = function() return (map.size()) end }
