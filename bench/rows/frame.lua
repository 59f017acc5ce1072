-- Whole frames of 100,000 bullets through the CPU compositor, against LÖVE with a GPU that takes no time.
local harness = require "harness"

local COUNT, TICKS = 100000, 15
local LOOKS = {
  { "plain", "100,000 plain", 5 },
  { "mixed", "100,000 rotated, tinted, mixed", 2.5 },
  { "translucent", "100,000 with no opaque texel" },
}

local function on_screen(report, look, name, target)
  local args = { count = COUNT, ticks = TICKS, look = look }
  local ours, alone, peer = harness.alternate(
    harness.ours("frames", "frame", args),
    harness.ours("frames", "frame", args, "--threads 1"),
    harness.on_display("love bench/peers/love_frame", COUNT, TICKS, look)
  )
  harness.agree(ours, peer, { alive = 0, x = 1e-6, y = 1e-6 })
  local function line(work, side, faster)
    local cost, peer_cost = side.round / side.moved, peer.round / side.moved
    report { work = work, unit = "ns/bullet", ours = cost, peer = peer_cost, against = "LOVE", faster = faster }
  end
  line(name, ours, target)
  line("  on one thread", alone)
end

local function off_screen(report)
  local args = { count = COUNT, ticks = 120, look = "plain", unseen = true }
  local frames, ticks = harness.alternate(harness.ours("frames", "frame", args), harness.ours("ticks", "frame", args))
  harness.agree(frames, ticks, { alive = 0, x = 0, y = 0 })
  local cost, step = frames.round / frames.moved, ticks.round / ticks.moved
  report {
    work = "100,000 off the screen",
    unit = "ns/bullet",
    ours = cost,
    peer = step,
    against = "their step",
    within = 2,
  }
end

return function(report)
  for _, look in ipairs(LOOKS) do
    on_screen(report, table.unpack(look))
  end
  off_screen(report)
end
