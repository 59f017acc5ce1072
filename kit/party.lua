-- The party
local bag = require "kit.rules.bag"
local catalog = require "kit.rules.catalog"
local check = require "kit.rules.check"
local data = require "kit.rules.data"
local effects = require "kit.rules.effects"
local members = require "kit.rules.member"
local setup = require "kit.rules.setup"
local stats = require "kit.rules.stats"

---How a stat would change.
---@class StatChange
---@field id string
---@field name string
---@field from integer
---@field to integer
---@field change integer

---A character as it is now. Each stat is a field; a pool such as `hp` can be assigned, and has a `max_hp`.
---@class Member
---@field id string
---@field name string Assign what a player typed, or nil for the character's own.
---@field level integer It can be assigned.
---@field experience integer
---@field next_level? integer The experience that it still lacks; nil at the top level.
---@field down boolean Whether its first pool is empty.
---@field character Character Its `class`, `sprite`, `portrait`, `icon`, `description` and `extra` are fields here too.
---@field equipment table<string, Item> By slot; a copy.
---@field skills Skill[] Those that it knows.
---@field gain fun(self: Member, experience: integer): integer, Skill[] Returns the levels gained and the skills learnt.
---@field boost fun(self: Member, stat: string, amount: integer) Changes a stat for good.
---@field heal fun(self: Member) Fills all its pools.
---@field equip fun(self: Member, item: ItemId?, slot?: string): boolean, string? From the bag; or false and why not.
---@field unequip fun(self: Member, slot: string, force?: boolean): boolean, string? `force` lifts a curse.
---@field can_equip fun(self: Member, item: ItemId?, slot?: string): boolean, string? Whether in the bag or not.
---@field compare fun(self: Member, item: ItemId?, slot?: string): StatChange[]? Nil if it cannot wear that.
---@field knows fun(self: Member, skill: string|Skill): boolean
---@field learn fun(self: Member, skill: string|Skill)
---@field forget fun(self: Member, skill: string|Skill)
---@field cast fun(self: Member, skill: string|Skill, target?: MemberId): boolean, string? Pays for a skill and uses it.
---@field can_cast fun(self: Member, skill: string|Skill, target?: MemberId): boolean, string?
---@field tie fun(self: Member, actor: Actor) Makes an actor its body. If the actor has `hp`, the two share it.
---@field [string] any

---An item, or its id.
---@alias ItemId string|Item

---A member, or its id.
---@alias MemberId string|Member

---The current party: a list of members, with gold and a bag of items.
---@class party
---@field id string "main", until `party.switch`.
---@field gold integer It can be assigned, and stays from 0 to `max_gold`.
---@field [integer] Member
local party = {}

local function amount(what, value) return check.argument(what, value, bag.amount) end

local function count_of(count) return check.argument("the count", count or 1, data.count) end

local function reordered() signal.emit("party_changed", party.id) end

---The member that a character is, whether or not it is in a party.
---@param id MemberId
---@return Member
function party.member(id) return members.get(id) end

---Whether a member is in this party.
---@param member MemberId
---@return boolean
function party.includes(member) return bag.party_of(members.get(member).id) == bag.current() end

