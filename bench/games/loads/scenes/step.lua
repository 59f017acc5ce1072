-- Curving bullets, some of which strike the player or leave the screen on every tick.
local finish = require "parts.finish"
local scatter = require "parts.scatter"

local HP = 1000000
local player = actors.spawn { x = 320, y = 400, radius = 2, team = "player", control = 1, hp = HP }
local orb = bullets.kind { sprite = "orb", radius = 2 }
for _ = 1, scene.args.count do
  local x, y, angle, speed, turn = scatter.curving()
  bullets.fire(orb, { x = x, y = y, angle = angle, speed = speed, turn = turn })
end

finish { hits = function() return HP - player.hp end }
