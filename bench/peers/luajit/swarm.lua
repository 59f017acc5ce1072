-- Curving bullets in an FFI array. A turn is a rotation worked out once, so that moving needs no trigonometry.
local ffi = require "ffi"

local swarm = {}

-- `number` is "float" or "double", and `extra` declares more fields.
function swarm.new(count, number, extra)
  return ffi.new(("struct { %s x, y, vx, vy, cos, sin; %s }[?]"):format(number, extra or ""), count)
end

function swarm.set(bullet, x, y, angle, speed, turn)
  bullet.x, bullet.y = x, y
  bullet.vx, bullet.vy = math.cos(math.rad(angle)) * speed, math.sin(math.rad(angle)) * speed
  bullet.cos, bullet.sin = math.cos(math.rad(turn)), math.sin(math.rad(turn))
end

-- Returns the new position and velocity.
function swarm.move(bullet)
  local vx, vy, cos, sin = bullet.vx, bullet.vy, bullet.cos, bullet.sin
  vx, vy = vx * cos - vy * sin, vx * sin + vy * cos
  local x, y = bullet.x + vx, bullet.y + vy
  bullet.x, bullet.y, bullet.vx, bullet.vy = x, y, vx, vy
  return x, y, vx, vy
end

function swarm.report(bullets, count)
  local x, y = 0, 0
  for i = 0, count - 1 do
    x, y = x + bullets[i].x, y + bullets[i].y
  end
  print(("alive=%d x=%f y=%f"):format(count, x, y))
end

return swarm
