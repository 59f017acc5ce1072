-- Whole ticks of the kit's guards, against the same rules on LuaJIT.
local harness = require "harness"

local COUNT, THIEVES, TICKS = 2000, 32, 600
local TICK = 1e6 / 60 -- microseconds

return function(report)
  local ours, peer, calm, calm_peer = harness.alternate(
    harness.ours("ticks", "crowd", { count = COUNT, thieves = THIEVES, ticks = TICKS }),
    harness.luajit("crowd", COUNT, THIEVES, TICKS),
    harness.ours("ticks", "crowd", { count = COUNT, thieves = 0, ticks = TICKS }),
    harness.luajit("crowd", COUNT, 0, TICKS)
  )
  -- Paths of equal length differ, and one guard's shout moves many, so the two agree only on the whole.
  harness.agree(ours, peer, { spots = 0.15, roused = 0.15 })
  local work, cost = "2,000 guards and 32 thieves", ours.round / TICKS / 1e3
  report { work = work, unit = "us/tick", ours = cost, peer = peer.round / TICKS / 1e3, against = "LuaJIT", faster = 3 }
  report { work = work, unit = "us/tick", ours = cost, peer = TICK, against = "a tick", within = 0.125 }
  harness.agree(calm, calm_peer, { spots = 0, roused = 0 })
  report {
    work = "  with no thief",
    unit = "us/tick",
    ours = calm.round / TICKS / 1e3,
    peer = calm_peer.round / TICKS / 1e3,
    against = "LuaJIT",
  }
end
