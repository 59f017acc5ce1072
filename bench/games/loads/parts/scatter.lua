-- The bullets that both sides of a benchmark start with. Every Lua gets the same numbers from it.
local scatter = {}

local state = 1

local function between(low, high)
  state = state * 16807 % 2147483647
  return low + (high - low) * state / 2147483647
end

local function bullet(top_speed, least_turn, most_turn)
  local x, y, angle = between(0, 640), between(0, 480), between(0, 360)
  local speed, turn = between(top_speed / 2, top_speed), between(least_turn, most_turn)
  return x, y, angle, speed, between(-1, 1) < 0 and -turn or turn
end

-- These return x, y, angle, speed and turn. Wide curves carry many bullets off the screen.
function scatter.curving() return bullet(2, 0.2, 2) end

-- Tight circles keep them all alive.
function scatter.circling() return bullet(1, 4, 8) end

function scatter.tint() return between(0, 1), between(0, 1), between(0, 1) end

return scatter
