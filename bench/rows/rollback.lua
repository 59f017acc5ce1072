-- Restoring a fight and playing 8 ticks again with a snapshot after each, on a small map and a huge one.
local harness = require "harness"

local EIGHTH_OF_A_TICK = 1e6 / 60 / 8 -- microseconds

local MAP = [[
<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="SIDE" height="SIDE" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="floor" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="../sprites/haze.png" width="16" height="16"/>
 </tileset>
 <layer id="1" name="floor" width="SIDE" height="SIDE"><data encoding="csv">CELLS</data></layer>
</map>
]]

local function write_map(path, side)
  local file = assert(io.open(path, "w"))
  assert(file:write((MAP:gsub("SIDE", side):gsub("CELLS", ("1"):rep(side * side, ",")))))
  assert(file:close())
end

local function on_each_map(report, folder)
  harness.shell(("mkdir '%s/maps'"):format(folder))
  for _, side in ipairs { 64, 4096 } do
    write_map(folder .. "/maps/rollback.tmx", side)
    local args = { count = 10000, sequences = 200, ticks = 240 }
    local ours = harness.alternate(harness.ours("rollback", "rollback", args, ("--mod '%s'"):format(folder)))
    harness.agree(ours, { side = side, alive = args.count }, { side = 0, alive = 0.03 })
    report {
      work = ("%dx%d map: snapshot of %.2f MB"):format(side, side, ours.live / 1e6),
      unit = "us",
      ours = ours.snapshot / 1e3,
      peer = ours.memcpy / 1e3,
      against = "memcpy",
      within = 1.5,
    }
    report {
      work = ("%dx%d map: whole rollback"):format(side, side),
      unit = "us",
      ours = ours.whole / 1e3,
      peer = EIGHTH_OF_A_TICK,
      against = "an eighth of a tick",
      within = 1,
    }
  end
end

return function(report)
  local folder = harness.shell("mktemp -d"):match "[^\n]+"
  local ok, cause = pcall(on_each_map, report, folder)
  harness.shell(("rm -r '%s'"):format(folder))
  assert(ok, cause)
end
