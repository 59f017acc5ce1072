-- The toasts that tell of quests.
local data = require "kit.rules.data"

local notices = {}

local CHANGES = {
  started = "New quest: [color {accent}]{name}[/]",
  advanced = "Quest updated: [color {accent}]{name}[/]",
  done = "Quest complete: [color {accent}]{name}[/]",
  failed = "Quest failed: [color {accent}]{name}[/]",
}

local function wanted(quest) return not quest.hidden and require("kit.quests").toasts end

function notices.change(quest, event)
  if not wanted(quest) then return end
  require("kit.ui").toast { CHANGES[event], name = quest.name, accent = require("kit.ui.skin").ink "accent" }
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
