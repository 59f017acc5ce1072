-- The parties as they are saved, each with its gold and items. Ids that the game no longer defines stay where they are.
--   save.state "party" = { current = ID, members = { ID = STATE }, parties = { ID = { id, gold, items, order } } }
local catalog = require "kit.rules.catalog"
local check = require "kit.rules.check"
local data = require "kit.rules.data"
local setup = require "kit.rules.setup"
local signals = require "kit.rules.signals"

local bag = {}

bag.amount = check.whole(0, 999999999999999)

local check_start = check.record {
  members = check.list(data.characters.id),
  gold = check.whole(0, setup.max_gold),
  items = data.item_counts,
}

function bag.saved()
  local saved = save.state "party"
  if not saved.parties then
    saved.current, saved.parties, saved.members = "main", {}, {}
  end
  return saved
end

-- Every party begins with the starting gold and items, and "main" with the starting members too.
local function found(id)
  local start = setup.start
  catalog.verify("rules", { start = start }, check.record { start = check_start })
  local group, seen = { id = id, gold = math.floor(start.gold or 0), items = {}, order = {} }, {}
  for item, count in pairs(start.items or {}) do
    group.items[item] = count > 0 and math.floor(count) or nil
  end
  for _, member in ipairs(id == "main" and start.members or {}) do
    group.order[#group.order + 1], seen[member] = not seen[member] and member or nil, true
  end
  return group
end

function bag.current()
  local saved = bag.saved()
  saved.parties.main = saved.parties.main or found "main"
  saved.parties[saved.current] = saved.parties[saved.current] or found(saved.current)
  return saved.parties[saved.current]
end

-- The party that a member is in and its place there, or nothing.
function bag.party_of(id)
  bag.current()
  for _, group in pairs(bag.saved().parties) do
    for place, member in ipairs(group.order) do
      if member == id then return group, place end
    end
  end
end

function bag.count(group, id) return group.items[id] or 0 end

function bag.room(group, item) return math.max(0, item.limit - bag.count(group, item.id)) end

function bag.room_for_gold(group) return math.max(0, setup.max_gold - group.gold) end

-- Adds gold and counts of items, or takes them away. Listeners hear of it only once all is done.
function bag.change(group, gold, items)
  group.gold = group.gold + gold
  for id, change in pairs(items or {}) do
    local count = bag.count(group, id) + change
    group.items[id] = count > 0 and count or nil
  end
  if gold ~= 0 then signals.emit("gold_changed", gold, group.id) end
  for id, change in pairs(items or {}) do
    if change ~= 0 and data.items.find(id) then signals.emit("item_changed", id, change, group.id) end
  end
end

return bag
