-- Paths on the Moving AI maps, called from Lua with the map edited between calls, against libtcod's A*.
local grids = require "tests.support.grids"
local harness = require "harness"

-- libtcod needs minutes for all of a map's problems. They are sorted by length, so an even sample is a fair one.
local SAMPLE = 40

local function measure(name, folder)
  local problems = #load(grids.module(name, 1))().problems
  local every = math.max(1, math.floor(problems / SAMPLE))
  assert(assert(io.open(folder .. "/grid.lua", "w")):write(grids.module(name, every)):close())
  local ours, unedited, peer = harness.alternate(
    harness.ours("ticks", "paths", { edits = true }, "--mod " .. folder),
    harness.ours("ticks", "paths", { edits = false }, "--mod " .. folder),
    harness.program("tcod_paths", grids.path(name), every, "true")
  )
  -- libtcod's paths are sometimes a little longer than the shortest.
  harness.agree(ours, peer, { paths = 0, length = 0.01 })
  return ours.round / ours.paths / 1e3, unedited.round / ours.paths / 1e3, peer.round / ours.paths / 1e3
end

local function crowds(report)
  local TICKS = 600
  for _, case in ipairs { { "2,000 chase a runner", true }, { "2,000 walk to their own goals", false } } do
    local function side(solid)
      return harness.ours("ticks", "walkers", { ticks = TICKS, count = 2000, chase = case[2], solid = solid })
    end
    local ghosts, solids = harness.alternate(side(false), side(true))
    report { work = case[1], unit = "us/tick", ours = ghosts.round / TICKS / 1e3 }
    report { work = "  all solid", unit = "us/tick", ours = solids.round / TICKS / 1e3 }
  end
end

return function(report)
  crowds(report)
  local names = grids.names()
  if #names == 0 then return print("paths: skipped, as " .. grids.FOLDER .. " is absent") end
  local folder = harness.build .. "/bench/grid"
  harness.shell("mkdir -p " .. folder)
  local function line(work, ours, peer, faster)
    report { work = work, unit = "us/path", ours = ours, peer = peer, against = "libtcod A*", faster = faster }
  end
  local means = { 1, 1, 1 }
  for _, name in ipairs(names) do
    local times = { measure(name, folder) }
    line(name, times[1], times[3], 2)
    for i, time in ipairs(times) do
      means[i] = means[i] * time ^ (1 / #names)
    end
  end
  line("geometric mean", means[1], means[3], 20)
  line("  with no edits", means[2], means[3])
end
