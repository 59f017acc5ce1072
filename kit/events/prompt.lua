-- The sign over whatever a player could talk to. The engine starts it when there first is such a thing in a scene.
local events = require "kit.events"

local INK, PAPER = "#1a1423", "#f4f0e6"

local function bubble(target)
  local body = target.body
  local y = -math.floor(body[2] + body[4]) - 10 - math.floor(now() / 30) % 2
  local ink, paper = { on = target, layer = 295, color = INK }, { on = target, layer = 295, color = PAPER }
  draw.rect(-5, y + 1, 11, 5, ink)
  draw.rect(-4, y, 9, 7, ink)
  draw.rect(-1, y + 7, 3, 1, ink)
  draw.rect(0, y + 8, 1, 1, ink)
  draw.rect(-4, y + 1, 9, 5, paper)
  draw.rect(0, y + 6, 1, 2, paper)
  for x = -2, 2, 2 do
    draw.rect(x, y + 3, 1, 1, ink)
  end
end

return function()
  every_tick(function()
    for player = 1, events.prompt and input.players() or 0 do
      local hero = not input.locked(player) and actors.controlled(player)
      local target = hero and actors.talk_target(hero)
      local show = type(events.prompt) == "function" and events.prompt or bubble
      if hero and target and target.prompt ~= false then show(target, hero) end
    end
  end, { priority = 1000 })
end
