-- What all widgets have in common. In each tick a window measures its widgets, arranges them, and paints them.
local check = require "kit.rules.check"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"
local words = require "kit.ui.words"

-- `left`, `top`, `w` and `h` are the box that it was given. `children` is a container's list of those on show.
local Widget = { is_widget = true, left = 0, top = 0, w = 0, h = 0, children = {} }
Widget.__index = Widget
Widget.OPTIONS = {
  width = "number",
  height = "number",
  grow = "number boolean",
  visible = "boolean function",
  disabled = "boolean function",
  focus = "boolean",
  on_focus = "function",
  on_hover = "function",
  on_press = "function",
  on_click = "function",
  on_drag = "function",
  on_drop = "function",
}

-- A kind of widget, which starts with a copy of this kind's methods, and takes its options as well as these.
function Widget:extend(options)
  local class = {}
  for name, member in pairs(self) do
    class[name] = member
  end
  for name, types in pairs(self.OPTIONS) do
    options[name] = options[name] or types
  end
  class.__index, class.OPTIONS = class, options
  return class
end

-- `...` is for the kind's `init`.
function Widget:new(options, ...)
  local widget = setmetatable({}, self)
  for name, value in pairs(check.options(options, self.OPTIONS)) do
    widget[name] = value
  end
  widget:init(...)
  return widget
end

function Widget:init(...) end -- luacheck: no unused

function Widget:is_visible() return self.visible == nil or words.now(self.visible) end

function Widget:is_disabled() return words.now(self.disabled) or self.parent and self.parent:is_disabled() end

function Widget:is_focused() return self.window.focused == self end

-- Whether the player's next press goes to it.
function Widget:is_live() return self.window.focused == self and self.window.active end

function Widget:ink() return self:is_disabled() and "faint" or "text" end

local function pixels(size, room) return math.floor(size <= 1 and size * room or size) end

-- Sets `want_w` and `want_h`, and `least_h`, to which it can shrink by scrolling.
function Widget:size(room)
  local width = self.width and math.min(room, pixels(self.width, room))
  local w, h, least = self:measure(width or room)
  self.want_w = width or math.min(w, room)
  self.want_h = self.height and pixels(self.height, self.window.room_h) or h
  self.least_h = math.min(least or self.want_h, self.want_h)
end

function Widget:place(left, top, w, h)
  self.left, self.top, self.w, self.h = left, top, w, h
  self:arrange()
end

function Widget:arrange() end

function Widget:holds(x, y)
  x, y = x - self.left, y - self.top
  return x >= 0 and y >= 0 and x < self.w and y < self.h
end

-- The innermost widget at a point.
function Widget:find(x, y)
  if not self:holds(x, y) then return nil end
  for _, child in ipairs(self.children) do
    local found = child:find(x, y)
    if found then return found end
  end
  return self
end

-- Calls `fn` for itself and all that is on show inside it, in reading order.
function Widget:each(fn)
  fn(self)
  for _, child in ipairs(self.children) do
    child:each(fn)
  end
end

-- Offers a call to itself and then to what is round it, until one takes it by returning true.
function Widget:bubble(method, ...)
  return self[method] and self[method](self, ...) or self.parent and self.parent:bubble(method, ...)
end

-- Scrolls whatever is round it, so that it shows.
function Widget:show() self:bubble("reveal", self.top, self.h) end

-- Runs a maker's handler.
function Widget:tell(handler, ...)
  if self[handler] then self[handler](...) end
end

-- A widget that is `focusable` may have these, which are not called while it is disabled:
--   move(dx, dy)     a direction; true if it had a use for it
--   confirm()
--   listen(controls) each tick, for typing; its `keys` are not taken as actions
--   point(x, y), press(x, y), drag(x, y), click(x, y)
-- Any widget may have `spill(dx, dy)` for a direction that led nowhere, `wheel(notches)` and `reveal(top, height)`.
function Widget:try(method, ...)
  if not self[method] then return false end
  if not self:is_disabled() then return self[method](self, ...) end
  if method == "confirm" or method == "click" then skin.play "refuse" end
end

-- For tests: calls `note(text, steps)` for each text on show. `steps(widget)` gives the presses that pick it.
function Widget:describe(note)
  if self.layout then note(self.layout:text(), self.focusable and { { "confirm" } } or nil) end
end

-- For tests: how many presses take the focus out of it in a direction, if any do.
function Widget:exit() return 1 end

-- The bar behind the focused row of a window. It is fainter while the focus is in another window or widget.
function Widget:paint_highlight(x, y, w, h)
  if self:is_live() then return paint.part("highlight", x, y, w, h) end
  paint.pill(x, y, w, h, "#8080a040")
end

return Widget
