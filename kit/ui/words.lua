-- Texts as widgets take them: markup, a table of markup and its values, or a function that returns either.
local skin = require "kit.ui.skin"

local words = {}

-- What a value or a function that stands for one is now.
function words.now(value)
  if type(value) == "function" then return value() end
  return value
end

-- Layouts of texts that have no values, and so change only with the font and the language.
local kept, kept_count, kept_font, kept_language = {}, 0, nil, nil
local MOST_KEPT = 2000

local function lay_fixed(markup, plain)
  if kept_count > MOST_KEPT or kept_font ~= skin.font or kept_language ~= text.language() then
    kept, kept_count, kept_font, kept_language = { [true] = {}, [false] = {} }, 0, skin.font, text.language()
  end
  local layouts = kept[plain]
  if not layouts[markup] then
    layouts[markup], kept_count = text.layout(markup, { font = skin.font, plain = plain }), kept_count + 1
  end
  return layouts[markup]
end

-- `options` are text.layout's, without the font and the values.
function words.lay(content, options)
  local markup, values = words.now(content)
  if type(markup) == "table" then
    values = markup
    markup = values[1]
  end
  local plain = values and values.plain == true or false
  markup = markup or ""
  if not options and type(markup) == "string" and (plain or not markup:find("{", 1, true)) then
    return lay_fixed(markup, plain)
  end
  options = options or {}
  options.font, options.values, options.plain = skin.font, values, plain
  return text.layout(markup, options)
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

function words.line_height() return lay_fixed("", true).height end

-- 1 for the built-in font, and more for a larger one, by which knobs and arrows grow.
function words.unit() return math.max(1, math.floor(words.line_height() / 10 + 0.25)) end

-- Whether it is read from right to left, and so belongs at the right of its room.
function words.backward(layout) return layout:caret(0) > 0 end

return words
