-- One row of a list: an icon, a text, and columns at the right.
local check = require "kit.rules.check"
local paint = require "kit.ui.paint"
local words = require "kit.ui.words"

local rows = {}
local INDENT, MARGIN, GAP = 10, 4, 8
local NONE = {}

-- The largest of each part that a list has met. Its items are the columns' widths.
function rows.sizes() return { icon = 0, text = 0, height = 0 } end

function rows.read(row, values)
  if type(row) ~= "table" then
    check.type(row, "string number", "a row")
    return values and setmetatable({ row }, { __index = values }) or { row }
  end
  check.type(row[1], "string number", "a row's first item is its text, which")
  return row
end

-- The layouts of its columns, with its own text's as `text`. It makes `sizes` large enough.
function rows.lay(row, sizes)
  local right = type(row.right) == "table" and row.right or row.right and { row.right } or NONE
  local laid, icon_w, icon_h = { text = words.lay(row) }, paint.size_of(row.icon)
  sizes.icon, sizes.text = math.max(sizes.icon, icon_w), math.max(sizes.text, laid.text.width)
  sizes.height = math.max(sizes.height, laid.text.height + 3, icon_h + 2)
  for i, content in ipairs(right) do
    laid[i] = words.lay(function() return content, row end)
    sizes[i] = math.max(sizes[i] or 0, laid[i].width)
  end
  return laid
end

local function indent(sizes) return INDENT + (sizes.icon > 0 and sizes.icon + 3 or 0) end

function rows.size(sizes)
  local width = indent(sizes) + sizes.text + MARGIN
  for _, column in ipairs(sizes) do
    width = width + GAP + column
  end
  return width, sizes.height > 0 and sizes.height or words.line_height() + 3
end

-- `age` is for how many ticks it has been highlighted, if it is.
function rows.paint(row, sizes, x, y, w, h, disabled, age)
  local laid, right = rows.lay(row, sizes), x + w - MARGIN
  disabled = disabled or words.now(row.disabled)
  if row.icon then paint.picture(row.icon, x + INDENT, y, sizes.icon, h, disabled and 0.5 or 1) end
  for i = laid[1] and #sizes or 0, 1, -1 do
    if laid[i] then paint.text_in(laid[i], right - sizes[i], y, sizes[i], h, disabled and "faint" or "accent", 1) end
    right = right - sizes[i] - GAP
  end
  x = x + indent(sizes)
  paint.text_in(laid.text, x, y, right - x, h, disabled and "faint" or row.color, nil, age)
end

return rows
