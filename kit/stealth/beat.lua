-- A guard's beat: whatever it was given as a route, as one round of places for its feet and single steps.
local object = require "kit.events.object"

local beat = {}

local USUAL_PAUSE, PROBE = 45, 4

local function has_map() return (pcall(map.size)) end

local function is_wall(x, y) return not map.contains(x, y) or map.get(x, y, "solid") end

-- The distance from a place to the first wall in a direction, or else `limit`.
function beat.clear_way(from, angle, limit)
  local dx, dy = deg.vector(angle, 1)
  for distance = PROBE, has_map() and limit or 0, PROBE do
    if is_wall(map.cell_at(from.x + dx * distance, from.y + dy * distance)) then return distance end
  end
  return limit
end

local function add_steps(round, steps)
  for _, step in ipairs(object.split(steps, ",;")) do
    round[#round + 1] = step
  end
end

local function refuse_point(guard, number, place)
  if not has_map() then return end
  local x, y = map.cell_at(place.x, place.y)
  if not is_wall(x, y) then return end
  local fault = map.contains(x, y) and "in a wall" or "off the map"
  object.fail(guard, ("point %d of its route is %s, at cell %d, %d"):format(number, fault, x, y))
end

-- Each stop is a place with the steps to take there.
local function stops_of_line(guard, line)
  local stops, closed = {}, kit.is_closed(line)
  local pause = guard.pause or line.pause or USUAL_PAUSE
  for i, point in ipairs(line.points) do
    local rests = closed or i == 1 or i == #line.points
    local steps = guard["at" .. i] or line["at" .. i] or rests and "wait " .. pause or ""
    stops[i] = { x = point.x, y = point.y, steps = tostring(steps) }
  end
  return stops, not closed
end

local function stops_of_list(guard, list, post)
  local stops = {}
  for _, part in ipairs(list) do
    if type(part) == "string" then
      stops[1] = stops[1] or { x = post.x, y = post.y, steps = "" }
      stops[#stops].steps = stops[#stops].steps .. "," .. part
    else
      local place = senses.feet(part)
      stops[#stops + 1] = { x = place.x, y = place.y, steps = "" }
    end
  end
  if #stops == 0 then object.fail(guard, "its route has no steps") end
  return stops, list.loop == "back"
end

local function stops_of(guard, route, post)
  if type(route) == "table" and route.steps then route = route.steps end
  if type(route) ~= "string" and route.points then return stops_of_line(guard, route) end
  local is_list = type(route) == "table" and not route.x and type(route[1]) ~= "number"
  return stops_of_list(guard, is_list and route or { route }, post)
end

-- The round for a route. `strict` refuses a point that cannot be stood on.
function beat.plan(guard, route, post, strict)
  local stops, back = stops_of(guard, route, post)
  for number, stop in ipairs(strict and stops or {}) do
    refuse_point(guard, number, stop)
  end
  for i = back and #stops - 1 or 0, 2, -1 do
    stops[#stops + 1] = stops[i]
  end
  local round = {}
  for _, stop in ipairs(stops) do
    round[#round + 1] = { x = stop.x, y = stop.y }
    add_steps(round, stop.steps)
  end
  return round
end

-- The number of the place that is nearest to the guard: of equals, the first from `first` on.
function beat.nearest(round, guard, first)
  local feet, best, least = senses.feet(guard), nil, math.huge
  for i = first - 1, first + #round - 2 do
    local part = round[i % #round + 1]
    local distance = type(part) == "table" and math.abs(part.x - feet.x) + math.abs(part.y - feet.y)
    if distance and distance < least then
      best, least = i % #round + 1, distance
    end
  end
  return best
end

-- Where the guard's centre is when its feet are at a place.
function beat.center(guard, place)
  local feet = senses.feet(guard)
  return { x = place.x + guard.x - feet.x, y = place.y + guard.y - feet.y }
end

-- The round as a `route` that begins with the part numbered `first`.
function beat.route(round, guard, first)
  local route, origin = { blocked = "around" }, { x = 0, y = 0 }
  local lift = guard.movement == "grid" and origin or beat.center(guard, origin)
  for i = 1, #round do
    local part = round[(first + i - 2) % #round + 1]
    route[i] = type(part) == "table" and { x = part.x + lift.x, y = part.y + lift.y } or part
  end
  return route
end

return beat
