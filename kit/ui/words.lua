-- Texts as widgets take them: markup, a table of markup and its values, or a function that returns either.
local skin = require "kit.ui.skin"

local words = {}

-- What a value or a function that stands for one is now.
function words.now(value)
  if type(value) == "function" then return value() end
  return value
end

local usual = {}

-- `options` are text.layout's, without the font and the values.
function words.lay(content, options)
  local markup, values = words.now(content)
  if type(markup) == "table" then
    values = markup
    markup = values[1]
  end
  options = options or usual
  options.font, options.values, options.plain = skin.font, values, values and values.plain == true
  return text.layout(markup or "", options)
end

-- In lines no wider than `room`.
function words.fit(content, room, align)
  local layout = words.lay(content)
  if layout.width <= room and (not align or layout.height < 2 * words.line_height()) then
    return layout, layout.width
  end
  local wrap = math.max(1, math.min(room, layout.width))
  layout = words.lay(content, { wrap = wrap, align = align })
  return layout, wrap
end

function words.plain(content) return words.lay { content, plain = true } end

function words.line_height() return words.plain("").height end

-- 1 for the built-in font, and more for a larger one, by which knobs and arrows grow.
function words.unit() return math.max(1, math.floor(words.line_height() / 10 + 0.25)) end

-- Whether it is read from right to left, and so belongs at the right of its room.
function words.backward(layout) return layout:caret(0) > 0 end

return words
