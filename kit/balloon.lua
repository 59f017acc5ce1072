-- Balloons
local check = require "kit.rules.check"
local finally = require "kit.ui.finally"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"
local stack = require "kit.ui.stack"
local words = require "kit.ui.words"

local floor, max, min = math.floor, math.max, math.min

---@class BalloonOptions
---@field ticks? number How long it stays; by default, long enough to read it.
---@field color? Color Of its text.

local OPTIONS = { ticks = "number", color = "string table" }
local SIGNS = { ["!"] = "#e03c3c", ["?"] = "#3a6fd8", ["♥"] = "#ee4f8b", ["★"] = "#e09a10" }
local WIDEST, TAIL, POP = 120, 3, { 3, 0, -2, -2, -1 }
local FLAT = { flat = true }
local current = {}

local Balloon = { layer = stack.BALLOONS, age = 0 }
Balloon.__index = Balloon

function Balloon:refresh()
  local screen_w, screen_h, scale = skin.size()
  local left, top, width, height = actors.screen_box(self.actor)
  if not left then return end
  self.age = self.age + 1
  local w, h, middle = max(11, self.text_w + 8), self.layout.height + 5, floor((left + width / 2) / scale)
  local free_x, free_y = middle - floor(w / 2), floor(top / scale) - h - TAIL + (POP[self.age] or 0)
  local under = top / scale < h + TAIL
  if under then free_y = math.ceil((top + height) / scale) + TAIL end
  local x, y = max(1, min(free_x, screen_w - w - 1)), max(TAIL, min(free_y, screen_h - h - TAIL))
  local rides = x == free_x and y == free_y and scale == 1 and camera.zoom_level() == 1
  paint.begin(self.layer, rides and self.actor or nil)
  paint.rim(x, y, w, h, "edge")
  paint.rect(x + 1, y + 1, w - 2, h - 2, "balloon")
  paint.rect(x + 1, y + h - 2, w - 2, 1, "#00000026")
  local tail_x, dy = max(x + 4, min(middle, x + w - 5)), under and -1 or 1
  local tip = under and y - TAIL + 1 or y + h + TAIL - 2
  paint.arrow(tail_x, tip, 0, dy, TAIL, "edge")
  paint.arrow(tail_x, tip - dy, 0, dy, TAIL, "balloon")
  paint.text(self.layout, x + (w - self.text_w) / 2, y + 3, self.color, FLAT)
end

function Balloon:describe(note) note(self.layout:text()) end

---Shows a few words or a sign over an actor, in place of any that it has, and returns at once.
---@param actor Actor
---@param content UiText
---@param options? BalloonOptions
---@return Sequence
local function balloon(actor, content, options)
  if check.actor(actor) then kit.fail 'a balloon needs an actor, as in balloon(hero, "!")' end
  check.type(content, check.TEXT, "the text")
  options = check.options(options, OPTIONS)
  local self = setmetatable({ actor = actor, origin = check.origin() }, Balloon)
  self.layout, self.text_w = check.blaming(self.origin, words.fit, content, min(WIDEST, skin.size() - 10), "center")
  self.color = options.color or SIGNS[content] or "balloon_text"
  if current[actor] then current[actor]:cancel() end
  stack.add(self)
  local ticks = options.ticks or (60 + 4 * self.layout:length())
  local sequence = run(finally, function() wait(ticks) end, function()
    current[actor] = nil
    stack.remove(self)
  end)
  current[actor] = sequence
  return sequence:bind(actor)
end

return balloon
