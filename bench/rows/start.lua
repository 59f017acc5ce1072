-- From launching a process until its first frame is in a 640x480 window.
local harness = require "harness"

local function launch(...) return harness.on_display(harness.program("launch", ...)) end

return function(report)
  local ours, peer = harness.alternate(
    launch(harness.build .. "/rondel run bench/games/start --renderer cpu"),
    launch "love bench/peers/love_start"
  )
  local function line(work, name, unit, scale)
    report {
      work = work,
      unit = unit,
      ours = ours[name] / scale,
      peer = peer[name] / scale,
      against = "LOVE",
      within = 0.5,
    }
  end
  line("launch to first frame", "time", "ms", 1e6)
  line("peak memory", "peak", "MiB", 2 ^ 20)
end
