-- A quest as the journal shows it.
local data = require "kit.rules.data"
local goals = require "kit.quests.goals"
local progress = require "kit.quests.progress"

local function describe_goal(goal, met)
  local done, count, needed = false, nil, nil
  -- A goal's function may need its own scene, and the journal may be in another. Only one with a text is asked.
  if goal.kind ~= "when" or goal.text then
    done, count, needed = goals.measure(goal, met)
  end
  local counts = needed ~= nil and needed > 1
  local label = goal.text and tr(goal.text) or goal.have and data.items.get(goal.have).name or counts and tr "Progress"
  return label and { text = label, met = done, count = counts and count or nil, needed = counts and needed or nil }
    or nil
end

return function(quest, record, tracked)
  local stage = progress.stage(quest, record)
  local entry = { id = quest.id, name = quest.name, icon = quest.icon, description = quest.description }
  entry.status, entry.tracked, entry.history, entry.goals = record.status, tracked, {}, {}
  entry.text = (record.status == "done" and quest.ending or record.status ~= "done" and stage.text) or ""
  for _, id in ipairs(record.passed) do
    entry.history[#entry.history + 1] = quest.stage_by_id[id] and quest.stage_by_id[id].text
  end
  for _, goal in ipairs(record.status == "active" and stage.goals or {}) do
    entry.goals[#entry.goals + 1] = describe_goal(goal, record.met)
  end
  return entry
end
