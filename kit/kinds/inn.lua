-- A bed for the night.
local kind = require "kit.events.kind"
local object = require "kit.events.object"

local inn = kind.define({ solid = true }, "on_talk", kind.SPEECH, {
  price = kind.is_amount,
  morning = object.is_time,
})

function inn:on_use(hero)
  local party, price = require "kit.party", tonumber(self.price) or 0
  local values = { self = self, hero = hero, price = require("kit.rules").money(price) }
  local speaker = self.sprite and self
  kind.say(speaker, self.text or price > 0 and "A bed is {price} a night." or "Rest until morning?", values)
  local stay = { "Stay the night", price = values.price, disabled = party.gold < price }
  stay.right = price > 0 and "{price}" or nil
  if require "kit.choose" { stay, "Not now" } ~= 1 then return end
  if not party.pay(price) then return end
  local lock = input.lock()
  wait_for(screen.fade_out { over = 40 })
  kind.sound(self)
  party.heal()
  clock.skip_to(kind.number(self.morning or 7))
  wait(40)
  wait_for(screen.fade_in { over = 40 })
  lock:release()
  kind.finish(self, hero)
end

return inn
