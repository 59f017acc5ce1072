-- What the gadgets in kit/kinds/ share. Each senses its victims as a guard does, so an idle one costs no Lua.
local check = require "kit.rules.check"
local duty = require "kit.stealth.duty"
local kind = require "kit.events.kind"

local gadget = {}

function gadget.number(low, high)
  local test = check.number(low, high)
  return function(value) return test(kind.number(value)) end
end

gadget.is_distance = gadget.number(0, 1024)

gadget.VISION = {
  range = gadget.is_distance,
  near = gadget.is_distance,
  reach = gadget.is_distance,
  hearing = gadget.is_distance,
  cone = gadget.number(0, 360),
  sweep = gadget.number(0, 360),
  gaze_turn = gadget.number(0, 360),
  look = gadget.number(-360, 360),
  dark = gadget.number(0, 1),
  notice = gadget.number(0, 1e9),
  forget = gadget.number(0, 1e9),
  memory = gadget.number(0, 1e9),
  vision = check.choice("vision", "cone", "circles"),
  vision_color = check.any,
  show_vision = kind.is_flag,
}

local COMMON = {
  against = check.choice("side", "players", "guards"),
  range = gadget.is_distance,
  damage = gadget.number(0, 1e9),
}

-- A class that lies on the ground by its centre, and is not for talking to.
function gadget.define(class, ...)
  class.damage, class.body, class.possessable = 1, class.body or { -2, -2, 4, 4 }, false
  kind.define(class, "on_talk", COMMON, ...).on_talk = nil
  return class
end

-- Gives it a side, and senses for the other.
function gadget.arm(self, options)
  local owner = self.owner
  self.against = self.against or owner and owner.control and "guards" or "players"
  self.team = self.team or self.against == "players" and "enemy" or owner and owner.team or "player"
  options.watches, options.finds, options.hearing = self.against == "guards" and "enemy", false, 0
  senses.set(self, options)
  senses.mark(self, { harmless = not self.hp })
end

-- Its `on_sense` gets "spot" the moment that a victim is within its `range`.
function gadget.arm_trap(self)
  local range = tonumber(self.range)
  local unseen = { range = range, near = range, cone = 360, dark = 1, memory = 0, forget = 0, reach = 0 }
  unseen.show, unseen.gauge = false, false
  gadget.arm(self, unseen)
end

function gadget.is_victim(self, other)
  if self.against == "players" then return other.control ~= nil and other.team ~= self.team end
  return other.team == "enemy" and (duty.is_guard(other) or other.hp ~= nil)
end

function gadget.strike(self, victim)
  local stealth = require "kit.stealth"
  if victim.hp then
    victim.hp = math.max(0, victim.hp - tonumber(self.damage))
  elseif victim.control then
    stealth.catch(victim, self)
  elseif duty.is_guard(victim) then
    stealth.down(victim, nil, self)
  end
end

return gadget
