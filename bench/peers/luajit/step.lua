-- LuaJIT's side of `step`: luajit step.lua BULLETS TICKS float|double
local ffi = require "ffi"
local rounds = require "rounds"
local scatter = require "parts.scatter"
local swarm = require "swarm"

local total, ticks, number = tonumber(arg[1]), tonumber(arg[2]), arg[3]
local abs, move = math.abs, swarm.move

-- The player is at 320, 400, and the two radii make 4. Only a bullet that ends its step nearby needs this.
local function strikes(x, y, vx, vy)
  local dx, dy = x - 320, y - 400
  local back = math.max(0, math.min(1, (dx * vx + dy * vy) / (vx * vx + vy * vy)))
  dx, dy = dx - vx * back, dy - vy * back
  return dx * dx + dy * dy <= 16
end

-- Goes backwards, so that the last bullet, which fills a gap, has already moved.
local function step(bullets, count, hits)
  for i = count - 1, 0, -1 do
    local x, y, vx, vy = move(bullets[i])
    local dx, dy = x - 320, y - 400
    if dx * dx + dy * dy <= 36 and strikes(x, y, vx, vy) then
      count, hits = count - 1, hits + 1
      bullets[i] = bullets[count]
    elseif abs(dx) > 360 and dx * vx >= 0 or abs(y - 240) > 280 and (y - 240) * vy >= 0 then
      count = count - 1
      bullets[i] = bullets[count]
    end
  end
  return count, hits
end

local bullets = swarm.new(total, number)
for i = 0, total - 1 do
  swarm.set(bullets[i], scatter.curving())
end
local first_count, first_hits = step(bullets, total, 0)
local saved = ffi.string(bullets, ffi.sizeof(bullets))

local count, hits, moved
rounds(function()
  for _ = 1, ticks do
    moved = moved + count
    count, hits = step(bullets, count, hits)
  end
end, function()
  ffi.copy(bullets, saved, #saved)
  count, hits, moved = first_count, first_hits, 0
end)
swarm.report(bullets, count)
print(("hits=%d moved=%d"):format(hits, moved))
