-- A merchant.
local check = require "kit.rules.check"
local kind = require "kit.events.kind"

local shopkeeper = kind.define({ solid = true }, "on_talk", kind.SPEECH, {
  items = kind.is_items,
  haggle = kind.is_flag,
  temperament = check.text,
})

function shopkeeper:on_use(hero)
  kind.sound(self)
  kind.say(self, self.text, { self = self, hero = hero })
  local wares = { merchant = self, temperament = self.temperament }
  if self.haggle ~= nil then wares.haggle = kind.flag(self.haggle) and true end
  for i, item in ipairs(kind.items(self.items)) do
    wares[i] = item[1]
  end
  require("kit.shop").open(wares)
  kind.finish(self, hero)
end

return shopkeeper
