-- The pause menu
local check = require "kit.rules.check"
local entries = require "kit.screens.parts.entries"

local menu = {}

---Its items are more entries, each a MenuEntry.
---@class MenuOptions
---@field without? ("items"|"equipment"|"skills"|"status"|"journal"|"save"|"load"|"options"|"quit")[]
---@field can_save? boolean|function
---@field title? string|false The scene that has the title screen; "main" by default.

-- The screen has the same names. It is loaded only when the menu opens.
local NAMES = { "items", "equipment", "skills", "status", "journal", "save", "load", "options", "quit" }

local is_options = entries.check(NAMES, {
  can_save = entries.is_condition,
  title = check.either("a scene's name or false", { string = check.asset "scene", boolean = check.any }),
})

local enabled, job

---Opens the menu now, and returns once it is closed. By default it has the options of `menu.enable`.
---@param options? MenuOptions|MenuEntry[]
function menu.show(options)
  require "kit.screens.pause"(options and check.argument("", options, is_options) or enabled or {})
end

local function may_open(player)
  if input.locked(player) or scene.paused() then return false end
  return not require("kit.ui").busy() and not require("kit.cutscene").playing()
end

local function listen()
  for player = 1, enabled and input.players() or 0 do
    if input.pressed("menu", player) and may_open(player) then
      return run_always(function()
        input.lock(player) -- so that the menu is theirs
        menu.show()
      end)
    end
  end
end

local function report(problem)
  require("kit.ui").toast { "The game could not be saved ({tr problem}).", problem = problem }
end

---Has the action `menu` open the menu in this scene, unless it is a called one. Call it in common.lua.
---@param options? MenuOptions|MenuEntry[]
function menu.enable(options)
  enabled = check.argument("", options or {}, is_options)
  if job or kit.called() then return end
  job = every_tick(listen, { always = true })
  signal.on("save_failed", report)
end

---Undoes `menu.enable`.
function menu.disable() enabled = nil end

return menu
