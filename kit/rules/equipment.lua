-- Who may wear what, and what has to come off for it.
local data = require "kit.rules.data"
local setup = require "kit.rules.setup"
local stats = require "kit.rules.stats"

local equipment = {}

local function suits(item, character)
  for _, name in ipairs(type(item.only) == "table" and item.only or { item.only }) do
    if name == character.id or name == character.class then return true end
  end
  return item.only == nil
end

-- The first free slot that takes the item, or else the first that does at all.
local function slot_for(state, item)
  local first
  for _, slot in ipairs(setup.slots) do
    if slot.takes == item.slot and not stats.worn(state.equipment, slot.id) then return slot.id end
    first = first or slot.takes == item.slot and slot.id or nil
  end
  return first
end

-- What a member would wear with `item` in `slot`, and by how many each item in the bag would change; or nil and why
-- not. Without an item the slot is emptied, and without a slot the item finds its own.
---@return table?, any
function equipment.plan(state, item, slot)
  slot = slot or slot_for(state, item)
  if item and not (slot and setup.slot[slot].takes == item.slot) then return nil, "That cannot be worn there." end
  if item and not suits(item, data.characters.get(state.id)) then return nil, "That is for someone else." end
  local after, changes = {}, {}
  for place, id in pairs(state.equipment) do
    local worn = setup.slot[place] and data.items.find(id)
    if place == slot or item and (place == item.blocks or worn and worn.blocks == slot) then
      if worn and worn.cursed then return nil, "A cursed thing will not come off." end
      changes[id] = (changes[id] or 0) + 1
    else
      after[place] = id
    end
  end
  if item then
    after[slot], changes[item.id] = item.id, (changes[item.id] or 0) - 1
  end
  return after, changes
end

return equipment
