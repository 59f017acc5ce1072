-- Sparks, lights and fades.
local effects = {}

---Plays a sprite's animation once.
---@param sprite string
---@param at Place
function effects.puff(sprite, at)
  local puff = actors.spawn { sprite = sprite, x = at.x, y = at.y, layer = 210 }
  after(puff:play "idle", puff.remove, puff)
end

---Keeps a flickering pool of light round an actor.
---@param actor Actor
---@param color string
---@param scale number
function effects.light(actor, color, scale)
  local phase = actor.x * 7
  every_tick(function()
    local alpha = 0.85 + 0.15 * deg.sin(now() * 5 + phase)
    draw.sprite("glow", 0, 0, { on = actor, color = color, alpha = alpha, scale = scale, blend = "add", layer = 110 })
  end):bind(actor)
end

---Fades a colour over the whole screen, and waits for it.
---@param color string
---@param from number
---@param to number
---@param ticks number
function effects.fade(color, from, to, ticks)
  local veil = { alpha = from }
  local cover = every_tick(function() draw.rect(0, 0, 320, 180, { color = color, alpha = veil.alpha, layer = 400 }) end)
  wait_for(tween(veil, { alpha = to, over = ticks }))
  cover:cancel()
end

return effects
