-- The watchkeeper, whom the player controls. Her lantern seeks the nearest enemy by itself.
local effects = require "parts.effects"

local in_battle = scene.name == "shrine"
local armed = in_battle or scene.name == "glade"
local sneaking = scene.name == "keep" -- with her lantern covered, as light would give her away

local flame = bullets.kind { sprite = "flame", radius = 3, range = 220, layer = 190 }

function flame.on_hit(_, hit)
  effects.puff("spark", hit)
  sound.play("hit", { volume = 0.5 })
end

local Keeper = actors.kind("keeper", {
  sprite = "keeper",
  team = "player",
  body = { -4, 4, 8, 6 },
  shapes = { { circle = 1.5 }, { circle = 7, y = 4, layer = "feet" } },
})

---@param self Actor
local function shoot(self)
  local prey = actors.nearest(self, { team = "enemy" })
  local angle = prey and (in_battle or self:distance_to(prey) < 150) and self:angle_to(prey) or self.angle
  local flames = party[1].flames
  bullets.fire(flame, { from = self, angle = angle, count = flames, spread = 3 * (flames - 1), speed = 5 })
  sound.play("shot", { volume = 0.5 })
end

function Keeper:on_spawn()
  self.angle, self.alpha = -90, 1
  if not sneaking then lights.add { on = self, y = 6, radius = 48, flicker = 0.1, glow = 0.05 } end
  every_tick(function()
    if self.control then self.speed = input.held "focus" and 0.75 or 1.5 end
    if self.away then return end
    draw.sprite("shadow", 0, 10, { on = self, layer = -1 })
    if input.held "focus" or in_battle then draw.sprite("hitpoint", 0, 0, { on = self, layer = 220 }) end
  end):bind(self)
  while armed do
    wait_until(function() return input.held "fire" and not input.locked() end)
    shoot(self)
    wait(7)
  end
end

local shielded = false

function Keeper:on_hit()
  if sneaking then return end
  if shielded then return false end
  shielded = true
  party[1].hearts = party[1].hearts - 1
  sound.play "hurt"
  effects.puff("burst", self)
  for bullet in bullets.each { team = "enemy" } do
    if self:distance_to(bullet) < 40 then bullet:remove() end
  end
  if party[1].hearts == 0 then
    input.lock()
    self.alpha = 0
    scene.speed(0.4)
    wait_for(screen.fade_out { color = "#14122e", over = 40 })
    scene.go("ending", { won = false })
  end
  for blink = 1, 24 do
    self.alpha = blink % 2 == 0 and 1 or 0.3
    wait(5)
  end
  shielded = false
end

actors.kind("lantern", {
  on_spawn = function(self) lights.add { on = self, radius = 56, strength = 1.5, flicker = 0.2, glow = 0.4 } end,
})

-- Only the first scene makes her. After that she comes through doors, and is saved.
return heroes.add { kind = "keeper", member = "keeper" }
