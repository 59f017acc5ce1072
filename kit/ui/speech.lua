-- The box in which `say` types.
local cutscene = require "kit.cutscene"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"
local stack = require "kit.ui.stack"
local words = require "kit.ui.words"

local floor, max, min = math.floor, math.max, math.min

-- It has `text`, `values`, and may have `name`, `portrait`, `actor`, and say's options.
local Speech = { is_dialogue = true, layer = stack.WINDOWS, page = 1, typing = 0 }
Speech.__index = Speech

local MARGIN, WIDEST, LINES = 4, 360, 3

function Speech:lay_out()
  local screen_w, screen_h, scale = skin.size()
  local pad, face_w, face_h = skin.padding + 1, paint.size_of(self.portrait)
  local line = words.line_height()
  local lines = screen_h >= 24 * line and LINES + 1 or LINES
  self.screen_w, self.screen_h = screen_w, screen_h
  self.w, self.h = min(screen_w - 2 * MARGIN, WIDEST * line / 10), max(lines * line + 2, face_h + 2) + 2 * pad
  self.w, self.face_w = floor(self.w), self.portrait and max(face_w + 2, min(self.h - 2 * pad, 32))
  self.indent = pad + 1 + (self.face_w and self.face_w + 5 or 0)
  local speed = self.speed or words.now(skin.speed)
  local options = { wrap = max(1, self.w - self.indent - pad - 6), height = self.h - 2 * pad, speed = speed }
  self.layout = words.lay(function() return self.text, self.values end, options)
  self.page = min(self.page, self.layout.pages)
  self.tag = self.name and words.lay(self.name)
  self.tag_h = self.tag and self.tag.height + 7 or 0
  self.rise = max(0, self.tag_h - 4)

  local tops =
    { top = MARGIN + self.rise, center = floor((screen_h - self.h) / 2), bottom = screen_h - MARGIN - self.h }
  self.side = self.at or "bottom"
  if self.actor and self.actor.alive and not self.at then
    local _, y, _, height = actors.screen_box(self.actor, self.player)
    local covered_below, covered_above = (y + height) / scale - (tops.bottom - self.rise), tops.top + self.h - y / scale
    if covered_below > max(0, covered_above) and y / scale < screen_h then self.side = "top" end
  end
  self.left, self.top = floor((screen_w - self.w) / 2), tops[self.side]
end

function Speech:typed() return self.layout:typed(self.typing, self.page) end

function Speech:page_is_typed() return self.typing >= self.layout:duration(self.page) end

function Speech:refresh()
  local screen_w, screen_h = skin.size()
  if screen_w ~= self.screen_w or screen_h ~= self.screen_h then self:lay_out() end
  local x, y, pad = self.left, self.top, skin.padding + 1
  paint.begin(self.layer)
  paint.part("window", x, y, self.w, self.h)
  if self.tag then
    local tag_w = min(self.tag.width + 14, self.w - 12)
    local tag_x = x + 6
    paint.part("window", tag_x, y - self.rise, tag_w, self.tag_h)
    paint.text_in(self.tag, tag_x + 4, y - self.rise, tag_w - 8, self.tag_h, "accent", 0.5)
  end
  if self.portrait then
    paint.part("inlay", x + pad, y + pad, self.face_w, self.h - 2 * pad)
    paint.picture(self.portrait, x + pad, y + pad, self.face_w, self.h - 2 * pad)
  end
  paint.text(self.layout, x + self.indent, y + pad + 1, nil, { page = self.page, reveal = self:typed() })
  if self.active and not self.results and self:page_is_typed() then
    paint.arrow(
      x + self.w - pad - 1 - 2 * words.unit(),
      y + self.h - pad + paint.beat(),
      0,
      1,
      2 + 2 * words.unit(),
      "accent"
    )
  end
end

function Speech:covers(x, y)
  return x >= self.left and x < self.left + self.w and y >= self.top and y < self.top + self.h
end

function Speech:turn_page()
  if self.page == self.layout.pages then
    self.results = {}
  else
    self.page, self.typing = self.page + 1, 0
  end
end

function Speech:close() self.results = {} end

function Speech:step(controls)
  if cutscene.skipping() then return self:close() end
  if not self.active then return end
  local pressed = controls:pressed "confirm" or input.key_pressed "mouse_left"
  local duration, before = self.layout:duration(self.page), self:typed()
  if self:page_is_typed() and (pressed or self.auto and self.typing >= duration + self.auto) then
    if pressed then skin.play "confirm" end
    return self:turn_page()
  end
  self.typing = (pressed or controls:pressed "cancel") and max(duration, self.typing) or self.typing + 1
  if self:typed() > before and paint.age >= (self.quiet_until or 0) then
    self.quiet_until = paint.age + 4
    skin.play "type"
  end
end

function Speech:describe(note)
  if self.tag then note(self.tag:text()) end
  note(self.layout:text(self.page))
end

return Speech
