-- Whether goals are met. `met` is what a quest has saved about the goals of its stage, by their keys.
local bag = require "kit.rules.bag"

local goals = {}

-- Whether a full name, such as "caves/mine", is the scene that a maker means by "mine".
function goals.is_scene(full, name) return ("/" .. full:lower()):sub(-#name - 1) == "/" .. name:lower() end

function goals.in_scene(goal) return not goal.scene or goals.is_scene(scene.name, goal.scene) end

function goals.is_present(actor) return actor ~= nil and actor.alive and not (actor.gone or actor.away) end

-- Meets a goal for good, unless it wants items that the party lacks. Those are handed over.
function goals.arrive(goal, met)
  local group, changes = bag.current(), {}
  if met[goal.key] or not goals.in_scene(goal) then return end
  for id, count in pairs(goal.bring or {}) do
    if bag.count(group, id) < count then return end
    changes[id] = -math.floor(count)
  end
  met[goal.key] = true
  bag.change(group, 0, changes)
end

local function player_is_at(goal)
  local target = actors.named(goal.reach)
  if not goals.is_present(target) then return false end
  local size = (target.width or 0) + (target.height or 0)
  local within = goal.within or size > 0 and not target.sprite and 0 or 24
  for _, actor in ipairs(actors.near(target, size + within)) do
    for _, other in ipairs(actor.control and actors.near(actor, within) or {}) do
      if other == target then return true end
    end
  end
  return false
end

-- Notices what the players have come to.
function goals.watch(goal, met)
  if met[goal.key] then return end
  if goal.kind == "scene" or goal.kind == "reach" and player_is_at(goal) then goals.arrive(goal, met) end
end

local function variable(goal)
  local value = vars[goal.var]
  if goal.count then return type(value) == "number" and value or 0, goal.count end
  if goal.equals ~= nil then return value == goal.equals end
  return value
end

-- Each gives how many there are and how many it takes, or else just whether it is met.
local MEASURES = {
  have = function(goal) return bag.count(bag.current(), goal.have), goal.count or 1 end,
  gold = function(goal) return bag.current().gold, goal.gold end,
  tally = function(goal, met) return met[goal.key] or 0, goal.count or 1 end,
  var = variable,
  when = function(goal) return (goal.when()) end,
  quest = function(goal)
    local other = save.state("quests").quests[goal.quest]
    return other and other.status == "done"
  end,
}

-- Whether it is met, and for one that counts, how many of how many.
function goals.measure(goal, met)
  local measure = MEASURES[goal.kind]
  if not measure then return met[goal.key] == true end
  local count, needed = measure(goal, met)
  if not needed then return not not count end
  return count >= needed, math.min(count, needed), needed
end

return goals
