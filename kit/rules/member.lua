-- A member is a view of its saved state, with fields that are worked out and checked. kit/party.lua describes them.
local bag = require "kit.rules.bag"
local catalog = require "kit.rules.catalog"
local check = require "kit.rules.check"
local data = require "kit.rules.data"
local effects = require "kit.rules.effects"
local equipment = require "kit.rules.equipment"
local setup = require "kit.rules.setup"
local signals = require "kit.rules.signals"
local stats = require "kit.rules.stats"

local members = {}
local Member, read, write = {}, {}, {}

local stat_id, slot_id = check.name("stat", setup.stat), check.name("slot", setup.slot)
local any_number, change = check.number(-math.huge, math.huge), check.whole(-999999999, 999999999)

local function changed(self) signals.emit("member_changed", self) end

-- Whoever is in no party uses the current one's items.
local function party_of(self)
  local state = self.state
  return bag.saved().members[state.id] == state and bag.party_of(state.id) or bag.current()
end

-- Makes a change to a member. Where that enlarges a pool, the new room comes filled.
local function grow(self, holder, key, value)
  local state, sizes, down = self.state, {}, self.down
  stats.settle(state)
  for id in pairs(setup.pools) do
    sizes[id] = stats.total(state, id)
  end
  holder[key] = value
  for id, size in pairs(down and {} or sizes) do
    state.pools[id] = state.pools[id] + math.max(0, stats.total(state, id) - size)
  end
  stats.settle(state)
end

