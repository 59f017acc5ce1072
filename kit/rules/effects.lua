-- What using an item or a skill does, outside battle.
local setup = require "kit.rules.setup"

local effects = {}

local function amount_of(portion, size)
  if type(portion) == "number" then return portion end
  return math.ceil(size * tonumber(portion:sub(1, -2)) / 100)
end

local function would_change(thing, member)
  if member.down ~= (thing.revive or false) then return false end
  if thing.revive or thing.use or thing.raise or thing.teach and not member:knows(thing.teach) then return true end
  for id, portion in pairs(thing.restore or {}) do
    local size = member["max_" .. id]
    local amount = amount_of(portion, size)
    if amount > 0 and member[id] < size or amount < 0 and member[id] > 0 then return true end
  end
end

-- The members that it would change, or nil and why there are none. `allies` are for a thing that reaches them all.
function effects.targets(thing, user, target, allies)
  if not thing.target then return nil, "That cannot be used." end
  if thing.when == "battle" or thing.target:find "^enem" then return nil, "That is for battle." end
  if thing.target == "none" then return {} end
  local targets = {}
  for _, member in ipairs(thing.target == "party" and allies or { thing.target == "ally" and target or user }) do
    targets[#targets + 1] = would_change(thing, member) and member or nil
  end
  if #targets == 0 then return nil, "It would have no effect." end
  return targets
end

local function apply_data(thing, member)
  for id, amount in pairs(thing.raise or {}) do
    member:boost(id, amount)
  end
  for id, portion in pairs(thing.restore or {}) do
    member[id] = member[id] + amount_of(portion, member["max_" .. id])
  end
  if thing.revive and member.down then member[setup.life] = 1 end
  if thing.teach then member:learn(thing.teach) end
end

-- False if the thing's own function refused for every target.
function effects.apply(thing, user, targets)
  if thing.target == "none" then return not thing.use or thing.use(user, user) ~= false end
  local worked = false
  for _, member in ipairs(targets) do
    if not thing.use or thing.use(member, user) ~= false then
      apply_data(thing, member)
      worked = true
    end
  end
  return worked
end

return effects
