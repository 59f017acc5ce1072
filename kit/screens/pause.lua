-- The pause menu: its entries beside the party. It is given the options of `menu.enable`.
local cutscene = require "kit.cutscene"
local entries = require "kit.screens.parts.entries"
local frame = require "kit.screens.parts.frame"
local party = require "kit.party"
local roster = require "kit.screens.parts.roster"
local rules = require "kit.rules"
local screens = require "kit.screens"
local ui = require "kit.ui"

local function has_members() return #party > 0 end

local function any_has(definitions, field)
  for _, definition in pairs(definitions) do
    if definition[field] then return true end
  end
end

local function has_items() return any_has(rules.items, "id") end

local function has_equipment() return has_members() and any_has(rules.items, "slot") end

local function has_skills() return has_members() and any_has(rules.skills, "id") end

local function has_quests() return kit.source "data/quests.lua" ~= nil end

local function cannot_save(options)
  return cutscene.playing() or options.can_save ~= nil and not entries.now(options.can_save)
end

local function leave(options)
  local answer = frame.ask(
    "Whatever has not been saved will be lost.",
    options.title ~= false and { "Title screen", "title" },
    { "Quit the game", "quit" },
    { "Cancel", false, focus = true }
  )
  if answer == "quit" then quit() end
  if answer ~= "title" then return end
  wait_for(screen.fade_out { over = 15 })
  save.new_game(type(options.title) == "string" and options.title or "main")
end

local function usual_entries(unsaved)
  return {
    { "Items", screens.items, name = "items", visible = has_items },
    { "Equipment", function() screens.equipment() end, name = "equipment", visible = has_equipment },
    { "Skills", function() screens.skills() end, name = "skills", visible = has_skills },
    { "Status", function() screens.status() end, name = "status", visible = has_members },
    { "Journal", screens.journal, name = "journal", visible = has_quests },
    { "Save", screens.save, name = "save", disabled = cannot_save },
    { "Load", screens.load, name = "load", disabled = unsaved },
    { "Options", screens.options, name = "options" },
    { "Quit", leave, name = "quit" },
  }
end

local function totals()
  local has_gold = has_members() or has_items() or party.gold > 0
  return ui.row {
    has_gold and ui.label(function() return frame.plain(rules.money(party.gold)) end, { color = "accent" }),
    ui.space(),
    ui.label(function() return frame.plain(frame.duration(save.played())) end, { color = "faint" }),
  }
end

local function beside_the_party(list)
  local width, height = frame.size()
  local list_width = math.max(98, math.floor(width * 0.34))
  local cards = { gap = 5, grow = true }
  for place = 1, #party do
    cards[place] = roster.card(place, width - list_width - 14)
  end
  return {
    frame = false,
    width = width,
    height = height,
    ui.row {
      ui.column { list, frame = true, width = list_width },
      ui.column { ui.scroll(cards), ui.rule(), totals(), frame = true, width = width - list_width - 2 },
      gap = 2,
      grow = true,
    },
  }
end

return function(options)
  local list = ui.list { row = function(entry) return entries.row(entry, options) end }
  local function refresh() list.items = entries.list(usual_entries(not save.list()[1]), options) end
  refresh()
  local contents = has_members() and beside_the_party(list)
    or { title = "Paused", width = 130, list, ui.rule(), totals() }
  contents.actions = { menu = ui.close }
  local window = frame.window(contents)
  function list.on_pick(entry)
    if entry[2] == leave then return leave(options) end
    frame.step_aside(window, entries.pick, entry, options)
    refresh()
  end
  ui.show(window)
end
