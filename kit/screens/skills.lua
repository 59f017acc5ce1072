-- What each member knows. Skills that work outside battle can be used here.
local frame = require "kit.screens.parts.frame"
local roster = require "kit.screens.parts.roster"
local ui = require "kit.ui"

local function row_of(skill)
  local costs = {}
  for _, pool in ipairs(roster.pools) do
    costs[#costs + 1] = skill.cost[pool.id] and skill.cost[pool.id] .. " " .. pool.name
  end
  return { skill.name, plain = true, icon = skill.icon, right = table.concat(costs, " ") }
end

local function build(who)
  local list = ui.list { items = who().skills, row = row_of, empty = "No skills", focus = true }
  local function chosen() return list.items[list.index] end
  function list.on_pick(skill)
    local function can(member) return who():can_cast(skill, member) end
    local function cast(member) return who():cast(skill, member) end
    roster.apply(frame.plain(skill.name), skill.target == "ally", can, cast)
    list.items = who().skills
  end
  local details = {}
  for number = 1, #roster.pools do
    details[number] = roster.gauge(who, number)
  end
  details[#details + 1] = ui.label(function() return chosen() and chosen().description end)
  return { title = "Skills", frame.split(list, ui.scroll(details), 0.55) }, function()
    list.items, list.index = who().skills, 1
  end
end

return function(first) roster.browse(first, build) end
