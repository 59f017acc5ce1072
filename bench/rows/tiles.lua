-- Whole frames of a scrolling 640x480 view of four layers of 16x16 tiles, against pixman.
local harness = require "harness"
local write_map = require "maps"

local TICKS = 120

local function scroll(map, args, flags)
  args.ticks = TICKS
  return harness.ours("frames", "tiles", args, "--mod " .. map.mod .. " " .. (flags or ""))
end

local function pixman(map) return harness.program("pixman_tiles", map.mod, TICKS) end

return function(report)
  local small, huge, full = write_map(64, 64), write_map(4096, 64), write_map(64, 64, true)
  local ours, alone, peer, large, edited, made, crowded, crowded_peer = harness.alternate(
    scroll(small, {}),
    scroll(small, {}, "--threads 1"),
    pixman(small),
    scroll(huge, { start = 2048 }),
    scroll(small, { edited = true }),
    scroll(small, { made = 64 }),
    scroll(full, {}),
    pixman(full)
  )
  local function line(side, other, result)
    harness.agree(side, other, { pixels = 0 })
    result.unit, result.ours, result.peer = "us/frame", side.round / TICKS / 1e3, other.round / TICKS / 1e3
    report(result)
  end
  line(ours, peer, { work = "four layers, 64x64 cells", against = "pixman", faster = 3 })
  line(alone, peer, { work = "  on one thread", against = "pixman" })
  line(crowded, crowded_peer, { work = "four layers with no empty cell", against = "pixman", faster = 3 })
  line(large, ours, { work = "4096x4096 cells", against = "64x64", within = 1.1 })
  line(edited, ours, { work = "a cell in sixteen edited", against = "as Tiled drew it" })
  line(made, ours, { work = "made by a script", against = "as Tiled drew it" })
end
