-- The actors that travel: heroes, their followers, and any body that a player has taken to another map.
--
-- In save.state "events": `bodies` has for each id its { scene, args, x, y, facing, fields, own, follows, distance },
-- `players` the id that each player controls, `selves` the id of each player's own body, and `arrival` what a door says
-- of how to come in.
local object = require "kit.events.object"
local places = require "kit.events.places"

local bodies = {}

local here, ids = {}, {} -- this scene's actor for an id, and the other way round
local native = {} -- those that the scene has made itself
local brought = false

-- These are about the moment, or the map, and not about who it is.
local PASSING = {}
for name in
  ([[x y z cell facing control angle vx vy accel turn frame animation follow orbit away gone layer
  width height points]]):gmatch "%S+"
do
  PASSING[name] = true
end

function bodies.state()
  local state = save.state "events"
  state.bodies, state.players, state.selves = state.bodies or {}, state.players or {}, state.selves or {}
  return state
end

local PLAIN = { boolean = true, number = true, string = true }

local function is_plain(value, seen)
  if type(value) ~= "table" then return PLAIN[type(value)] end
  if seen[value] then return true end
  seen[value] = true
  for key, member in pairs(value) do
    if not (is_plain(key, seen) and is_plain(member, seen)) then return false end
  end
  return getmetatable(value) == nil
end

-- What cannot be saved, such as a palette once it is in use, stays as it was last given.
function bodies.plain(fields, before)
  local kept = {}
  for name, value in pairs(fields) do
    if not PASSING[name] and is_plain(value, {}) then
      kept[name] = value
    elseif not PASSING[name] then
      kept[name] = before and before[name]
    end
  end
  return kept
end

local function id_of(actor) return actor.id or actor.name and scene.name .. "#" .. actor.name end

local function attach(id, actor)
  here[id], ids[actor] = actor, id
end

function bodies.find(id) return here[id] and here[id].alive and here[id] or nil end

function bodies.id(actor) return ids[actor] end

local function new_id(state)
  state.made = (state.made or 0) + 1
  return "body" .. state.made
end

-- Writes an actor's record, and returns its id and that.
function bodies.remember(actor)
  local state = bodies.state()
  local id = ids[actor] or id_of(actor) or new_id(state)
  if not ids[actor] then native[actor] = not actor.id or kit.where(actor) ~= nil or native[actor] end
  attach(id, actor)
  local body = state.bodies[id] or {}
  state.bodies[id] = body
  body.scene, body.args, body.x, body.y, body.facing = scene.name, scene.args, actor.x, actor.y, actor.facing
  -- A scene's stand-in for the hero, such as a ship, does not change what the hero is.
  if body.fields and id_of(actor) ~= id then return id, body end
  local fields, own = kit.fields(actor)
  body.fields, body.own = bodies.plain(fields, body.fields), bodies.plain(own, body.own)
  return id, body
end

local function leader_of(actor)
  local follow = actor.follow
  if type(follow) ~= "table" then return follow or nil end
  return follow.leader or follow[1], follow.distance
end

local function is_wanted(state, id)
  for _, list in ipairs { state.players, state.selves } do
    for _, wanted in pairs(list) do
      if wanted == id then return true end
    end
  end
  return state.bodies[id].kept
end

