-- The shop's window: what the merchant says, the wares and the party's goods, and a panel about the one in hand.
local bargain = require "kit.shop.bargain"
local details = require "kit.shop.details"
local dialogue = require "kit.ui.dialogue"
local rules = require "kit.rules"
local ui = require "kit.ui"

local WIDEST, HIGHEST, HIGH_ENOUGH_FOR_PORTRAIT = 360, 200, 180

-- Why not even one can be had or sold. Too little gold is no bar where there is haggling.
local function obstacle(stall, side, item)
  if stall:refuses(item) then return stall.lines.refused end
  local most, reason = stall:most(side, item)
  if most == 0 then return stall:stock(item) == 0 and side == "buy" and "Sold out." or reason end
  local too_dear = side == "buy" and not stall.haggles and stall:price(side, item) > stall.group.gold
  return too_dear and "There is not enough gold." or nil
end

local function row_for(stall, side, item)
  local row = { "{name}", name = item.name, icon = item.icon, disabled = obstacle(stall, side, item) ~= nil }
  row.price, row.right = rules.money(stall:price(side, item)), stall:refuses(item) and "—" or "{price}"
  return row
end

return function(stall)
  local terms, width, height = stall.terms, ui.size()
  -- A quest may be saying its thanks as the shop opens.
  dialogue.wait_turn(terms.player)
  local said, goods = { stall.lines.greeting }, stall:goods()

  local function page(side, name, items, empty)
    local item
    local list = ui.list {
      items = items,
      empty = empty,
      width = 0.56,
      focus = true,
      row = function(each) return row_for(stall, side, each) end,
      on_highlight = function(each) item = each end,
      on_pick = function(each)
        said = bargain(stall, side, each) or said
        goods = stall:goods()
      end,
    }
    local panel = details(stall, function() return item end, function() return obstacle(stall, side, item) end)
    return { name, ui.row { list, ui.rule(), panel, grow = true } }
  end

  local pages = {}
  pages[#pages + 1] = stall.wares[1] and page("buy", "Buy", stall.wares) or nil
  pages[#pages + 1] = (terms.buys ~= false or not pages[1])
      and page("sell", "Sell", function() return goods end, "Nothing to sell")
    or nil

  ui.show {
    width = math.min(width - 8, WIDEST),
    height = math.min(height - 8, HIGHEST),
    player = terms.player,
    dim = true,
    gap = 4,
    ui.row {
      terms.portrait and height >= HIGH_ENOUGH_FOR_PORTRAIT and ui.image(terms.portrait),
      ui.column {
        grow = true,
        ui.row {
          ui.label({ terms.name or tr "Shop", plain = true }, { color = "accent", grow = true }),
          ui.label(function() return { rules.money(stall.group.gold), plain = true } end, { color = "accent" }),
          ui.button("Leave", function() ui.close() end),
        },
        ui.label(function() return said end),
      },
    },
    ui.tabs(pages),
  }
end
