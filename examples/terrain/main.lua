-- Isometric blocks made from flat textures, shaped with the mouse.
map.define("grass", { top = "textures#0", side = "textures#1" })
map.define("sand", { top = "textures#2" })
map.define("stone", { top = "textures#3", side = "textures#4" })
map.define("water", { top = "textures#5", solid = true })
map.define("tree", { solid = true })

map.from_text(
  [[
    44332211....
    44322111..t.
    33221111<...
    2221111.....
    .2111t...ss.
    .111....ss~s
    ..^....ss~~~
    ......ss~~~~
    .t..##s~~~~~
    ....##s~~~~~
    ..@..ss~~s~~
    t....s~~~~~~
  ]],
  {
    ["."] = "grass",
    ["s"] = "sand",
    ["~"] = { tile = "water", elevation = -1 },
    ["t"] = { "grass", "tree" },
    ["1"] = { tile = "grass", elevation = 1 },
    ["2"] = { tile = "grass", elevation = 2 },
    ["3"] = { tile = "stone", elevation = 3 },
    ["4"] = { tile = "stone", elevation = 5 },
    ["#"] = { tile = "stone", elevation = 3 },
    ["<"] = { tile = "sand", ramp = "left" },
    ["^"] = { tile = "sand", ramp = "up" },
    ["@"] = { tile = "grass", actor = { name = "walker", sprite = "walker", control = 1, speed = 1 } },
  },
  { orientation = "isometric" }
)
screen.background "#2b3552"
camera.limit "none"
camera.move_to(192, 76)

local RAMPS = { [false] = "right", right = "down", down = "left", left = "up", up = false }

local function raise(by)
  return function(x, y) map.set(x, y, { elevation = math.max(-1, math.min(8, map.get(x, y, "elevation") + by)) }) end
end

local function paint(tile)
  return { name = tile, drags = true, use = function(x, y) map.set(x, y, tile) end }
end

local TOOLS = {
  { name = "raise", use = raise(1) },
  { name = "lower", use = raise(-1) },
  { name = "ramp", use = function(x, y) map.set(x, y, { ramp = RAMPS[map.get(x, y, "ramp")] }) end },
  { name = "tree", use = function(x, y) return map.remove(x, y, "tree") or map.insert(x, y, "tree") end },
  paint "grass",
  paint "sand",
  paint "stone",
  paint "water",
}
local tool = TOOLS[1]

every_tick(function()
  local pointer_x, pointer_y = input.pointer()
  local clicked = input.key_pressed "mouse_left"
  for i, each in ipairs(TOOLS) do
    local left = i * 48 - 6
    if clicked and pointer_y < 20 and pointer_x >= left and pointer_x < left + 44 then tool = each end
    draw.rect(left, 4, 44, 15, each == tool and "#ffd479" or "#46537a")
    draw.text(each.name, left + 22, 7, { align = "center", color = each == tool and "#2b3552" or "white" })
  end
  draw.text("Click to use the tool\nRight click lowers\nArrows walk, Z fires", 6, 234, "#aab6d8")

  local x, y = map.pick()
  if not (x and y) or pointer_y < 20 then return end
  draw.polygon(map.outline(x, y), { world = true, color = "#ffffff60" })
  if clicked or tool.drags and input.key_held "mouse_left" then tool.use(x, y) end
  if input.key_pressed "mouse_right" then TOOLS[2].use(x, y) end
end)

local spark = bullets.kind { radius = 2, color = "#ffd479" }
every_tick(function()
  if input.pressed "fire" then bullets.fire(spark, { from = actors.named "walker", count = 48, spread = 360 }) end
end)
