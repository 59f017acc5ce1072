-- Moving, hit-testing and culling curving bullets, against LuaJIT over floats or doubles, whichever is faster.
local harness = require "harness"

local TICKS = 120
local SIZES = { { 10000, "10,000", 5 }, { 100000, "100,000", 5 }, { 1000000, "1,000,000", 2 } }

return function(report)
  for _, size in ipairs(SIZES) do
    local count, name, target = table.unpack(size)
    local args = { count = count, ticks = TICKS }
    local ours, alone, floats, doubles = harness.alternate(
      harness.ours("ticks", "step", args),
      harness.ours("ticks", "step", args, "--threads 1"),
      harness.luajit("step", count, TICKS, "float"),
      harness.luajit("step", count, TICKS, "double")
    )
    local peer = floats.round < doubles.round and floats or doubles
    -- Rounding sends a few grazing bullets the other way.
    harness.agree(ours, peer, { moved = 2e-4, alive = 2e-4, x = 5e-4, y = 5e-4, hits = 0.02 })
    local function line(work, side, faster)
      local cost, peer_cost = side.round / side.moved, peer.round / peer.moved
      report { work = work, unit = "ns/bullet", ours = cost, peer = peer_cost, against = "LuaJIT FFI", faster = faster }
    end
    line(name .. " bullets", ours, target)
    line("  on one thread", alone)
  end
end
