-- How much a world grows for each plain bullet.
local harness = require "harness"

local COUNT = 100000

local function ring(count) return harness.ours("ticks", "ring", { count = count, ticks = 1 }) end

return function(report)
  local full, empty = harness.alternate(ring(COUNT), ring(0))
  harness.agree(full, { alive = COUNT }, { alive = 0 })
  local bytes = (full.bytes - empty.bytes) / COUNT
  report { work = "a plain bullet", unit = "bytes", ours = bytes, peer = 96, against = "the limit", within = 1 }
end
