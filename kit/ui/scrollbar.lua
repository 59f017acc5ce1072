-- The bar at the right of a widget that scrolls. The widget has `offset`, `extent` and `span` in one unit: how far it
-- has scrolled, how much there is, and how much shows.
local paint = require "kit.ui.paint"

local scrollbar = {}
local WIDTH, SHORTEST = 6, 6

-- The width that it takes.
function scrollbar.room(owner) return owner.extent > owner.span and WIDTH or 0 end

-- True if it moved.
function scrollbar.go(owner, offset)
  local before = owner.offset
  owner.offset = math.max(0, math.min(math.floor(offset + 0.5), owner.extent - owner.span))
  return owner.offset ~= before
end

local function thumb(owner)
  local length = math.min(owner.h, math.max(SHORTEST, math.floor(owner.h * owner.span / owner.extent)))
  return owner.top + math.floor((owner.h - length) * owner.offset / (owner.extent - owner.span)), length
end

function scrollbar.holds(owner, x) return x >= owner.left + owner.w - scrollbar.room(owner) end

function scrollbar.drag(owner, y)
  if not owner.grip or scrollbar.room(owner) == 0 then return end
  local _, length = thumb(owner)
  scrollbar.go(owner, (y - owner.grip - owner.top) / math.max(1, owner.h - length) * (owner.extent - owner.span))
end

-- The thumb is held where it is pressed, or else jumps there.
function scrollbar.press(owner, x, y)
  owner.grip = nil
  if not scrollbar.holds(owner, x) then return end
  local top, length = thumb(owner)
  local on_thumb = y >= top and y < top + length
  owner.grip = on_thumb and y - top or length / 2
  if not on_thumb then scrollbar.drag(owner, y) end
end

function scrollbar.paint(owner, lit)
  if scrollbar.room(owner) == 0 then return end
  local x, top, length = owner.left + owner.w - 4, thumb(owner)
  paint.pill(x, owner.top, 4, owner.h, "inlay")
  paint.pill(x, top, 4, length, lit and "accent" or "border")
end

return scrollbar
