-- Circles its owner, its `orbit` or its place, and strikes what it meets.
local gadget = require "kit.stealth.gadget"
local kind = require "kit.events.kind"

local orbiter = gadget.define({ range = 8, distance = 24, spin = 3, flying = true }, {
  distance = gadget.is_distance,
  spin = gadget.number(-360, 360),
  phase = gadget.number(-360, 360),
})

function orbiter:on_ready()
  self.pivot = self.pivot or { x = self.x, y = self.y }
  local given = self.orbit
  local has_options = type(given) == "table" and (given.radius or given.turn)
  if not has_options then
    local anchor = given or self.owner or self.pivot
    self.orbit = { anchor, radius = tonumber(self.distance), turn = tonumber(self.spin), angle = tonumber(self.phase) }
  end
  gadget.arm_trap(self)
end

function orbiter:on_sense(event, victim)
  if event ~= "spot" or not victim or not gadget.is_victim(self, victim) then return end
  kind.sound(self)
  gadget.strike(self, victim)
  kind.finish(self, victim)
end

return orbiter
