-- data/rules.lua: the game's stats, slots, levels and limits.
local catalog = require "kit.rules.catalog"
local check = require "kit.rules.check"
local growth = require "kit.rules.growth"

local DEFAULTS = {
  stats = { "hp", "mp", "attack", "defense", "magic", "agility" },
  slots = { "weapon", "shield", "armor", "accessory" },
  max_level = 99,
  experience = 10,
  max_members = 99,
  max_gold = 999999999,
  max_stack = 999,
  currency = "{amount} G",
  resale = 0.7,
  start = {},
}

local USUAL_STATS = {
  hp = { name = "HP", pool = true, default = { 20, per_level = 5 } },
  mp = { name = "MP", pool = true, default = { 5, per_level = 2 } },
}

-- Stats are fields of members, characters and items, so they cannot take these names.
local TAKEN = [[ id name description icon order extra price slot blocks only cursed key keep limit target when use
  restore raise teach revive level experience class sprite portrait title equipment skills character down next_level
  state gain equip unequip can_equip wearing compare knows learn forget can_cast cast heal boost tie ]]

local function stat_id(id)
  if check.text(id) then return check.text(id) end
  if TAKEN:find(" " .. id .. "%f[%s]") or id:find "^max_" then return ("a stat cannot be called '%s'"):format(id) end
end

-- A list in which each is an id, or { id, field = ... }.
local function parts(id_check, fields)
  local long = check.all(check.record(fields, id_check), function(part)
    if #part ~= 1 then return 'must begin with its id, as in { "luck", name = "Luck" }' end
  end)
  return check.all(check.list(check.either("an id or a table", { string = id_check, table = long })), function(list)
    local seen = {}
    for i, part in ipairs(list) do
      local id = type(part) == "table" and part[1] or part
      if seen[id] then return ("'%s' is listed twice"):format(id), { i } end
      seen[id] = true
    end
  end)
end

local function rising(list)
  for i = 2, #list do
    if list[i] <= list[i - 1] then return "must be more than the total before it", { i } end
  end
end

local written = catalog.read "rules"
catalog.verify(
  "rules",
  written,
  check.record {
    stats = parts(check.all(check.text, stat_id), {
      name = check.text,
      pool = check.flag,
      default = growth.check,
      max = check.whole(1, 999999999),
    }),
    slots = parts(check.text, { name = check.text, takes = check.text }),
    max_level = check.whole(1, 9999),
    experience = check.either("a number, a list or a function", {
      number = check.number(1, 10000),
      table = check.all(check.list(check.whole(1, 999999999999999)), rising),
      ["function"] = check.any,
    }),
    max_members = check.whole(1, 9999),
    max_gold = check.whole(0, 999999999999999),
    max_stack = check.whole(1, 9999),
    currency = check.text,
    resale = check.number(0, 1),
    start = check.table, -- kit/rules/bag.lua looks inside, once the items are known
    extra = check.any,
  }
)

local setup = catalog.define("rules", written, DEFAULTS)

-- Returns the definitions in order, and by id.
local function define_parts(list, usual)
  local ordered, by_id = {}, {}
  for i, part in ipairs(list) do
    local fields = type(part) == "table" and part or { part }
    local id, defaults = fields[1], usual(fields[1])
    fields.name = fields.name or defaults.name
    ordered[i] = catalog.define(id, fields, defaults)
    ordered[i][1], by_id[id] = nil, ordered[i]
  end
  return ordered, by_id
end

setup.stats, setup.stat = define_parts(
  setup.stats,
  function(id) return USUAL_STATS[id] or { pool = false, default = { 5, per_level = 1 } } end
)
setup.slots, setup.slot = define_parts(setup.slots, function(id) return { takes = id } end)

setup.pools, setup.takes = {}, {}
for _, stat in ipairs(setup.stats) do
  setup.pools[stat.id] = stat.pool and stat or nil
  -- A member is down while the first pool is empty.
  setup.life = setup.life or stat.pool and stat.id or nil
end
for _, slot in ipairs(setup.slots) do
  setup.takes[slot.takes] = true
end
if type(setup.experience) == "table" then setup.max_level = math.min(setup.max_level, #setup.experience + 1) end

local total = check.number(0, 999999999999999)

-- The experience in all that a level takes.
function setup.experience_for(level)
  local rule = setup.experience
  if level <= 1 then return 0 end
  if type(rule) == "table" then return math.floor(rule[math.min(level - 1, #rule)] or 0) end
  if type(rule) == "number" then return math.floor(rule * ((level - 1) * level * (level + 1) / 6)) end
  return math.floor(check.argument("what the experience function returns", rule(level), total))
end

return setup
