-- The bag, by category. An item's `extra.category` puts it on a page of that name.
local frame = require "kit.screens.parts.frame"
local party = require "kit.party"
local roster = require "kit.screens.parts.roster"
local rules = require "kit.rules"
local ui = require "kit.ui"

local USUAL = { "Items", "Equipment", "Key items" }

local function category_of(item)
  local own = type(item.extra) == "table" and item.extra.category
  return own or item.key and "Key items" or item.slot and "Equipment" or "Items"
end

-- Those of which the game has any: the usual ones, and then its own.
local function categories()
  local found, own, list = {}, {}, {}
  for _, item in pairs(rules.items) do
    found[category_of(item)] = true
  end
  for _, name in ipairs(USUAL) do
    list[#list + 1], found[name] = found[name] and name, nil
  end
  for name in pairs(found) do
    own[#own + 1] = name
  end
  table.sort(own)
  table.move(own, 1, #own, #list + 1, list)
  return list[1] and list or { USUAL[1] }
end

local function row_of(item)
  local count = party.count(item)
  local right = not (item.key and count == 1) and "×" .. count or nil
  return { item.name, plain = true, icon = item.icon, right = right }
end

local function details(chosen)
  local box = {
    ui.label(function() return frame.plain(chosen().name) end, { color = "accent" }),
    ui.label(function() return chosen().description end),
    visible = function() return chosen() ~= nil end,
  }
  for _, stat in ipairs(rules.stats) do
    local line = frame.pair(
      frame.plain(stat.name),
      function() return frame.plain(("%+d"):format(chosen()[stat.id])) end
    )
    line.visible = function() return chosen().slot and (chosen()[stat.id] or 0) ~= 0 end
    box[#box + 1] = line
  end
  return ui.scroll { ui.column(box) }
end

local function use(item)
  local function name() return "{item.name} ×{count}", { item = item, count = party.count(item) } end
  local function can(member) return party.can_use(item, member) end
  local asks = item.target == "ally" or item.target == "self"
  roster.apply(name, asks, can, function(member) return party.use(item, member) end)
end

return function()
  local pages, lists = {}, {}
  local function restock()
    for category, list in pairs(lists) do
      list.items = party.items(function(item) return category_of(item) == category end)
    end
  end
  for i, category in ipairs(categories()) do
    local list = ui.list { row = row_of, empty = "Nothing" }
    function list.on_pick(item)
      if item.slot and not item.target and #party > 0 then
        frame.step_aside(list.window, require "kit.screens.equipment")
      else
        use(item)
      end
      restock()
    end
    lists[category] = list
    pages[i] = { category, frame.split(list, details(function() return list.items[list.index] end), 0.55) }
  end
  restock()
  ui.show(frame.window(pages[2] and { ui.tabs(pages) } or { title = pages[1][1], pages[1][2] }))
end
