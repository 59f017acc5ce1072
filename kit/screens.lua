-- Screens
local check = require "kit.rules.check"
local setup = require "kit.screens.parts.setup"

local screens = {}

-- A game replaces a screen with a file of the same path, which returns a function.
local function show(name, ...) return require("kit.screens." .. name)(...) end

---@class ScreensSetup
---@field slots? integer How many save slots there are; 8 by default.
---@field places? table<string, string> What to call scenes in saves. By default "old_mill" is "Old mill".
---@field note? fun(): string? Gives a line of plain text to keep with each save.
---@field actions? string[] Those that the controls screen lists beside the directions, confirm, cancel and menu.

local function known_actions()
  local known = {}
  for _, action in ipairs(input.actions()) do
    known[action] = true
  end
  return known
end

local is_setup = check.record({
  slots = check.whole(1, 999),
  places = check.map(check.text, check.text),
  note = check.code,
  actions = check.list(check.name("action", known_actions)),
}, nil, "option")

---Changes what it names, for this scene. Call it in common.lua.
---@param options ScreensSetup
function screens.setup(options)
  check.argument("", options, is_setup)
  for name, value in pairs(options) do
    setup[name] = value
  end
end

---Shows the bag. Like all the screens, it pauses the scene and returns once the player has closed it.
function screens.items() show "items" end

---Shows what the party wears.
---@param member? MemberId The one to start on.
function screens.equipment(member) show("equipment", member) end

---Shows the party's skills.
---@param member? MemberId
function screens.skills(member) show("skills", member) end

---Shows the party's stats.
---@param member? MemberId
function screens.status(member) show("status", member) end

---Shows the quests.
function screens.journal() show "journal" end

---Lets the player save, and returns the slot if they did.
---@return Slot?
function screens.save() return show "save" end

---Lets the player load. It returns only if they do not.
function screens.load() show "load" end

---Loads the latest save, or first asks what to do about a damaged one. It returns only if nothing is loaded.
function screens.continue() show "continue" end

---Shows the settings.
function screens.options() show "options" end

---Shows the keys.
function screens.controls() show "controls" end

return screens