local function reach_level(self, level)
  local state, learnt = self.state, {}
  local before, knew = state.level, stats.skills(state)
  grow(self, state, "level", level)
  for _, skill in ipairs(self.skills) do
    learnt[#learnt + 1] = not knew[skill.id] and skill or nil
  end
  changed(self)
  if level > before then signals.emit("level_up", self, level - before, learnt) end
  return level - before, learnt
end

function Member:gain(experience)
  local state, level = self.state, self.state.level
  experience = state.experience + check.argument("the experience", experience, bag.amount)
  state.experience = math.max(state.experience, math.min(experience, setup.experience_for(setup.max_level)))
  while level < setup.max_level and state.experience >= setup.experience_for(level + 1) do
    level = level + 1
  end
  return reach_level(self, level)
end

function Member:boost(stat, amount)
  local boosts = self.state.boosts
  amount = (boosts[check.argument("the stat", stat, stat_id)] or 0) + check.argument("the amount", amount, change)
  grow(self, boosts, stat, amount)
  changed(self)
end

function Member:heal()
  self.state.pools = {}
  stats.settle(self.state)
  changed(self)
end

local function plan(self, item, slot)
  if slot or not item then check.argument("the slot", slot, slot_id) end
  return equipment.plan(self.state, item and data.items.get(item), slot)
end

function Member:can_equip(item, slot)
  local after, reason = plan(self, item, slot)
  if after then return true end
  return false, reason
end

function Member:equip(item, slot)
  local group, after, changes = party_of(self), plan(self, item, slot)
  if not after then return false, changes end
  for id, count in pairs(changes) do
    if bag.count(group, id) + count < 0 then return false, "There is none in the bag." end
  end
  stats.settle(self.state)
  self.state.equipment = after
  stats.settle(self.state)
  bag.change(group, 0, changes)
  changed(self)
  return true
end

function Member:unequip(slot, force)
  local id = self.state.equipment[check.argument("the slot", slot, slot_id)]
  if not (force and id) then return self:equip(nil, slot) end
  self.state.equipment[slot] = nil
  stats.settle(self.state)
  bag.change(party_of(self), 0, { [id] = 1 })
  changed(self)
  return true
end

function Member:compare(item, slot)
  local after, rows = plan(self, item, slot), {}
  if not after then return nil end
  for i, stat in ipairs(setup.stats) do
    local from, to = stats.total(self.state, stat.id), stats.total(self.state, stat.id, after)
    rows[i] = { id = stat.id, name = stat.name, from = from, to = to, change = to - from }
  end
  return rows
end

function Member:knows(skill) return stats.skills(self.state)[data.skills.get(skill).id] == true end

local function teach(self, skill, known)
  self.state.skills[data.skills.get(skill).id] = known
  changed(self)
end

function Member:learn(skill) teach(self, skill, true) end

function Member:forget(skill) teach(self, skill, false) end

local function aim(self, skill, target)
  if not self:knows(skill) then return nil, "That has not been learnt." end
  if self.down then return nil, "One who is down cannot do that." end
  for id, cost in pairs(skill.cost) do
    if self[id] < cost then return nil, "That costs too much." end
  end
  return effects.targets(skill, self, target and members.get(target), members.of(party_of(self)))
end

function Member:can_cast(skill, target)
  local targets, reason = aim(self, data.skills.get(skill), target)
  return targets ~= nil, reason
end

local function pay(self, skill, sign)
  for id, cost in pairs(skill.cost) do
    self[id] = self[id] - sign * cost
  end
end

function Member:cast(skill, target)
  skill = data.skills.get(skill)
  local targets, reason = aim(self, skill, target)
  if not targets then return false, reason end
  pay(self, skill, 1)
  if effects.apply(skill, self, targets) then return true end
  pay(self, skill, -1)
  return false, "It would have no effect."
end

function Member:tie(actor)
  if bag.saved().members[self.id] == self.state then
    actor.member = self.id
  else
    actor.member, actor.character, actor.character_state = nil, self.id, self.state
  end
  if actor.character_job then actor.character_job:cancel() end
  local life = setup.life
  if not (life and actor.hp) then return end
  local last = self[life]
  actor.hp = last
  actor.character_job = every_tick(function()
    if actor.hp and actor.hp ~= last then self[life] = self[life] + math.ceil(actor.hp) - last end
    last = self[life]
    if actor.hp and math.ceil(actor.hp) ~= last then actor.hp = last end
  end):bind(actor)
end

function read.character(state) return data.characters.get(state.id) end

function read.name(state) return state.name or read.character(state).name end

function read.next_level(state)
  return state.level < setup.max_level and math.max(0, setup.experience_for(state.level + 1) - state.experience) or nil
end

function read.equipment(state)
  local worn = {}
  for id in pairs(setup.slot) do
    worn[id] = stats.worn(state.equipment, id)
  end
  return worn
end

function read.skills(state)
  local list = {}
  for id in pairs(stats.skills(state)) do
    list[#list + 1] = data.skills.get(id)
  end
  return catalog.sort(list)
end

read.down = stats.is_down
for _, key in ipairs { "id", "level", "experience" } do
  read[key] = function(state) return state[key] end
end
for _, key in ipairs { "class", "sprite", "portrait", "icon", "description", "extra", "title" } do
  read[key] = function(state) return read.character(state)[key] end
end

function write.name(self, name)
  self.state.name = name ~= nil and check.argument("the name", name, check.text) or nil
  changed(self)
end

function write.level(self, level)
  level = check.argument("the level", level, data.level)
  self.state.experience = setup.experience_for(level)
  reach_level(self, level)
end

for id, stat in pairs(setup.stat) do
  read[stat.pool and "max_" .. id or id] = function(state) return stats.total(state, id) end
end
for id in pairs(setup.pools) do
  read[id] = function(state) return stats.left(state, id) end
  write[id] = function(self, value)
    local before, size = self[id], self["max_" .. id]
    self.state.pools[id] = math.floor(math.max(0, math.min(check.argument(id, value, any_number), size)))
    if self[id] ~= before then changed(self) end
  end
end
for name, method in pairs(Member) do
  read[name] = function() return method end
end

local VIEW = {
  __index = function(self, key)
    if not read[key] then kit.fail(kit.unknown("field of a member", key, read)) end
    return read[key](self.state)
  end,
  __newindex = function(self, key, value)
    if write[key] then return write[key](self, value) end
    if not read[key] then kit.fail(kit.unknown("field of a member", key, write)) end
    kit.fail(("a member's '%s' cannot be assigned; see its boost, gain, equip and learn"):format(key))
  end,
  -- Each scene has its own views.
  __eq = function(a, b) return rawget(a, "state") == rawget(b, "state") end,
}

function members.view(state) return setmetatable({ state = state }, VIEW) end

local views = {}

-- The one member that a character is, whether or not it has joined. It takes a member too.
function members.get(id)
  if type(id) == "table" and rawget(id, "state") then return id end
  local character, states = data.characters.get(id), bag.saved().members
  states[character.id] = states[character.id] or stats.new(character)
  views[character.id] = views[character.id] or members.view(states[character.id])
  return views[character.id]
end

-- A party's members, less any that the game no longer has.
function members.of(group)
  local list = {}
  for _, id in ipairs(group.order) do
    list[#list + 1] = views[id] or data.characters.find(id) and members.get(id)
  end
  return list
end

return members
