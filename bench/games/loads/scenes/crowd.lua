-- The kit's own guards, against thieves.
local city = require "parts.city"
local finish = require "parts.finish"

map.create { size = { city.SIDE, city.SIDE }, fill = "#444" }
for y = 2, city.SIDE - 1, 8 do
  for x = 2, city.SIDE - 1, 8 do
    map.fill(x, y, 4, 4, { tile = "#888", solid = true, opaque = true })
  end
end

local BODY = { -4, -4, 8, 8 }
for number = 0, scene.args.count - 1 do
  local route = {}
  for _, place in ipairs(city.round(number)) do
    route[#route + 1] = place
    route[#route + 1] = "wait " .. city.PAUSE
  end
  actors.spawn { kind = "guard", x = route[1].x, y = route[1].y, body = BODY, route = route }
end
for number = 0, scene.args.thieves - 1 do
  local from, to = city.street(number)
  local route = { to, from } ---@type table
  local thief = actors.spawn { x = from.x, y = from.y, body = BODY, route = route, speed = city.THIEF_PACE }
  senses.mark(thief, { target = true, footsteps = city.FOOTSTEPS })
end

local spots = 0
signal.on("spotted", function() spots = spots + 1 end)

local function roused()
  local count = 0
  for _, guard in ipairs(actors.all { kind = "guard" }) do
    count = count + (guard.state == "patrol" and 0 or 1)
  end
  return count
end

run(finish, { spots = function() return spots end, roused = roused })
