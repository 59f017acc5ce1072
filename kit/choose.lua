-- Choosing
local List = require "kit.ui.list"
local check = require "kit.rules.check"
local dialogue = require "kit.ui.dialogue"

---Its items are the choices: rows as a list has them, or false to leave one out.
---@class Choices
---@field title? UiText
---@field index? integer The choice to start on.
---@field cancel? boolean False if it cannot be cancelled.
---@field at? UiPlace By default next to what was just said, or else in the middle.
---@field player? integer Only this player chooses, and only they stand still.

local OPTIONS = { title = check.TEXT, index = "number", cancel = "boolean", at = "string table", player = "number" }

---Waits for a choice, and returns its number, or nil if it was cancelled.
---@param choices Choices|(UiRow|false)[]
---@return integer?
local function choose(choices)
  check.type(choices, "table", "the choices")
  local numbers = {}
  for number, choice in pairs(check.options(choices, OPTIONS)) do
    if math.type(number) == "integer" and choice then numbers[#numbers + 1] = number end
  end
  if #numbers == 0 then kit.fail 'there is nothing to choose from: write choose { "Yes", "No" }' end
  table.sort(numbers)
  local list = List:new { items = numbers, row = function(number) return choices[number] end }
  for index, number in ipairs(numbers) do
    if number == choices.index then list.index = index end
  end
  return (
    dialogue.ask { list, title = choices.title, cancel = choices.cancel, at = choices.at, player = choices.player }
  )
end

return choose
