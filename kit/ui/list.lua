-- Rows that scroll. Only those in view are ever made into text.
local Widget = require "kit.ui.widget"
local check = require "kit.rules.check"
local rows = require "kit.ui.rows"
local paint = require "kit.ui.paint"
local scrollbar = require "kit.ui.scrollbar"
local skin = require "kit.ui.skin"
local words = require "kit.ui.words"

local ceil, floor, max, min = math.ceil, math.floor, math.max, math.min

local List = Widget:extend {
  items = "table function",
  row = "function",
  rows = "number",
  columns = "number",
  index = "number",
  empty = check.TEXT,
  on_pick = "function",
  on_highlight = "function",
}
List.focusable, List.columns, List.index, List.offset, List.extent, List.span = true, 1, 1, 0, 0, 0
-- Its width comes from this many rows, and grows for any wider one that is scrolled to.
local SAMPLE = 50

function List:init()
  check.count(self.rows, "rows", 1)
  check.count(self.columns, "columns", 1)
  check.count(self.index, "index", 1)
  self.items, self.sizes = self.items or table.move(self, 1, #self, 1, {}), rows.sizes()
  if self.grow == nil then self.grow = true end
end

function List:row_at(index)
  local item = self.now[index]
  if self.row then return rows.read(self.row(item, index)) end
  return rows.read(item)
end

function List:fetch()
  self.now = words.now(self.items)
  check.type(self.now, "table", "'items'")
  self.index = max(1, min(self.index, #self.now))
  return #self.now
end

function List:measure()
  local count = self:fetch()
  self.extent = ceil(count / self.columns)
  if count ~= self.count then
    for index = 1, min(count, SAMPLE) do
      rows.lay(self:row_at(index), self.sizes)
    end
  end
  self.count, self.notice = count, count == 0 and words.lay(self.empty)
  local row_w, row_h = rows.size(self.sizes)
  if self.notice then row_w = max(row_w, self.notice.width + 8) end
  return row_w * self.columns + scrollbar.room(self),
    row_h * (self.rows or max(1, self.extent)),
    row_h * min(3, max(1, self.extent))
end

function List:arrange()
  self.row_h = select(2, rows.size(self.sizes))
  local span = max(1, floor(self.h / self.row_h))
  if self.index ~= self.shown_index or span ~= self.span then
    local line = ceil(self.index / self.columns)
    self.offset, self.shown_index = min(line - 1, max(self.offset, line - span)), self.index
  end
  self.span = span
  scrollbar.go(self, self.offset)
  self.cell_w = floor((self.w - scrollbar.room(self)) / self.columns)
end

function List:cell(index)
  local line, column = ceil(index / self.columns) - 1, (index - 1) % self.columns
  return self.left + column * self.cell_w, self.top + (line - self.offset) * self.row_h, self.cell_w, self.row_h
end

function List:in_view()
  local first = self.offset * self.columns + 1
  return first, min(#self.now, first + self.span * self.columns - 1)
end

function List:paint()
  if self.notice then paint.text_in(self.notice, self.left, self.top, self.w, self.row_h, "faint", 0.5) end
  local lit = self:is_live() and self.index
  if lit ~= self.lit then
    self.lit, self.lit_at = lit, paint.age
  end
  local age = lit and paint.age - self.lit_at
  local first, last = self:in_view()
  for index = first, last do
    local x, y, w, h = self:cell(index)
    if index == self.index and self.window.modal then
      self:paint_highlight(x, y, w, h)
      if self:is_live() then paint.arrow(x + 5 + paint.beat(), y + (h - 1) / 2, 1, 0, 4, "accent") end
    end
    rows.paint(self:row_at(index), self.sizes, x, y, w, h, self:is_disabled(), index == self.index and age)
  end
  scrollbar.paint(self)
end

-- Tells the maker when the highlight is on something new, for whatever reason.
function List:notice_changes()
  if not self.on_highlight then return end
  self:fetch()
  local item = self.now[self.index]
  if self.told_index == self.index and self.told_item == item then return end
  self.told_index, self.told_item = self.index, item
  self:tell("on_highlight", item, item ~= nil and self.index or nil)
end

function List:show()
  local _, y = self:cell(self.index)
  self:bubble("reveal", y, self.row_h)
end

function List:go(index)
  index = max(1, min(index, self.count))
  if index == self.index then return false end
  self.index = index
  skin.play "move"
  self:arrange()
  self:show()
  return true
end

function List:exit(dx, dy)
  local line, column = ceil(self.index / self.columns), (self.index - 1) % self.columns
  if dy ~= 0 then return dy < 0 and line or max(1, self.extent - line + 1) end
  return 1 + (dx < 0 and column or max(0, min(self.columns - 1 - column, self.count - self.index)))
end

function List:move(dx, dy) return self:exit(dx, dy) > 1 and self:go(self.index + dx + dy * self.columns) end

function List:turn_page(pages)
  local lines = self.span * pages
  scrollbar.go(self, self.offset + lines)
  return self:go(self.index + lines * self.columns)
end

function List:spill(dx, dy)
  return self.parent:bubble("spill", dx, dy)
    or dx ~= 0 and self.columns == 1 and self.extent > self.span and self:turn_page(dx)
end

-- The focus has gone off one end of the window and come to it from the other.
function List:wrap(_, dy)
  local column = (self.index - 1) % self.columns + 1
  if dy ~= 0 then self:go(dy > 0 and column or (self.extent - 1) * self.columns + column) end
end

function List:listen(pad)
  if pad:key "page_up" then self:turn_page(-1) end
  if pad:key "page_down" then self:turn_page(1) end
  if pad:key "home" then self:go(1) end
  if pad:key "end" then self:go(self.count) end
end

function List:confirm()
  self:fetch()
  local item = self.now[self.index]
  if item == nil or words.now(self:row_at(self.index).disabled) then return skin.play "refuse" end
  skin.play "confirm"
  self:notice_changes()
  if self.on_pick then return self.on_pick(item, self.index) end
  self.window:close(item, self.index)
end

function List:index_at(x, y)
  local column, line = floor((x - self.left) / self.cell_w), floor((y - self.top) / self.row_h)
  local index = (self.offset + line) * self.columns + column + 1
  return column < self.columns and line < self.span and index <= self.count and index or nil
end

function List:point(x, y) self:go(self:index_at(x, y) or self.index) end

function List:press(x, y)
  self.pressed = self:index_at(x, y)
  self:point(x, y)
  scrollbar.press(self, x, y)
end

-- The highlight stays in view, so that a press never picks something unseen.
function List:follow_scroll()
  local first, last = self:in_view()
  self:go(max(first, min(last, self.index)))
  return true
end

function List:drag(_, y)
  scrollbar.drag(self, y)
  self:follow_scroll()
end

function List:click(x, y)
  if self.pressed == self.index and self.index == self:index_at(x, y) then self:confirm() end
end

function List:wheel(notches)
  return scrollbar.go(self, self.offset - notches * ceil(self.span / 4)) and self:follow_scroll()
end

function List:steps_to(index)
  local down = ceil(index / self.columns) - ceil(self.index / self.columns)
  local right = (index - 1) % self.columns - (self.index - 1) % self.columns
  local along, across =
    { down < 0 and "up" or "down", math.abs(down) }, { right < 0 and "left" or "right", math.abs(right) }
  -- The last line may be short, so it is left before going across, and reached after.
  return down < 0 and { along, across, { "confirm" } } or { across, along, { "confirm" } }
end

function List:describe(note, wanted)
  local first, last = self:in_view()
  if self.notice then note(self.notice:text()) end
  for index = wanted and 1 or first, wanted and #self.now or last do
    local row, seen = self:row_at(index), index >= first and index <= last
    local name = words.lay(row):text()
    if seen or name == wanted then
      note(name, self:steps_to(index), { disabled = words.now(row.disabled), unseen = not seen, self:cell(index) })
    end
    for _, layout in ipairs(seen and rows.lay(row, rows.sizes()) or {}) do
      note(layout:text())
    end
  end
end

return List
