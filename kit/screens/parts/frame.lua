-- The look that the screens share, and their small dialogues.
local ui = require "kit.ui"

local frame = {}

local WIDEST, HIGHEST, MARGINS = 340, 210, 8

-- The size of a whole screen's window, in the interface's pixels.
function frame.size()
  local width, height = ui.size()
  return math.min(width - MARGINS, WIDEST), math.min(height - MARGINS, HIGHEST)
end

-- A window that pauses the scene. It has the size of a whole screen unless it is given a width.
function frame.window(options)
  if not options.width then
    options.width, options.height = frame.size()
  end
  options.pause, options.dim = true, true
  return ui.window(options)
end

-- Puts a window out of sight while another screen has its place.
function frame.step_aside(window, fn, ...)
  window.visible = false
  fn(...)
  window.visible = true
end

-- A list with what there is to say about its highlighted item beside it.
function frame.split(list, details, list_share)
  list.width, list.grow, details.grow = list_share, false, true
  return ui.row { list, ui.rule(), details, grow = true }
end

-- A name at the left and a value at the right.
function frame.pair(name, value, color)
  return ui.row { ui.label(name, { color = "faint", grow = true }), ui.label(value, { color = color }) }
end

local function narrow(content)
  local width = math.min(200, frame.size() - 40)
  return ui.label(content, { width = width, align = "center" })
end

function frame.tell(content) ui.show { dim = true, gap = 4, narrow(content), ui.button "OK" } end

-- Each answer is a text and what to return for it, or false to leave it out. Cancelling returns nothing.
function frame.ask(content, ...)
  local window = { dim = true, narrow(content), ui.space(2) }
  for _, answer in ipairs { ... } do
    window[#window + 1] = answer and ui.button(answer[1], answer[2], { focus = answer.focus })
  end
  return ui.show(window)
end

-- For what cannot be undone, so it starts on "Cancel".
function frame.confirm(content, verb) return frame.ask(content, { verb, true }, { "Cancel", false, focus = true }) end

frame.name_of = require "kit.rules.name_of"

-- Such as "1:05:09".
function frame.duration(ticks)
  local seconds = math.floor(ticks / 60)
  return ("%d:%02d:%02d"):format(math.floor(seconds / 3600), math.floor(seconds / 60) % 60, seconds % 60)
end

function frame.plain(words) return { tostring(words), plain = true } end

return frame
