-- The scripts that both sides of a benchmark run. A peer supplies its own `wait`.
local bodies = {}

local wakes = 0

function bodies.wakes() return wakes end

function bodies.every_tick()
  while true do
    wait(1)
    wakes = wakes + 1
  end
end

function bodies.spread(seed)
  while true do
    seed = seed * 75 % 65537
    wait(seed % 60 + 1)
    wakes = wakes + 1
  end
end

function bodies.asleep()
  wait(1000000)
  wakes = wakes + 1
end

-- A weight on a spring, pulled towards a point that jumps from side to side.
function bodies.arithmetic(steps)
  local x, speed, goal, travelled = 0.0, 0.0, 100.0, 0.0
  for _ = 1, steps do
    speed = speed * 0.98 + (goal - x) * 0.01
    x = x + speed
    if x * goal > 9000 then goal = -goal end
    travelled = travelled + speed * speed
  end
  return travelled
end

function bodies.volley(fire, kind, count)
  for i = 1, count do
    fire(kind, { x = 320, y = 240, angle = i * 11, speed = 2 })
  end
end

return bodies
