-- Every tick of the showcase's replay with its frame, loading and garbage collection included.
local harness = require "harness"

local GAME = "examples/moonwatch"

return function(report)
  local ours = harness.alternate(harness.program("measure replay", GAME, "--replay", GAME .. "/replays/demo.replay"))
  report { work = ("median of %d ticks, with frames"):format(ours.ticks), unit = "ms", ours = ours.median / 1e6 }
  report { work = "99th percentile", unit = "ms", ours = ours.p99 / 1e6 }
  report { work = "worst", unit = "ms", ours = ours.worst / 1e6, peer = 1000 / 60, against = "a tick", within = 1 }
end
