-- What both sides of `crowd` play on: blocks of 8x8 cells with a building in each, two guards round each building, and
-- thieves who run up and down the streets.
local city = { SIDE = 256, PAUSE = 30, FOOTSTEPS = 4, THIEF_PACE = 1.5 }

local CORNERS = { { 1, 1 }, { 6, 1 }, { 6, 6 }, { 1, 6 } }

function city.is_wall(x, y) return x % 8 >= 2 and x % 8 <= 5 and y % 8 >= 2 and y % 8 <= 5 end

local function middle(x, y) return { x = 16 * x + 8, y = 16 * y + 8 } end

-- The four corners of a guard's round. Guards and thieves count from 0.
function city.round(guard)
  local block, places = math.floor(guard / 2), {}
  for turn = 0, 3 do
    local corner = CORNERS[(block + 2 * guard + turn) % 4 + 1]
    places[turn + 1] = middle(block % 32 * 8 + corner[1], math.floor(block / 32) * 8 + corner[2])
  end
  return places
end

-- The two ends of a thief's street.
function city.street(thief)
  local x, y = thief * 37 % 192, (thief % 31 + 1) * 8
  return middle(x, y), middle(x + 60, y)
end

return city
