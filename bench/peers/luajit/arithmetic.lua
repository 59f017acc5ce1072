-- LuaJIT's side of the arithmetic figure: luajit arithmetic.lua STEPS TICKS
local bodies = require "parts.bodies"
local rounds = require "rounds"

local steps, ticks = tonumber(arg[1]), tonumber(arg[2])
local result
rounds(function()
  for _ = 1, ticks do
    result = bodies.arithmetic(steps)
  end
end)
print("result=" .. result)
