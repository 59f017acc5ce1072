-- Goes off once, under whoever it is against.
local gadget = require "kit.stealth.gadget"
local kind = require "kit.events.kind"

local FLASH = 16 -- ticks

local mine = gadget.define(
  { range = 10, blast = 24, loudness = 160, layer = -1 },
  { blast = gadget.is_distance, loudness = gadget.is_distance }
)

mine.on_ready = gadget.arm_trap

local function flash(x, y, radius)
  for tick = 1, FLASH do
    local left = 1 - tick / FLASH
    local size = radius * (1 - left ^ 3)
    draw.circle(x, y, size, { world = true, color = "#ff8a30", alpha = left, layer = 200 })
    draw.circle(x, y, size * left, { world = true, color = "#fff4c0", layer = 200 })
    wait()
  end
end

function mine:on_sense(event, victim)
  if event ~= "spot" or not victim or not gadget.is_victim(self, victim) then return end
  local blast, victims = tonumber(self.blast), { victim }
  senses.set(self, { range = blast })
  for _, other in ipairs(actors.near(self, blast + 32)) do
    if other ~= victim and gadget.is_victim(self, other) and senses.sees(self, other) then
      victims[#victims + 1] = other
    end
  end
  run(flash, self.x, self.y, blast)
  noise(senses.feet(self), tonumber(self.loudness) or 0)
  kind.sound(self)
  self.gone = true
  for _, other in ipairs(victims) do
    gadget.strike(self, other)
  end
  kind.finish(self, victim)
  if not self.id then self:remove() end
end

return mine
