-- Times `round` again and again, by the rule in bench/samples.h, and prints the median. `restart` is not timed.
local ffi = require "ffi"

ffi.cdef [[
  typedef struct { long seconds, nanoseconds; } Timespec;
  int clock_gettime(int clock, Timespec *time);
]]
local MONOTONIC, time = 1, ffi.new "Timespec"

local function nanoseconds()
  ffi.C.clock_gettime(MONOTONIC, time)
  return tonumber(time.seconds) * 1e9 + tonumber(time.nanoseconds)
end

return function(round, restart)
  restart = restart or function() end
  restart()
  round() -- for the compiler
  local times, began = {}, nanoseconds()
  while #times < 3 or nanoseconds() - began < 0.25e9 do
    restart()
    local start = nanoseconds()
    round()
    times[#times + 1] = nanoseconds() - start
  end
  table.sort(times)
  print(("round=%.0f"):format(times[math.floor(#times / 2) + 1]))
end
