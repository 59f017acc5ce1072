-- Haggling
local check = require "kit.rules.check"
local temperaments = require "kit.shop.temperaments"

local haggle = {}

---@class HaggleOptions
---@field price integer What they open with.
---@field paying? boolean They pay the player, and so give way upwards.
---@field temperament? string "fair" by default.
---@field patience? integer In place of the temperament's.
---@field bound? integer A price that they never pass, whatever their temperament.
---@field luck? number From 0, the softest that their whim allows, to 1. By default from the random stream "haggle".

---A negotiation. It is plain data, so it can be saved.
---@class Deal
---@field price integer What they would agree to now, or have agreed to.
---@field state "open"|"accepted"|"walked"
---@field patience integer They walk away when an offer takes it to 0.
---@field opening integer
---@field limit integer The furthest that they would ever go.
---@field paying boolean
---@field temperament string
---@field luck number
---@field best? integer The player's best offer so far.

---@alias Answer "accepted"|"countered"|"firm"|"insulted"|"walked"

local amount = check.whole(0, 999999999999999)
local OPTIONS = check.record({
  price = amount,
  paying = check.flag,
  temperament = temperaments.id,
  patience = temperaments.patience,
  bound = amount,
  luck = check.number(0, 1),
}, nil, "option")

---Opens a negotiation. It has no screen, and moves no gold.
---@param options HaggleOptions
---@return Deal
function haggle.begin(options)
  local price = check.argument("price", check.argument("", options, OPTIONS).price, amount)
  local id, luck = options.temperament or "fair", options.luck or random.stream("haggle"):float()
  local temperament, sign = temperaments.by_id[id], options.paying and 1 or -1
  local room = math.floor(price * temperament.give * (1 - temperament.whim * luck))
  if options.bound then room = math.max(0, math.min(room, sign * (math.floor(options.bound) - price))) end
  return {
    state = "open",
    price = price,
    opening = price,
    limit = price + sign * room,
    paying = options.paying or false,
    temperament = id,
    patience = math.floor(options.patience or temperament.patience),
    luck = luck,
  }
end

local function insults(deal, offer, temperament)
  if deal.paying then return offer * temperament.insult > deal.opening end
  return offer < deal.opening * temperament.insult
end

---Makes an offer, and returns the answer. After "accepted" and "countered", the deal has a new `price`.
---@param deal Deal
---@param offer integer
---@return Answer
function haggle.offer(deal, offer)
  offer = check.argument("the offer", offer, amount)
  if deal.state ~= "open" then
    return deal.state --[[@as Answer]]
  end
  local temperament, sign = temperaments.by_id[deal.temperament] or temperaments.by_id.fair, deal.paying and 1 or -1
  local asked, room = sign * (offer - deal.price), sign * (deal.limit - deal.price)
  local step = math.ceil(room * temperament.haste)
  if asked <= step then
    deal.state, deal.price = "accepted", asked > 0 and offer or deal.price
    return "accepted"
  end
  local stubborn = deal.best and sign * (offer - deal.best) >= 0
  local answer = insults(deal, offer, temperament) and "insulted" or stubborn and "firm" or "countered"
  deal.patience = math.max(0, deal.patience - (answer == "insulted" and 2 or 1))
  deal.best = stubborn and deal.best or offer
  if deal.patience == 0 then
    deal.state = "walked"
    return "walked"
  end
  if answer == "countered" then deal.price = deal.price + sign * math.ceil(step / 2) end
  return answer
end

---What they say with an answer, or before the first: markup in which `{price}` stands for the deal's.
---@param deal Deal
---@param answer? Answer
---@param lines? table<string, string> In place of the temperament's.
---@return string
function haggle.line(deal, answer, lines)
  local key = deal.state == "open" and answer and deal.patience == 1 and "final" or answer or "opening"
  return lines and lines[key] or (temperaments.by_id[deal.temperament] or temperaments.by_id.fair).lines[key]
end

return haggle