---Adds a member at the end or at a place, or moves it there from any party. Returns it, or nil if there is no room.
---@param member MemberId
---@param place? integer
---@return Member?
function party.join(member, place)
  member = members.get(members.get(member).id)
  local group, included = bag.current(), party.includes(member)
  if place then place = check.argument("the place", place, check.whole(1, 9999)) end
  if included and not place then return member end
  if not included and #party >= setup.max_members then return nil end
  local former, index = bag.party_of(member.id)
  if former then table.remove(former.order, index) end
  local displaced = place and party[place]
  table.insert(group.order, displaced and select(2, bag.party_of(displaced.id)) or #group.order + 1, member.id)
  if former and not included then signal.emit("party_changed", former.id) end
  reordered()
  return member
end

---Takes a member out. It keeps its level, equipment and all else for when it joins again.
---@param member MemberId
function party.leave(member)
  local group, index = bag.party_of(members.get(member).id)
  if group ~= bag.current() then return end
  table.remove(group.order, index)
  reordered()
end

---The member whose body an actor is, by the actor's `member`; or one of its own, by its `character`.
---@param actor Actor
---@return Member?
function party.of(actor)
  if actor.member then return data.characters.find(actor.member) and members.get(actor.member) end
  if not actor.character then return nil end
  local state = actor.character_state
  if state and state.id == actor.character then return data.characters.find(state.id) and members.view(state) end
  local level = actor.character_level and check.argument("character_level", actor.character_level, data.level)
  actor.character_state = stats.new(data.characters.get(actor.character), level)
  return members.view(actor.character_state)
end

---Fills every member's pools, as an inn does.
function party.heal()
  for _, member in ipairs(members.of(bag.current())) do
    member:heal()
  end
end

---Gives each member this much experience.
---@param experience integer
function party.gain(experience)
  amount("the experience", experience)
  for _, member in ipairs(members.of(bag.current())) do
    member:gain(experience)
  end
end

---Adds gold, and returns how much there was room for.
---@param gold integer
---@return integer
function party.earn(gold)
  local group = bag.current()
  gold = math.min(amount("the gold", gold), bag.room_for_gold(group))
  bag.change(group, gold)
  return gold
end

---Takes gold if there is enough, and returns whether there was.
---@param gold integer
---@return boolean
function party.pay(gold)
  gold = amount("the gold", gold)
  if party.gold < gold then return false end
  bag.change(bag.current(), -gold)
  return true
end

---How many of an item are in the bag. What is worn is not in it.
---@param item ItemId
---@return integer
function party.count(item) return bag.count(bag.current(), data.items.get(item).id) end

---Whether the bag holds that many; here and below, 1 by default.
---@param item ItemId
---@param count? integer
---@return boolean
function party.has(item, count) return party.count(item) >= count_of(count) end

---How many more of an item fit in the bag.
---@param item ItemId
---@return integer
function party.room(item) return bag.room(bag.current(), data.items.get(item)) end

---Puts items in the bag, and returns how many there was room for.
---@param item ItemId
---@param count? integer
---@return integer
function party.give(item, count)
  count = math.min(count_of(count), party.room(item))
  bag.change(bag.current(), 0, { [data.items.get(item).id] = count })
  return count
end

---Takes items out of the bag if it has that many, and returns whether it had.
---@param item ItemId
---@param count? integer
---@return boolean
function party.take(item, count)
  if not party.has(item, count) then return false end
  bag.change(bag.current(), 0, { [data.items.get(item).id] = -count_of(count) })
  return true
end

---The items in the bag, or those that a function picks, by their `order` and then their ids.
---@param filter? fun(item: Item): any
---@return Item[]
function party.items(filter)
  local list = {}
  for id in pairs(bag.current().items) do
    local item = data.items.find(id)
    list[#list + 1] = item and (not filter or filter(item)) and item or nil
  end
  return catalog.sort(list)
end

local function aim(item, member)
  if not party.has(item) then return nil, "There is none in the bag." end
  return effects.targets(item, member, member, members.of(bag.current()))
end

---Whether `party.use` would do anything, and if not, why.
---@param item ItemId
---@param member? MemberId
---@return boolean
---@return string? reason
function party.can_use(item, member)
  local targets, reason = aim(data.items.get(item), member and members.get(member) or party[1])
  return targets ~= nil, reason
end

---Uses an item from the bag on a member, by default the first. If that would do nothing, it returns false and why.
---@param item ItemId
---@param member? MemberId
---@return boolean
---@return string? reason
function party.use(item, member)
  item, member = data.items.get(item), member and members.get(member) or party[1]
  local group, targets, reason = bag.current(), aim(item, member)
  if not targets then return false, reason end
  -- It is taken first, as its function may leave the scene and never return.
  local used = (item.keep or item.key) and 0 or 1
  bag.change(group, 0, { [item.id] = -used })
  if effects.apply(item, member, targets) then return true end
  bag.change(group, 0, { [item.id] = used })
  return false, "It would have no effect."
end

---Makes another party the current one. A new one has the starting gold and items, and no members.
---@param id string|integer
function party.switch(id)
  local saved = bag.saved()
  if saved.current == id then return end
  saved.current = math.type(id) and math.tointeger(id) or check.argument("the party's id", id, check.text)
  reordered()
end

---Calls a function with another party as the current one, and returns what that does. The function should not wait.
---@param id string|integer
---@param fn function
---@param ... any
---@return any ...
function party.with(id, fn, ...)
  local saved = bag.saved()
  local before = saved.current
  saved.current = math.type(id) and math.tointeger(id) or check.argument("the party's id", id, check.text)
  local results = table.pack(pcall(fn, ...))
  saved.current = before
  if not results[1] then error(results[2], 0) end
  return table.unpack(results, 2, results.n)
end

local any_gold = check.whole(math.mininteger, math.maxinteger)

local function unknown(key)
  local known = { gold = true, id = true }
  for name in pairs(party) do
    known[name] = true
  end
  kit.fail(kit.unknown("field of party", key, known))
end

return setmetatable(party, {
  __len = function() return #members.of(bag.current()) end,
  __index = function(_, key)
    if key == "gold" or key == "id" then return bag.current()[key] end
    if type(key) == "string" then unknown(key) end
    return members.of(bag.current())[key]
  end,
  __newindex = function(_, key, gold)
    if key == "id" or type(key) ~= "string" then kit.fail "use party.switch, party.join or party.leave for that" end
    if key ~= "gold" then unknown(key) end
    gold = math.min(check.argument("party.gold", gold, any_gold), math.max(setup.max_gold, party.gold))
    bag.change(bag.current(), math.max(0, gold) - party.gold)
  end,
})
