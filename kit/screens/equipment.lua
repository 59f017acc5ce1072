-- What each member wears, and what a change would do to their stats.
local frame = require "kit.screens.parts.frame"
local party = require "kit.party"
local roster = require "kit.screens.parts.roster"
local rules = require "kit.rules"
local ui = require "kit.ui"

local NOTHING = {}

local function wearable(member, slot)
  local items = party.items(function(item) return item.slot == slot.takes and member:can_equip(item, slot.id) end)
  items[#items + 1] = NOTHING
  return items
end

local function candidate_row(item)
  if item == NOTHING then return "Take off" end
  return { item.name, plain = true, icon = item.icon, right = "×" .. party.count(item) }
end

-- `changes()` gives what `compare` does, or nil.
local function stat_lines(who, changes)
  local lines = { gap = 2 }
  for i, stat in ipairs(rules.stats) do
    local function change() return changes() and changes()[i].change or 0 end
    local function value()
      local now = who()[stat.pool and "max_" .. stat.id or stat.id]
      return frame.plain(change() == 0 and now or now .. " → " .. changes()[i].to)
    end
    local function color() return change() > 0 and "good" or change() < 0 and "bad" or "text" end
    lines[i] = frame.pair(frame.plain(stat.name), value, color)
  end
  return ui.scroll(lines)
end

local function build(who)
  local slot, changes -- while something is being chosen for a slot
  local slots = ui.list { items = rules.slots, focus = true, visible = function() return not slot end }
  local candidates = ui.list { row = candidate_row, visible = function() return slot ~= nil end }

  local function back()
    slot, changes = nil, nil
    slots.window:give_focus(slots, true)
  end

  function slots.row(place)
    local item = who().equipment[place.id]
    return { item and item.name or "-", plain = true, icon = item and item.icon, right = place.name }
  end

  function slots.on_pick(place)
    local free, reason = who():can_equip(nil, place.id)
    if not free then return frame.tell(reason) end
    slot, candidates.items, candidates.index = place, wearable(who(), place), 1
    slots.window:give_focus(candidates, true)
  end

  ---@return any
  local function chosen()
    local item = slot and candidates.items[candidates.index] or who().equipment[rules.slots[slots.index].id]
    return item ~= NOTHING and item or nil
  end

  function candidates.on_pick()
    local worn, reason = who():equip(chosen(), slot.id)
    if not worn then return frame.tell(reason) end
    back()
  end

  local compared
  local function preview()
    local item = slot and candidates.items[candidates.index]
    if item and not (changes and item == compared) then
      compared, changes = item, who():compare(chosen(), slot.id)
    end
    return changes
  end

  local roomy = select(2, frame.size()) > 150
  return {
    title = "Equipment",
    frame.split(ui.column { slots, candidates }, stat_lines(who, preview), 0.58),
    ui.rule(),
    ui.scroll { ui.label(function() return chosen() and chosen().description end), height = roomy and 24 or 12 },
    cancel = function()
      if slot then return back() end
      ui.close()
    end,
  },
    back
end

return function(first)
  if #rules.slots == 0 then return frame.tell "There is nothing to wear." end
  roster.browse(first, build)
end
