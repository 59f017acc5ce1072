-- Moves quests through their stages, and pays for them. Quests that the game no longer defines stay as they are.
--   save.state "quests" = { quests = { ID = RECORD }, started = N, tracked = ID, resume = N }
--   RECORD = { status, number, stage = ID, index, met = { KEY = true|N }, passed = { ID ... }, paid = { ID = true } }
local bag = require "kit.rules.bag"
local format = require "kit.quests.format"
local goals = require "kit.quests.goals"
local members = require "kit.rules.member"
local notices = require "kit.quests.notices"
local signals = require "kit.rules.signals"

local progress = {}

function progress.saved()
  local saved = save.state "quests"
  saved.quests, saved.started = saved.quests or {}, saved.started or 0
  return saved
end

-- A stage that the game has dropped gives way to the one that is now in its place.
function progress.stage(quest, record)
  return quest.stage_by_id[record.stage] or quest.stages[math.min(record.index, #quest.stages)]
end

-- `resume` counts the active quests. Without any, a scene does not even load this module.
function progress.set_status(record, status)
  local saved = progress.saved()
  local count = (saved.resume or 0) + (status == "active" and 1 or 0) - (record.status == "active" and 1 or 0)
  record.status, saved.resume = status, count > 0 and count or nil
end

local function announce(quest, event)
  notices.change(quest, event)
  signals.emit("quest_changed", quest.id, event)
end

-- A full bag takes a reward all the same, as there is no second chance at it.
local function pay(quest, reward)
  local group, items = bag.current(), {}
  notices.reward(quest, reward)
  for id, count in pairs(reward.items or {}) do
    items[id] = math.floor(count)
  end
  bag.change(group, math.min(math.floor(reward.gold or 0), bag.room_for_gold(group)), items)
  for _, member in ipairs(reward.experience and members.of(group) or {}) do
    member:gain(reward.experience)
  end
end

local function enter(record, stage)
  record.stage, record.index, record.met = stage.id, stage.index, {}
end

function progress.start(quest)
  local saved = progress.saved()
  if saved.quests[quest.id] then return false end
  saved.started = saved.started + 1
  local record = { number = saved.started, passed = {}, paid = {} }
  saved.quests[quest.id] = record
  enter(record, quest.stages[1])
  progress.set_status(record, "active")
  announce(quest, "started")
  return true
end

-- Leaves the current stage for another, or for the quest's end.
function progress.advance(quest, record, following, unearned)
  local stage = progress.stage(quest, record)
  local earned = not (unearned or record.paid[stage.id])
  local tell = signals.hold(function()
    if earned then
      record.passed[#record.passed + 1], record.paid[stage.id] = stage.id, true
    end
    enter(record, following or stage)
    progress.set_status(record, following and "active" or "done")
    announce(quest, following and "advanced" or "done")
    if earned and stage.reward then pay(quest, stage.reward) end
    if following then return end
    if quest.reward then pay(quest, quest.reward) end
    for _, id in ipairs(type(quest.next) == "table" and quest.next or { quest.next }) do
      progress.start(format.get(id))
    end
  end)
  if earned and stage.on_done then run(stage.on_done) end
  if not following and quest.on_done then run(quest.on_done) end
  tell()
end

function progress.fail(quest, record)
  progress.set_status(record, "failed")
  announce(quest, "failed")
end

local function is_complete(stage, met)
  local complete = #stage.goals > 0
  for _, goal in ipairs(stage.goals) do
    goals.watch(goal, met)
    complete = complete and goals.measure(goal, met)
  end
  return complete
end

-- A goal's function or a listener may ask about the very quest that is being looked at.
local busy = {}

-- Passes every stage whose goals are met.
function progress.update(quest, record)
  if busy[record] then return end
  busy[record] = true
  while record.status == "active" do
    local stage, met = progress.stage(quest, record), record.met
    if not is_complete(stage, met) or met ~= record.met or record.status ~= "active" then break end
    progress.advance(quest, record, quest.stages[stage.index + 1])
  end
  busy[record] = nil
end

return progress
