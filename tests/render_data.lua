-- `rondel render` against tmxrasterizer on third-party maps. Pictures of more than four million pixels take most of
-- the time, so only one in eight of those is compared unless ALL_MAPS is set.
local T = require "tests.support.harness"
local pictures = require "tests.support.pictures"
local tiled = require "tests.support.tiled"

local DATA = "../shared/data/tiled/"
if not T.exists(DATA) then T.skip(DATA .. " is absent") end

-- Features that are newer than Tiled 1.8.2, which draws these maps wrongly.
local NEWER = {
  ["mapeditor-tiled/examples/forest/forest.tmx"] = "tiles that are parts of an image",
  ["pytiled_parser/tests/test_data/layer_tests/all_layer_types/map.json"] = "repeating image layers in JSON",
}
-- How many pixels differ where turned or scaled tiles are smoothed: on their very edges, or all but clear.
local FILTERED = {
  ["mapeditor-tiled/examples/test_hexagonal_tile_60x60x30.tmx"] = 4,
  ["mapeditor-tiled/examples/sticker-knight/map/sandbox.tmx"] = 1,
  ["mapeditor-tiled/examples/sticker-knight/ui/title.json"] = 28,
}

-- Flags that hide each layer with a shape or a text in it.
local function hide_shapes(tmx)
  local flags = {}
  local layers = tmx:gsub("<tile [^>]*[^/]>.-</tile>", "")
  for head, objects in layers:gmatch "<objectgroup([^>]*[^/])>(.-)</objectgroup>" do
    local _, all = objects:gsub("<object ", "")
    local _, tiles = objects:gsub(" gid=", "")
    if tiles < all then flags[#flags + 1] = "--hide-layer " .. T.quote(head:match ' name="(.-)"' or "") end
  end
  return table.concat(flags, " ")
end

local large = 0
for name in io.lines(DATA .. "MAPS.txt") do
  T.case(name, function()
    local map, text = DATA .. name, T.read(DATA .. name)
    -- That tmxrasterizer reads no templates of TMX maps, though its editor does: the editor fills them in for it.
    local plain, has_templates = map, text:find 'template="'
    if has_templates or text:find '"objects"' then
      local copy = T.path "plain.tmx"
      T.must(("%stiled --export-map --detach-templates tmx %s %s"):format(tiled.QT, T.quote(map), copy))
      plain, text = has_templates and copy or map, T.read(copy)
    end
    local flags = hide_shapes(text)
    local png = tiled.render(map, flags)
    local width, height = pictures.size(png)
    if width * height > 4e6 then large = large + 1 end
    if NEWER[name] or (width * height > 4e6 and large % 8 ~= 1 and not os.getenv "ALL_MAPS") then return end
    local wrong = tiled.differences(png, plain, flags)
    assert(wrong <= (FILTERED[name] or 0), wrong .. " pixels differ")
  end)
end

T.finish()
