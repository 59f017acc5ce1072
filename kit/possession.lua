-- Possession
local bodies = require "kit.events.bodies"
local check = require "kit.rules.check"
local heroes = require "kit.heroes"
local object = require "kit.events.object"

local possession = {}

---Whether a body can be taken: if it has a sprite, unless its `possessable` says otherwise. A game may replace this.
---@param body Actor
---@param hero Actor
---@return any
function possession.allow(body, hero)
  return body ~= hero and (body.possessable or body.sprite and body.possessable ~= false)
end

local REACH = 0.7 -- of a cell: as far as a talk, and never across a wall

local function is_free(body, hero, player)
  if not body.alive or body.control or body.away or body.gone or actors.busy(body) then return false end
  local state, id = save.state "events", bodies.id(body)
  if id and id == state.selves[player] then return true end
  -- Another player's own body is kept for them.
  for _, list in ipairs { state.selves or {}, state.hotseat and state.hotseat.seats or {} } do
    for _, other in pairs(list) do
      if id and (other == id or type(other) == "table" and (other.body == id or other.own == id)) then return false end
    end
  end
  return possession.allow(body, hero) and true or false
end

local function feet(actor)
  local body = actor.body
  return actor.x + body[1] + body[3] / 2, actor.y + body[2] + body[4] / 2
end

-- The room between two bodies, along the axis on which there is more.
local function gap_between(one, other)
  local a, b, x, y = one.body, other.body, feet(one)
  local other_x, other_y = feet(other)
  return math.max(math.abs(other_x - x) - (a[3] + b[3]) / 2, math.abs(other_y - y) - (a[4] + b[4]) / 2)
end

-- A rectangle in Tiled is talked to by its area, which may be larger than its body.
local function within_talk(hero, way)
  local x, y = feet(hero)
  if hero.cell then
    x, y = map.cell_at(x, y)
    x, y = x + way[1], y + way[2]
    if map.contains(x, y) and map.get(x, y, "counter") then return nil end
  end
  return actors.talk_target(hero)
end

---The adjacent body that a player would take, or nil. One that they face comes first.
---@param player? integer
---@return Actor?
function possession.target(player)
  local hero = heroes.get(player)
  if not hero then return nil end
  local cell = hero.cell and math.max(map.tile_size()) or 16
  local x, y = feet(hero)
  local way, best, nearest = object.WAYS[hero.facing], nil, math.huge
  local faced = within_talk(hero, way)
  for _, body in ipairs(actors.near(hero, 3 * cell)) do
    local dx, dy = feet(body)
    dx, dy = dx - x, dy - y
    local in_next_cell = math.max(math.abs(dx), math.abs(dy)) <= 1.25 * cell
    local adjacent = body.visible and (in_next_cell or body == faced or gap_between(hero, body) <= REACH * cell)
    local rank = math.sqrt((dx - way[1] * cell / 2) ^ 2 + (dy - way[2] * cell / 2) ^ 2)
    if adjacent and rank < nearest and is_free(body, hero, player or 1) then
      best, nearest = body, rank
    end
  end
  return best
end

---Steps into a body, by default the adjacent one, and returns whether that could be done. Emits "possessed".
---@param body? Actor
---@param player? integer
---@return boolean
function possession.take(body, player)
  body = body and check.argument("the body", body, check.actor) or possession.target(player)
  local hero = heroes.get(player)
  if not (body and hero and is_free(body, hero, player or 1)) then return false end
  heroes.control(body, player)
  signal.emit("possessed", body, hero)
  return true
end

---Whether a player is in a body that is not their own.
---@param player? integer
---@return boolean
function possession.active(player)
  local state = save.state "events"
  return state.players ~= nil and state.players[player or 1] ~= state.selves[player or 1]
end

---Goes back to the player's own body, however far away. On another map that is a `scene.go`, and never returns.
---@param player? integer
function possession.leave(player)
  player = player or 1
  local hero = heroes.get(player)
  if not possession.active(player) then return end
  local state = bodies.state()
  local id = state.selves[player]
  if bodies.find(id) or state.coop then
    -- Those who share a screen share a map, so the body comes to them.
    local own = bodies.find(id)
    if not own then
      own = bodies.summon(id)
      require("kit.events.places").beside(own, hero)
    end
    heroes.control(own, player)
    return signal.emit("possessed", own, hero)
  end
  input.lock()
  wait_for(screen.fade_out { over = 15 })
  if hero then hero.control = false end
  state.players[player] = id
  scene.go(state.bodies[id].scene, state.bodies[id].args)
end

---Has an action, which game.lua lists, step each player into the adjacent body. Call it in common.lua.
---@param action string
---@return Sequence
function possession.enable(action)
  input.pressed(action)
  return every_tick(function()
    for player = 1, input.players() do
      if input.pressed(action, player) and not input.locked(player) then possession.take(nil, player) end
    end
  end)
end

return possession
