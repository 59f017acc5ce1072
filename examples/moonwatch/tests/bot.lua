-- Plays as a person would: through the four directions.
local bot = {}

local function steer(dx, dy)
  for action, on in pairs { left = dx < 0, right = dx > 0, up = dy < 0, down = dy > 0 } do
    (on and play.hold or play.release)(action)
  end
end

function bot.hero() return game.heroes.get() end

-- Steers towards a place, and tells whether it is within so many pixels.
function bot.approach(place, within)
  local function sign(gap) return gap > within and 1 or gap < -within and -1 or 0 end
  local hero = bot.hero()
  local dx, dy = sign(place.x - hero.x), sign(place.y - hero.y)
  steer(dx, dy)
  return dx == 0 and dy == 0
end

-- Goes straight for each point in turn, and stops early if the scene changes.
function bot.walk(points)
  local scene = game.scene.name
  for _, point in ipairs(points) do
    play.wait_until(function()
      if game.scene.name ~= scene then return true end
      return bot.approach({ x = point[1], y = point[2] }, 1)
    end, 600)
  end
  steer(0, 0)
end

local LOOK_ROUND = [[
  local keeper, near = heroes.get(), {}
  for bullet in bullets.each { team = "enemy" } do
    if keeper:distance_to(bullet) < 50 then
      near[#near + 1] = { bullet.x, bullet.y, bullet.vx, bullet.vy, bullet.kind.radius }
    end
  end
  return keeper.x, keeper.y, near
]]

local function third(n) return math.floor(n / 3) end

-- For each of the next moments, the squares of 3 by 3 pixels that a bullet will be close to.
local function forecast(near)
  local moments = {}
  for moment = 1, 16 do
    local unsafe = {}
    for _, b in ipairs(near) do
      local x, y = third(b[1] + b[3] * moment * 3), third(b[2] + b[4] * moment * 3)
      local reach = third(b[5] + 3.5)
      for row = y - reach, y + reach do
        for square = row * 1000 + x - reach, row * 1000 + x + reach do
          unsafe[square] = true
        end
      end
    end
    moments[moment] = unsafe
  end
  return moments
end

local function danger(x, y, dx, dy, length, moments)
  local step, total = dx * dy == 0 and 4.5 or 3.18, 0
  for moment, unsafe in ipairs(moments) do
    if moment <= length then
      x, y = math.max(36, math.min(348, x + dx * step)), math.min(214, y + dy * step)
    end
    if unsafe[third(y) * 1000 + third(x)] then total = total + 1000 / moment end
  end
  return total + math.abs(x - 192) + math.abs(y - 160) * 1.5 + length
end

-- Sets off on the safest of some straight runs, and thinks again three ticks later.
function bot.dodge()
  local x, y, near = play.eval(LOOK_ROUND)
  local moments = forecast(near)
  local least, best_x, best_y = danger(x, y, 0, 0, 0, moments), 0, 0
  for way = 0, 8 do
    for length = 1, 9 do
      local dx, dy = way % 3 - 1, third(way) - 1
      local risk = danger(x, y, dx, dy, length, moments)
      if risk < least then
        least, best_x, best_y = risk, dx, dy
      end
    end
  end
  steer(best_x, best_y)
  play.wait(3)
end

bot.ROAD =
  { { 300, 384 }, { 370, 372 }, { 512, 372 }, { 416, 372 }, { 416, 215 }, { 380, 180 }, { 320, 150 }, { 320, 30 } }

return bot
