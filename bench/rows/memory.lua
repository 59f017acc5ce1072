-- How much a world grows for each plain bullet, and a process for each cell of a map.
local harness = require "harness"
local write_map = require "maps"

local COUNT, SIDE, MADE_SIDE = 100000, 4096, 512

local function ring(count) return harness.ours("ticks", "ring", { count = count, ticks = 1 }) end

local function tiles(map, made)
  local args = { ticks = 1, made = made }
  return harness.ours("ticks", "tiles", args, "--mod " .. map.mod)
end

return function(report)
  local function line(work, bytes, limit)
    report { work = work, unit = "bytes", ours = bytes, peer = limit, against = "the limit", within = 1 }
  end
  local full, empty = harness.alternate(ring(COUNT), ring(0))
  harness.agree(full, { alive = COUNT }, { alive = 0 })
  line("a plain bullet", (full.bytes - empty.bytes) / COUNT, 96)

  local small_map, large_map = write_map(16, 16), write_map(SIDE, 64)
  local small, large, made = harness.alternate(tiles(small_map), tiles(large_map), tiles(small_map, MADE_SIDE))
  local limit = 16 + 4 * large_map.tiles / SIDE ^ 2
  local function grown(side) return side.heap + side.bytes - small.heap - small.bytes end
  line("a cell of Tiled's, with its tiles", grown(large) / SIDE ^ 2, limit)
  line("a cell of a script's, with its tiles", grown(made) / MADE_SIDE ^ 2, limit)
end
