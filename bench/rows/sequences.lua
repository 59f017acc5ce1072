-- The cost of waking a sequence, and of leaving one asleep.
local harness = require "harness"

local COUNT = 10000

local function ours(body, count, ticks)
  return harness.ours("ticks", "sequences", { body = body, count = count, ticks = ticks })
end

local function per_wake(line, side, peer)
  harness.agree(side, peer, { wakes = 0 })
  line.unit, line.ours, line.peer = "ns/wake", side.round / side.wakes, peer.round / peer.wakes
  return line
end

return function(report)
  local busy, bare, luajit = harness.alternate(
    ours("every_tick", COUNT, 60),
    harness.program("bare_resume", COUNT, 60),
    harness.luajit("sequences", COUNT, 60, "every_tick")
  )
  report(per_wake({ work = "10,000 wake every tick", against = "bare lua_resume", within = 1.3 }, busy, bare))
  report(per_wake({ work = "10,000 wake every tick", against = "LuaJIT", faster = 0.5 }, busy, luajit))

  local spread, polled =
    harness.alternate(ours("spread", COUNT, 1200), harness.luajit("sequences", COUNT, 1200, "spread"))
  report(per_wake({ work = "10,000 wait 1 to 60 ticks", against = "LuaJIT, polling", faster = 2 }, spread, polled))

  local ticks = 100000
  local sleepers, empty = harness.alternate(ours("asleep", 100000, ticks), ours("asleep", 0, ticks))
  harness.agree(sleepers, empty, { wakes = 0 })
  report {
    work = "100,000 asleep",
    unit = "ns/tick",
    ours = sleepers.round / ticks,
    peer = empty.round / ticks,
    against = "an empty tick",
    within = 1.1, -- nothing, give or take the noise
  }
end
