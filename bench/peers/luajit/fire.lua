-- LuaJIT's side of the `fire` figure: luajit fire.lua BULLETS TICKS
local bodies = require "parts.bodies"
local rounds = require "rounds"
local swarm = require "swarm"

local total, ticks = tonumber(arg[1]), tonumber(arg[2])
local bullets, count = swarm.new(total, "double", "int kind;"), 0

local function fire(kind, options)
  swarm.set(bullets[count], options.x, options.y, options.angle or 0, options.speed or 1, options.turn or 0)
  bullets[count].kind = kind
  count = count + 1
end

rounds(function()
  for _ = 1, ticks do
    count = 0
    bodies.volley(fire, 1, total)
    for i = 0, count - 1 do
      swarm.move(bullets[i])
    end
  end
end)
swarm.report(bullets, count)
