-- A window of widgets: where it is, and which of them the input goes to.
local Gesture = require "kit.ui.gesture"
local Scroll = require "kit.ui.scroll"
local Widget = require "kit.ui.widget"
local boxes = require "kit.ui.boxes"
local check = require "kit.rules.check"
local cutscene = require "kit.cutscene"
local displays = require "kit.ui.displays"
local focus = require "kit.ui.focus"
local modal = require "kit.ui.modal"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"
local stack = require "kit.ui.stack"
local words = require "kit.ui.words"

local floor, max, min = math.floor, math.max, math.min

local Window = Widget:extend {}
Window.x, Window.y, Window.at, Window.frame = 0, 0, "center", true
Window.OPTIONS = {
  title = check.TEXT,
  at = "string table",
  x = "number",
  y = "number",
  width = "number",
  height = "number",
  gap = "number",
  align = displays.ALONG,
  frame = "boolean",
  visible = "boolean function",
  dim = "boolean",
  pause = "boolean",
  player = "number",
  cancel = "boolean function",
  actions = "table",
}

Window.MARGIN = 4
local ANCHORS = {
  top_left = { 0, 0 },
  top = { 0.5, 0 },
  top_right = { 1, 0 },
  left = { 0, 0.5 },
  center = { 0.5, 0.5 },
  right = { 1, 0.5 },
  bottom_left = { 0, 1 },
  bottom = { 0.5, 1 },
  bottom_right = { 1, 1 },
}

local function check_place(at)
  if type(at) == "string" and not ANCHORS[at] then kit.fail(kit.unknown("place", at, ANCHORS)) end
  if type(at) == "table" and not (tonumber(at[1]) and tonumber(at[2])) then
    kit.fail "'at' must be a place's name or a list, { x, y }"
  end
end

function Window:init()
  check_place(self.at)
  self.origin, self.window, self.gesture = check.origin(), self, Gesture.new()
  self.body = Scroll:new({ gap = self.gap, align = self.align, grow = true }, boxes.Box.gather(self))
  local function titled() return self.title ~= nil end
  local function title() return words.now(self.title) end
  local heading = displays.Label:new({ color = "accent", align = "center", visible = titled }, title)
  self.panel = boxes.Column:new({ gap = 1 }, { heading, displays.Rule:new { visible = titled, height = 4 }, self.body })
  self.panel.parent, self.panel.window, self.children = self, self, { self.panel }
end

function Window:measure(room)
  self.panel.frame = self.frame
  self.panel:size(room)
  return self.panel.want_w, self.panel.want_h
end

function Window:arrange() self.panel:place(self.left, self.top, self.w, self.h) end

function Window:lay_out()
  local screen_w, screen_h = skin.size()
  local margin = Window.MARGIN
  local room_w = max(1, screen_w - 2 * margin)
  self.room_h = max(1, screen_h - 2 * margin - (self.taken_h or 0))
  self:size(room_w)
  local w, h, anchor = self.want_w, min(self.want_h, self.room_h), ANCHORS[self.at]
  local x = anchor and margin + (room_w - w) * anchor[1] or self.at[1]
  local y = anchor and margin + (screen_h - 2 * margin - h) * anchor[2] or self.at[2]
  self:place(floor(max(0, min(x + self.x, screen_w - w))), floor(max(0, min(y + self.y, screen_h - h))), w, h)
end

-- Keeps the focus on something that is on show.
function Window:find_focus()
  self.focusables = focus.all(self)
  for _, widget in ipairs(self.focusables) do
    if widget == self.focused then return end
  end
  local before = self.focused
  self.focused = before and before.parent and self:heir(before) or focus.first(self.focusables)
  if self.focused then self.focused:show() end
end

-- What takes the focus from a widget that has gone: the first in the nearest box that is still on show.
function Window:heir(gone)
  local shown = {}
  self:each(function(widget) shown[widget] = true end)
  repeat
    gone = gone.parent
    local heir = shown[gone] and focus.first(focus.all(gone))
    if heir then return heir end
  until not gone.parent
end

function Window:refresh()
  self.hidden = not self:is_visible()
  if self.hidden then return end
  self.active = self.modal and stack.top(self.player) == self
  self:lay_out()
  if self.modal then self:find_focus() end
  if self.companion then self.companion:refresh() end
  paint.begin(self.layer)
  if self.dim then paint.rect(0, 0, 16384, 16384, "dim") end
  self.panel:paint()
end

-- A scroll bar that appears takes width from the rest, so it settles on the second try.
function Window:prepare()
  self:lay_out()
  self:lay_out()
end

function Window:notice_changes()
  self:each(function(widget)
    if widget ~= self and widget.notice_changes then widget:notice_changes() end
  end)
  if self.told_focus == self.focused then return end
  self.told_focus = self.focused
  if self.focused then self.focused:tell "on_focus" end
end

function Window:open()
  return check.blaming(self.origin, function()
    self.player = self.player or modal.player()
    self.gesture, self.pointer_x, self.pointer_y = Gesture.new(), stack.pointer()
    for action, handler in pairs(self.actions or {}) do
      input.held(action)
      check.type(handler, "function", "the handler of '" .. action .. "'")
    end
    self:prepare()
    self:find_focus()
    return modal.run(self)
  end)
