-- Quests
local check = require "kit.rules.check"
local data = require "kit.rules.data"
local format = require "kit.quests.format"
local goals = require "kit.quests.goals"
local lend_ears = require "kit.quests.listeners"
local pointer = require "kit.quests.pointer"
local progress = require "kit.quests.progress"

---@class quests
---@field arrow ArrowOptions The pointer's look, to set in common.lua.
---@field toasts boolean Whether changes are announced; true at the start of each scene.
local quests = { arrow = { hover = true }, toasts = true }

local saved = progress.saved

local function find(id)
  local quest = format.get(id)
  return quest, saved().quests[quest.id]
end

local function find_active(id)
  local quest, record = find(id)
  if record and record.status == "active" then return quest, record end
end

local function list_records(wanted)
  local list = {}
  for id, record in pairs(saved().quests) do
    local quest = (not wanted or record.status == wanted) and format.find(id)
    list[#list + 1] = quest and { quest = quest, record = record } or nil
  end
  table.sort(list, function(a, b) return a.record.number > b.record.number end)
  return list
end

-- The active quests, the latest first. A called scene may start one, which this scene sees by the count.
local active, listed_at = {}, nil
local function list_active()
  for _, entry in ipairs(active) do
    if entry.record.status ~= "active" then listed_at = nil end
  end
  if listed_at ~= saved().started then
    active, listed_at = list_records "active", saved().started
  end
  return active
end

local function each_goal(kind, visit)
  for _, entry in ipairs(list_active()) do
    progress.update(entry.quest, entry.record)
    for _, goal in ipairs(entry.record.status == "active" and progress.stage(entry.quest, entry.record).goals or {}) do
      if goal.kind == kind then visit(goal, entry.record.met) end
    end
    progress.update(entry.quest, entry.record)
  end
end

local function tracked()
  local chosen, latest = saved().tracked, nil
  for _, entry in ipairs(chosen ~= false and list_active() or {}) do
    if entry.quest.id == chosen then return entry end
    latest = latest or not entry.quest.hidden and entry or nil
  end
  return latest
end

local function next_goal()
  local entry = tracked()
  for _, goal in ipairs(entry and progress.stage(entry.quest, entry.record).goals or {}) do
    if pointer.has_place(goal) and not goals.measure(goal, entry.record.met) then return goal end
  end
  local stage = entry and progress.stage(entry.quest, entry.record)
  return stage and #stage.goals == 0 and pointer.has_place(stage) and stage or nil
end

local shown = { options = function() return quests.arrow end }
local watching = false

---Watches the goals and shows the pointer for the rest of this scene. It is called for you once a quest has started.
function quests.resume()
  if watching then return end
  watching = true
  signal.on("talk", function(actor)
    each_goal("talk", function(goal, met)
      if goal.talk == actor.name then goals.arrive(goal, met) end
    end)
    require("kit.events.poll").catch_up() -- so that the page of the new stage speaks
  end)
  every_tick(function()
    for _, entry in ipairs(list_active()) do
      progress.update(entry.quest, entry.record)
    end
    lend_ears(active)
  end)
  pointer.follow(next_goal, shown)
end

---Starts a quest, and returns true; or false if it has been started before.
---@param id string
---@return boolean
function quests.start(id)
  local quest = format.get(id)
  quests.resume()
  return progress.start(quest)
end

---"active", "done" or "failed"; nil if it has not been started.
---@param id string
---@return string?
function quests.status(id)
  local quest, record = find(id)
  if record then progress.update(quest, record) end
  return record and record.status
end

---Whether a quest has been started and has not ended.
---@param id string
---@return boolean
function quests.active(id) return quests.status(id) == "active" end

---Whether a quest has been completed.
---@param id string
---@return boolean
function quests.done(id) return quests.status(id) == "done" end

---The id of an active quest's stage, or its number if it has none; else nil.
---@param id string
---@return string|integer?
function quests.stage(id) return quests.active(id) and progress.stage(find(id)).id or nil end

---Completes a quest's stage, whatever its goals, and goes on to the next or to a named one. False if it is not active.
---@param id string
---@param stage? string|integer
---@return boolean
function quests.advance(id, stage)
  local stages = format.get(id).stage_by_id
  if stage and not stages[stage] then kit.fail(kit.unknown("stage", stage, stages)) end
  local quest, record = find_active(id)
  if quest then
    progress.advance(quest, record, stages[stage] or quest.stages[progress.stage(quest, record).index + 1])
  end
  return quest ~= nil
end

---Completes an active quest at once, with its own reward but none from the stages that are left. False if not active.
---@param id string
---@return boolean
function quests.finish(id)
  local quest, record = find_active(id)
  if quest then progress.advance(quest, record, nil, true) end
  return quest ~= nil
end

---Ends an active quest without its reward. False if it is not active.
---@param id string
---@return boolean
function quests.fail(id)
  local quest, record = find_active(id)
  if quest then progress.fail(quest, record) end
  return quest ~= nil
end

---Forgets a quest, so that it can be started, and rewarded, again.
---@param id string
function quests.reset(id)
  local quest, record = find(id)
  if record then progress.set_status(record, nil) end
  saved().quests[quest.id] = nil
end

---Counts something, by default once, for the goals that are waiting for that `tally` now.
---@param name string
---@param count? integer
function quests.tally(name, count)
  name, count = check.argument("the name", name, check.text), check.argument("the count", count or 1, data.count)
  each_goal("tally", function(goal, met)
    if goal.tally == name then met[goal.key] = (met[goal.key] or 0) + count end
  end)
end

---Chooses the quest that the pointer follows: nil for the latest, and false for none.
---@param id? string|false
function quests.track(id) saved().tracked = id and format.get(id).id end

---What the pointer is on: a goal on this map, or the door towards it.
---@return Place?
function quests.target() return shown.place end

---@class JournalGoal
---@field text string Plain text, translated.
---@field met boolean
---@field count? integer How many there are, for a goal of more than one.
---@field needed? integer

---@class JournalEntry
---@field id string
---@field name string Plain text, translated.
---@field status "active"|"done"|"failed"
---@field description string Markup.
---@field text string Markup: that of its stage, or once it is done, its `ending`.
---@field history string[] Markup: the texts of the stages that are behind it.
---@field goals JournalGoal[] Those of its stage that have a text or a count.
---@field tracked boolean Whether the pointer follows it.
---@field icon? string

---The quests that have been started, less the hidden: the active ones and then the rest, each the latest first.
---@return JournalEntry[]
function quests.journal()
  local describe, followed = require "kit.quests.journal", tracked()
  local entries = {}
  for _, entry in ipairs(list_records()) do
    local is_tracked = followed ~= nil and followed.record == entry.record
    entries[#entries + 1] = not entry.quest.hidden and describe(entry.quest, entry.record, is_tracked) or nil
  end
  table.sort(entries, function(a, b) return a.status == "active" and b.status ~= "active" end)
  return entries
end

return quests
