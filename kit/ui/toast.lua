-- Notices at the top of the screen, which take no input.
local check = require "kit.rules.check"
local finally = require "kit.ui.finally"
local paint = require "kit.ui.paint"
local skin = require "kit.ui.skin"
local stack = require "kit.ui.stack"
local words = require "kit.ui.words"

local OPTIONS = { icon = "string table", ticks = "number" }
local AT_ONCE, MOST, TICKS, SLIDE = 3, 32, 180, 6
local queue = {}

local Toast = { layer = stack.TOASTS }
Toast.__index = Toast

-- It gives way to a window that has opened under it since.
function Toast:in_the_way()
  local x, y = math.floor(skin.size() / 2), self.top + self.h - 1
  local window = stack.top(nil, function(entry) return entry.covers and entry:covers(x, y) end)
  return window and not self.earlier[window]
end

function Toast:refresh()
  local above = 4
  for _, other in ipairs(queue) do
    if other == self then break end
    above = above + other.h + 2
  end
  self.top = self.top + math.max(-SLIDE / 2, math.min(SLIDE, above - self.top))
  if self:in_the_way() then return end
  local x, pad = math.floor((skin.size() - self.w) / 2), skin.padding
  paint.begin(self.layer)
  paint.part("window", x, self.top, self.w, self.h)
  if self.icon then paint.picture(self.icon, x + pad + 2, self.top, self.indent - 3, self.h) end
  paint.text(self.layout, x + pad + 2 + self.indent, self.top + (self.h - self.layout.height + 1) / 2)
end

function Toast:describe(note)
  if not self:in_the_way() then note(self.layout:text()) end
end

function Toast:has_turn()
  for i = 1, AT_ONCE do
    if queue[i] == self then return true end
  end
end

return function(content, options)
  check.type(content, check.TEXT, "the text")
  options = check.options(options, OPTIONS)
  local toast = setmetatable({ origin = check.origin(), icon = options.icon, earlier = {} }, Toast)
  for _, entry in ipairs(stack.entries) do
    toast.earlier[entry] = true
  end
  check.blaming(toast.origin, function()
    local icon_w, icon_h = paint.size_of(toast.icon)
    local sides = 2 * skin.padding + 4
    toast.indent = toast.icon and icon_w + 3 or 0
    toast.layout, toast.w = words.fit(content, skin.size() - 24 - sides - toast.indent)
    toast.w = toast.w + toast.indent + sides
    toast.h = math.max(toast.layout.height, icon_h) + 2 * skin.padding - 3
    toast.top = -toast.h
  end)
  if #queue == MOST then queue[AT_ONCE + 1].sequence:cancel() end
  queue[#queue + 1] = toast
  toast.sequence = run_always(finally, function()
    wait_until(function() return toast:has_turn() end)
    stack.add(toast)
    wait(options.ticks or TICKS)
  end, function()
    stack.remove(toast)
    for i, other in ipairs(queue) do
      if other == toast then return table.remove(queue, i) end
    end
  end)
  return toast.sequence
end
