-- Pages under a bar of their names.
local Setting = require "kit.ui.setting"
local Widget = require "kit.ui.widget"
local boxes = require "kit.ui.boxes"
local check = require "kit.rules.check"
local paint = require "kit.ui.paint"
local words = require "kit.ui.words"

local Bar = Setting:extend { value = "number function" }
-- A window does not start on it if its page has anything to focus.
Bar.shy = true

function Bar:fallback() return 1 end

function Bar:get() return math.max(1, math.min(#self.names, Setting.get(self))) end

function Bar:measure()
  local widest = 0
  self.layouts = {}
  for i, name in ipairs(self.names) do
    self.layouts[i] = words.lay(name)
    widest = math.max(widest, self.layouts[i].width)
  end
  return (widest + 12) * #self.names, words.line_height() + 6
end

function Bar:cell(page)
  local pitch = (self.w + 1) / #self.names
  local from = math.floor((page - 1) * pitch + 0.5)
  return self.left + from, self.top, math.floor(page * pitch + 0.5) - from - 1, self.h - 1
end

function Bar:paint()
  for page, layout in ipairs(self.layouts) do
    local x, y, w, h = self:cell(page)
    local open = page == self:get()
    if open then paint.part(self:is_live() and "highlight" or "button", x, y, w, h) end
    paint.rect(x, y + h - 1, w + (page < #self.names and 1 or 0), 1, "#9490c059")
    if open then paint.rect(x, y + h - 1, w, 1, self:tint()) end
    paint.text_in(layout, x + 1, y, w - 2, h - 1, open and self:ink() or "faint", 0.5)
  end
end

function Bar:move(dx)
  if dx ~= 0 then self:set((self:get() + dx - 1) % #self.names + 1) end
  return dx ~= 0
end

function Bar:exit(dx) return dx == 0 and 1 or nil end

function Bar:press(x) self:set(math.min(#self.names, math.floor((x - self.left) * #self.names / self.w) + 1)) end

function Bar:describe(note)
  for page, layout in ipairs(self.layouts) do
    note(layout:text(), { { "right", (page - self:get()) % #self.names } }, { self:cell(page) })
  end
end

-- It is as large as its largest page, so that the window stays still.
local Tabs = Widget:extend { value = "number function", bind = "table", on_change = "function" }
local GAP = 3

function Tabs:init()
  if #self == 0 then kit.fail 'tabs need pages, as { { "Items", ui.list { ... } }, ... }' end
  if self.grow == nil then self.grow = true end
  self.bar, self.pages = Bar:new { value = self.value, bind = self.bind, on_change = self.on_change }, {}
  self.bar.names = {}
  for i, page in ipairs(self) do
    check.type(page, "table", "a page")
    check.type(page[1], "string table function", "a page's first item is its name, which")
    self.bar.names[i] = page[1]
    self.pages[i] = boxes.Column:new(nil, { table.unpack(boxes.Box.gather(page), 2) })
  end
end

function Tabs:measure(room)
  local w, h, least = 0, 0, 0
  self.bar.parent, self.bar.window = self, self.window
  self.bar:size(room)
  for _, page in ipairs(self.pages) do
    page.parent, page.window = self, self.window
    page:size(room)
    w, h, least = math.max(w, page.want_w), math.max(h, page.want_h), math.max(least, page.least_h)
  end
  self.page = self.bar:get()
  self.children = { self.bar, self.pages[self.page] }
  return math.max(w, self.bar.want_w), self.bar.want_h + GAP + h, self.bar.want_h + GAP + least
end

function Tabs:arrange()
  local above = self.bar.want_h + GAP
  self.bar:place(self.left, self.top, self.w, self.bar.want_h)
  self.children[2]:place(self.left, self.top + above, self.w, self.h - above)
end

function Tabs:paint()
  self.bar:paint()
  self.children[2]:paint()
end

-- Left and right turn the pages from anywhere that has no other use for them.
function Tabs:spill(dx) return self.bar:try("move", dx) end

return Tabs
