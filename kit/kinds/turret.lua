-- Turns to whom it sees, and fires once it points at them.
local beat = require "kit.stealth.beat"
local check = require "kit.rules.check"
local duty = require "kit.stealth.duty"
local gadget = require "kit.stealth.gadget"
local kind = require "kit.events.kind"

local AIMED, FARTHEST = 4, 1.5 -- degrees off its target; times its range

local turret = gadget.define(
  { range = 96, gaze_turn = 3, notice = 30, dark = 1, reload = 40, shot_speed = 2.5 },
  gadget.VISION,
  {
    bullet = check.asset "sprite",
    reload = gadget.number(1, 1e9),
    shot_speed = gadget.number(0.01, 64),
  }
)

local function on_hit(_, hit)
  local self, victim = hit.by, hit.target
  if not self or not gadget.is_victim(self, victim) or victim.state == "down" then return false end
  if victim.control and input.locked(victim.control) then return false end
  hit.damage = tonumber(self.damage)
  if not victim.hp then run(gadget.strike, self, victim) end
  run(kind.finish, self, victim)
end

local shots = {}

local function fire(self, target)
  -- Bullets strike only what has a shape and a side.
  if #target.shapes == 0 then target.radius = 6 end
  target.team = target.team or "player"
  local sprite, angle = kind.given(self.bullet), senses.gaze(self)
  local shot = shots[sprite or ""]
    or bullets.kind { sprite = sprite, color = not sprite and "#ffd860" or nil, on_hit = on_hit }
  shots[sprite or ""] = shot
  local range = beat.clear_way(self, angle, FARTHEST * tonumber(self.range))
  bullets.fire(shot, { from = self, at = target, speed = tonumber(self.shot_speed), range = range })
  kind.sound(self)
end

local function shoot(self)
  while true do
    local suspicion, target = senses.suspicion(self)
    if suspicion < 1 or not target then return end
    local aimed = senses.sees(self, target)
      and math.abs(deg.between(senses.gaze(self), self:angle_to(senses.feet(target)))) <= AIMED
    if aimed then fire(self, target) end
    wait(aimed and tonumber(self.reload) or 2)
  end
end

function turret:on_ready()
  self.post = self.post or { look = tonumber(self.look) or duty.angle_of(self.facing) }
  gadget.arm(self, duty.vision(self, { look = self.post.look, reach = 0 }))
end

function turret:on_sense(event)
  if event == "calm" then senses.set(self, { look = self.post.look }) end
  if event == "spot" and not (self.firing and self.firing.alive) then self.firing = self:run(shoot, self) end
end

return turret
