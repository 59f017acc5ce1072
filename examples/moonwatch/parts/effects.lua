-- Sparks and bursts.
local effects = {}

---Plays a sprite's animation once.
---@param sprite string
---@param at Place
function effects.puff(sprite, at)
  local puff = actors.spawn { sprite = sprite, x = at.x, y = at.y, layer = 210 }
  after(puff:play "idle", puff.remove, puff)
end

return effects
