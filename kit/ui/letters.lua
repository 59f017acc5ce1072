-- A window with a text field and a grid of letters. It returns the text, or nil if it is cancelled.
local Button = require "kit.ui.button"
local Field = require "kit.ui.field"
local Window = require "kit.ui.window"
local boxes = require "kit.ui.boxes"
local displays = require "kit.ui.displays"
local skin = require "kit.ui.skin"
local words = require "kit.ui.words"

local COLUMNS = 13
-- These go through translation, so a language can bring its own alphabet.
local PAGES = {
  "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
  "0123456789.,-'!?&:/@#+=()_ÀÁÂÄÅÆÇÉÈÊËÍÑÓÖØÚÜČŁŐŘŠŹŻŽ",
  "àáâãäåæçèéêëìíîïñòóôõöøœùúûüýßąćčďęěğıłńňőřśşšťůűźżž",
}

local function key(field, letter)
  return Button:new({ flat = true }, { letter, plain = true }, function() field:insert(letter) end)
end

-- `options` has `value` and `limit`, and may have `title`, `portrait`, `letters`, `player`, `cancel` and `accept`,
-- which turns the text into the result, or refuses it.
return function(options)
  local window
  local function finish(value)
    if options.accept then value = options.accept(value) end
    if not value then return skin.play "refuse" end
    window:close(value)
  end
  local field = Field:new { value = options.value, limit = options.limit, grow = true, on_submit = finish }

  local page, pages, grids = 1, {}, {}
  for i, letters in ipairs(options.letters or PAGES) do
    local keys = {}
    pages[i] = text.characters(tr(text.escape(letters)))
    for j, letter in ipairs(pages[i]) do
      keys[j] = key(field, letter)
    end
    grids[i] = boxes.Grid:new({ columns = COLUMNS, gap = 0, visible = function() return page == i end }, keys)
  end
  local function next_page() return page % #pages + 1 end
  local function sample()
    return { table.concat(pages[next_page()], "", 1, math.min(3, #pages[next_page()])), plain = true }
  end

  local portrait = options.portrait
  window = Window:new {
    title = options.title,
    player = options.player,
    width = 20 * words.line_height() + 8,
    boxes.Row:new { portrait and displays.Image:new(nil, portrait), field },
    boxes.Column:new(nil, grids),
    boxes.Grid:new {
      columns = #pages > 1 and 4 or 3,
      #pages > 1 and Button:new(nil, sample, function() page = next_page() end),
      Button:new(nil, "Space", function() field:insert " " end),
      Button:new(nil, "Erase", function() field:erase() end),
      Button:new(nil, "OK", function() finish(field:get()) end),
    },
    -- A gamepad's cancel erases, as players expect, until there is nothing left.
    cancel = function()
      local leaves = input.key_pressed "escape" or input.key_pressed "mouse_right"
      if (leaves or not field:erase()) and options.cancel then window:close() end
    end,
  }
  window.typist, window.is_dialogue = field, options.is_dialogue
  if input.has_pad(options.player) then grids[1].members[1].focus = true end
  return window:open()
end
