-- On every tick, the last tick's bullets are cleared and as many are fired again, one call for each.
local bodies = require "parts.bodies"
local finish = require "parts.finish"

local orb = bullets.kind { sprite = "orb" }
run(finish)
while true do
  bullets.clear()
  bodies.volley(bullets.fire, orb, scene.args.count)
  wait(1)
end
