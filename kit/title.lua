-- The title screen
local check = require "kit.rules.check"
local entries = require "kit.screens.parts.entries"
local frame = require "kit.screens.parts.frame"
local screens = require "kit.screens"
local ui = require "kit.ui"

local title = {}

---A label and a function, which may wait.
---@class MenuEntry
---@field before? string The usual entry that it goes before; "options" by default.
---@field visible? boolean|function
---@field disabled? boolean|function

---Its items are more entries, each a MenuEntry.
---@class TitleOptions
---@field start? string|function The scene in which a new game begins, or what to do for one.
---@field logo? string|false A sprite in place of the game's title, or false for neither.
---@field subtitle? string
---@field without? ("new_game"|"continue"|"load"|"options"|"quit")[]

local LETTERS = "#ffe9b0" -- they are on the scene, which the skin's colours know nothing of

local function new_game(options)
  if not options.start then return ui.close() end
  if type(options.start) == "function" then return options.start() end
  wait_for(screen.fade_out { over = 20 })
  save.new_game(options.start)
end

local function usual_entries(unsaved)
  return {
    { "New game", new_game, name = "new_game" },
    { "Continue", screens.continue, name = "continue", disabled = unsaved },
    { "Load", screens.load, name = "load", disabled = unsaved },
    { "Options", screens.options, name = "options" },
    { "Quit", quit, name = "quit" },
  }
end

local is_options = entries.check({ "new_game", "continue", "load", "options", "quit" }, {
  start = check.either("a scene's name or a function", { string = check.asset "scene", ["function"] = check.any }),
  logo = check.either("a sprite's name or false", { string = check.asset "sprite", boolean = check.any }),
  subtitle = check.text,
})

-- The game's title, in letters as large as leave room for the rest.
local function lettering()
  local width, height = ui.size()
  local layout, size
  for larger = 3, 1, -1 do
    size = larger
    layout = text.layout(text.escape(kit.title()), { wrap = math.floor((width - 16) / size), align = "center" })
    if layout.height * size <= height / 4 then break end
  end
  local function paint(x, y, _, _, scale, options)
    options.scale, options.color, options.outline = size * scale, LETTERS, "#1a1430"
    draw.text(layout, x, y, options)
  end
  return ui.canvas { draw = paint, width = width - 16, height = layout.height * size + 2 }
end

---Shows the title and its menu over the scene. Without `start` it returns for a new game, and at once in a loaded one.
---@param options? TitleOptions|MenuEntry[]
function title.show(options)
  options = options or {}
  check.argument("", options, is_options)
  if scene.loaded and not options.start then return end
  local saved = save.list()[1] ~= nil
  local items = entries.list(usual_entries(not saved), options)
  local list = ui.list { items = items, row = function(entry) return entries.row(entry, options) end, grow = false }
  for index, entry in ipairs(items) do
    if saved and entry.name == "continue" then list.index = index end
  end
  local logo = type(options.logo) == "string" and ui.image(options.logo --[[@as string]])
  local window = ui.window {
    frame = false,
    cancel = false,
    align = "center",
    width = 1,
    height = 1,
    ui.space(),
    logo or options.logo ~= false and lettering(),
    options.subtitle and ui.label(options.subtitle, { align = "center", color = LETTERS }) or false,
    ui.space(),
    ui.column { list, frame = true },
    ui.space(math.max(0, math.floor((select(2, ui.size()) - 140) / 5))),
  }
  function list.on_pick(entry)
    -- The title stays while the screen fades.
    if entry[2] == new_game and type(options.start) == "string" then return new_game(options) end
    frame.step_aside(window, entries.pick, entry, options)
  end
  ui.show(window)
end

return title
