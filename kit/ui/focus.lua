-- Where the focus goes in a direction.
local focus = {}

function focus.all(root)
  local all = {}
  root:each(function(widget) all[#all + 1] = widget.focusable and widget or nil end)
  return all
end

-- The one that asks for it, or else the first that is neither disabled nor shy.
function focus.first(all)
  local best, best_rank = nil, 0
  for _, widget in ipairs(all) do
    local rank = widget.focus and 4 or widget:is_disabled() and 1 or widget.shy and 2 or 3
    if rank > best_rank then
      best, best_rank = widget, rank
    end
  end
  return best
end

-- The gap from one box to the other in a direction, the gap between them across it, and how far their middles are
-- apart across it. The first two are negative where they overlap.
local function gaps(from, to, dx, dy)
  local right, down = to.left - from.left - from.w, to.top - from.top - from.h
  local left, up = from.left - to.left - to.w, from.top - to.top - to.h
  if dx ~= 0 then return dx > 0 and right or left, math.max(up, down), math.abs(up - down) / 2 end
  return dy > 0 and down or up, math.max(left, right), math.abs(left - right) / 2
end

local function cheapest(all, cost_of)
  local best, least = nil, math.huge
  for _, widget in ipairs(all) do
    local cost = cost_of(widget)
    if cost and cost < least then
      best, least = widget, cost
    end
  end
  return best
end

-- The nearest that is wholly further on. Sideways, it must be level with the one that has the focus, or else in a
-- box beside that one's, so that left and right do not wander up and down a column.
function focus.beside(all, from, dx, dy)
  return cheapest(all, function(to)
    local along, across, apart = gaps(from, to, dx, dy)
    if to == from or along < 0 then return nil end
    if dx ~= 0 and across >= 0 and not focus.in_a_row(from, to) then return nil end
    return along + (across >= 0 and 2 * across + 8 or 0) + apart / 100
  end)
end

-- Whether the innermost box that holds both lays out across.
function focus.in_a_row(a, b)
  local round_a = {}
  while a do
    round_a[a], a = true, a.parent
  end
  while not round_a[b] do
    b = b.parent
  end
  return b.across
end

-- The farthest back that is in line with it, which may be itself.
function focus.opposite(all, from, dx, dy)
  return cheapest(all, function(to)
    local along, across, apart = gaps(from, to, dx, dy)
    return across < 0 and along + apart / 100
  end)
end

return focus
