-- A column that scrolls when it is given less height than it needs. Every window is one inside.
local Widget = require "kit.ui.widget"
local boxes = require "kit.ui.boxes"
local paint = require "kit.ui.paint"
local scrollbar = require "kit.ui.scrollbar"
local words = require "kit.ui.words"

local Scroll = Widget:extend { gap = "number", align = boxes.Box.OPTIONS.align }
Scroll.offset, Scroll.extent, Scroll.span = 0, 0, 0
local LEAST = 24

function Scroll:init(members)
  self.column = boxes.Column:new({ gap = self.gap, align = self.align }, members or boxes.Box.gather(self))
  self.children = { self.column }
end

function Scroll:measure(room)
  local column, bar = self.column, scrollbar.room(self)
  column.parent, column.window = self, self.window
  column:size(math.max(0, room - bar))
  return column.want_w + bar, column.want_h, LEAST
end

function Scroll:arrange()
  local column = self.column
  self.span, self.extent = self.h, math.max(self.h, column.least_h)
  scrollbar.go(self, self.offset)
  column:place(self.left, self.top - self.offset, self.w - scrollbar.room(self), self.extent)
  -- With nothing else in it to focus, it must be reached itself in order to be read.
  self.focusable = self.extent > self.span
  if self.focusable then column:each(function(inner) self.focusable = self.focusable and not inner.focusable end) end
end

function Scroll:paint()
  local window = self.window
  if self.extent <= self.span then return self.column:paint() end
  local outer = window.view
  window.view = self
  paint.within(self.left, self.top, self.w, self.h, self.column.paint, self.column)
  window.view = outer
  scrollbar.paint(self, self:is_live())
end

function Scroll:scroll_to(offset)
  local moved = scrollbar.go(self, offset)
  if moved then self:arrange() end
  return moved
end

function Scroll:reveal(top, height)
  top = top - self.column.top
  if height < self.extent then self:scroll_to(math.min(top, math.max(self.offset, top + height - self.h))) end
  self.parent:bubble("reveal", top + self.column.top, height)
  return true
end

function Scroll:spill(_, dy) return self:scroll_to(self.offset + dy * words.line_height()) end

function Scroll:move(dx, dy) return self:spill(dx, dy) end

function Scroll:exit(_, dy)
  local hidden = dy < 0 and self.offset or dy > 0 and self.extent - self.span - self.offset or 0
  return 1 + math.ceil(hidden / words.line_height())
end

function Scroll:wheel(notches) return self:scroll_to(self.offset - 3 * notches * words.line_height()) end

function Scroll:press(x, y) scrollbar.press(self, x, y) end

function Scroll:drag(_, y) scrollbar.drag(self, y) end

return Scroll
