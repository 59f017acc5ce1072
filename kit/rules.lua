-- Rules
local check = require "kit.rules.check"
local data = require "kit.rules.data"
local members = require "kit.rules.member"
local setup = require "kit.rules.setup"
local stats = require "kit.rules.stats"

---What any entry of a data file may have.
---@class Definition
---@field id string Its key in the file.
---@field name string From the id by default. Reading it gives the translation, as plain text.
---@field description? string Markup.
---@field icon? string A sprite, or "SPRITE#FRAME".
---@field order? number Lower comes first in lists; 0 by default.
---@field extra? any Your own.

---What using an item or a skill does.
---@class Effects: Definition
---@field restore? table<string, integer|string> By pool: an amount, or a share such as "50%".
---@field raise? table<string, integer> By stat, for good.
---@field revive? boolean It works on those who are down, and only on them.
---@field teach? string A skill.
---@field use? fun(target: Member, user: Member): boolean? It may wait. Return false to refuse.
---@field target? "ally"|"party"|"self"|"enemy"|"enemies"|"none" Nil if it cannot be used.
---@field when? "always"|"menu"|"battle"

---An entry of data/items.lua. Equipment has stats as fields too.
---@class Item: Effects
---@field price integer 0 by default, and then no merchant buys it.
---@field limit integer How many the bag holds; `max_stack` by default.
---@field key? boolean It cannot be sold, and is not used up.
---@field keep? boolean It is not used up.
---@field slot? string Where it is worn.
---@field blocks? string Another slot that must stay empty, as for a weapon that takes both hands.
---@field only? string|string[] The characters or classes that may wear it.
---@field cursed? boolean It does not come off.
---@field skills? string[] Known while it is worn.
---@field [string] any

---An entry of data/skills.lua.
---@class Skill: Effects
---@field cost table<string, integer> By pool.

---An entry of data/characters.lua. Each stat is a field too, which says how it grows.
---@class Character: Definition
---@field class? string
---@field level integer At which it starts.
---@field sprite? string
---@field portrait? string
---@field equipment table<string, string> What it starts with, by slot.
---@field skills table<string, integer> The level at which it learns each.
---@field [string] any

---What the data files define.
---@class rules
---@field items table<string, Item>
---@field skills table<string, Skill>
---@field characters table<string, Character>
---@field stats { id: string, name: string, pool: boolean }[] In order.
---@field slots { id: string, name: string, takes: string }[] In order.
---@field max_level integer
---@field max_gold integer
---@field extra any From data/rules.lua.
local rules = {
  items = data.items.by_id,
  skills = data.skills.by_id,
  characters = data.characters.by_id,
  stats = setup.stats,
  slots = setup.slots,
  max_level = setup.max_level,
  max_gold = setup.max_gold,
  extra = setup.extra,
}

---Makes a member that is no part of the saved state, such as one of several enemies of a kind.
---@param character string
---@param level? integer
---@return Member
function rules.create(character, level)
  level = level and check.argument("the level", level, data.level)
  return members.view(stats.new(data.characters.get(character), level))
end

---The experience in all that a level takes.
---@param level integer
---@return integer
function rules.experience_for(level) return setup.experience_for(check.argument("the level", level, data.level)) end

---An amount of gold as plain text, such as "50 G".
---@param amount integer
---@return string
function rules.money(amount) return tr(setup.currency, { amount = amount }) end

return rules
