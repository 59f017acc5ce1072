-- A stone or a bottle that lies about, to be thrown for the noise that it makes.
local gadget = require "kit.stealth.gadget"
local kind = require "kit.events.kind"

local SPEED, ARC = 3, 12

local decoy = kind.define(
  { distance = 80, loudness = 96, body = { -2, -2, 4, 4 }, faces_hero = false, possessable = false },
  "on_talk",
  { distance = gadget.is_distance, loudness = gadget.is_distance }
)

local function show_pebble(self)
  draw.circle(0, 0, 3, { on = self, color = "#1a1420", layer = 1 })
  draw.circle(0, 0, 2, { on = self, color = "#c8c4d0", layer = 1 })
end

function decoy:on_ready()
  if not self.sprite and not kit.where(self) then every_tick(function() show_pebble(self) end):bind(self) end
end

-- Flies from the hero's feet until it has gone its distance or meets a wall.
function decoy:fly(hero, angle)
  local feet, ticks = senses.feet(hero), math.max(1, math.floor(tonumber(self.distance) / SPEED + 0.5))
  local dx, dy = deg.vector(angle, tonumber(self.distance) / ticks)
  self.x, self.y = feet.x, feet.y
  for tick = 1, ticks do
    self.z = ARC * deg.sin(180 * tick / ticks)
    if not self:move(dx, dy) then break end
    wait()
  end
  self.z = 0
  noise(senses.feet(self), tonumber(self.loudness) or 0)
  kind.sound(self)
  kind.finish(self, hero)
end

function decoy:on_use(hero)
  if self.flight and self.flight.alive then return end
  self.flight = self:run(self.fly, self, hero, require("kit.stealth.duty").angle_of(hero.facing))
end

return decoy
