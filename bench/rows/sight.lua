-- Fields of view of radius 20 on the Moving AI maps, called from Lua, against libtcod's shadowcasting.
local grids = require "tests.support.grids"
local harness = require "harness"

local VIEWERS = 500

local function write(path, ...) assert(assert(io.open(path, "w")):write(...):close()) end

-- The viewers stand on open cells that are spread evenly over the map.
local function write_inputs(folder, name)
  local text = load(grids.module(name, 1))().text
  local width, cells = #text:match "%S+", text:gsub("%s", ""):gsub("[@OTW]", "0"):gsub("[^0]", "1")
  local open, viewers = {}, {}
  for place in cells:gmatch "()1" do
    open[#open + 1] = place - 1
  end
  for i = 1, VIEWERS do
    local place = open[math.ceil(i * #open / VIEWERS)]
    viewers[i] = ("%d %d"):format(place % width, math.floor(place / width))
  end
  local list = table.concat(viewers, "\n")
  write(
    folder .. "/grid.lua",
    ("return { text = %q, viewers = { %s } }"):format(text, list:gsub("(%d+) (%d+)", "{ %1, %2 },"))
  )
  write(folder .. "/grid.txt", ("%d %d %s\n%s"):format(width, #cells / width, cells, list))
end

return function(report)
  local names, folder = grids.names(), harness.build .. "/bench/views"
  if #names == 0 then return print("sight: skipped, as " .. grids.FOLDER .. " is absent") end
  harness.shell("mkdir -p " .. folder)
  for _, name in ipairs(names) do
    write_inputs(folder, name)
    local ours, peer = harness.alternate(
      harness.ours("ticks", "sight", {}, "--mod " .. folder),
      harness.program("tcod_sight", folder .. "/grid.txt")
    )
    -- libtcod also shows open cells of which only a corner is in view, which counts most among scattered walls.
    harness.agree(ours, peer, { views = 0, shown = 0.5 })
    report {
      work = ("%s, %.0f%% of libtcod's cells"):format(name, 100 * ours.shown / peer.shown),
      unit = "us/view",
      ours = ours.round / ours.views / 1e3,
      peer = peer.round / peer.views / 1e3,
      against = "libtcod shadowcasting",
      faster = 2,
    }
  end
end
