-- Turns the pointer into hovers, presses, drags, drops and clicks, for widgets and for actors alike.
local Gesture = {}
Gesture.__index = Gesture

-- How far it goes, in the interface's pixels, before a press is a drag.
local SLACK = 3

-- `over` is what it points at, `held` what it was pressed on, and `dragged` whether that has been dragged.
function Gesture.new() return setmetatable({}, Gesture) end

function Gesture:hover(target, send)
  local before = self.over
  if target == before then return end
  self.over = target
  if before then send(before, "hover", false) end
  if target then send(target, "hover", true) end
end

-- Call in each tick with what is at x, y. `unit` is one of the interface's pixels in those, and `send(target, event,
-- ...)` gets the events. "move" is any movement while held, and "release" is one over the target, dragged or not.
function Gesture:step(target, x, y, unit, send)
  local pressed, down = input.key_pressed "mouse_left", input.key_held "mouse_left"
  -- A release and a press in one tick are a whole tap, unless something was held before.
  local lifted = input.key_released "mouse_left"
  local held = self.held
  self:hover(target, send)
  if held then
    if x ~= self.seen_x or y ~= self.seen_y then send(held, "move", x, y) end
    self.dragged = self.dragged or math.max(math.abs(x - self.x), math.abs(y - self.y)) >= SLACK * unit
    if self.dragged and (x ~= self.x or y ~= self.y) then
      local dx, dy = x - self.x, y - self.y
      self.x, self.y = x, y
      send(held, "drag", x, y, dx, dy)
    end
    -- If the button came up unseen, as under another window, that is no click.
    if lifted or not down then self:release(x, y, send, not lifted) end
  end
  self.seen_x, self.seen_y = x, y
  if pressed and target then
    self.held, self.dragged, self.x, self.y = target, false, x, y
    send(target, "press", x, y)
    if lifted and not held then self:release(x, y, send) end
  end
end

function Gesture:release(x, y, send, unseen)
  local held, over = self.held, not unseen and self.over or nil
  self.held = nil
  if self.dragged then send(held, "drop", x, y, over ~= held and over or nil) end
  if over == held and not self.dragged then send(held, "click", x, y) end
  if over == held then send(held, "release", x, y) end
end

return Gesture
