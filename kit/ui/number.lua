-- A whole number, set digit by digit, typed or dragged.
local Setting = require "kit.ui.setting"
local controls = require "kit.ui.controls"
local paint = require "kit.ui.paint"
local words = require "kit.ui.words"

local Number =
  Setting:extend { value = "number function", min = "number", max = "number function", on_submit = "function" }
-- `digit` counts from 0 at the right.
Number.min, Number.max, Number.digit, Number.keys = 0, 99, 0, controls.NUMBER_KEYS
local LARGEST, ARROW, DRAG_STEP = 999999999999999, 5, 4

function Number:limits()
  local min, max = math.ceil(self.min), math.floor(words.now(self.max))
  if min < -LARGEST or max > LARGEST then kit.fail "'min' and 'max' may have 15 digits at most" end
  return min, math.max(min, max)
end

function Number:init()
  if words.now(self.max) < self.min then kit.fail "'max' is less than 'min'" end
  Setting.init(self)
end

function Number:fallback() return 0 end

function Number:within(value)
  local min, max = self:limits()
  return math.floor(math.max(min, math.min(max, value)))
end

function Number:get() return self:within(Setting.get(self)) end

function Number:reading() return tostring(self:get()) end

function Number:measure_control()
  local min, max = self:limits()
  local zero = words.plain "0"
  self.digits, self.signed = #tostring(math.max(max, -min)), min < 0
  self.cell_w, self.cell_h, self.bare = zero.width + 6, zero.height + 3, not self[1]
  self.digit = math.min(self.digit, self.digits - 1)
  return (self.digits + (self.signed and 1 or 0)) * self.cell_w, self.cell_h + 2 * ARROW + 2
end

function Number:digit_left(digit)
  local x, w = self:control()
  return x + math.floor((w + self.control_w) / 2) - (digit + 1) * self.cell_w
end

function Number:paint_control()
  local value, y, w, h = self:get(), self:middle(self.cell_h), self.cell_w - 1, self.cell_h
  local written = tostring(math.abs(value))
  for digit = 0, self.digits - 1 do
    local x, chosen = self:digit_left(digit), digit == self.digit and self:is_live()
    local figure = words.plain(digit < #written and written:sub(-digit - 1, -digit - 1) or "0")
    paint.part("inlay", x, y, w, h)
    if chosen then paint.rim(x, y, w, h, "accent") end
    paint.text_in(figure, x, y, w, h, digit < #written and self:ink() or "faint", 0.5)
    paint.arrow(x + w / 2, y - ARROW, 0, -1, 3, chosen and "accent" or "faint")
    paint.arrow(x + w / 2, y + h + ARROW - 1, 0, 1, 3, chosen and "accent" or "faint")
  end
  if value < 0 then paint.text_in(words.plain "-", self:digit_left(self.digits), y, w, h, self:ink(), 0.5) end
end

function Number:turn(steps)
  self.typed = nil
  self:set(self:within(self:get() + steps * tonumber("1" .. ("0"):rep(self.digit))))
end

function Number:move(dx, dy)
  if dy ~= 0 then self:turn(-dy) end
  local digit = self.digit - dx
  if digit < 0 or digit >= self.digits then return false end
  self.digit = digit
  return true
end

function Number:exit(dx) return dx > 0 and self.digit + 1 or dx < 0 and self.digits - self.digit or nil end

-- What is typed is kept as text, so that 2 and then 5 make 25 even where 2 is too little.
function Number:listen(pad)
  local typed = self.typed
  if pad:key "backspace" then typed = (typed or self:reading()):sub(1, -2) end
  for sign in input.typed():gmatch "[%d-]" do
    local goes_on = typed and sign ~= "-" and #typed:gsub("-", "") < self.digits
    typed = goes_on and typed .. sign or sign
  end
  if typed == self.typed then return end
  self.typed = typed
  self:set(self:within(tonumber(typed) or 0), "type")
end

function Number:blur() self.typed = nil end

function Number:point(x)
  self.digit = math.max(0, math.min(self.digits - 1, math.ceil((self:digit_left(0) - x) / self.cell_w)))
end

function Number:press(x, y)
  self:point(x)
  self.gripped_y = y
end

function Number:drag(_, y)
  local steps = math.modf((self.gripped_y - y) / DRAG_STEP)
  self.gripped_y = self.gripped_y - steps * DRAG_STEP
  if steps ~= 0 then self:turn(steps) end
end

function Number:click(x, y)
  local on_digits = x >= self:digit_left(self.digits - 1) and x < self:digit_left(-1)
  if on_digits and not self.window.gesture.dragged then self:turn(y < self.top + self.h / 2 and 1 or -1) end
end

function Number:wheel(notches)
  if not self:is_disabled() then self:turn(notches) end
  return true
end

function Number:confirm() self.window:submit(self) end

return Number
