-- Where Lua 5.4 loses to LuaJIT. There are no targets.
local harness = require "harness"

local TICKS = 60

return function(report)
  local function compare(scene, count, work, unit, tolerances)
    local ours, peer = harness.alternate(
      harness.ours("ticks", scene, { count = count, ticks = TICKS }),
      harness.luajit(scene, count, TICKS)
    )
    harness.agree(ours, peer, tolerances)
    local done = count * TICKS
    report { work = work, unit = unit, ours = ours.round / done, peer = peer.round / done, against = "LuaJIT" }
  end
  compare("arithmetic", 10000, "arithmetic in a script", "ns/loop", { result = 1e-9 })
  compare("fire", 1000, "one fire call a bullet", "ns/bullet", { alive = 0, x = 1e-6, y = 1e-6 })
end
