-- Save slots, as the screens for saving and loading show them.
local frame = require "kit.screens.parts.frame"
local setup = require "kit.screens.parts.setup"
local skin = require "kit.ui.skin"
local ui = require "kit.ui"

local slots = {}

function slots.name(slot)
  if slot == "auto" then return tr "Autosave" end
  return math.type(slot) and tr("Slot {number}", { number = slot }) or tr(text.escape(frame.name_of(slot)))
end

-- What is kept with a save for these screens. Releases of a game to come must be able to read it.
function slots.summary()
  local summary = { note = setup.note and setup.note() }
  if kit.source "data/characters.lua" then
    local party = require "kit.party"
    summary.gold, summary.party = party.gold, {}
    for i, member in ipairs(party) do
      summary.party[i] = { name = member.name, level = member.level }
    end
  end
  return summary
end

-- A save may have been written by any call of `save.write`, so its summary can be anything.
local function summary_of(info)
  local summary = info.summary
  return type(summary) == "table" and summary or { note = summary }
end

local function place_of(info)
  return tr(setup.places[info.scene] or text.escape(frame.name_of(info.scene:match "[^/]*$")))
end

local function party_of(info)
  local members, names = summary_of(info).party, {}
  for i, member in ipairs(type(members) == "table" and members or {}) do
    local known = type(member) == "table" and member.name and member.level
    local ranked = i == 1 and require("kit.rules.setup").max_level > 1
    names[#names + 1] = known and (ranked and tr("{name} Lv {level}", member) or tostring(member.name)) or nil
  end
  return names[1] and table.concat(names, ", ", 1, math.min(#names, 4)) .. (names[5] and "…" or "")
end

local function gold_of(info)
  local gold = summary_of(info).gold
  return math.type(gold) and require("kit.rules").money(gold)
end

local function thumbnail(info)
  local width, height = draw.sprite_size(info.thumbnail)
  local room_width, room_height = frame.size()
  local scale = (2 * height + 96 <= room_height and 2 * width <= room_width / 2) and 2 or 1
  return ui.row { ui.image(info.thumbnail, { scale = scale }), align = "center" }
end

local function add_contents(page, info)
  local note = summary_of(info).note
  local function add(words, color) page[#page + 1] = words and ui.label(frame.plain(words), { color = color }) end
  page[#page + 1] = ui.row {
    ui.label(frame.plain(place_of(info)), { color = "accent", grow = true }),
    gold_of(info) and ui.label(frame.plain(gold_of(info))),
  }
  add((type(note) == "string" or type(note) == "number") and note)
  add(party_of(info))
  add(info.written, "faint")
end

local function has_backup(info) return info.backup ~= nil and not info.backup.problem end

local function page_of(info)
  local page = { gap = 2 }
  if info.empty then
    page[1] = ui.label("Empty", { color = "faint", align = "center" })
  elseif info.problem then
    page[1] = ui.label({ "This save cannot be loaded ({tr problem}).", problem = info.problem }, { color = "bad" })
    page[2] = ui.rule()
    page[3] = has_backup(info) and "Its backup can:" or "It has no backup."
    if has_backup(info) then add_contents(page, info.backup) end
  else
    page[1] = info.thumbnail and thumbnail(info) or false
    page[2] = ui.space(1)
    add_contents(page, info)
  end
  return ui.column(page)
end

local function row_of(info)
  local right = info.problem and "[color {bad}]!" or info.played and frame.duration(info.played)
  return { "{name}", name = slots.name(info.slot), right = right, bad = skin.ink "bad" }
end

-- The numbered slots, used or not; for loading, with the autosave before them and any others after. Also the place of
-- the latest save.
local function gather(loading)
  local list, others, saves = {}, {}, save.list()
  for number = 1, setup.slots do
    list[number] = { slot = number, empty = true }
  end
  for _, info in ipairs(saves) do
    if list[info.slot] then
      list[info.slot] = info
    elseif loading then
      others[#others + 1] = info
    end
  end
  for _, info in ipairs(others) do
    table.insert(list, info.slot == "auto" and 1 or #list + 1, info)
  end
  for _, latest in ipairs(saves) do
    for place, info in ipairs(list) do
      if info == latest then return list, place end
    end
  end
  return list, 1
end

-- Shows the slots until `pick(info)` returns something, and returns that. An unused slot has `empty`.
function slots.show(title, loading, pick)
  local infos, latest = gather(loading)
  local list, pages = ui.list { items = infos, index = latest, row = row_of }, {}
  for place, info in ipairs(infos) do
    pages[place] = page_of(info)
    pages[place].visible = function() return list.index == place end
  end
  function list.on_pick(info)
    local result = pick(info)
    if result ~= nil then ui.close(result) end
  end
  return ui.show(frame.window { title = title, frame.split(list, ui.scroll(pages), 0.42) })
end

local function restore(slot, backup)
  local _, problem = save.load(slot, { backup = backup })
  return problem
end

-- Loads a save, and returns only if it does not. One that is damaged says why and offers its backup, and `other`.
function slots.load(info, other)
  local problem = info.problem or restore(info.slot, false)
  local values = { slot = slots.name(info.slot), problem = problem }
  local answer = frame.ask(
    function() return "{slot} cannot be loaded ({tr problem}).", values end,
    has_backup(info) and { { "Load its backup of {date}", date = info.backup.written }, "backup" },
    other ~= nil and { { "Load {slot}", slot = slots.name(other.slot) }, "other" },
    { "Cancel", false }
  )
  if answer == "other" then return slots.load(other) end
  if answer ~= "backup" then return end
  frame.tell { "The backup cannot be loaded ({tr problem}).", problem = restore(info.slot, true) }
end

return slots
