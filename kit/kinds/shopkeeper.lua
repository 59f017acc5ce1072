-- A merchant.
local check = require "kit.rules.check"
local kind = require "kit.events.kind"
local object = require "kit.events.object"

local function is_number(value) return check.number(0, 100)(kind.number(value)) end

local shopkeeper = kind.define({ solid = true }, "on_talk", kind.SPEECH, {
  items = kind.is_items,
  merchant = function(id) return require("kit.shop.merchants").catalog.id(id) end,
  haggle = kind.is_flag,
  temperament = function(id) return require("kit.shop.temperaments").id(id) end,
  patience = is_number,
  markup = is_number,
  pays = is_number,
})

-- What it leaves unsaid comes from data/merchants.lua, or is the shop's default.
local function options_of(self)
  local options = { merchant = self, temperament = kind.given(self.temperament) }
  if kind.given(self.haggle) ~= nil then options.haggle = kind.flag(self.haggle) and true end
  for _, name in ipairs { "patience", "markup", "pays" } do
    options[name] = tonumber(self[name])
  end
  for i, item in ipairs(kind.items(self.items)) do
    options[i] = { item[1], stock = item.counted and item[2] or nil }
  end
  return options
end

function shopkeeper:on_ready()
  if self.item and not self.items then object.fail(self, "a shopkeeper's wares go in 'items', not in 'item'") end
  object.check(self, "", options_of(self), require("kit.shop.merchants").options)
end

function shopkeeper:on_use(hero)
  kind.sound(self)
  kind.say(self, self.text, { self = self, hero = hero })
  object.blaming(self, require("kit.shop").open, options_of(self))
  kind.finish(self, hero)
end

return shopkeeper
