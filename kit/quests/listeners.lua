-- Lets the player talk to an actor that a goal names, even if it has no `on_talk`, for as long as that goal waits.
local goals = require "kit.quests.goals"
local progress = require "kit.quests.progress"

local function listen() end

local lent = {}

-- `active` lists the active quests, each with its record.
return function(active)
  for actor in pairs(lent) do
    lent[actor] = false
  end
  for _, entry in ipairs(active) do
    for _, goal in ipairs(entry.record.status == "active" and progress.stage(entry.quest, entry.record).goals or {}) do
      local actor = goal.talk and not entry.record.met[goal.key] and goals.in_scene(goal) and actors.named(goal.talk)
      if actor and actor.on_talk == nil then actor.on_talk = listen end
      if actor then lent[actor] = true end
    end
  end
  for actor, wanted in pairs(lent) do
    if not wanted and actor.on_talk == listen then actor.on_talk = nil end
    lent[actor] = wanted or nil
  end
end
