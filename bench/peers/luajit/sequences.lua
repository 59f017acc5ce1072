-- LuaJIT's side of `sequences`: luajit sequences.lua SEQUENCES TICKS every_tick|spread
local bodies = require "parts.bodies"
local ffi = require "ffi"
local rounds = require "rounds"

local count, ticks, body = tonumber(arg[1]), tonumber(arg[2]), arg[3]
rawset(_G, "wait", coroutine.yield)

local routines, batch, wake, due = {}, {}, ffi.new("int[?]", count + 1), ffi.new("int[?]", count + 1)
local tick = {}

-- No scheduler at all.
function tick.every_tick()
  for i = 1, count do
    routines[i]()
  end
end

-- Replaces each routine of the batch with the time that it waits.
local function resume_batch(found)
  for place = 1, found do
    batch[place] = batch[place]()
  end
end

-- The polling is compiled, and has no branch to mispredict.
function tick.spread(now)
  local found = 0
  for i = 1, count do
    due[found] = i
    found = found + bit.rshift(wake[i] - now - 1, 31)
  end
  for place = 1, found do
    batch[place] = routines[due[place - 1]]
  end
  resume_batch(found)
  for place = 1, found do
    wake[due[place - 1]] = now + batch[place]
  end
end

-- A resume cannot be compiled, and the code round one is faster when the compiler does not try.
jit.off(tick.every_tick)
jit.off(resume_batch)
jit.off(bodies[body])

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