local function remember_followers()
  local followers = {}
  for _, actor in ipairs(actors.all()) do
    local leader = actor.id and not actor.gone and leader_of(actor)
    if leader then
      followers[leader] = followers[leader] or {}
      table.insert(followers[leader], actor)
    end
  end
  local line, seen = {}, {}
  for _, actor in pairs(here) do
    line[#line + 1] = actor.alive and is_wanted(bodies.state(), ids[actor]) and actor or nil
  end
  for _, leader in ipairs(line) do
    for _, actor in ipairs(followers[leader] or {}) do
      local _, body = bodies.remember(actor)
      body.follows, body.distance = ids[leader], select(2, leader_of(actor))
      line[#line + 1], seen[actor] = not seen[actor] and actor or nil, true
    end
  end
end

-- Makes whatever the players control travel from now on.
function bodies.adopt()
  local state = bodies.state()
  for player = 1, input.players() do
    local actor = actors.controlled(player)
    if actor then state.players[player] = bodies.remember(actor) end
    state.selves[player] = state.selves[player] or state.players[player]
  end
end

local function prepare()
  local state = bodies.state()
  if bodies.find(state.players[1]) then bodies.adopt() end
  for id, actor in pairs(here) do
    if actor.alive then select(2, bodies.remember(actor)).follows = nil end
    if not actor.alive and not is_wanted(state, id) then
      here[id], state.bodies[id] = nil, nil
    end
  end
  remember_followers()
  -- The scene itself looks after one that is back home, as a schedule does wherever one is.
  for id, actor in pairs(here) do
    local at_home = native[actor] or actor.gone or actor.schedule
    if at_home and not (state.bodies[id].follows or is_wanted(state, id)) then
      here[id], state.bodies[id] = nil, nil
    end
  end
end

local function spawn(id, body)
  local fields = bodies.plain(body.fields)
  fields.id = id
  -- This scene, or this version of the game, may not have its kind or its sprite.
  if fields.kind and not pcall(actors.count, { kind = fields.kind }) then fields.kind = nil end
  if fields.sprite and kit.missing("sprite", fields.sprite) then
    local member = body.own and body.own.member and require("kit.rules").characters[body.own.member]
    fields.sprite = member and member.sprite
  end
  fields.x, fields.y = body.x, body.y
  local actor = actors.spawn(fields)
  for name, value in pairs(body.own or {}) do
    actor[name] = value
  end
  return actor
end

function bodies.tie(actor)
  local member = (actor.member or actor.character) and require("kit.party").of(actor)
  if member then member:tie(actor) end
end

-- The scene's own actors that are bodies. One that it has given a player stands for that player's own.
local function find_natives(state)
  local found = {}
  for _, actor in ipairs(actors.all()) do
    local id = id_of(actor)
    if state.bodies[id] and not found[id] then found[id] = actor end
  end
  for player, id in pairs(state.selves) do
    local actor = player <= input.players() and actors.controlled(player)
    if actor and not found[id] and not state.bodies[id_of(actor)] then found[id] = actor end
  end
  return found
end

-- The players' bodies, then their followers, and theirs.
local function travellers(state)
  local list, seen = {}, {}
  for _, id in pairs(state.players) do
    list[#list + 1], seen[id] = id, true
  end
  for _, leader in ipairs(list) do
    for id, body in pairs(state.bodies) do
      if body.follows == leader and not seen[id] then
        list[#list + 1], seen[id] = id, true
      end
    end
  end
  return list
end

local function come_in(coming, state, arrival)
  local entrance, first = places.entrance(scene.entrance or nil, arrival.from), nil
  for _, id in ipairs(coming) do
    local actor, leader = here[id], here[state.bodies[id].follows]
    if leader and not actor.control then
      actor.x, actor.y, actor.facing = leader.x, leader.y, leader.facing
    elseif first then
      places.beside(actor, first)
      actor.facing = first.facing
    else
      first = actor
      places.enter(actor, entrance, arrival.face)
    end
    if actor.control then places.steady(actor) end
    if actor.wander then actor.wander = actor.wander end -- from now on, round this place
  end
end

-- Puts in this scene the bodies that are in it. It is done once, by whatever needs them first.
function bodies.bring()
  if brought then return end
  brought = true
  save.prepare(prepare)
  local state = bodies.state()
  local found, arrival = find_natives(state), state.arrival or scene.entrance and {}
  local own = found[state.selves[1]]
  local sent_for = own and own.control and own.id == state.selves[1] and not state.hotseat
  local coming = (arrival or sent_for) and travellers(state) or {}
  state.arrival = nil
  for _, id in ipairs(coming) do
    local body, stays = state.bodies[id], not arrival and state.bodies[id].scene ~= scene.name
    if stays then
      body.x, body.y = own.x, own.y
    end
    body.scene = scene.name
  end
  for id, body in pairs(state.bodies) do
    local actor = found[id]
    if body.scene == scene.name then
      attach(id, actor or spawn(id, body))
      native[here[id]] = actor ~= nil
      actor = here[id]
      actor.x, actor.y, actor.facing = body.x, body.y, body.facing
      if state.players[actor.control] ~= id then bodies.give(actor, nil) end
      bodies.tie(actor)
    elseif actor and (id_of(actor) == id or #coming > 0) then
      bodies.give(actor, nil)
      object.set_away(actor, "journey", true)
    end
  end
  for player, id in pairs(state.players) do
    if here[id] and player <= input.players() then bodies.give(here[id], player) end
  end
  if arrival and #coming > 0 and here[coming[1]].cell then come_in(coming, state, arrival) end
  for id, actor in pairs(here) do
    local body = state.bodies[id]
    if here[body.follows] then actor.follow = { here[body.follows], distance = body.distance } end
  end
end

-- Sets who controls an actor, and tells its schedule, its states and its page.
function bodies.give(actor, player)
  if actor.control == player then return end
  kit.halt(actor)
  actor.control = player or false
  signal.emit("control", actor, player)
end

-- Has a body that is in no scene, or in another, appear here.
function bodies.summon(id)
  if not bodies.find(id) then attach(id, spawn(id, bodies.state().bodies[id])) end
  bodies.tie(here[id])
  return here[id]
end

-- Takes a body out of every scene, but keeps its record.
function bodies.dismiss(id)
  local actor = bodies.find(id)
  if actor then
    bodies.remember(actor)
    actor:remove()
  end
  here[id], bodies.state().bodies[id].scene = nil, nil
end

return bodies
