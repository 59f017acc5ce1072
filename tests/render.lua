-- `rondel render` against tmxrasterizer on maps of our own, and the game's picture against `rondel render`.
local T = require "tests.support.harness"
local odd = require "tests.support.odd_maps"
local pictures = require "tests.support.pictures"
local tiled = require "tests.support.tiled"

local solid, sheer = tiled.folder(false), tiled.folder(true)

for i, mix in ipairs {
  { solid, { flips = true } },
  { solid, { odd_sizes = true, fractions = true } },
  { sheer, { colors = true } },
} do
  for seed = i * 12, i * 12 + 11 do
    T.case("odd map " .. seed, function()
      local map = T.write(("%s/%d.tmx"):format(mix[1], seed), odd.map(seed, mix[2]))
      -- The colour of a pixel that is all but clear is left to rounding.
      local wrong = tiled.differences(tiled.render(map), map)
      assert(wrong <= (mix[2].colors and 2 or 0), wrong .. " pixels differ")
    end)
  end
end

local function tileset(image)
  return ('<tileset firstgid="1" name="art" tilewidth="10" tileheight="10"><image source="%s"/></tileset>'):format(
    image
  )
end

local function layer(name, gids, attributes)
  local _, commas = gids:gsub(",", "")
  local text = '<layer name="%s" width="%d" height="1" %s><data encoding="csv">%s</data></layer>'
  return text:format(name, commas + 1, attributes or "", gids)
end

local function map_of(width, height, ...)
  local text = '<map orientation="orthogonal" width="%d" height="%d" tilewidth="10" tileheight="10">%s</map>'
  return text:format(width, height, table.concat({ ... }, "\n"))
end

local function write_map(name, width, height, ...)
  return T.write(solid .. "/" .. name, map_of(width, height, tileset "art.png", ...))
end

T.case("scaled and turned objects are smoothed", function()
  local map = write_map(
    "objects.tmx",
    12,
    12,
    [[<objectgroup opacity="0.8"><object gid="1" x="3.3" y="40.6" width="37" height="23.5"/>
    <object gid="2147483650" x="60.25" y="30" width="10" height="10"/>
    <object gid="3" x="30" y="70" width="20" height="30" rotation="90"/>
    <object gid="4" x="80" y="90" width="25" height="25" rotation="33"/></objectgroup>]]
  )
  local wrong = tiled.differences(tiled.render(map), map)
  assert(wrong < 30, wrong .. " pixels differ")
end)

T.case("--hide-layer takes any letter case, and every layer of a name, but no group", function()
  local group = '<group name="group">' .. layer("Été", "0,2,0") .. layer("kept", "0,0,3") .. "</group>"
  local map = write_map("hiding.tmx", 3, 1, layer("été", "1,0,0", 'offsetx="4" offsety="0"'), group)
  local flags = "--hide-layer ÉTÉ --hide-layer group --hide-layer=absent"
  local png = tiled.render(map, flags)
  local kept = write_map("kept.tmx", 3, 1, layer("", "0,0,0", 'offsetx="4"'), layer("", "0,0,3"))
  T.equal(pictures.differences(png, tiled.render(kept), 0), 0)
  tiled.agree(map, "--hide-layer KEPT --hide-layer group")
end)

T.case(
  "a picture wider than any frame of a game",
  function() tiled.agree(write_map("wide.tmx", 1000, 1, layer("", ("1,2,3,4"):rep(250, ",")))) end
)

T.case("a world, by list and by pattern", function()
  write_map("part_0_0.tmx", 2, 1, layer("ground", "1,2"))
  write_map("part_1_2.tmx", 2, 1, layer("ground", "3,4"), layer("raised", "5,0", 'offsetx="-3" offsety="-4"'))
  write_map("far.tmx", 1, 1, layer("other", "6"))
  local world = [[{ "maps": [{ "fileName": "far.tmx", "x": -30, "y": -10, "width": 10, "height": 10 }],
    "patterns": [{ "regexp": "part_(\\d+)_(\\d+)\\.tmx", "multiplierX": 20, "multiplierY": 10 }], "type": "world" }]]
  tiled.agree(T.write(solid .. "/all.world", world))
end)

T.case("files may lie anywhere, and be spelled as on Windows", function()
  local wanted, folder = tiled.render(write_map("near.tmx", 2, 1, layer("", "1,2"))), T.path "elsewhere"
  local name = solid:match "[^/]+$"
  T.must(("mkdir -p %s/a/b && ln -s %s %s/link"):format(folder, solid, folder))
  T.write(solid .. "/art_night.png", "only a game looks for this")
  for _, image in ipairs { solid .. "/art.png", "../../../" .. name .. "/art.png", [[..\..\LINK\Art.PNG]] } do
    local map = T.write(folder .. "/a/b/m ap.tmx", map_of(2, 1, tileset(image), layer("", "1,2")))
    T.equal(pictures.differences(tiled.render(map), wanted, 0), 0)
  end
  os.remove(solid .. "/art_night.png")
  T.must(("program=$(realpath %s) && cd %s/a && $program render './b/../b/m ap.tmx' out.png"):format(T.program, folder))
  T.equal(pictures.differences(folder .. "/a/out.png", wanted, 0), 0)
end)

