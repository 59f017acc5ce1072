-- What the widgets that keep a value have in common: a label, and a control at its right.
local Widget = require "kit.ui.widget"
local check = require "kit.rules.check"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"
local words = require "kit.ui.words"

-- A kind has `fallback()` for a value that is not set, `measure_control()` and `paint_control(x, width)`.
local Setting = Widget:extend { bind = "table", on_change = "function" }
Setting.focusable, Setting.keeps_height = true, true
local MARGIN, GAP = 4, 8

function Setting:init()
  if self[1] ~= nil then check.type(self[1], check.TEXT, "the label") end
  if self.bind and (self.bind[2] == nil or not ("table userdata"):find(type(self.bind[1]))) then
    kit.fail "'bind' must be a table and one of its keys, as { vars, \"volume\" }"
  end
  if self.value == nil and not self.bind then self.value = self:fallback() end
end

function Setting:get()
  local value = words.now(self.value)
  if self.bind then value = self.bind[1][self.bind[2]] end
  if value == nil then return self:fallback() end
  return value
end

function Setting:set(value, sound_name)
  if value == self:get() then return end
  if self.bind then self.bind[1][self.bind[2]] = value end
  if type(self.value) ~= "function" then self.value = value end
  skin.play(sound_name or "move")
  self:tell("on_change", value)
end

function Setting:measure()
  self.layout = self[1] and words.lay(self[1])
  local w, h = self:measure_control()
  self.control_w, self.label_w = w, self.layout and self.layout.width + GAP or 0
  return self.label_w + w + 2 * MARGIN, math.max(h or 0, words.line_height() + 4)
end

-- The control's left edge and width. Without a label it has all the room.
function Setting:control()
  local inner = self.w - 2 * MARGIN
  local w = self.layout and math.min(inner, self.control_w) or inner
  return self.left + MARGIN + inner - w, w
end

-- The top of something that high, in the middle of the row.
function Setting:middle(height) return self.top + math.floor((self.h - height) / 2) end

function Setting:paint()
  local x, w = self:control()
  if self:is_focused() and not self.bare then self:paint_highlight(self.left, self.top, self.w, self.h) end
  if self.layout then
    paint.text_in(self.layout, self.left + MARGIN, self.top, x - self.left - MARGIN - 3, self.h, self:ink(), 0)
  end
  self:paint_control(x, w)
end

-- The colour of a control's moving part.
function Setting:tint() return self:is_disabled() and "faint" or self:is_live() and "accent" or "border" end

function Setting:describe(note)
  note(self.layout and self.layout:text() or "", self.confirm and not self.keys and { { "confirm" } } or {})
  note(self:reading())
end

return Setting
