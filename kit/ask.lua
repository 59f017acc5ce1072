-- Asking for numbers and names
local Number = require "kit.ui.number"
local check = require "kit.rules.check"
local dialogue = require "kit.ui.dialogue"
local letters = require "kit.ui.letters"
local ui = require "kit.ui"

local ask = {}

---@class AskOptions
---@field title? UiText
---@field cancel? boolean Whether it can be cancelled: a number can by default, and a name cannot.
---@field player? integer Only this player answers, and only they stand still.

---@class AskNumberOptions: AskOptions
---@field value? integer To start with.
---@field min? integer 0 by default.
---@field max? integer 99 by default.
---@field note? fun(value: integer): UiText, table? What to show under the number, such as a total.
---@field at? UiPlace By default next to what was just said, or else in the middle.

local NUMBER = { title = check.TEXT, cancel = "boolean", player = "number", at = "string table" }
NUMBER.value, NUMBER.min, NUMBER.max, NUMBER.note = "number", "number", "number", "function"

---Waits for a whole number, and returns it, or nil if it was cancelled.
---@param options? AskNumberOptions
---@return integer?
function ask.number(options)
  options = check.options(options, NUMBER)
  local number = Number:new { value = options.value, min = options.min, max = options.max, on_submit = ui.close }
  local answer = dialogue.ask {
    title = options.title,
    cancel = options.cancel,
    at = options.at,
    player = options.player,
    ui.row { align = "center", number, ui.button("OK", function() ui.close(number:get()) end) },
    options.note and ui.label(function() return options.note(number:get()) end, { align = "center" }),
  }
  return answer
end

---@class AskNameOptions: AskOptions
---@field value? string To start with.
---@field limit? integer The most characters; 12 by default.
---@field portrait? string A sprite to show beside it.
---@field letters? string[] The pages of the grid of letters, which has 13 in a row.

local NAME = { title = check.TEXT, cancel = "boolean", player = "number" }
NAME.value, NAME.limit, NAME.portrait, NAME.letters = "string", "number", "string", "table"

local function trimmed(name) return name:match "^%s*(.*%S)" end

---Waits for a name, typed or picked from a grid. It is never empty, and has no spaces at its ends.
---@param options? AskNameOptions
---@return string?
function ask.name(options)
  local all = { title = "Name", limit = 12, accept = trimmed, is_dialogue = true }
  for name, value in pairs(check.options(options, NAME)) do
    all[name] = value
  end
  if all.letters and #all.letters == 0 then kit.fail "'letters' must be a list of strings, one for each page" end
  dialogue.begin_question(all.player)
  return check.blaming(check.origin(), letters, all)
end

return ask
