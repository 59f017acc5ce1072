-- Where heroes stand when they arrive on a map.
local object = require "kit.events.object"

local places = {}

local WAYS = object.WAYS
local FARTHEST = 64

local function is_open(x, y) return map.contains(x, y) and not map.solid(x, y) end

local function covers(door, x, y)
  local px, py = map.center_of(x, y)
  return math.abs(px - door.x) < (door.width or 0) / 2 and math.abs(py - door.y) < (door.height or 0) / 2
end

local function last_part(name) return name:lower():match "[^/\\]*$" end

-- The named object, or else the door that leads back to where they came from, or else "start".
function places.entrance(name, from)
  if name then return actors.named(name) end
  for _, door in ipairs(from and actors.all { kind = "door" } or {}) do
    if type(door.to) == "string" and last_part(door.to) == last_part(from) then return door end
  end
  return actors.named "start"
end

-- The first open cell outside a door, going on the way that they face if that can be done, and that way.
local function step_out(door, facing)
  for _, way in ipairs { facing, "down", "up", "right", "left" } do
    local x, y = map.cell_at(door.x, door.y)
    for _ = 1, FARTHEST do
      x, y = x + WAYS[way][1], y + WAYS[way][2]
      if not covers(door, x, y) then break end
    end
    if is_open(x, y) then return { x = x, y = y }, way end
  end
  object.fail(door, "there is no open cell beside this door for anyone to arrive in")
end

-- Puts an actor in the nearest open cell to another's that no door covers and no player stands in.
function places.beside(actor, other)
  local taken, doors = {}, actors.all { kind = "door" }
  for player = 1, input.players() do
    local hero = actors.controlled(player)
    if hero and hero ~= actor then taken[hero.cell.x .. " " .. hero.cell.y] = true end
  end
  local queue, seen = { other.cell }, {}
  for i = 1, FARTHEST do
    for _, cell in ipairs(queue[i] and map.neighbors(queue[i].x, queue[i].y) or {}) do
      local key = cell.x .. " " .. cell.y
      local open = not seen[key] and (taken[key] or is_open(cell.x, cell.y))
      for _, door in ipairs(doors) do
        open = open and not covers(door, cell.x, cell.y)
      end
      seen[key], queue[#queue + 1] = true, open and cell or nil
      if open and not taken[key] then
        actor.cell = cell
        return
      end
    end
  end
  actor.x, actor.y = other.x, other.y
end

local BACK = { down = "up", up = "down", right = "left", left = "right" }

-- Two doors may face the same way, and the key that is still down from one must not lead straight into the other.
function places.steady(hero)
  local player, back = hero.control, BACK[hero.facing]
  if not input.held(back, player) then return end
  hero:run(function()
    input.lock(player)
    wait_until(function() return not input.held(back, player) end)
  end)
end

-- Puts an actor at an entrance, or without one in the middle of the map.
function places.enter(actor, entrance, face)
  if not entrance then
    local left, top, right, bottom = map.bounds()
    actor.cell = { math.floor((left + right) / 2), math.floor((top + bottom) / 2) }
  elseif entrance.kind == "door" then
    -- Its own body must not make the cell outside the door count as solid.
    local solid = actor.solid
    actor.x, actor.y, actor.solid = entrance.x, entrance.y, false
    actor.cell, actor.facing = step_out(entrance, face or actor.facing)
    actor.solid = solid
  elseif actor.movement == "grid" then
    actor.cell = { map.cell_at(entrance.x, entrance.y) }
  else
    actor.x, actor.y = entrance.x, entrance.y
  end
  if face then actor.facing = face end
end

return places
