-- Widgets that lay others out: columns, rows and grids.
local Widget = require "kit.ui.widget"
local check = require "kit.rules.check"
local displays = require "kit.ui.displays"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"

local floor, max, min = math.floor, math.max, math.min

local Box = Widget:extend { gap = "number", align = displays.ALONG, frame = "boolean" }

-- The widgets in a table's list, where a text stands for a label. Holes and `false` are skipped.
function Box.gather(list)
  local last, members = 0, {}
  for key in pairs(list) do
    if math.type(key) == "integer" then last = max(last, key) end
  end
  for i = 1, last do
    local item = list[i]
    if type(item) == "table" and item.is_widget then
      members[#members + 1] = item
    elseif item then
      if type(item) == "table" then check.type(item[1], "string number", "a table among widgets is a text, which") end
      members[#members + 1] = displays.Label:new(nil, item)
    end
  end
  return members
end

function Box:init(members)
  check.count(self.gap, "gap", 0)
  self.members, self.children = members or Box.gather(self), {}
end

function Box:measure(room)
  local children = {}
  for _, member in ipairs(self.members) do
    member.parent, member.window = self, self.window
    if member:is_visible() then children[#children + 1] = member end
  end
  self.children, self.inset = children, self.frame and skin.padding or 0
  local both = 2 * self.inset
  if #children == 0 then return both, both end
  local w, h, least = self:measure_children(max(0, room - both))
  return w + both, h + both, least + both
end

function Box:arrange()
  local inset = self.inset
  if #self.children == 0 then return end
  self:arrange_children(self.left + inset, self.top + inset, self.w - 2 * inset, self.h - 2 * inset)
end

function Box:paint()
  if self.frame then paint.part("window", self.left, self.top, self.w, self.h) end
  local view = self.window.view
  for _, child in ipairs(self.children) do
    if not view or child.top < view.top + view.h and child.top + child.h > view.top then child:paint() end
  end
end

-- A size that was given holds against `grow`.
local function growth(child)
  return child[child.parent.across and "width" or "height"] and 0 or child.grow == true and 1 or child.grow or 0
end

local function slack(child) return child.want_h - child.least_h end

-- Whole shares of `amount` by each child's weight, which add up exactly; and what nobody had a claim to.
local function share(amount, children, weigh)
  local total, shares = 0, {}
  for _, child in ipairs(children) do
    total = total + weigh(child)
  end
  for i, child in ipairs(children) do
    local weight = weigh(child)
    shares[i] = weight > 0 and floor(amount * weight / total + 0.5) or 0
    amount, total = amount - shares[i], total - weight
  end
  return shares, amount
end

local Column = Box:extend {}
Column.gap = 2

function Column:measure_children(room)
  local w, h = 0, self.gap * (#self.children - 1)
  local least = h
  for _, child in ipairs(self.children) do
    child:size(room)
    w, h, least = max(w, child.want_w), h + child.want_h, least + child.least_h
  end
  self.content_h = h
  return w, h, least
end

function Column:arrange_children(x, y, w, h)
  local spare, along = h - self.content_h, displays.ALONG[self.align]
  local shares = share(spare, self.children, spare < 0 and slack or growth)
  for i, child in ipairs(self.children) do
    local child_w = (along or child.width) and min(w, child.want_w) or w
    local child_h = max(child.least_h, child.want_h + shares[i])
    child:place(x + floor((w - child_w) * (along or 0)), y, child_w, child_h)
    y = y + child_h + self.gap
  end
end

local Row = Box:extend {}
Row.gap, Row.across = 4, true

-- Measures the widest children again, each in an equal part of what the others leave.
local function squeeze(children, room)
  local loose = {}
  for _, child in ipairs(children) do
    if child.width then room = room - child.want_w end
    if not child.width then loose[#loose + 1] = child end
  end
  table.sort(loose, function(a, b) return a.want_w < b.want_w end)
  for i, child in ipairs(loose) do
    local part = max(0, floor(room / (#loose - i + 1)))
    if child.want_w > part then child:size(part) end
    room = room - child.want_w
  end
end

local function sum_up(children)
  local w, h, least = 0, 0, 0
  for _, child in ipairs(children) do
    w, h, least = w + child.want_w, max(h, child.want_h), max(least, child.least_h)
  end
  return w, h, least
end

function Row:measure_children(room)
  local gaps = self.gap * (#self.children - 1)
  room = max(0, room - gaps)
  for _, child in ipairs(self.children) do
    child:size(room)
  end
  if sum_up(self.children) > room then squeeze(self.children, room) end
  local w, h, least = sum_up(self.children)
  self.content_w = w + gaps
  return self.content_w, h, least
end

function Row:arrange_children(x, y, w, h)
  local shares, left_over = share(max(0, w - self.content_w), self.children, growth)
  x = x + floor(left_over * (displays.ALONG[self.align] or 0))
  for i, child in ipairs(self.children) do
    local child_h = (child.height or child.keeps_height) and min(h, child.want_h) or h
    child:place(x, y + floor((h - child_h) / 2), child.want_w + shares[i], child_h)
    x = x + child.w + self.gap
  end
end

-- Its columns are equally wide, and each row is as high as its own widgets need.
local Grid = Box:extend { columns = "number" }
Grid.gap, Grid.columns = 2, 2

function Grid:init(members)
  check.count(self.columns, "columns", 1)
  Box.init(self, members)
end

function Grid:measure_children(room)
  local cell_room, w, h = max(0, floor((room + self.gap) / self.columns) - self.gap), 0, -self.gap
  self.heights = {}
  for i, child in ipairs(self.children) do
    local row = math.ceil(i / self.columns)
    child:size(cell_room)
    w, self.heights[row] = max(w, child.want_w), max(self.heights[row] or 0, child.want_h)
  end
  for _, height in ipairs(self.heights) do
    h = h + height + self.gap
  end
  return (w + self.gap) * self.columns - self.gap, h, h
end

function Grid:arrange_children(x, y, w)
  local pitch = (w + self.gap) / self.columns
  for i, child in ipairs(self.children) do
    local column, height = (i - 1) % self.columns, self.heights[math.ceil(i / self.columns)]
    local from = floor(column * pitch + 0.5)
    child:place(x + from, y, floor((column + 1) * pitch + 0.5) - from - self.gap, height)
    if column == self.columns - 1 then y = y + height + self.gap end
  end
end

return { Box = Box, Column = Column, Row = Row, Grid = Grid }
