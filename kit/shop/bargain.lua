-- The windows for one deal: how many, and then perhaps haggling.
local haggle = require "kit.haggle"
local prices = require "kit.shop.prices"
local rules = require "kit.rules"
local ui = require "kit.ui"

local LARGEST_OFFER = 999999999999999

local function with_price(markup, gold) return { markup, price = rules.money(gold) } end

local function title(item, count)
  return { count > 1 and "{item} ×{count}" or "{item}", item = item.name, count = count }
end

local function close_deal(stall, side, item, count)
  local done, reason = stall:trade(side, item, count)
  ui.close { done and stall.lines.thanks or reason }
end

local function too_dear(stall, side, gold) return side == "buy" and gold > stall.group.gold end

local function haggle_over(stall, side, item, count)
  local deal = stall:deal(side, item, count)
  local said =
    with_price(haggle.line(deal, deal.patience < stall.patience and "countered" or nil, stall.lines), deal.price)
  local offer

  local function make_offer()
    local answer, result = stall:offer(side, item, count, offer:get())
    if not answer then
      said = { result }
      return
    end
    deal, said = result, with_price(haggle.line(result, answer, stall.lines), result.price)
    if deal.state ~= "open" then ui.close(said) end
  end

  offer = ui.number {
    "Your offer",
    value = deal.best or deal.price,
    max = side == "buy" and math.min(deal.opening, stall.group.gold) or math.min(deal.opening * 9, LARGEST_OFFER),
    on_submit = make_offer,
  }
  return ui.show {
    title = title(item, count),
    width = 240,
    player = stall.terms.player,
    dim = true,
    ui.row {
      stall.terms.portrait and ui.image(stall.terms.portrait),
      ui.column {
        grow = true,
        ui.label(function() return said end, { grow = true }),
        ui.label(with_price("You have {price}", stall.group.gold), { color = "faint" }),
        ui.gauge {
          "Patience",
          value = function() return deal.patience end,
          max = stall.patience,
          color = function() return deal.patience > 1 and "gauge" or "bad" end,
        },
      },
    },
    ui.rule(),
    ui.row {
      offer,
      ui.column {
        grow = true,
        ui.button("Offer", make_offer),
        ui.button(
          function() return with_price("Accept {price}", deal.price) end,
          function() close_deal(stall, side, item, count) end,
          { disabled = function() return too_dear(stall, side, deal.price) end }
        ),
      },
    },
  }
end

-- The largest lot that the party could pay for, if all went well.
local function largest_lot(stall, side, item)
  local most = stall:most(side, item)
  if side == "sell" then return most end
  local thousand = stall.haggles and not item.key and prices.line(side, item, 1000) or stall:price(side, item, 1000)
  if thousand == 0 then thousand = stall:price(side, item, 1000) end
  return math.max(1, math.floor(math.min(most, (stall.group.gold + 1e-3) * 1000.0 / thousand)))
end

-- Returns what the merchant says in the end, or nothing if the player backs out.
return function(stall, side, item)
  local most, lot = largest_lot(stall, side, item), { count = 1 }
  local function price() return stall:price(side, item, lot.count) end
  local function deal() close_deal(stall, side, item, lot.count) end
  local function dear() return too_dear(stall, side, price()) end
  local function talk()
    local said = haggle_over(stall, side, item, lot.count)
    if said then ui.close(said) end
  end
  return ui.show {
    title = title(item, 1),
    player = stall.terms.player,
    dim = true,
    ui.row {
      gap = 8,
      most > 1 and ui.number {
        "How many",
        bind = { lot, "count" },
        min = 1,
        max = most,
        on_submit = function() return (stall.haggles and dear() and talk or deal)() end,
      },
      ui.column {
        grow = true,
        ui.label(function() return with_price("{price}", price()) end, { align = "center", color = "accent" }),
        ui.button(side == "buy" and "Buy" or "Sell", deal, { disabled = dear }),
        stall.haggles and ui.button("Haggle", talk),
      },
    },
  }
end
