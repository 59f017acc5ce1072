-- Widgets that only show something.
local Widget = require "kit.ui.widget"
local check = require "kit.rules.check"
local paint = require "kit.ui.paint"
local words = require "kit.ui.words"

local COLOR = "string table function"
local ALONG = { left = 0, center = 0.5, right = 1 }

local Label = Widget:extend { align = ALONG, color = COLOR }

function Label:init(content)
  check.type(content, check.TEXT, "a label's text")
  self.text = content
end

function Label:measure(room)
  self.layout, self.text_w = words.fit(self.text, room, self.align)
  return self.text_w, self.layout.height
end

function Label:paint()
  local along = ALONG[self.align] or words.backward(self.layout) and 1 or 0
  local y = self.top + (self.parent.across and not self.height and (self.h - self.layout.height + 1) / 2 or 0)
  paint.text(self.layout, self.left + (self.w - self.text_w) * along, y, words.now(self.color) or self:ink())
end

local Image =
  Widget:extend { frame = "number function", animation = "string function", scale = "number", color = COLOR }

function Image:init(sprite)
  check.type(sprite, "string table function", "an image's sprite")
  self.sprite = sprite
end

function Image:measure()
  local now = words.now
  local look = paint.look_of(now(self.sprite))
  self.picture = look
    and {
      sprite = look.sprite,
      frame = now(self.frame) or look.frame,
      animation = now(self.animation) or look.animation,
      scale = self.scale or look.scale,
      color = now(self.color) or look.color,
    }
  return paint.size_of(self.picture)
end

function Image:paint()
  if self.picture then paint.picture(self.picture, self.left, self.top, self.w, self.h) end
end

local Gauge = Widget:extend { value = "number function", max = "number function", color = COLOR }

function Gauge:measure()
  self.layout = self[1] and words.lay(self[1])
  self.bar_h = 2 + 4 * words.unit()
  if not self.layout then return 8 * self.bar_h, self.bar_h + 1 end
  return self.layout.width + 4 + 8 * self.bar_h, self.layout.height
end

function Gauge:paint()
  local indent = self.layout and self.layout.width + 4 or 0
  local x, y, w = self.left + indent, self.top + math.floor((self.h - self.bar_h) / 2), self.w - indent
  local value, max = words.now(self.value) or 0, words.now(self.max) or 1
  -- Only nothing looks empty, and only all looks full.
  local filled = value >= max and w - 2 or math.max(1, math.floor((w - 2) * value / max))
  if self.layout then paint.text_in(self.layout, self.left, self.top, indent, self.h, self:ink(), 0) end
  paint.part("inlay", x, y, w, self.bar_h)
  if value <= 0 then return end
  paint.rect(x + 1, y + 1, filled, self.bar_h - 2, words.now(self.color) or "gauge")
  paint.rect(x + 1, y + 1, filled, 1, "#ffffff59")
  paint.rect(x + 1, y + self.bar_h - 2, filled, 1, "#00000033")
end

-- Across a column, and down a row.
local Rule = Widget:extend {}

function Rule:measure() return 3, 3 end

function Rule:paint()
  if self.parent.across then return paint.rect(self.left + 1, self.top, 1, self.h, "#9490c059") end
  paint.rect(self.left, self.top + 1, self.w, 1, "#9490c059")
end

local Space = Widget:extend {}

function Space:init(size)
  check.count(size, "the space", 0)
  self.pixels, self.grow = size or 0, not size
end

function Space:measure() return self.parent.across and self.pixels or 0, self.parent.across and 0 or self.pixels end

function Space:paint() end

local Canvas = Widget:extend { draw = "function" }

function Canvas:init() check.type(self.draw, "function", "'draw'") end

function Canvas:measure() return 0, 0 end

function Canvas:paint()
  local scale = paint.scale
  self.draw(self.left * scale, self.top * scale, self.w * scale, self.h * scale, scale, paint.options())
end

return { Label = Label, Image = Image, Gauge = Gauge, Rule = Rule, Space = Space, Canvas = Canvas, ALONG = ALONG }