T.case("faults name their file, and leave an old picture alone", function()
  local out = T.write(T.path "old.png", "old")
  local function refused(map, ...) T.ends(T.rondel(("render %s %s"):format(map, out)), 1, ...) end
  refused(
    T.write(solid .. "/lost.tmx", map_of(1, 1, tileset "../gone.png")),
    "lost.tmx:1:",
    "gone.png: there is no such"
  )
  refused(T.write(solid .. "/cut.tmx", map_of(1, 1):sub(1, 40)), "cut.tmx:1:")
  refused(write_map("vast.tmx", 4096, 4096), "vast.tmx: its picture would be 40960x40960")
  refused(solid, "is not an ordinary file")
  T.equal(T.read(out), "old")
  T.ends(T.rondel("render " .. write_map("fine.tmx", 1, 1) .. " /no/such/out.png"), 1, "out.png: cannot be written")
end)

-- The box round all that is not black: left, top, right and bottom.
local function inked(png)
  local box = T.must("convert " .. png .. " -background black -flatten -bordercolor black -border 1 -format %@ info:")
  local width, height, x, y = box:match "(%d+)x(%d+)%+(%d+)%+(%d+)"
  return x - 1, y - 1, x + width - 1, y + height - 1
end

T.case("texts are sized, wrapped and aligned in their boxes", function()
  local function text(attributes, words)
    local object = [[<objectgroup><object x="20" y="20" width="80" height="60">
      <text color="#ffffff" %s>%s</text></object></objectgroup>]]
    return inked(tiled.render(write_map("text.tmx", 12, 10, object:format(attributes, words))))
  end
  local left, top, right, bottom = text('pixelsize="30"', "HI")
  assert(left == 20 and top == 23 and bottom == 44, "capitals are seven tenths of the size")
  local far_left, _, far_right, far_bottom = text('pixelsize="30" halign="right" valign="bottom"', "HI")
  assert(far_right == 100 and far_right - far_left == right - left and far_bottom == 74)
  left, top, right, bottom = text('pixelsize="30" wrap="1" halign="center"', "a long sentence that has to shrink")
  assert(left >= 20 and right <= 100 and math.abs(left + right - 120) <= 2 and bottom - top > 10 and bottom <= 80)
end)

-- What a game shows of the map, in a view that has its top left corner at x, y.
local function screenshot(text, width, height, x, y, script)
  local game = T.game {
    ["game.lua"] = ("return { size = { %d, %d } }"):format(width, height),
    ["main.lua"] = ("camera.limit 'none' camera.move_to(%d, %d) %s"):format(
      x + width / 2,
      y + height / 2,
      script or ""
    ),
    ["maps/main.tmx"] = text,
    ["maps/art.png"] = { copy = solid .. "/art.png" },
  }
  local png = T.path "game.png"
  T.ends(T.run(game, "--ticks 2 --screenshot " .. png), 0)
  return png
end

local function part_of(png, width, height, x, y)
  local part = T.path "part.png"
  local crop = "convert %s -background black -flatten -crop %dx%d+%d+%d +repage PNG32:%s"
  T.must(crop:format(png, width, height, x, y, part))
  return part
end

for seed = 1, 16 do
  T.case("a game shows what is rendered, " .. seed, function()
    -- Layers far off to either side fix the picture's corner, and make it larger than the view.
    local margins = '<imagelayer offsetx="-100" offsety="-100"/><imagelayer offsetx="200" offsety="200"/></map>'
    -- Only `rondel render` smooths a flipped tile that lies between pixels, as objects on diamonds do.
    local features = { finite = true, colors = true, flips = seed % 4 ~= 1, fractions = seed % 4 == 1 }
    local text = odd.map(seed, features):gsub("</map>", margins)
    local whole = tiled.render(T.write(solid .. "/shown.tmx", text))
    local x, y = seed * 7 % 48 - 30, 20 - seed * 5 % 32
    T.equal(pictures.differences(screenshot(text, 160, 120, x, y), part_of(whole, 160, 120, x + 100, y + 100), 6), 0)
  end)
end

T.case("edits are drawn in their cells' turn, from the bottom up", function()
  local big = '<tileset firstgid="100" name="big" tilewidth="20" tileheight="20"><image source="art.png"/></tileset>'
  local function shown(script, ...)
    return screenshot(map_of(5, 1, tileset "art.png", big, ...), 80, 40, -10, -20, script)
  end
  local edits = [[map.set(1, 0, { tile = "big#1", layer = "a" }) map.remove(2, 0)
    map.insert(4, 0, { "art#6", "art#7" }, "a")]]
  local drawn = shown(nil, layer("a", "100,101,0,102,3"), layer("b", "0,0,0,0,7"), layer("c", "0,0,0,0,8"))
  T.equal(pictures.differences(shown(edits, layer("a", "100,0,2,102,3")), drawn, 0), 0)
end)

T.case("parallax counts from the map's origin to the middle of the view", function()
  local function shown(attributes)
    local image = '<imagelayer repeatx="1" %s><image source="art.png"/></imagelayer>'
    local text = map_of(9, 1, tileset "art.png", image:format(attributes), layer("", ("1"):rep(9, ","), attributes))
    return screenshot(text:gsub("<map", '<map parallaxoriginx="20" parallaxoriginy="10"'), 80, 60, 20, -10)
  end
  T.equal(pictures.differences(shown 'parallaxx="0.25" parallaxy="2"', shown 'offsetx="30" offsety="-10"', 0), 0)
end)

T.finish()
