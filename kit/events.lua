-- Prompts and regions

---@class events
---@field prompt boolean|fun(target: Actor, hero: Actor) The sign over what can be talked to: false, or what draws it.
local events = { prompt = true }

---Runs a function, with the player locked, when their actor steps onto cells whose property `region` is this value.
---@param region string|number
---@param fn fun(hero: Actor)
---@return Sequence
function events.on_region(region, fn)
  if type(fn) ~= "function" then kit.fail "events.on_region takes a region's value and a function" end
  local function serve(hero, player)
    input.lock(player)
    fn(hero)
  end
  local last, inside = {}, {}
  return every_tick(function()
    for player = 1, input.players() do
      local hero = actors.controlled(player)
      local cell = hero and hero.cell
      local within = cell and map.contains(cell.x, cell.y) and map.get(cell.x, cell.y, "region") == region
      local enters = within and hero == last[player] and not inside[player]
      last[player], inside[player] = hero, within
      if enters and not input.locked(player) then run(serve, hero, player) end
    end
  end)
end

return events
