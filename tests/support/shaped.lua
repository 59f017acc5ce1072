-- A Tiled map of 20x8 cells of 16 pixels, whose tiles have collision shapes.
local T = require "tests.support.harness"

local maps = { FLIP_X = 0x80000000, FLIP_Y = 0x40000000 }

local PLATFORM = '<properties><property name="platform" type="bool" value="true"/></properties>'
local function polygon(points)
  return ('<objectgroup><object id="1" x="0" y="0"><polygon points="%s"/></object></objectgroup>'):format(points)
end

local tiles = {}
for gid, tile in ipairs {
  { "BLOCK", polygon "0,0 16,0 16,16 0,16" },
  { "CROOKED", polygon "0.2,-0.4 15.8,-0.4 16,16 0,16" },
  { "SLOPE", polygon "0,16 16,0 16,16" },
  { "CUP", polygon "0,0 4,0 4,12 12,12 12,0 16,0 16,16 0,16" },
  { "FENCE", '<objectgroup><object id="1" x="8" y="0"><polyline points="0,0 0,16"/></object></objectgroup>' },
  { "LEDGE", PLATFORM },
  { "LOW_LEDGE", PLATFORM .. polygon "0,6 16,6 16,9 0,9" },
  { "STEEP", polygon "10,16 16,0 16,16" },
  { "LARGE", polygon "24,0 32,0 32,8 24,8", "large" },
} do
  maps[tile[1]] = gid
  tiles[gid] = ('<tile id="%d"><image source="%s.png"/>%s</tile>'):format(gid - 1, tile[3] or "tile", tile[2])
end

local function square(side)
  local rows = {}
  for i = 1, side do
    rows[i] = ("w"):rep(side)
  end
  return T.png(table.unpack(rows))
end

local TILE, LARGE = square(16), square(32)

-- `placed` is a list of { x, y, gid, width }.
function maps.layer(placed, attributes)
  local gids = {}
  for i = 1, 20 * 8 do
    gids[i] = 0
  end
  for _, run in ipairs(placed) do
    for i = 1, run[4] or 1 do
      gids[run[2] * 20 + run[1] + i] = run[3]
    end
  end
  local form = '<layer width="20" height="8" %s><data encoding="csv">%s</data></layer>'
  return form:format(attributes or "", table.concat(gids, ","))
end

-- The files of a game whose map has a layer of `tiles`, and then the XML in `more`.
function maps.game(parts)
  return {
    ["maps/tile.png"] = TILE,
    ["maps/large.png"] = LARGE,
    ["sprites/box.png"] = TILE,
    ["maps/main.tmx"] = ([[<map orientation="orthogonal" width="20" height="8" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="shapes" tilewidth="32" tileheight="32" columns="0">%s</tileset>%s%s</map>]]):format(
      table.concat(tiles),
      maps.layer(parts.tiles or {}),
      parts.more or ""
    ),
  }
end

return maps
