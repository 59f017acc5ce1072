-- A barrel, a locker or a bush to hide in.
local kind = require "kit.events.kind"
local stealth = require "kit.stealth"

local hideout = kind.define({ solid = true, faces_hero = false, possessable = false }, "on_talk")

function hideout:on_use(hero)
  if stealth.hide(hero, self) then kind.finish(self, hero) end
end

return hideout
