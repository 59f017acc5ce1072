-- A merchant's trade with one party, without any screen. kit/shop.lua describes its methods.
--   save.state "shops" = { MERCHANT = { sold = { ITEM = N }, refused = { ITEM = true }, talks = { ITEM = TALK } } }
local bag = require "kit.rules.bag"
local catalog = require "kit.rules.catalog"
local check = require "kit.rules.check"
local data = require "kit.rules.data"
local haggle = require "kit.haggle"
local prices = require "kit.shop.prices"
local setup = require "kit.rules.setup"
local temperaments = require "kit.shop.temperaments"

local Stall = {}
Stall.__index = Stall

local check_side, check_count = check.choice("side", "buy", "sell"), check.whole(1, 9999)

local function lot(side, item, count)
  return check.argument("the side", side, check_side),
    data.items.get(item),
    check.argument("the count", count or 1, check_count)
end

function Stall.memory_of(id)
  local shops = save.state "shops"
  shops[id] = shops[id] or { sold = {}, refused = {}, talks = {} }
  return shops[id]
end

-- `terms` are a merchant's checked fields, and `wares` the list of what it sells.
function Stall.new(id, terms, wares)
  local self = { id = id, terms = terms, wares = {}, listed = {}, memory = Stall.memory_of(id), group = bag.current() }
  local temperament = temperaments.by_id[terms.temperament or "fair"]
  self.lines = temperaments.merge(temperament.lines, terms.lines or {})
  self.patience = math.floor(terms.patience or temperament.patience)
  self.haggles = terms.haggle or terms.haggle == nil and (terms.temperament or terms.patience) ~= nil
  for i, ware in ipairs(wares) do
    ware = type(ware) == "table" and ware or { ware }
    self.wares[i], self.listed[ware[1]] = data.items.get(ware[1]), ware
  end
  return setmetatable(self, Stall)
end

function Stall:refuses(item) return self.memory.refused[data.items.get(item).id] == true end

function Stall:stock(item)
  local ware = self.listed[data.items.get(item).id]
  if not ware then return 0 end
  return ware.stock and math.max(0, math.floor(ware.stock) - (self.memory.sold[ware[1]] or 0))
end

local function wants(self, item)
  local buys = self.terms.buys
  if item.key or item.price == 0 then return false end
  if type(buys) == "function" then return buys(item) end
  for _, id in ipairs(type(buys) == "table" and buys or {}) do
    if id == item.id then return true end
  end
  return buys == nil or buys == true
end

function Stall:goods()
  local list = {}
  for id in pairs(self.group.items) do
    local item = data.items.find(id)
    list[#list + 1] = item and wants(self, item) and item or nil
  end
  return catalog.sort(list)
end

local function list_price(self, side, item, count)
  if side == "sell" then return prices.share(side, item, count, self.terms.pays or math.min(0.5, setup.resale)) end
  local ware = self.listed[item.id]
  if ware and ware.price then return math.floor(ware.price) * count end
  return prices.share(side, item, count, self.terms.markup or 1)
end

-- The merchant's mood and patience hold for an item in any lot, until a deal is made. Its last price holds for the lot
-- that it was named for.
local function resume(self, side, item, count, luck)
  local talk = self.memory.talks[item.id] or {}
  local deal = haggle.begin {
    price = list_price(self, side, item, count),
    paying = side == "sell",
    temperament = self.terms.temperament,
    patience = math.max(1, self.patience - (talk.spent or 0)),
    bound = not item.key and prices.line(side, item, count) or nil,
    luck = talk.luck or luck,
  }
  if self.haggles and talk.side == side and talk.count == count then
    local low, high = math.min(deal.opening, deal.limit), math.max(deal.opening, deal.limit)
    deal.price, deal.best = math.max(low, math.min(talk.price, high)), talk.best
  end
  return deal
end

function Stall:deal(side, item, count)
  side, item, count = lot(side, item, count)
  return resume(self, side, item, count, 0)
end

function Stall:price(side, item, count)
  side, item, count = lot(side, item, count)
  if not self.memory.talks[item.id] then return list_price(self, side, item, count) end
  return resume(self, side, item, count).price
end

function Stall:most(side, item)
  side, item = lot(side, item)
  if self:refuses(item) then return 0, "That is no longer on offer." end
  if side == "sell" and not wants(self, item) then return 0, "That cannot be sold here." end
  if side == "sell" then
    return math.min(9999, bag.count(self.group, item.id)), "There are not that many in the bag."
  end
  local stock, room = self:stock(item), bag.room(self.group, item)
  if stock and stock <= room then return stock, "There are not that many in stock." end
  return room, "There is no room for that many."
end

local function obstacle(self, side, item, count, gold)
  local most, reason = self:most(side, item)
  if count > most then return reason end
  if side == "buy" and gold > self.group.gold then return "There is not enough gold." end
  if side == "sell" and gold > bag.room_for_gold(self.group) then return "There is no room for that much gold." end
end

local function exchange(self, side, item, count, gold)
  local sign, memory, ware = side == "buy" and 1 or -1, self.memory, self.listed[item.id]
  if ware and ware.stock then memory.sold[item.id] = (memory.sold[item.id] or 0) + sign * count end
  memory.talks[item.id] = nil
  bag.change(self.group, -sign * gold, { [item.id] = sign * count })
  signal.emit("traded", side, item.id, count, gold, self.id)
end

function Stall:trade(side, item, count)
  side, item, count = lot(side, item, count)
  local gold = self:price(side, item, count)
  local reason = obstacle(self, side, item, count, gold)
  if reason then return false, reason end
  exchange(self, side, item, count, gold)
  return true
end

function Stall:offer(side, item, count, gold)
  side, item, count = lot(side, item, count)
  if not self.haggles then return nil, "Prices here are fixed." end
  -- An offer binds, so it must be one that can be met. One that is worse for the player means the merchant's price.
  local better = side == "buy" and math.min or math.max
  gold = better(check.argument("the offer", gold, bag.amount), self:price(side, item, count))
  local reason = obstacle(self, side, item, count, gold)
  if reason then return nil, reason end
  local deal = resume(self, side, item, count)
  local answer = haggle.offer(deal, gold)
  if answer == "accepted" then
    exchange(self, side, item, count, deal.price)
  elseif answer == "walked" then
    self.memory.refused[item.id], self.memory.talks[item.id] = true, nil
    signal.emit("trade_refused", item.id, self.id)
  else
    local spent = self.patience - deal.patience
    self.memory.talks[item.id] =
      { spent = spent, luck = deal.luck, side = side, count = count, price = deal.price, best = deal.best }
  end
  return answer, deal
end

return Stall
