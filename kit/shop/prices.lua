-- Exact prices, and the line that keeps trade from making money.
-- Nobody sells an item below `resale` times its price, and nobody pays more than that. As sales round up and purchases
-- round down, any goods cost at least what they can fetch, in whatever lots and from whichever merchants.
local setup = require "kit.rules.setup"

local prices = {}

function prices.thousandths(factor) return math.floor(factor * 1000 + 0.5) end

-- In two parts, so that no product is too large to be exact.
local function scale(value, factor, round)
  local rest, parts = value % 1000, prices.thousandths(factor)
  return math.floor((value - rest) / 1000) * parts + round(rest * parts / 1000)
end

-- A share of what a lot is worth, rounded in the merchant's favour.
function prices.share(side, item, count, factor)
  return scale(math.floor(item.price or 0) * count, factor, side == "buy" and math.ceil or math.floor)
end

-- The least that the player ever pays for a lot, or the most that they ever get.
function prices.line(side, item, count) return prices.share(side, item, count, setup.resale) end

return prices
