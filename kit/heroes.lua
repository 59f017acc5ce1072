-- Heroes
local bodies = require "kit.events.bodies"
local check = require "kit.rules.check"
local places = require "kit.events.places"

local heroes = {}

local function player_of(player) return check.argument("the player", player or 1, check.whole(1, input.players())) end

---The actor that a player controls, or nil. Unlike `actors.controlled`, it finds one that has only just arrived.
---@param player? integer
---@return Actor
function heroes.get(player)
  if save.state("events").bodies then bodies.bring() end
  return actors.controlled(player_of(player)) --[[@as Actor]]
end

---Makes a hero who goes from map to map, unless that player has one already. Returns it, if it is in this scene.
---@param fields ActorFields It is solid, and starts at the object "start". `control = false` is for no player yet.
---@return Actor
function heroes.add(fields)
  local given = { solid = true }
  for name, value in pairs(check.argument("the hero", fields, check.table)) do
    given[name] = value
  end
  local player, state = given.control ~= false and player_of(given.control), bodies.state()
  bodies.bring()
  given.id = given.id or player and (state.selves[player] or ("hero" .. player))
  if not given.id then kit.fail "a hero that no player controls needs an id" end
  local member = given.member and require("kit.party").member(given.member)
  given.sprite = given.sprite or member and member.sprite
  if state.bodies[given.id] then
    local known = bodies.find(given.id)
    -- An update of the game may have renamed the sprite that it was saved with.
    if known and not known.sprite then known.sprite = given.sprite end
    return known --[[@as Actor]]
  end
  given.name, given.control = given.name or given.member or player == 1 and "hero" or nil, false
  local hero = actors.spawn(given)
  if hero.cell and not (given.x or given.y or given.cell or given.follow) then
    local first = actors.controlled()
    if first then places.beside(hero, first) end
    if not first then places.enter(hero, places.entrance(scene.entrance or nil)) end
  end
  state.bodies[given.id] = { fields = bodies.plain { palette = given.palette }, kept = not given.follow }
  bodies.remember(hero)
  bodies.tie(hero)
  if player then
    local x, y = hero.x, hero.y
    state.selves[player] = given.id
    heroes.control(hero, player)
    hero.x, hero.y = x, y
  end
  return hero
end

---Gives a player this actor in place of the one that they have, with the camera. Doors and saves keep it so.
---@param actor Actor
---@param player? integer
function heroes.control(actor, player)
  check.argument("the first argument", actor, check.actor)
  player = player_of(player)
  local before, state = heroes.get(player), bodies.state()
  if not actor.alive then kit.fail "that actor has been removed" end
  if actor.control and actor ~= before then kit.fail(("player %d controls that actor"):format(actor.control)) end
  bodies.bring()
  bodies.adopt()
  state.players[player] = bodies.remember(actor)
  state.selves[player] = state.selves[player] or state.players[player]
  if before and before ~= actor then
    if actor.cell and not state.coop then camera.pan_to(actor, { player = player, over = 15 }) end
    bodies.give(before, nil)
  end
  bodies.tie(actor)
  if before ~= actor then bodies.give(actor, player) end
end

---@class TravelOptions: GoOptions
---@field face? "right"|"down"|"left"|"up" By default they face as they did.
---@field fade? number Ticks; 15 by default, and 0 for none.
---@field args? any For the scene.

local is_travel = check.record({
  entrance = check.text,
  run = check.text,
  face = check.choice("facing", "right", "down", "left", "up"),
  fade = check.number(0, 3600),
  args = check.any,
}, nil, "option")

---As `scene.go`, with a fade, the players' actors and their followers. By default they arrive at the door back here.
---@param name string
---@param options? TravelOptions
function heroes.go(name, options)
  options = check.argument("the options", options or {}, is_travel)
  check.argument("the scene", name, check.asset "scene")
  input.lock()
  -- Before the first frame there is nothing to fade.
  if options.fade ~= 0 and now() > 0 then wait_for(screen.fade_out { over = options.fade or 15 }) end
  bodies.bring()
  bodies.adopt()
  bodies.state().arrival = { from = scene.name, face = options.face }
  scene.go(name, options.args, { entrance = options.entrance, run = options.run })
end

return heroes
