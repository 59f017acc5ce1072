-- Left and right run, Z or Space jumps, and down with a jump drops through a plank.
-- The slopes, the planks, the lift's track and the mace's orbit are all drawn in maps/main.tmx.
local start = actors.named "start"
local fox = actors.spawn {
  name = "fox",
  sprite = "fox",
  x = start.x,
  y = start.y,
  radius = 5,
  control = 1,
  movement = "platform",
  jump_height = 40,
  jump_ticks = 38,
  gems = 0,
}
actors.spawn { name = "chick", sprite = "chick", follow = fox, layer = 1 }

local function start_again()
  screen.flash("white", { over = 15 })
  fox.x, fox.y, fox.vy = start.x, start.y, 0
end
fox.on_fall_off = start_again

local function when_touched(act)
  return function(self, other)
    if other == fox then act(self) end
  end
end

actors.kind("mace", { sprite = "mace", radius = 6, on_enter = when_touched(start_again) })

local Gem = actors.kind("gem", { sprite = "gem", radius = 5 })
Gem.on_enter = when_touched(function(gem)
  fox.gems = fox.gems + 1
  gem:remove()
end)

local Flag = actors.kind("flag", { sprite = "flag", shapes = { { box = { 4, 200 } } } })
Flag.on_enter = when_touched(function()
  fox.control, fox.home = nil, true
  fox.route = "wait 30, face left, jump 12, wait 30, face right, jump 12"
end)

local total = actors.count { kind = "gem" }
every_tick(function()
  draw.sprite("gem", 12, 12, { frame = 0 })
  draw.text(("%d of %d"):format(fox.gems, total), 22, 8)
  if fox.home then draw.text("Home!", 160, 40, { align = "center", scale = 2 }) end
end)
