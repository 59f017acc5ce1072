-- The scripts' side of tile animations and palettes. tests/unit/app_animation.c checks their pixels.
local T = require "tests.support.harness"

local FILES = { ["sprites/plain.png"] = T.png "rg" }
for path in ("maps/main.tmx maps/falls.png maps/bridge.png maps/wheel.png sprites/pilgrim.png"):gmatch "%S+" do
  FILES[path] = { copy = "examples/palette/" .. path }
end

T.options("TileAnimation", "map.animate { odd }")
T.options("PaletteOptions", "palette.new(odd)")
T.options("PaletteCycle", "odd[1], odd[2] = 1, 2 palette.new { cycle = odd }")

T.script(
  "mistakes in animations",
  [[
  local function refused(text, animation) fails(text, map.animate, { lily = animation }) end
  fails("unknown tile 'lilly' (did you mean 'lily'?)", map.animate, { lilly = { bob = 1 } })
  fails("a table of animations", map.animate, { x = 1, y = 1, frames = { 1, 2 } })
  fails("needs a 'tile'", map.animate, { { bob = 1 } })
  fails("the cell 0, 0 has no tile", map.animate, { { x = 0, y = 0, bob = 1 } })
  fails("only a tile of a tileset", map.animate, { plain = { frames = 2 } })
  refused("needs 'frames', 'scroll'", { ticks = 2 })
  refused("did you mean 'down'", { scroll = "dwon" })
  refused("the cell's y must be a number", { x = 1, bob = 1 })
  refused("'ticks' must be from", { bob = 1, ticks = 0 })
  refused("for frames alone", { bob = 1, ticks = { 1 } })
  refused("lists 1 numbers for 2 frames", { frames = 2, ticks = { 1 } })
  refused("a list of 1 to 256 tiles", { frames = {} })
  refused("'frames' must be from 1 to 3", { frames = 4 })
  refused("from 0 to 9", { frames = { 10 } })
  refused("its tile", { tile = "mist", bob = 1 })
  refused("must be a table", "bob")]],
  FILES
)

T.script(
  "groups",
  [[
  same(map.animating "tiled", true)
  map.animate { lily = { bob = 1 }, mist = { scroll = "up", group = "water" }, { x = 1, y = 8, frames = 2 } }
  actors.spawn { sprite = "pilgrim", palette = { cycle = { 6, 9 } } }
  for _, group in ipairs { "lily", "water", "cells", "palette", "tiled" } do
    same(map.animating(group), true)
    same(map.animating(group, false), false)
    same(map.animating(group), false)
  end
  fails("did you mean 'water'", map.animating, "watr", true)
  fails("true or false", map.animating, "water", 1)]],
  FILES
)

T.script(
  "palettes are values",
  [[
  local blue = palette.new { "blue", red = "white" }
  assert(palette.new { "blue" } ~= blue)
  same(palette.new { red = "white", [1] = "blue" }, blue)
  local hero = actors.spawn { sprite = "pilgrim", palette = blue }
  same(hero.palette, blue)
  hero.palette = "pilgrim"
  same(hero.palette, palette.new { from = "pilgrim" })
  hero.palette = nil
  same(hero.palette, nil)
  same(palette.colors("pilgrim")[2], "#c23c44")
  same(#palette.colors "pilgrim", 13)]],
  FILES
)

T.script(
  "mistakes in palettes",
  [[
  fails("sprites/plain.png has no indexed colours", actors.spawn, { sprite = "plain", palette = { "red" } })
  fails("'plain' has no indexed colours", map.palette, { cycle = { 0, 1 } }, "plain")
  fails("sprites/plain.png has no palette to take", palette.new, "plain")
  fails("did you mean 'falls'", map.palette, {}, "fals")
  fails("did you mean 'cycle'", palette.new, { cycles = {} })
  fails("from 0 to 255", palette.new, { [256] = "red" })
  fails("'#12' is not a colour", palette.new, { ["#12"] = "red" })
  fails("swaps #ff0000 twice", palette.new, { ["#f00"] = "red", ["#FF0000"] = "blue" })
  fails("{ 0, 4 } and { 9, 4 } overlap", palette.new, { cycle = { { 0, 4 }, { 9, 4 } } })
  fails("first and last index", palette.new, { cycle = { 1 } })
  fails("one cycle or a list", palette.new, { cycle = { first = 1, last = 2 } })
  fails("a table of colours", palette.new, 3)]],
  FILES
)

T.script(
  "limits",
  [[
  fails("more than 16384 tile animations", function()
    for x = 0, 16384 do map.animate { lily = { x = x, y = 0, bob = 1 } } end
  end)
  map.animate { lily = { x = 0, y = 0, bob = 2 } }
  fails("more than 65536 different palettes", function()
    for i = 0, 65536 do palette.new { ("#%06x"):format(i) } end
  end)]],
  FILES
)

T.script(
  "a palette outlives the scene that made it",
  [[
  local kind, own = scene.call "maker"
  bullets.fire(kind, { x = 9, y = 9 })
  actors.spawn { sprite = "pilgrim", palette = own }
  collectgarbage()
  map.animating("orb", false)
  wait(2)]],
  {
    ["sprites/pilgrim.png"] = FILES["sprites/pilgrim.png"],
    ["scenes/maker.lua"] = [[scene.finish(
      bullets.kind { sprite = "pilgrim", palette = { "red" } }, palette.new { cycle = { 6, 9, group = "orb" } })]],
  }
)

local function cropped(png, size)
  local out = T.path "cropped.png"
  T.must(("convert %s -crop %s+0+0 +repage PNG8:%s"):format(png, size, out))
  return { copy = out }
end

T.script(
  "an object in Tiled picks its character and its palette",
  [[
  local smith = actors.named "smith"
  same(smith.sprite, "folk#3")
  same(smith.palette, palette.new "folk")
  smith.facing = "left"
  same(smith.frame, 4)]],
  {
    ["sprites/folk.png"] = cropped(FILES["sprites/pilgrim.png"].copy, "48x16"),
    ["sprites/folk.json"] = '{ "layout": "rpgmaker_mv" }',
    ["maps/main.tmx"] = [[<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
      <objectgroup><object id="1" name="smith" x="4" y="4"><properties>
        <property name="sprite" value="folk#3"/><property name="palette" value="folk"/>
      </properties></object></objectgroup></map>]],
  }
)

T.finish()
