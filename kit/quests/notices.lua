-- The toasts that tell of quests.
local data = require "kit.rules.data"

local notices = {}

local CHANGES = {
  started = "New quest: [yellow]{name}[/]",
  advanced = "Quest updated: [yellow]{name}[/]",
  done = "Quest complete: [yellow]{name}[/]",
  failed = "Quest failed: [yellow]{name}[/]",
}

local function wanted(quest) return not quest.hidden and require("kit.quests").toasts end

function notices.change(quest, event)
  if wanted(quest) then require("kit.ui").toast { CHANGES[event], name = quest.name } end
end

function notices.reward(quest, reward)
  if not wanted(quest) then return end
  local parts = { reward.gold and require("kit.rules").money(reward.gold) }
  for id, count in pairs(reward.items or {}) do
    parts[#parts + 1] =
      tr(count == 1 and "{item}" or "{item} ×{count}", { item = data.items.get(id).name, count = count })
  end
  parts[#parts + 1] = reward.experience and tr("{count} experience", { count = reward.experience })
  if parts[1] then require("kit.ui").toast { "Received {reward}", reward = table.concat(parts, tr ", ") } end
end

return notices
