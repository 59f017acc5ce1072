-- The arrow to a goal on this map, or to the door that leads towards it.
local goals = require "kit.quests.goals"

local pointer = {}

local function name_of(goal) return type(goal.at) == "string" and goal.at or goal.talk or goal.reach end

function pointer.has_place(goal) return goal.at ~= false and (goal.at or goal.scene or name_of(goal)) ~= nil end

local function place_here(goal)
  if not goals.in_scene(goal) then return nil end
  if type(goal.at) == "function" then return goal.at() end
  if type(goal.at) == "table" then return goal.at end
  local actor = name_of(goal) and actors.named(name_of(goal))
  return goals.is_present(actor) and actor or nil
end

local function leads_on(object)
  return object.kind == "door" and type(object.to) == "string" and not kit.missing("scene", object.to)
end

local function holds(goal, objects, full_name)
  if goal.scene then return goals.is_scene(full_name, goal.scene) end
  for _, object in ipairs(objects) do
    if object.name == name_of(goal) then return true end
  end
end

local doubted = {}

-- It is no error, as a script may yet spawn the actor, or lead to a map that no door does.
local function doubt(goal, names)
  local name = name_of(goal)
  if not name or names[name] or doubted[name] then return end
  doubted[name] = true
  local meant = kit.unknown("actor", name, names):match " %(did you mean .*"
  if goal.scene and not meant then return end
  local where = goal.scene and "in this scene" or "here or on any map that doors lead to"
  print(("data/quests.lua: warning: no actor is named '%s' %s%s"):format(name, where, meant or ""))
end

-- Another actor of the goal's name, or else the door from which the goal is the fewest doors away. It reads one map in
-- a tick, so that no frame is late.
local function find_way(goal)
  local present, names = {}, {}
  for _, actor in ipairs(actors.all()) do
    if actor.name then names[actor.name] = true end
    if goals.is_present(actor) then
      if actor.name and actor.name == name_of(goal) and goals.in_scene(goal) then return actor end
      present[#present + 1] = actor
    end
  end
  if goal.scene and goals.in_scene(goal) or not (goal.scene or name_of(goal)) then return doubt(goal, names) end
  local queue, queued = {}, { [scene.name] = true }
  local function add_doors(objects, first)
    for _, object in ipairs(objects) do
      if object.name then names[object.name] = true end
      if not queued[object.to or false] and leads_on(object) then
        queue[#queue + 1], queued[object.to] = { to = object.to, first = first or object }, true
      end
    end
  end
  add_doors(present)
  for _, step in ipairs(queue) do
    local objects, full_name = kit.objects(step.to)
    if holds(goal, objects, full_name) then return step.first end
    add_doors(objects, step.first)
    wait()
  end
  if not goal.scene then doubt(goal, names) end
end

-- Keeps `shown.place` and an arrow on the goal that `next_goal` gives, for as long as the scene lasts.
function pointer.follow(next_goal, shown)
  local goal, way, search, arrow, aimed
  return every_tick(function()
    local wanted = next_goal()
    local place = wanted and place_here(wanted)
    if place or wanted ~= goal or way and not goals.is_present(way) then
      if search then search:cancel() end
      goal, way, search = wanted, nil, nil
    end
    if goal and not place and not search then search = run(function() way = find_way(goal) end) end
    place = place or way
    shown.place = place
    if arrow and not (place and arrow.alive) then
      arrow:remove()
      arrow = nil
    end
    if not place then return end
    if arrow and place ~= aimed then arrow.goal = place end
    arrow, aimed = arrow or pictures.arrow(place, shown.options()), place
    arrow.visible = not input.locked(input.player())
  end)
end

return pointer
