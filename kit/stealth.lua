-- Stealth
local check = require "kit.rules.check"
local duty = require "kit.stealth.duty"
local kind = require "kit.events.kind"
local machine = require "kit.machine"
local object = require "kit.events.object"

local stealth = {}

local TAKEDOWN_REACH, BEHIND = 24, 100 -- pixels; degrees from its gaze
local CATCH_REST, DECOY_STAYS = 60, 90 -- ticks

local function is_guard(value) return check.actor(value) or not duty.is_guard(value) and "must be a guard" or nil end

local caught_at = object.registry()

---Emits "caught", unless that hero is locked or was caught in the last second.
---@param hero Actor
---@param by Actor A guard, whose `sound` and `script` follow, or a gadget.
function stealth.catch(hero, by)
  check.argument("the hero", hero, check.actor)
  check.argument("the catcher", by, check.actor)
  if hero.control and input.locked(hero.control) or now() < (caught_at[hero] or -CATCH_REST) + CATCH_REST then
    return
  end
  caught_at[hero] = now()
  if duty.is_guard(by) then
    kind.sound(by)
    run(kind.finish, by, hero)
  end
  signal.emit("caught", hero, by)
end

---Puts a guard down.
---@param guard Actor
---@param ticks? number|false Until it gets up; by default its `wakes`, and with false never.
---@param by? Actor For the signal "downed".
function stealth.down(guard, ticks, by)
  check.argument("the first argument", guard, is_guard)
  if ticks then check.argument("the ticks", ticks, check.number(0, 1e9)) end
  local was_down = guard.state == "down"
  if was_down and ticks ~= false then return end
  if was_down then machine.go(guard, "return") end
  guard.stunned = ticks or ticks == nil and tonumber(guard.wakes) or nil
  machine.go(guard, "down")
  if not was_down then signal.emit("downed", guard, by) end
end

local function is_open(guard, hero)
  local gaze = duty.is_guard(guard) and guard.state ~= "alert" and senses.gaze(guard)
  if not gaze or guard == hero or not kind.flag(guard.takedown == nil or guard.takedown) then return false end
  local from, to = senses.feet(guard), senses.feet(hero)
  if math.abs(deg.between(gaze, deg.angle(to.x - from.x, to.y - from.y))) < BEHIND then return false end
  local length = math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
  return require("kit.stealth.beat").clear_way(from, deg.angle(to.x - from.x, to.y - from.y), length) == length
end

---Puts down a guard that has its back to the hero and is not alert, and returns it.
---@param hero Actor
---@param guard? Actor By default, any in reach.
---@return Actor?
function stealth.takedown(hero, guard)
  check.argument("the hero", hero, check.actor)
  for _, other in ipairs(guard and { guard } or actors.near(hero, TAKEDOWN_REACH)) do
    if is_open(other, hero) then
      stealth.down(other, nil, hero)
      return other
    end
  end
end

---Sends every guard that is not chasing or down to search at a place.
---@param place Place
function stealth.alarm(place)
  place = senses.feet(place)
  for guard in duty.guards() do
    if guard.alive and guard.state ~= "alert" and guard.state ~= "down" then machine.go(guard, "search", place) end
  end
end

local function anyone(state)
  local set = duty.in_state[state]
  for guard in next, set do
    if guard.alive and guard.state == state and not guard.gone then return true end
    if not guard.alive then set[guard] = nil end
  end
end

---The worst that any guard is in.
---@return "calm"|"caution"|"search"|"alert"
function stealth.level()
  if anyone "alert" then return "alert" end
  if anyone "search" then return "search" end
  return (senses.caution() > 0 or anyone "suspicious") and "caution" or "calm"
end

