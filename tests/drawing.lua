local T = require "tests.support.harness"

local SPRITES = { ["sprites/quad.png"] = T.png("rg", "bw"), ["sprites/dart.png"] = T.png "rrg" }
for _, color in ipairs { "r", "g" } do
  SPRITES["sprites/" .. color .. ".png"] = T.png(color:rep(4), color:rep(4), color:rep(4), color:rep(4))
end
local LETTERS = { ["#ff0000"] = "r", ["#00ff00"] = "g", ["#0000ff"] = "b", ["#ffffff"] = "w", ["#000000"] = "." }

local function shoot(source, files, ticks)
  local all = { ["main.lua"] = source }
  for _, set in ipairs { SPRITES, files or {} } do
    for path, content in pairs(set) do
      all[path] = content
    end
  end
  local png = T.path "shot.png"
  T.ends(T.run(T.game(all), ("--ticks %d --screenshot %s"):format(ticks or 1, png)), 0)
  return T.pixels(png)
end

-- `wanted` is the screen's top left corner, as rows of letters.
local function picture(name, source, wanted, files, ticks)
  T.case(name, function()
    local at, rows = shoot(source, files, ticks), {}
    for row in wanted:gmatch "%S+" do
      local y, x = #rows, -1
      rows[y + 1] = row:gsub(".", function()
        x = x + 1
        return LETTERS[at(x, y)] or "?"
      end)
    end
    T.equal(table.concat(rows, " "), wanted)
  end)
end

picture(
  "sprites, flips and rotation",
  [[
  draw.sprite("quad", 1, 1) draw.sprite("quad", 3, 1, { flip_x = true }) draw.sprite("quad", 5, 1, { flip_y = true })
  actors.spawn { sprite = "quad", x = 7, y = 1, rotation = 90 }]],
  "rggrbwbr bwwbrgwg"
)
picture("scale and tint", 'draw.sprite("quad", 2, 2, { scale = 2, color = "red" })', "rr... rr... ..rr. ..rr.")
picture(
  "rectangles",
  'draw.rect(1, 0, 2, 1, { 1, 0, 0 }) draw.rect(1, 1, 2, 1, "#f00f") draw.rect(4, 0, 3, 3, { outline = 1 })',
  ".rr.www .rr.w.w ....www"
)
picture(
  "circles",
  "draw.circle(2, 2, 2) draw.circle(7, 2, 2, { outline = 1 })",
  ".ww...ww. wwww.w..w wwww.w..w .ww...ww."
)
picture(
  "lines",
  'draw.line(0, 0, 2, 2) draw.line(4, 0, 6, 0, "red") draw.line(4, 1, 4, 2)',
  "w...rrr. .w..w... ..w.w... ........"
)
picture("a concave polygon", "draw.polygon { 0, 0, 1, 0, 1, 1, 2, 1, 2, 0, 3, 0, 3, 2, 0, 2 }", "w.w. www. ....")
picture("clip", 'draw.rect(0, 0, 9, 9, { clip = { 1, 0, 1, 1 } }) draw.rect(3, 0, 1, 1, "red")', ".w.r ....")
picture(
  "feet decide depth, and layers come first",
  [[
  actors.spawn { sprite = "g", x = 3, y = 2 } actors.spawn { sprite = "r", x = 2, y = 1 }
  actors.spawn { sprite = "g", x = 8, y = 2 } actors.spawn { sprite = "r", x = 7, y = 1, layer = 1 }
  actors.spawn { sprite = "r", x = 12, y = 1, visible = false } draw.rect(0, 0, 12, 1, { color = "blue", layer = -1 })
]],
  "rggggrrrrgbb."
)
picture(
  "bullets point where they fly, in their own colours",
  [[
  local dart = bullets.kind { sprite = "dart" }
  bullets.fire(dart, { x = 0.5, y = 1.5, angle = 90, speed = 0 })
  bullets.fire(dart, { x = 3.5, y = 0.5, angle = 180, speed = 0 })
  bullets.fire(dart, { x = 3.5, y = 2.5, speed = 0, color = "red" })]],
  "r.grr r.... g.rr."
)
picture(
  "the camera moves the world but not the screen",
  [[
  camera.move_to(260, 90)
  local a = actors.spawn { x = 104, y = 0 }
  draw.rect(0, 0, 1, 1, "red") draw.rect(102, 0, 1, 1, { world = true })
  draw.rect(1, 0, 1, 1, { on = a, color = "blue" })
]],
  "r.w..b"
)
picture("a mark lasts one tick", "draw.rect(0, 0, 1, 1) wait(1) draw.rect(1, 0, 1, 1)", ".w", nil, 2)
picture(
  "a paused world keeps its picture",
  [[
  every_tick(function() draw.rect(0, 0, 1, 1) end) scene.pause()
  every_tick(function() draw.rect(1, 0, 1, 1, "red") end, { always = true })]],
  "wr",
  nil,
  9
)
picture("quitting keeps the picture", "every_tick(function() draw.rect(0, 0, 1, 1) end) wait(3) quit()", "w.", nil, 9)
local MENU = { ["scenes/menu.lua"] = 'every_tick(function() draw.rect(1, 0, 1, 1, "red") end)' }
picture(
  "an overlay shows its caller",
  'draw.rect(0, 0, 3, 1) scene.call("menu", nil, { overlay = true })',
  "wrw",
  MENU,
  5
)
picture("a called scene otherwise hides it", 'draw.rect(0, 0, 3, 1) scene.call "menu"', ".r.", MENU, 5)

