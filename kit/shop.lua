-- Shops
local Stall = require "kit.shop.stall"
local check = require "kit.rules.check"
local data = require "kit.rules.data"
local merchants = require "kit.shop.merchants"
local name_of = require "kit.rules.name_of"
local temperaments = require "kit.shop.temperaments"

local shop = {}

---Its items are the wares: ids, or `{ id, price = , stock = }`. Entries of data/merchants.lua have the same fields.
---@class ShopOptions
---@field merchant? string|Actor Whose stock and grudges these are. By default the actor being talked to, or the scene.
---@field name? string
---@field portrait? string
---@field haggle? boolean True by default if it has a `temperament` or `patience`.
---@field temperament? string "fair" by default.
---@field patience? integer In place of the temperament's.
---@field lines? table<string, string> In place of the temperament's.
---@field markup? number It sells at this times an item's price; 1 by default.
---@field pays? number It buys at this times an item's price; 0.5 by default.
---@field buys? boolean|string[]|fun(item: Item): any What it buys; by default all that has a price.
---@field player? integer Who works the screen; by default `input.player()`.

---What the player does.
---@alias Side "buy"|"sell"

---A merchant's trade with the party that was current when it was made. `count` is 1 by default.
---@class Stall
---@field id string
---@field haggles boolean
---@field wares Item[] What it sells.
---@field goods fun(self: Stall): Item[] What it would buy from the bag.
---@field stock fun(self: Stall, item: ItemId): integer? Nil if it has no end.
---@field refuses fun(self: Stall, item: ItemId): boolean Whether it has walked away from this item.
---@field most fun(self: Stall, side: Side, item: ItemId): integer, string The largest lot, gold aside, and why.
---@field price fun(self: Stall, side: Side, item: ItemId, count?: integer): integer Of a lot, with any counter-offer.
---@field deal fun(self: Stall, side: Side, item: ItemId, count?: integer): Deal A copy of how the haggling stands.
---@field trade fun(self: Stall, side: Side, item: ItemId, count?: integer): boolean, string? At that price.
---@field offer fun(self: Stall, side: Side, item: ItemId, count: integer, gold: integer): Answer?, Deal|string

-- The actor whose on_talk is running, and that is nearest to the player being served.
local function talked_to(player)
  local hero, nearest = actors.controlled(player or input.player()), nil
  if not hero then return nil end
  for _, actor in ipairs(actors.all()) do
    if actor ~= hero and actors.busy(actor) and actor.on_talk then
      nearest = nearest and hero:distance_to(nearest) <= hero:distance_to(actor) and nearest or actor
    end
  end
  return nearest
end

-- An actor is the merchant that its `merchant` or its name stands for in the data, and else one of its own.
local function identify(who)
  if type(who) == "string" then return who end
  if not who then return "scene " .. scene.name end
  if who.merchant and who.merchant ~= "" then return who.merchant end
  if merchants.catalog.entries()[who.name or false] then return who.name end
  return who.id or ("%s in %s"):format(who.name or "someone", scene.name)
end

---A merchant's trade without a screen, for a shop of your own design.
---@param options? ShopOptions|string A string is a merchant in data/merchants.lua.
---@return Stall
function shop.stall(options)
  if type(options) == "string" then options = { merchant = merchants.catalog.get(options).id } end
  options = check.argument("", options or {}, merchants.options)
  local who = options.merchant or talked_to(options.player)
  local id = identify(who)
  local known = merchants.catalog.find(id)
  if not (known or options[1] or options.buys) then
    local name = type(who) == "string" and who or who and (who.merchant or who.name)
    kit.fail(
      "a shop needs wares, or an entry in data/merchants.lua" .. (name and ": " .. merchants.catalog.id(name) or "")
    )
  end
  local defined = known and merchants.catalog.entries()[id] or {}
  local actor = type(who) == "userdata" and who or {}
  local terms = temperaments.merge({ portrait = actor.portrait }, defined, options)
  local name = terms.name or actor.title or known and known.id or actor.name
  terms.name = type(name) == "string" and tr(terms.name or actor.title or text.escape(name_of(name)), { self = actor })
    or nil
  return Stall.new(id, terms, options[1] and options or defined)
end

---Shows a merchant's shop, and waits until the player leaves it.
---@param options? ShopOptions|string
function shop.open(options)
  local stall = shop.stall(options)
  require "kit.shop.screen"(stall)
end

local function forget(merchant, item, ...)
  local memory = Stall.memory_of(identify(merchant))
  for _, field in ipairs { ... } do
    for id in pairs(memory[field]) do
      if not item or id == item then memory[field][id] = nil end
    end
  end
end

local function item_id(item) return item and data.items.get(item).id end

---Has a merchant deal again, with all its patience, in an item that it walked away from, or in all.
---@param merchant string|Actor
---@param item? ItemId
function shop.forgive(merchant, item) forget(merchant, item_id(item), "refused", "talks") end

---Puts a merchant's stock of an item, or of all, back to what it began with.
---@param merchant string|Actor
---@param item? ItemId
function shop.restock(merchant, item) forget(merchant, item_id(item), "sold") end

return shop
