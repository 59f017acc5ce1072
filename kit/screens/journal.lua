-- The quests. Picking an active one has the pointer follow it, or no longer.
local frame = require "kit.screens.parts.frame"
local quests = require "kit.quests"
local ui = require "kit.ui"

local ENDINGS = { done = "Done", failed = "Failed" }

local function row_of(quest)
  local color = ENDINGS[quest.status] and "faint" or nil
  return { quest.name, plain = true, icon = quest.icon, color = color, right = quest.tracked and "★" or nil }
end

local function goal_line(goal)
  local color = goal.met and "gauge" or "text"
  return ui.row {
    ui.label({ "• {words}", words = goal.text }, { color = color, grow = true }),
    goal.needed and ui.label(frame.plain(goal.count .. "/" .. goal.needed), { color = color }),
  }
end

local function page_of(quest, chosen)
  local page = { gap = 3, visible = function() return chosen() == quest.id end }
  local function add(content, color)
    if content and content ~= "" then page[#page + 1] = ui.label(content, { color = color }) end
  end
  add(frame.plain(quest.name), "accent")
  add(ENDINGS[quest.status], quest.status == "done" and "good" or "bad")
  add(quest.text)
  for _, goal in ipairs(quest.goals) do
    page[#page + 1] = goal_line(goal)
  end
  if (quest.description or "") ~= "" or quest.history[1] then page[#page + 1] = ui.rule() end
  add(quest.description, "faint")
  for _, passed in ipairs(quest.history) do
    add(passed, "faint")
  end
  return ui.column(page)
end

return function()
  local list = ui.list { items = quests.journal(), row = row_of, empty = "No quests yet" }
  local function chosen() return list.items[list.index] end
  local pages = {}
  for i, quest in ipairs(list.items) do
    pages[i] = page_of(quest, function() return chosen().id end)
  end
  function list.on_pick(quest)
    if quest.status ~= "active" then return end
    quests.track(not quest.tracked and quest.id)
    list.items = quests.journal()
  end
  local function hint()
    if not chosen() or chosen().status ~= "active" then return "" end
    local words = chosen().tracked and "{key}: hide the pointer" or "{key}: point the way"
    return words, { key = input.prompt("confirm", input.player()) }
  end
  ui.show(frame.window {
    title = "Journal",
    frame.split(list, ui.scroll(pages), 0.46),
    ui.label(hint, { color = "faint" }),
  })
end
