-- State machines
local check = require "kit.rules.check"
local object = require "kit.events.object"

---A function alone stands for its `run`. That, `check` and an answer may name the next state by returning it.
---@class State
---@field enter? fun(self: Actor, ...: any) It must not wait.
---@field run? fun(self: Actor, ...: any): string? A sequence that ends when the state is left.
---@field exit? fun(self: Actor) It must not wait.
---@field check? fun(self: Actor): any Asked in every tick, so it is the one part that costs anything.
---@field on? table<string, string|fun(self: Actor, ...: any): string?> What each event leads to.

---States by name, with the name of the first in `start`, and in `on` the events that any state answers.
---@alias States table<string, State|function|string|table>

local machine = {}

local is_answers =
  check.map(check.text, check.either("a state's name or a function", { string = check.any, ["function"] = check.any }))
local is_state = check.either("a function or a table", {
  ["function"] = check.any,
  table = check.record { enter = check.code, run = check.code, exit = check.code, check = check.code, on = is_answers },
})

local LONGEST_CHAIN = 30

local prepared, last_prepared -- so that a thousand guards check their states once
local running = object.registry()

local function prepare(definition)
  local states = {}
  for name, state in pairs(check.argument("the states", definition, check.table)) do
    if name ~= "start" and name ~= "on" then
      check.argument(tostring(name), state, is_state)
      states[name] = type(state) == "function" and { run = state } or state
    end
  end
  local is_name = check.name("state", states)
  local function check_answers(what, answers)
    for event, answer in pairs(check.argument(what, answers or {}, is_answers)) do
      if type(answer) == "string" then check.argument(what .. "." .. event, answer, is_name) end
    end
  end
  check.argument("start", definition.start, is_name)
  check_answers("on", definition.on)
  for name, state in pairs(states) do
    check_answers(name .. ".on", state.on)
  end
  prepared, last_prepared = { states = states, start = definition.start, on = definition.on or {} }, definition
  return prepared
end

local function leave(actor, own)
  local state = own.state
  if not state then return end
  own.state, own.visit = nil, own.visit + 1
  if own.sequence then own.sequence:cancel() end
  if own.job then own.job:cancel() end
  own.sequence, own.job = nil, nil
  kit.halt(actor)
  if state.exit then state.exit(actor) end
  own.restore_habit()
end

local enter

local function play(actor, own, visit, fn, ...)
  local following = fn(actor, ...)
  while following and actors.busy(actor) do
    wait()
  end
  if following and own.visit == visit then enter(actor, own, following) end
end

local function change(actor, own, name, ...)
  local state = own.states[name]
  leave(actor, own)
  actor.state = name
  if actor.control or not actor.alive then return end
  own.state, own.restore_habit = state, object.keep_habit(actor)
  local visit = own.visit
  if state.enter then state.enter(actor, ...) end
  if own.visit == visit and state.check then
    own.job = every_tick(function()
      local following = not actors.busy(actor) and state.check(actor)
      if following and own.visit == visit then enter(actor, own, following) end
    end):bind(actor)
  end
  if own.visit ~= visit or not state.run then return end
  local sequence = actor:run(play, actor, own, visit, state.run, ...)
  if own.visit == visit then
    own.sequence = sequence
  else
    sequence:cancel()
  end
end

function enter(actor, own, name, ...)
  if not own.states[name] then object.fail(actor, kit.unknown("state", name, own.states)) end
  if own.chain > LONGEST_CHAIN then object.fail(actor, "its states lead to one another without ever waiting") end
  own.chain = own.chain + 1
  change(actor, own, name, ...)
  own.chain = own.chain - 1
end

local function machine_of(actor)
  check.argument("the first argument", actor, check.actor)
  if not running[actor] then object.fail(actor, "it has no states; give it some with machine.start") end
  return running[actor]
end

---Has an actor behave by these states, in place of any before. Its field `state` names the current one.
---@param actor Actor
---@param states States
function machine.start(actor, states)
  check.argument("the first argument", actor, check.actor)
  local plan = states == last_prepared and prepared or prepare(states)
  if running[actor] then leave(actor, running[actor]) end
  local own = { states = plan.states, on = plan.on, visit = 0, chain = 0 }
  running[actor] = own
  object.on_control(actor, "machine", function() enter(actor, own, actor.state) end)
  enter(actor, own, plan.states[actor.state] and actor.state or plan.start)
end

---Leaves its state and enters another, whose `enter` and `run` get the values.
---@param actor Actor
---@param state string
---@param ... any
function machine.go(actor, state, ...) enter(actor, machine_of(actor), state, ...) end

---Tells it of an event. Returns whether its state, or else the whole machine, has an answer to that.
---@param actor Actor
---@param event string
---@param ... any For the answer, and for the state that it leads to.
---@return boolean
function machine.send(actor, event, ...)
  local own = machine_of(actor)
  local answer = own.state and (own.state.on and own.state.on[event] or own.on[event])
  if not answer then return false end
  if type(answer) == "function" then answer = answer(actor, ...) end
  if answer then enter(actor, own, answer, ...) end
  return true
end

---Leaves its state for none.
---@param actor Actor
function machine.stop(actor)
  leave(actor, machine_of(actor))
  object.on_control(actor, "machine", nil)
  running[actor], actor.state = nil, nil
end

---A copy of some states, with others added or put in their place.
---@param states States
---@param changes States
---@return States
function machine.extend(states, changes)
  local copy = {}
  for _, source in ipairs { states, check.argument("the changes", changes, check.table) } do
    for name, state in pairs(check.argument("the states", source, check.table)) do
      copy[name] = state
    end
  end
  return copy
end

return machine
