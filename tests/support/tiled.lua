-- Holds `rondel render` to Tiled's own command.
local T = require "tests.support.harness"
local odd = require "tests.support.odd_maps"
local pictures = require "tests.support.pictures"

local tiled = {}

local home = T.path "tiled"
tiled.QT = ("QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=%s XDG_DATA_HOME=%s "):format(home, home)

function tiled.render(map, flags)
  local png = T.path "ours.png"
  T.ends(T.rondel(("render %s %s %s"):format(T.quote(map), png, flags or "")), 0)
  return png
end

-- How many pixels of a picture are more than two levels from Tiled's of the map.
function tiled.differences(png, map, flags)
  local theirs = T.path "theirs.png"
  T.must(("%stmxrasterizer %s %s %s"):format(tiled.QT, flags or "", T.quote(map), theirs))
  return pictures.differences(png, theirs, 2)
end

function tiled.agree(map, flags) T.equal(tiled.differences(tiled.render(map, flags), map, flags), 0) end

-- A new folder with the image that odd maps use.
function tiled.folder(translucent)
  local folder = T.path "maps"
  local raw = T.write(folder .. "/art.rgba", odd.art(translucent))
  T.must(("convert -size %dx%d -depth 8 %s PNG32:%s/art.png"):format(odd.ART_SIDE, odd.ART_SIDE, raw, folder))
  return folder
end

return tiled