picture(
  "zoom enlarges the world, but not the screen or a clip",
  [[
  camera.zoom(2) camera.move_to(80, 45)
  actors.spawn { sprite = "quad", x = 1, y = 1 } draw.rect(4, 0, 1, 1)
  draw.rect(0, 0, 9, 9, { world = true, color = "blue", clip = { 5, 1, 3, 1 } })
  bullets.fire(bullets.kind { sprite = "dart" }, { x = 5.5, y = 1.5, angle = 0, speed = 0 })
]],
  "rrggw.......... rrgg.bbb....... bbww....rrrrgg. bbww....rrrrgg."
)
picture(
  "pictures stay on the screen, in the world or with an actor",
  [[
  camera.move_to(260, 90)
  pictures.show("quad", { pivot = { 0, 0 } }) pictures.show("quad", { x = 103, y = 1, world = true, flip_x = true })
  local a = actors.spawn { x = 100, y = 0 }
  pictures.show("quad", { on = a, y = 1, rotation = 90 }) a.x = 105
  pictures.show("r", { x = 8, y = 0 }):remove() pictures.show("r", { x = 8, y = 0, visible = false })]],
  "rggrbr... bwwbwg...",
  nil,
  5
)
picture(
  "a picture turns round its pivot",
  'pictures.show("dart", { x = 1, y = 0, pivot = { 0, 0 }, rotation = 90 })',
  "r. r. g. .."
)
picture(
  "newer pictures are in front, and under draw calls",
  [[
  local first = pictures.show "r" pictures.show("r", { x = 0, y = 0 }) first:remove()
  draw.rect(0, 0, 1, 1) pictures.show("g", { x = 0, y = 0 })]],
  "wg."
)
picture(
  "an arrow's sprite points at a goal that is out of view",
  [[
  screen.resize(9, 9)
  pictures.arrow({ 4.5, -99 }, { sprite = "dart", margin = 0 }) pictures.arrow({ 4, 4 }, { sprite = "r" })]],
  "....g.... ....r.... ....r.... ......... .........",
  nil,
  1
)

T.case("alpha, additive and multiply", function()
  local at = shoot [[screen.background "#406080"
    draw.rect(0, 0, 1, 1, "#ffffff80") draw.rect(1, 0, 1, 1, { color = "#1020f0", blend = "add" })
    draw.rect(2, 0, 1, 1, { color = { 1, 0, 0.5 }, blend = "multiply" })]]
  T.equal(at(0, 0) .. at(1, 0) .. at(2, 0) .. at(3, 0), "#a0b0c0#5080ff#400040#406080")
end)

T.case("text stays inside its measured size", function()
  local at = shoot [[local w, h = draw.text_size("Wide words wrap", { wrap = 60, scale = 2 })
    assert(w <= 60 and h == 60) draw.text("Wide words wrap", 10, 10, { wrap = 60, scale = 2 })]]
  local inside, outside = 0, 0
  for y = 0, 99 do
    for x = 0, 99 do
      local lit = at(x, y) == "#ffffff" and 1 or 0
      if x >= 10 and x < 70 and y >= 10 and y < 70 then
        inside = inside + lit
      else
        outside = outside + lit
      end
    end
  end
  assert(inside > 300 and outside == 0)
end)

T.case("resolution, and things far too large", function()
  local at, width, height = shoot [[screen.resize(64, 48)
    draw.circle(0, 0, 1e9, "blue") draw.line(-1e9, 5, 1e9, 5, "red") draw.sprite("r", 1e9, -1e9, { scale = 1e4 })
    bullets.fire(bullets.kind { cull = false }, { x = 1e9, speed = 1e9, accel = 1e9 })]]
  T.equal(("%dx%d %s %s"):format(width, height, at(63, 47), at(9, 5)), "64x48 #0000ff #ff0000")
end)

T.finish()
