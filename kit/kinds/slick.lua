-- Oil, ice or a banana skin: whoever steps on it slides on the way that they were going.
local duty = require "kit.stealth.duty"
local gadget = require "kit.stealth.gadget"
local kind = require "kit.events.kind"
local stealth = require "kit.stealth"

local SLIDE_SPEED = 2.5

local slick = gadget.define(
  { range = 10, slide = 48, stun = 180, layer = -1 },
  { slide = gadget.is_distance, stun = kind.is_amount }
)

slick.on_ready = gadget.arm_trap

local function slide(victim, dx, dy, distance)
  if victim.control then input.lock(victim.control) end
  for _ = 1, distance / SLIDE_SPEED do
    if not victim:move(dx, dy) then return end
    wait()
  end
end

function slick:on_sense(event, victim)
  if event ~= "spot" or not victim or not victim.moving or not gadget.is_victim(self, victim) then return end
  local dx, dy = deg.vector(victim.angle, SLIDE_SPEED)
  kind.sound(self)
  if duty.is_guard(victim) and not victim.control then stealth.down(victim, tonumber(self.stun), self) end
  wait_for(victim:run(slide, victim, dx, dy, tonumber(self.slide)))
  kind.finish(self, victim)
end

return slick