---Hides a player's actor, and waits until they press confirm to come out. False at once if a watcher has an eye on it.
---@param hero Actor
---@param place? Actor What it hides in, which plays its `sound`, and its animation `hiding` or else gives a shake.
---@return boolean
function stealth.hide(hero, place)
  local player = check.argument("the hero", hero, check.actor).control
  if not player then kit.fail "only a player's actor can hide; for others use senses.mark with hidden = true" end
  if senses.seen(hero) then return false end
  local function rustle(hidden)
    object.set_away(hero, "hiding", hidden)
    if not place then return end
    if not pcall(place.play, place, hidden and "hiding" or nil) then place:jump(3) end
    kind.sound(place)
  end
  wait_for(hero:run(function()
    input.lock(player)
    rustle(true)
    wait()
    wait_until(function() return input.pressed("confirm", player) or hero.control ~= player end)
    rustle(false)
  end))
  return true
end

---@return table
local function fields_of(name, options)
  return machine.extend(check.argument("the options", options or {}, check.table), { kind = name })
end

---@class ThrowOptions: ActorFields
---@field toward? number|Place By default the way that the hero faces.
---@field distance? number 80 by default.
---@field loudness? number 96 by default.
---@field sound? string

---Throws a decoy, which makes a noise where it lands and then vanishes.
---@param hero Actor
---@param options? ThrowOptions
---@return Actor
function stealth.throw(hero, options)
  check.argument("the hero", hero, check.actor)
  local fields = fields_of("decoy", options)
  local toward = fields.toward or duty.angle_of(hero.facing)
  if type(toward) ~= "number" then
    local from, to = senses.feet(hero), senses.feet(toward)
    local length = math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
    toward, fields.distance = deg.angle(to.x - from.x, to.y - from.y), math.min(length, fields.distance or 1024)
  end
  fields.toward, fields.on_talk = nil, false
  local decoy = actors.spawn(fields)
  decoy:run(function()
    decoy:fly(hero, toward)
    wait(DECOY_STAYS)
    decoy:remove()
  end)
  return decoy
end

local is_gadget = check.choice("gadget", "mine", "slick", "orbiter", "turret")
local placed -- gadget -> its fields, for those that players have put down

local function keep_placed()
  local list = {}
  for gadget, fields in pairs(placed) do
    local player = gadget.alive and not gadget.gone and gadget.owner.control
    if player then
      local plain = { x = gadget.x, y = gadget.y, hp = gadget.hp, player = player }
      for name, value in pairs(fields) do
        if
          plain[name] == nil
          and type(value) ~= "userdata"
          and type(value) ~= "function"
          and type(value) ~= "table"
        then
          plain[name] = value
        end
      end
      list[#list + 1] = plain
    end
  end
  local state = save.state "stealth"
  state.placed, state.resume = list[1] and list, list[1] and true
end

---Puts down a gadget. One that a player's actor puts down is against the guards, and is in saves of this scene.
---@param name "mine"|"slick"|"orbiter"|"turret"
---@param at Place An actor is also its `owner`.
---@param options? ActorFields Its properties, and fields such as `sprite`.
---@return Actor
function stealth.place(name, at, options)
  local fields, feet = fields_of(check.argument("the gadget", name, is_gadget), options), senses.feet(at)
  fields.x, fields.y = fields.x or feet.x, fields.y or feet.y
  if not check.actor(at) then
    fields.owner = fields.owner or at
    if name == "turret" then fields.facing = fields.facing or at.facing end
  end
  local gadget = actors.spawn(fields)
  -- What a scene's file puts down as it begins, it puts down again after loading.
  if fields.owner and fields.owner.control and now() > 0 then
    if not placed then save.prepare(keep_placed) end
    placed = placed or object.registry()
    placed[gadget] = fields
  end
  return gadget
end

---Puts the players' gadgets back after loading. It is called for you.
function stealth.resume()
  local state = save.state "stealth"
  local list = scene.loaded and state.placed or {}
  if placed then return end
  if not scene.loaded then
    state.placed, state.resume = nil, nil
  end
  after(1, function()
    for _, saved in ipairs(list) do
      local owner = actors.controlled(saved.player)
      local fields = fields_of(saved.kind, saved)
      fields.player = nil
      if owner then stealth.place(fields.kind, owner, fields) end
    end
  end)
end

return stealth
