-- A button.
local Widget = require "kit.ui.widget"
local check = require "kit.rules.check"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"
local words = require "kit.ui.words"

local Button = Widget:extend { icon = "string table function", flat = "boolean" }
Button.focusable, Button.keeps_height = true, true

function Button:init(content, action)
  check.type(content, check.TEXT, "a button's text")
  self.text, self.action = content, action
end

function Button:measure()
  self.layout, self.picture = words.lay(self.text), words.now(self.icon)
  local icon_w, icon_h = paint.size_of(self.picture)
  self.icon_w, self.indent = icon_w, icon_w > 0 and self.layout.width > 0 and icon_w + 3 or icon_w
  self.margin = self.flat and 2 or 8
  return self.indent + self.layout.width + 2 * self.margin,
    math.max(self.layout.height, icon_h) + (self.flat and 3 or 5)
end

function Button:paint()
  local x, y, w, h = self.left, self.top, self.w, self.h
  local down = self.window.gesture.held == self and self.window.gesture.over == self and not self:is_disabled()
  local lit = self:is_live() or not self.window.modal and self.window.gesture.over == self
  if down or lit or not self.flat then paint.part(down and "pressed" or lit and "highlight" or "button", x, y, w, h) end
  if lit and not skin.parts.highlight then paint.rim(x, y, w, h, self:is_disabled() and "faint" or "accent") end
  local content_w = math.min(w - 4, self.indent + self.layout.width)
  x, y = x + math.floor((w - content_w) / 2), y + (down and 1 or 0)
  if self.picture then paint.picture(self.picture, x, y, self.icon_w, h, self:is_disabled() and 0.5 or 1) end
  paint.text_in(self.layout, x + self.indent, y, content_w - self.indent, h, self:ink())
end

function Button:confirm()
  skin.play "confirm"
  if type(self.action) == "function" then return self.action() end
  self.window:close(self.action == nil and self.text or self.action)
end

Button.click = Button.confirm

return Button
