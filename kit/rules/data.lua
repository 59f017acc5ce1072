-- The formats of data/items.lua, data/skills.lua and data/characters.lua.
local catalog = require "kit.rules.catalog"
local check = require "kit.rules.check"
local growth = require "kit.rules.growth"
local setup = require "kit.rules.setup"

local data = {}

local MOST = 999999999
data.price, data.count, data.level = check.whole(0, MOST), check.whole(0, MOST), check.whole(1, setup.max_level)

-- The files name each other's things, so these look their catalogs up late.
local function item_id(id) return data.items.id(id) end
local function skill_id(id) return data.skills.id(id) end
data.item_counts = check.map(item_id, data.count)

local pool, change = check.name("pool", setup.pools), check.whole(-MOST, MOST)

local function share(value)
  if not value:find "^%-?%d%d?%d?%%$" then return check.wrong('a whole number or a share such as "50%"', value) end
end

local portion = check.either('a whole number or a share such as "50%"', { number = change, string = share })

-- Adds what using an item or a skill may do.
local function with_effects(fields)
  fields.restore, fields.raise = check.map(pool, portion), check.map(check.name("stat", setup.stat), change)
  fields.revive, fields.teach, fields.use = check.flag, skill_id, check.code
  fields.target = check.choice("target", "ally", "party", "self", "enemy", "enemies", "none")
  fields.when = check.choice("time", "always", "menu", "battle")
  return catalog.fields(fields)
end

local function finish_effects(thing)
  local helps = thing.restore or thing.raise or thing.revive or thing.teach
  thing.target = thing.target or helps and "ally" or thing.use and "none" or nil
end

local function with_stats(fields, test)
  for id in pairs(setup.stat) do
    fields[id] = test
  end
  return fields
end

local wearers
local function wearer(name)
  if not wearers then
    wearers = {}
    for id, character in pairs(data.characters.entries()) do
      wearers[id], wearers[type(character) == "table" and character.class or id] = true, true
    end
  end
  return check.name("character or class", wearers)(name)
end

local function stats_need_slot(item)
  if item.slot then return end
  for _, stat in ipairs(setup.stats) do
    if item[stat.id] then return "only equipment has stats: give it a slot, or use restore or raise", { stat.id } end
  end
end

data.items = catalog.new {
  file = "items",
  kind = "item",
  check = check.all(
    check.record(with_stats(
      with_effects {
        price = data.price,
        limit = check.whole(1, 9999),
        key = check.flag,
        keep = check.flag,
        slot = check.name("slot", setup.takes),
        blocks = check.name("slot", setup.slot),
        only = check.names(wearer),
        cursed = check.flag,
        skills = check.list(skill_id),
      },
      change
    )),
    stats_need_slot
  ),
  defaults = { price = 0, limit = setup.max_stack, description = "", when = "always" },
  finish = finish_effects,
}

data.skills = catalog.new {
  file = "skills",
  kind = "skill",
  check = check.record(with_effects { cost = check.map(pool, data.count) }),
  defaults = { cost = {}, description = "", when = "always" },
  finish = finish_effects,
}

-- Skills by the level at which they are learnt; or listed, for those known from the start.
local function skills_by_level(skills)
  if type(skills) ~= "table" then return check.table(skills) end
  for key, value in pairs(skills) do
    local listed = math.type(key) ~= nil
    local bad_id, bad_level = skill_id(listed and value or key), data.level(listed and 1 or value)
    if bad_id or bad_level then return bad_id or bad_level, { key, about_key = bad_id and not listed } end
  end
end

local function finish_character(character)
  local levels = {}
  for key, value in pairs(character.skills) do
    levels[math.type(key) and value or key] = math.type(key) and 1 or value
  end
  character.skills = levels
end

local function fits_slots(equipment)
  for slot, id in pairs(equipment) do
    local item = data.items.entries()[id]
    if type(item) == "table" and item.slot ~= setup.slot[slot].takes then
      return ("'%s' does not go in this slot"):format(id), { slot }
    end
  end
end

data.characters = catalog.new {
  file = "characters",
  kind = "character",
  check = check.record(with_stats(
    catalog.fields {
      class = check.text,
      level = data.level,
      sprite = check.asset "sprite",
      portrait = check.asset "sprite",
      equipment = check.all(check.map(check.name("slot", setup.slot), item_id), fits_slots),
      skills = skills_by_level,
    },
    growth.check
  )),
  defaults = { level = 1, equipment = {}, skills = {}, description = "" },
  finish = finish_character,
}

return data
