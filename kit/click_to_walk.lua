-- Walking by the mouse
local check = require "kit.rules.check"

---@class ClickToWalkOptions
---@field button? string "mouse_left" by default.
---@field marker? Color|false The outline round the cell that it is going to.

local is_options = check.record({ button = check.any, marker = check.any }, nil, "option")

local function mark(x, y, color)
  local corners = map.outline(x, y)
  for i = 1, #corners, 2 do
    local next = (i + 1) % #corners + 1
    draw.line(corners[i], corners[i + 1], corners[next], corners[next + 1], { color = color, layer = -1, world = true })
  end
end

local function obey(actor, options)
  local walk, x, y
  while true do
    local player = actor.control or nil
    local across, down = input.direction(player)
    local free = player and not input.locked(player)
    if walk and (across ~= 0 or down ~= 0 or not free) then walk:cancel() end
    if free and input.key_pressed(options.button or "mouse_left") and map.pick(nil, nil, player) then
      x, y = map.pick(nil, nil, player)
      walk = actor:walk_to(x, y, { nearest = true, patience = 30 })
    end
    walk = walk and walk.alive and walk
    if walk and options.marker ~= false then mark(x, y, options.marker or "white") end
    wait()
  end
end

---While a player controls the actor, a click sends it to that cell, or as near as it can get. Steering takes over.
---@param actor Actor
---@param options? ClickToWalkOptions
---@return Sequence
local function click_to_walk(actor, options)
  check.argument("the first argument", actor, check.actor)
  check.argument("the options", options or {}, is_options)
  return actor:run(obey, actor, options or {})
end

return click_to_walk
