-- What the kit's events share in dealing with an actor: its mistakes, its snippets of Lua, and its comings and goings.
local check = require "kit.rules.check"

local object = {}

local function origin_of(actor)
  local where = kit.where(actor)
  return where and ("%s%s: "):format(where, actor.name and " (" .. actor.name .. ")" or "")
end

-- Names the map and the object, or else the maker's line.
function object.fail(actor, message)
  local origin = origin_of(actor)
  if not origin then kit.fail(("%s: %s"):format(actor.name or actor.kind or "an actor", message)) end
  error(origin .. message, 0)
end

-- Calls a function of the kit's with an object's properties. An error that has no line of the maker's names the object.
function object.blaming(actor, fn, ...)
  local origin = origin_of(actor)
  if not origin then return fn(...) end
  return check.blaming(origin, fn, ...)
end

function object.check(actor, what, value, test)
  local problem, path = test(value)
  if problem then object.fail(actor, check.describe(what, problem, path)) end
  return value
end

-- Since midnight, for hours or a text such as "18:30"; nil for anything else.
function object.minutes(time)
  local hour, minute = tostring(time):match "^(%d%d?):([0-5]%d)$"
  local minutes = hour and tonumber(hour) * 60 + tonumber(minute) or (tonumber(time) or -1) * 60
  return minutes >= 0 and minutes <= 24 * 60 and math.floor(minutes + 0.5) % (24 * 60) or nil
end

function object.is_time(time)
  if not object.minutes(time) then return check.wrong('a time such as "18:30"', time) end
end

local compiled = {}

-- A function of `self` and `hero` from a property's text. Each text is compiled once.
function object.compile(actor, what, source)
  if compiled[source] then return compiled[source] end
  local chunk, problem = load("return function(self, hero) " .. source .. "\nend", "@" .. what)
  compiled[source] = (chunk or object.fail(actor, problem))()
  return compiled[source]
end

-- Calls such a function, so that an error in it names the object.
function object.call(actor, fn, hero)
  local ok, result = pcall(fn, actor, hero)
  if not ok then object.fail(actor, tostring(result)) end
  return result
end

-- The parts of a text between commas, lines or other marks, without the spaces round them.
function object.split(source, marks)
  local parts = {}
  for part in source:gmatch("[^\r\n" .. marks .. "]+") do
    parts[#parts + 1] = part:match "^%s*(.*%S)"
  end
  return parts
end

-- A table by actor that drops the removed ones each time it has doubled.
function object.registry()
  local count, limit = 0, 64
  return setmetatable({}, {
    __newindex = function(self, actor, value)
      count = count + 1
      if count > limit then
        count = 0
        for other in pairs(self) do
          count = count + (other.alive and 1 or 0)
          if not other.alive then self[other] = nil end
        end
        limit = 2 * count + 64
      end
      rawset(self, actor, value)
    end,
  })
end

local reasons = object.registry()

-- A page, a schedule and a journey may each have an actor away, and it is back when none has.
function object.set_away(actor, reason, away)
  local set = reasons[actor] or {}
  if (set[reason] or false) == (away or false) then return end
  set[reason] = away or nil
  reasons[actor], actor.away = next(set) and set, next(set) ~= nil
end

object.WAYS = { right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 }, up = { 0, -1 } }

object.HABITS = { "wander", "route", "chase", "follow", "orbit" }

-- Returns a function that gives the actor back the habit that it has now.
function object.keep_habit(actor)
  local wander, route, chase, follow, orbit = actor.wander, actor.route, actor.chase, actor.follow, actor.orbit
  return function()
    if actor.wander ~= wander then actor.wander = wander end
    if actor.route ~= route then actor.route = route end
    if actor.chase ~= chase then actor.chase = chase end
    if actor.follow ~= follow then actor.follow = follow end
    if actor.orbit ~= orbit then actor.orbit = orbit end
  end
end

local watchers

-- Has `fn` called, for one purpose, when a player takes the actor over or lets it go.
function object.on_control(actor, purpose, fn)
  if not watchers then
    watchers = object.registry()
    signal.on("control", function(changed)
      for _, watcher in pairs(watchers[changed] or {}) do
        watcher()
      end
    end)
  end
  watchers[actor] = watchers[actor] or {}
  watchers[actor][purpose] = fn
end

local TRIGGERS = { talk = "on_talk", touch = "on_touch", catch = "on_catch", arrive = "on_arrive" }
local is_trigger = check.name("trigger", TRIGGERS)
local function use(self, hero) return self:on_use(hero) end
local overlaid = object.registry()

-- Lays a page's fields, or none, over an actor. One of the kit's kinds also gets the handler that its `trigger` names.
function object.overlay(actor, fields)
  kit.overlay(actor, fields)
  overlaid[actor] = true
  if not (actor.trigger and actor.on_use) then return end
  local wanted = TRIGGERS[object.check(actor, "trigger", actor.trigger, is_trigger)]
  for _, handler in pairs(TRIGGERS) do
    if fields[handler] == nil then fields[handler] = handler == wanted and use end
  end
  kit.overlay(actor, fields)
end

-- The same for an actor that has no pages.
function object.arm(actor)
  if actor.trigger and not overlaid[actor] then object.overlay(actor, {}) end
end

return object
