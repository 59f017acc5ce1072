-- Toggles, choosers and sliders.
local Setting = require "kit.ui.setting"
local check = require "kit.rules.check"
local paint = require "kit.ui.paint"
local words = require "kit.ui.words"

local function only_up_and_down(_, dx) return dx == 0 and 1 or nil end

local Toggle = Setting:extend { value = "boolean function" }

function Toggle:fallback() return false end

function Toggle:reading() return self:get() and "on" or "off" end

function Toggle:measure_control() return 18 * words.unit() end

function Toggle:paint_control(x, w)
  local on, h = self:get(), self.control_w / 2
  local y = self:middle(h)
  x = x + w - 2 * h
  paint.part("inlay", x, y, 2 * h, h)
  if on then paint.pill(x + 1, y + 1, 2 * h - 2, h - 2, self:is_disabled() and "button" or "gauge") end
  paint.pill(on and x + h or x + 1, y + 1, h - 1, h - 2, on and self:ink() or "faint")
end

function Toggle:confirm() self:set(not self:get(), "confirm") end

Toggle.click = Toggle.confirm

local Chooser = Setting:extend { choices = "table", value = "number function" }
Chooser.exit = only_up_and_down

function Chooser:init()
  if not self.choices or #self.choices == 0 then kit.fail "a chooser needs a list of 'choices'" end
  Setting.init(self)
end

function Chooser:fallback() return 1 end

function Chooser:reading() return self.chosen:text() end

function Chooser:measure_control()
  local widest = 0
  for _, choice in ipairs(self.choices) do
    widest = math.max(widest, words.lay(choice).width)
  end
  self.chosen = words.lay(self.choices[self:get()])
  self.arrow = 2 + 2 * words.unit()
  return widest + 4 * self.arrow, self.chosen.height + 4
end

function Chooser:paint_control(x, w)
  local y = self:middle(1)
  paint.arrow(x, y, -1, 0, self.arrow, self:tint())
  paint.arrow(x + w - 1, y, 1, 0, self.arrow, self:tint())
  paint.text_in(self.chosen, x + self.arrow, self.top, w - 2 * self.arrow, self.h, self:ink(), 0.5)
end

function Chooser:move(dx)
  if dx ~= 0 then self:set((self:get() + dx - 1) % #self.choices + 1) end
  return dx ~= 0
end

function Chooser:confirm() self:move(1) end

function Chooser:click(x)
  local left, w = self:control()
  self:move(x >= left - 2 * self.arrow and x < left + w / 3 and -1 or 1)
end

local Slider = Setting:extend { value = "number function", min = "number", max = "number function", step = "number" }
Slider.OPTIONS.format = "function"
Slider.min, Slider.max, Slider.exit = 0, 1, only_up_and_down

function Slider:init()
  if self.step and self.step <= 0 then kit.fail "'step' must be more than 0" end
  if words.now(self.max) < self.min then kit.fail "'max' is less than 'min'" end
  Setting.init(self)
end

function Slider:fallback() return self.min end

function Slider:range() return math.max(0, words.now(self.max) - self.min) end

function Slider:reading() return self.number:text() end

function Slider:written(value)
  if self.format then
    return words.lay(function() return self.format(value) end)
  end
  if self.min == 0 and self.max == 1 then return words.plain(math.floor(value * 100 + 0.5) .. "%") end
  return words.plain(("%.10g"):format(value))
end

function Slider:measure_control()
  local value = self:get()
  check.type(value, "number", "a slider's value")
  self.number = self:written(value)
  -- The track must not move under the pointer, so the room for the number only grows.
  self.number_w =
    math.max(self.number_w or self:written(self.min + self:range()).width, self.number.width, words.plain("100%").width)
  self.unit = words.unit()
  self.knob_w = 5 * self.unit
  return 56 * self.unit + 4 + self.number_w
end

function Slider:track()
  local x, w = self:control()
  return x, w - 4 - self.number_w
end

function Slider:paint_control(x, w)
  local _, length = self:track()
  local part = self:range() > 0 and math.max(0, math.min(1, (self:get() - self.min) / self:range())) or 0
  local knob = x + math.floor((length - self.knob_w) * part + 0.5)
  local thick, tall = 2 * self.unit, 8 * self.unit
  paint.part("inlay", x, self:middle(thick + 2), length, thick + 2)
  paint.rect(x + 1, self:middle(thick), knob - x, thick, self:is_disabled() and "faint" or "gauge")
  paint.pill(knob - 1, self:middle(tall + 2), self.knob_w + 2, tall + 2, "edge")
  paint.pill(knob, self:middle(tall), self.knob_w, tall, self:tint())
  paint.text_in(self.number, x + length, self.top, w - length, self.h, self:ink(), 1)
end

function Slider:stride() return self.step or self:range() > 2 and 1 or 0.05 end

-- To the nearest step, without the dust of binary fractions.
function Slider:slide(value)
  local top = self.min + self:range()
  local stepped = self.min + math.floor((value - self.min) / self:stride() + 0.5) * self:stride()
  value = tonumber(("%.12g"):format(value >= top and top or math.max(self.min, math.min(top, stepped))))
  self:set(math.tointeger(value) or value)
end

function Slider:move(dx)
  if dx ~= 0 then self:slide(self:get() + dx * self:stride()) end
  return dx ~= 0
end

function Slider:press(x)
  local left, length = self:track()
  self.gripped = x >= left - 2 and x < left + length + 2
  self:drag(x)
end

function Slider:drag(x)
  local left, length = self:track()
  if self.gripped then
    self:slide(self.min + (x + 0.5 - left - self.knob_w / 2) / math.max(1, length - self.knob_w) * self:range())
  end
end

return { Toggle = Toggle, Chooser = Chooser, Slider = Slider }
