-- The watchkeeper, whom the player controls. Her lantern seeks the nearest enemy by itself.
local effects = require "parts.effects"

local flame = bullets.kind { sprite = "flame", radius = 3, range = 220, layer = 190 }

function flame.on_hit(_, hit)
  effects.puff("spark", hit)
  sound.play("hit", { volume = 0.5 })
end

local Keeper = actors.kind("keeper", {
  sprite = "keeper",
  control = 1,
  team = "player",
  solid = true,
  body = { -4, 4, 8, 6 },
  shapes = { { circle = 1.5 }, { circle = 7, y = 4, layer = "feet" } },
})

---@param self Actor
local function shoot(self)
  local prey = actors.nearest(self, { team = "enemy" })
  local angle = prey and (self.in_battle or self:distance_to(prey) < 150) and self:angle_to(prey) or self.angle
  bullets.fire(flame, { from = self, angle = angle, count = 1 + vars.flowers, spread = 3 * vars.flowers, speed = 5 })
  sound.play("shot", { volume = 0.5 })
end

function Keeper:on_spawn()
  self.angle = -90
  lights.add { on = self, y = 6, radius = 48, flicker = 0.1, glow = 0.05 }
  every_tick(function()
    if self.control then self.speed = input.held "focus" and 0.75 or 1.5 end
    draw.sprite("shadow", 0, 10, { on = self, layer = -1 })
    if input.held "focus" or self.in_battle then draw.sprite("hitpoint", 0, 0, { on = self, layer = 220 }) end
  end):bind(self)
  while true do
    wait_until(function() return input.held "fire" end)
    shoot(self)
    wait(7)
  end
end

function Keeper:on_hit()
  if self.shielded then return false end
  self.shielded = true
  vars.hearts = vars.hearts - 1
  sound.play "hurt"
  effects.puff("burst", self)
  for bullet in bullets.each { team = "enemy" } do
    if self:distance_to(bullet) < 40 then bullet:remove() end
  end
  if vars.hearts == 0 then
    self.control, self.visible = nil, false
    scene.speed(0.4)
    wait_for(screen.fade_out { color = "#14122e", over = 40 })
    scene.go("ending", { won = false })
  end
  for blink = 1, 24 do
    self.alpha = blink % 2 == 0 and 1 or 0.3
    wait(5)
  end
  self.shielded = false
end

actors.kind("lantern", {
  on_spawn = function(self) lights.add { on = self, radius = 56, strength = 1.5, flicker = 0.2, glow = 0.4 } end,
})

local start = actors.named "start" --[[@as Actor]]
return actors.spawn { kind = "keeper", x = start.x, y = start.y }
