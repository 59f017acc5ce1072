-- The format of data/merchants.lua, which is also that of a shop's options.
local catalog = require "kit.rules.catalog"
local check = require "kit.rules.check"
local data = require "kit.rules.data"
local prices = require "kit.shop.prices"
local setup = require "kit.rules.setup"
local temperaments = require "kit.shop.temperaments"

local merchants = {}

local EXPLOIT = "or trading would make money from nothing (see `resale` in data/rules.lua)"

local function keeps_to_line(low, high, wanted)
  return check.all(check.number(low, high), function(factor)
    local over = prices.thousandths(factor) - prices.thousandths(setup.resale)
    if over * (wanted == "most" and 1 or -1) > 0 then
      return ("must be at %s %s, %s"):format(wanted, setup.resale, EXPLOIT)
    end
  end)
end

local function priced_fairly(ware)
  if #ware ~= 1 then return 'must begin with an item, as in { "sword", stock = 1 }' end
  local item = data.items.get(ware[1])
  local least = prices.line("buy", item, 1)
  if ware.price and ware.price < least and not item.key then
    return ("must be at least %d, %s"):format(least, EXPLOIT), { "price" }
  end
end

local ware = check.either("an item's id or a table", {
  string = data.items.id,
  table = check.all(check.record({ price = data.price, stock = data.count }, data.items.id), priced_fairly),
})

local function lists_each_once(merchant)
  local seen = {}
  for i, listed in ipairs(merchant) do
    local id = type(listed) == "table" and listed[1] or listed
    if seen[id] then return ("'%s' is listed twice"):format(id), { i } end
    seen[id] = true
  end
end

local function format(fields, kind)
  fields.name, fields.portrait, fields.haggle = check.text, check.asset "sprite", check.flag
  fields.temperament, fields.patience, fields.lines = temperaments.id, temperaments.patience, temperaments.lines
  fields.markup, fields.pays = keeps_to_line(0, 100, "least"), keeps_to_line(0, 100, "most")
  fields.buys = check.either("true, false, a list of items or a function", {
    boolean = check.any,
    table = check.list(data.items.id),
    ["function"] = check.any,
  })
  return check.all(check.record(fields, ware, kind), lists_each_once)
end

merchants.catalog = catalog.new { file = "merchants", kind = "merchant", check = format { extra = check.any } }

merchants.options = format({
  merchant = check.either("an id or an actor", { string = check.any, userdata = check.any }),
  player = check.whole(1, 99),
}, "option")

return merchants
