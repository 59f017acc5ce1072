-- LuaJIT's side of `sequences`: luajit sequences.lua SEQUENCES TICKS every_tick|spread
local bodies = require "parts.bodies"
local ffi = require "ffi"
local rounds = require "rounds"

local count, ticks, body = tonumber(arg[1]), tonumber(arg[2]), arg[3]
rawset(_G, "wait", coroutine.yield)

local routines, wake, due = {}, ffi.new("int[?]", count + 1), ffi.new("int[?]", count + 1)
local tick = {}

-- No scheduler at all.
function tick.every_tick()
  for i = 1, count do
    routines[i]()
  end
end

-- A resume cannot be compiled, so the polling has a loop of its own, which can. It has no branch to mispredict.
function tick.spread(now)
  local found = 0
  for i = 1, count do
    due[found] = i
    found = found + bit.rshift(wake[i] - now - 1, 31)
  end
  for place = 0, found - 1 do
    local i = due[place]
    wake[i] = now + routines[i]()
  end
end

local wakes_before
rounds(function()
  for now = 1, ticks do
    tick[body](now)
  end
end, function()
  for seed = 1, count do
    routines[seed] = coroutine.wrap(bodies[body])
    wake[seed] = routines[seed](seed)
  end
  collectgarbage()
  wakes_before = bodies.wakes()
end)
print("wakes=" .. bodies.wakes() - wakes_before)
