-- What follows from a member's saved state:
--   { id, name, level, experience, pools = { STAT = N }, boosts = { STAT = N }, equipment = { SLOT = ITEM }, skills }
local data = require "kit.rules.data"
local growth = require "kit.rules.growth"
local setup = require "kit.rules.setup"

local stats = {}

-- The item in a slot, unless the game no longer has it.
function stats.worn(equipment, slot) return equipment[slot] and data.items.find(equipment[slot]) end

-- A stat, or the size of a pool, with the member's equipment or with other.
function stats.total(state, id, equipment)
  local stat = setup.stat[id]
  local curve = data.characters.get(state.id)[id] or stat.default
  local value = growth.at(curve, state.level, setup.max_level) + (state.boosts[id] or 0)
  for _, slot in ipairs(setup.slots) do
    local item = stats.worn(equipment or state.equipment, slot.id)
    value = value + (item and item[id] or 0)
  end
  return math.max(id == setup.life and 1 or 0, math.min(value, stat.max or value))
end

-- What is left in a pool.
function stats.left(state, id) return math.min(state.pools[id] or math.maxinteger, stats.total(state, id)) end

function stats.is_down(state) return setup.life ~= nil and stats.left(state, setup.life) == 0 end

-- Call it when a pool's size may have shrunk, so that what was lost does not come back when it grows.
function stats.settle(state)
  for id in pairs(setup.pools) do
    state.pools[id] = stats.left(state, id)
  end
end

function stats.new(character, level)
  level = level or character.level
  local state = { id = character.id, level = level, experience = setup.experience_for(level) }
  state.pools, state.boosts, state.equipment, state.skills = {}, {}, {}, {}
  for slot, item in pairs(character.equipment) do
    state.equipment[slot] = item
  end
  stats.settle(state)
  return state
end

-- The set of skills that come from the level, from teaching and from equipment.
function stats.skills(state)
  local known = {}
  for id, level in pairs(data.characters.get(state.id).skills) do
    known[id] = level <= state.level or nil
  end
  for id, taught in pairs(state.skills) do
    known[id] = taught and data.skills.find(id) and true or nil
  end
  for _, slot in ipairs(setup.slots) do
    local item = stats.worn(state.equipment, slot.id)
    for _, id in ipairs(item and item.skills or {}) do
      known[id] = true
    end
  end
  return known
end

return stats
