-- The format of data/quests.lua.
local catalog = require "kit.rules.catalog"
local check = require "kit.rules.check"
local data = require "kit.rules.data"

local quests

local function quest_id(id) return quests.id(id) end

-- A goal has one of these. Without any, a `scene` is itself the goal.
local KINDS = { "have", "gold", "talk", "reach", "var", "tally", "quest", "when" }

-- What goes with only some kinds of goal.
local ONLY_WITH = { count = "have var tally", equals = "var", bring = "talk reach scene", within = "reach" }

local function kind_of(goal)
  for _, kind in ipairs(KINDS) do
    if goal[kind] then return kind end
  end
  return goal.scene and "scene"
end

local function is_one_goal(goal)
  local kind = kind_of(goal)
  for _, other in ipairs(KINDS) do
    if goal[other] and other ~= kind then
      return ("it has both '%s' and '%s': list them in `goals`"):format(kind, other), { other, about_key = true }
    end
  end
  for field, kinds in pairs(ONLY_WITH) do
    if goal[field] ~= nil and not (kind and kinds:find(kind)) then
      return "it goes only with " .. kinds:gsub(" ", " or "), { field }
    end
  end
  if kind and goal.goals then return ("it has '%s' beside `goals`: list that among them"):format(kind) end
end

local function goal_record(fields)
  fields.have, fields.gold, fields.quest, fields.when = data.items.id, data.count, quest_id, check.code
  fields.talk, fields.reach, fields.var, fields.tally = check.text, check.text, check.text, check.text
  fields.count, fields.equals, fields.bring = check.whole(1, 999999999), check.any, data.item_counts
  fields.text, fields.scene, fields.within = check.text, check.asset "scene", check.number(0, 100000)
  fields.at = check.either("an actor's name, { x, y }, a function or false", {
    string = check.any,
    boolean = check.any,
    ["function"] = check.any,
    table = check.all(
      check.list(check.number(-1e7, 1e7)),
      function(at) return #at ~= 2 and "must be { x, y }" or nil end
    ),
  })
  return check.all(check.record(fields), is_one_goal)
end

local goal = check.all(goal_record {}, function(fields)
  if not kind_of(fields) then return "a goal needs one of " .. table.concat(KINDS, ", ") .. " or scene" end
end)

local reward = check.record { gold = data.count, items = data.item_counts, experience = data.count }

local stage = goal_record { id = check.text, goals = check.list(goal), reward = reward, on_done = check.code }

local function has_stages(quest)
  if not (quest.stages and quest.stages[1]) then return "it needs `stages`, a list of at least one" end
  local seen = {}
  for i, fields in ipairs(quest.stages) do
    if seen[fields.id or i] then return ("'%s' is listed twice"):format(fields.id), { "stages", i } end
    seen[fields.id or i] = true
  end
end

-- Each stage gets an id and a list of goals, and each goal its kind and a key under which its progress is saved.
local function finish(quest)
  local stages = {}
  quest.stage_by_id = {}
  for i, fields in ipairs(quest.stages) do
    local goals = {}
    for n, written in ipairs(fields.goals or { kind_of(fields) and fields or nil }) do
      local kind = kind_of(written)
      local key = kind .. " " .. (kind == "when" and n or written[kind])
      goals[n] = setmetatable(
        { kind = kind, key = key, text = fields.goals and written.text or false },
        { __index = written }
      )
    end
    stages[i] = setmetatable({ id = fields.id or i, index = i, goals = goals }, { __index = fields })
    quest.stage_by_id[stages[i].id] = stages[i]
  end
  quest.stages = stages
end

quests = catalog.new {
  file = "quests",
  kind = "quest",
  check = check.all(
    check.record(catalog.fields {
      stages = check.list(stage),
      reward = reward,
      ending = check.text,
      next = check.names(quest_id),
      hidden = check.flag,
      on_done = check.code,
    }),
    has_stages
  ),
  defaults = { description = "" },
  finish = finish,
}

return quests