end

function Window:close(...)
  self.results = self.results or table.pack(...)
  if not self.modal then stack.remove(self) end
end

function Window:give_focus(widget, quietly)
  if widget == self.focused then return end
  if self.focused then self.focused:try "blur" end
  self.focused = widget
  skin.play "move"
  if not quietly then widget:show() end
end

function Window:next_focus(step)
  for i, widget in ipairs(self.focusables) do
    if widget == self.focused then return self:give_focus(self.focusables[(i + step - 1) % #self.focusables + 1]) end
  end
end

-- A field's or a number's value is entered.
function Window:submit(widget)
  if not widget.on_submit then return self:next_focus(1) end
  skin.play "confirm"
  widget.on_submit(widget:get())
end

-- Only a new press goes round from one end to the other, so that a held one stops there.
function Window:steer(dx, dy, fresh)
  local from = self.focused
  if not from or from:try("move", dx, dy) then return end
  local to = focus.beside(self.focusables, from, dx, dy)
  if to then return self:give_focus(to) end
  if from:bubble("spill", dx, dy) or not fresh then return end
  to = focus.opposite(self.focusables, from, dx, dy) or from
  self:give_focus(to)
  to:try("wrap", dx, dy)
end

function Window:back_out()
  if self.cancel == false then return end
  skin.play "cancel"
  if type(self.cancel) == "function" then return self.cancel() end
  self:close()
end

local function answers(widget)
  return widget.focusable
    or widget.press
    or widget.on_hover
    or widget.on_press
    or widget.on_click
    or widget.on_drag
    or widget.on_drop
end

-- The innermost widget at a point that has a use for the pointer.
function Window:target(x, y)
  local widget = self:find(x, y)
  while widget and not answers(widget) do
    widget = widget.parent
  end
  return widget
end

function Window:covers(x, y)
  if self.hidden or not self:holds(x, y) then return false end
  local target = self:target(x, y)
  return self.frame or self.modal or target ~= nil and target ~= self.body
end

-- The widget's own method for each of a gesture's events. Makers get those that have a handler's name.
local METHODS = { press = "press", move = "drag", release = "click" }

local function send(widget, event, ...)
  if METHODS[event] then widget:try(METHODS[event], ...) end
  if event == "hover" or not widget:is_disabled() then widget:tell("on_" .. event, widget, ...) end
end

function Window:follow_pointer()
  local x, y = stack.pointer()
  local moved = x ~= self.pointer_x or y ~= self.pointer_y or input.key_pressed "mouse_left"
  local target = stack.pointed() == self and self:target(x, y) or nil
  self.pointer_x, self.pointer_y = x, y
  if target and target.focusable and moved and not self.gesture.held then
    -- A field keeps the focus until a click takes it, so that a nudge of the mouse does not end the typing.
    local typing = self.focused and self.focused.insert and not input.key_pressed "mouse_left"
    if self.modal and not typing then self:give_focus(target, true) end
    target:try("point", x, y)
  end
  if target and input.wheel() ~= 0 then target:bubble("wheel", input.wheel()) end
  self.gesture:step(target, x, y, 1, send)
end

function Window:follow_controls(controls)
  local focused = self.focused
  local typist = self.typist or focused
  controls:advance(typist and typist.keys)
  if typist then typist:try("listen", controls) end
  for action, handler in pairs(self.actions or {}) do
    if controls:pressed(action) then return handler() end
  end
  local dx, dy, fresh = controls:direction()
  if controls:pressed "cancel" or input.key_pressed "mouse_right" then return self:back_out() end
  if dx then self:steer(dx, dy, fresh) end
  if controls:key "tab" then
    self:next_focus((input.key_held "left_shift" or input.key_held "right_shift") and -1 or 1)
  end
  -- A window with nothing to use is a message, which any press puts away.
  local is_message = not focused or focused == self.body
  if controls:pressed "confirm" or not focused and input.key_pressed "mouse_left" then
    if is_message then return self:back_out() end
    self.focused:try "confirm"
  end
end

function Window:step(controls)
  cutscene.stop_skipping()
  if not self.active or self.hidden then return end
  local age = paint.age
  self:follow_controls(controls)
  -- A handler that waited has had the input of later ticks.
  if not self.results and paint.age == age then self:follow_pointer() end
  if paint.age ~= age then controls:forget() end
  if not self.results then self:notice_changes() end
end

-- As a HUD: it takes no focus, and clicks only while no other window waits for input.
function Window:stay()
  check.blaming(self.origin, self.prepare, self)
  self.layer, self.results = stack.HUD, nil
  stack.remove(self)
  stack.add(self)
  if self.listener then self.listener:cancel() end
  self.listener = run_always(modal.serve, self, function()
    while not self.results do
      if (self.gesture.over or self.gesture.held or self:holds(stack.pointer())) and not stack.top() then
        self:follow_pointer()
        self:notice_changes()
      end
      wait()
    end
  end)
  return self
end

return Window
