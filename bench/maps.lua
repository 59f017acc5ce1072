-- Writes square maps of four layers into the build folder, each as a mod for bench/games/loads.
local harness = require "harness"
local terrain = dofile "bench/games/loads/parts/terrain.lua"

local HEAD = [[<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="sheet.tsx"/>
]]
local LAYER = ' <layer name="%d" width="%d" height="%d"><data encoding="base64" compression="gzip">%s</data></layer>\n'

-- The layer's data, and how many tiles it has.
local function pack_layer(path, side, period, layer, full)
  local rows, tiles, repeats = {}, 0, math.floor(side / period)
  for y = 0, period - 1 do
    local gids = {}
    for x = 0, period - 1 do
      local tile = terrain(x, y, layer, full)
      gids[x + 1] = string.pack("<I4", tile and tile + 1 or 0)
      tiles = tiles + (tile and 1 or 0)
    end
    rows[y + 1] = table.concat(gids):rep(repeats)
  end
  assert(assert(io.popen("gzip -1 | base64 -w0 >" .. path, "w")):write(table.concat(rows):rep(repeats)):close())
  return harness.shell(("cat %s && rm %s"):format(path, path)), tiles * repeats * repeats
end

-- The map repeats every `period` cells. Returns { mod, file, tiles }.
return function(side, period, full)
  local mod = ("%s/bench/maps/%d-%d%s"):format(harness.build, side, period, full and "-full" or "")
  harness.shell(("mkdir -p %s/maps && cp bench/games/loads/maps/sheet.* %s/maps"):format(mod, mod))
  local made = { mod = mod, file = mod .. "/maps/tiles.tmx", tiles = 0 }
  local file = assert(io.open(made.file, "w"))
  file:write(HEAD:format(side, side))
  for layer = 1, 4 do
    local data, tiles = pack_layer(mod .. "/layer", side, period, layer, full)
    file:write(LAYER:format(layer, side, side, data))
    made.tiles = made.tiles + tiles
  end
  assert(file:write("</map>\n"):close())
  return made
end
