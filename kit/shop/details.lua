-- The panel beside a shop's list: an item's description, how many there are, and what wearing it would change.
local bag = require "kit.rules.bag"
local members = require "kit.rules.member"
local skin = require "kit.ui.skin"
local ui = require "kit.ui"

-- Such as "Attack +4, Agility -1". The words are values, so only the colours are joined as markup.
local function describe_change(member, item)
  for _, worn in pairs(member.equipment) do
    if worn.id == item.id then return "wears this", nil, "faint" end
  end
  local rows, parts, values = member:compare(item), {}, { good = skin.ink "good", bad = skin.ink "bad" }
  if not rows then return "cannot wear this", nil, "faint" end
  for i, row in ipairs(rows) do
    values["stat" .. i] = row.name
    local markup = row.change > 0 and "[color {good}]{stat%d}\u{a0}+%d[/]" or "[color {bad}]{stat%d}\u{a0}%d[/]"
    parts[#parts + 1] = row.change ~= 0 and markup:format(i, row.change) or nil
  end
  if not parts[1] then return "no change", nil, "faint" end
  return table.concat(parts, " "), values
end

local function comparison(member, item)
  local shown, markup, values, color
  local function change()
    if shown ~= item() then
      shown, markup, values, color = item(), describe_change(member, item())
    end
    return markup, values
  end
  return ui.row {
    visible = function() return item() and item().slot end,
    ui.label { member.name, plain = true },
    ui.label(change, { grow = true, align = "right", color = function() return color end }),
  }
end

-- `item` and `obstacle` are functions that give the item in hand, and why it cannot be dealt in.
return function(stall, item, obstacle)
  local function counts()
    local values = { count = bag.count(stall.group, item().id), stock = stall:stock(item()) }
    return stall.listed[item().id] and values.stock and "You have {count}; {stock} in stock" or "You have {count}",
      values
  end
  local panel = {
    grow = true,
    visible = item,
    ui.label(function() return item().description end, { visible = function() return item().description ~= "" end }),
    ui.label(counts, { color = "faint" }),
    ui.label(obstacle, { color = "bad", visible = obstacle }),
  }
  for _, member in ipairs(members.of(stall.group)) do
    panel[#panel + 1] = comparison(member, item)
  end
  return ui.scroll(panel)
end
