-- Daily schedules
local check = require "kit.rules.check"
local object = require "kit.events.object"

---A time of day comes first in the list. It lasts until the next entry's.
---@class ScheduleEntry
---@field at? string|integer[] An object's name, or a cell.
---@field via? Route The way there, or the name of a line on the map. Without it, it takes the shortest.
---@field face? "right"|"down"|"left"|"up"
---@field wander? boolean|number
---@field route? Route Or the name of a line on the map.
---@field run? fun(self: Actor) A sequence, from when it gets there until the next entry.
---@field away? boolean Once there it is gone from the map, as through a door.
---@field scene? string On any other scene's map it is away.

local DAY = 24 * 60
local LONGEST_STEP = 30 -- minutes; when the clock jumps by more, nobody walks
local PATIENCE = 300

local is_entry = check.record({
  at = check.either("a name or a cell", { string = check.any, table = check.list(check.whole(-1e9, 1e9)) }),
  via = check.any,
  face = check.choice("facing", "right", "down", "left", "up"),
  wander = check.either("true or a number", { boolean = check.any, number = check.number(1, 1e6), table = check.any }),
  route = check.any,
  run = check.code,
  away = check.flag,
  scene = check.asset "scene",
}, object.is_time, "word")

-- Lines such as "12:00 at well, wander 2".
local function parse(source)
  local entries = {}
  for i, line in ipairs(object.split(source, ";")) do
    local time, rest = line:match "^([^%s,]*)(.*)"
    entries[i] = { time }
    for _, part in ipairs(object.split(rest, ",")) do
      local word, value = part:match "^(%S+)%s*(.*)"
      word = word:lower()
      entries[i][word] = value == "" or word == "wander" and tonumber(value) or value
    end
  end
  return entries
end

local full_names = {}

local function is_here(entry)
  local name = entry.scene or scene.name
  full_names[name] = full_names[name] or entry.scene and select(2, kit.objects(name)) or name
  return full_names[name] == scene.name
end

local function cell_of(actor, at)
  if type(at) == "table" then return { x = at[1], y = at[2] } end
  if actors.named(at) then return actors.named(at).cell end
  local names = {}
  for _, other in ipairs(actors.all()) do
    names[other.name or ""] = other.name
  end
  object.fail(actor, "schedule: " .. kit.unknown("object", at, names))
end

local function route_of(route) return type(route) == "string" and actors.named(route) or route end

local function resolve(actor, entries)
  local stops = {}
  for i, entry in ipairs(object.check(actor, "schedule", entries, check.list(is_entry))) do
    if #entry ~= 1 then object.fail(actor, ("schedule[%d] must begin with a time"):format(i)) end
    local here = is_here(entry)
    stops[i] = { entry = entry, from = object.minutes(entry[1]), away = entry.away or not here, here = here }
    stops[i].cell = here and entry.at and cell_of(actor, entry.at)
  end
  if not stops[1] then object.fail(actor, "its schedule is empty") end
  table.sort(stops, function(a, b) return a.from < b.from end)
  return stops
end

local function minute_now() return clock.hour * 60 + clock.minute end

-- Before the first entry of the day, yesterday's last still holds.
local function number_at(stops, minute)
  local number = #stops
  for i, stop in ipairs(stops) do
    if stop.from <= minute then number = i end
  end
  return number
end

local function walk(actor, stop)
  if stop.entry.via then wait_for(actor:walk { route_of(stop.entry.via), blocked = "around" }) end
  return wait_for(actor:walk_to(stop.cell.x, stop.cell.y, { nearest = true, patience = PATIENCE }))
end

local function keep(plan, stop, walks)
  local actor, entry = plan.actor, stop.entry
  if stop.cell and not (walks and walk(actor, stop)) then actor.cell = stop.cell end
  while actors.busy(actor) do
    wait()
  end
  object.set_away(actor, "schedule", stop.away)
  if stop.away then return end
  if entry.face then actor.facing = entry.face end
  if entry.wander then actor.wander = entry.wander end
  if entry.route then actor.route = route_of(entry.route) end
  if entry.run then entry.run(actor) end
end

local function take_up(plan, number, walks)
  local actor, stop = plan.actor, plan.stops[number]
  if plan.sequence then plan.sequence:cancel() end
  plan.number = number
  actor:stop()
  if actor.control then return end
  -- One that was away comes back where it left, if that was on this map.
  local before = plan.stops[(number - 2) % #plan.stops + 1]
  if actor.away then walks = walks and before.cell and not stop.away end
  if walks and actor.away then actor.cell = before.cell end
  if not stop.away then object.set_away(actor, "schedule", false) end
  plan.sequence = actor:run(keep, plan, stop, walks)
end

local plans, last, job = {}, nil, nil

local function watch()
  local minute = minute_now()
  local time = clock.day * DAY + minute
  if time == last then return end
  local walks = time > last and time - last <= LONGEST_STEP
  last = time
  for actor, plan in pairs(plans) do
    local number = number_at(plan.stops, minute)
    if not actor.alive then
      plans[actor] = nil
    elseif number ~= plan.number then
      take_up(plan, number, walks)
    end
  end
end

---Has an actor keep these hours every day, in place of any before, and puts it where it should be now.
---@param actor Actor
---@param entries ScheduleEntry[]|string|nil A text has a line for each, such as "12:00 at well, wander 2". Nil ends it.
local function schedule(actor, entries)
  check.argument("the first argument", actor, check.actor)
  local old = plans[actor]
  if old and old.sequence then old.sequence:cancel() end
  if old then actor:stop() end
  plans[actor] = nil
  object.on_control(actor, "schedule", nil)
  if not entries then return object.set_away(actor, "schedule", false) end
  if not actor.cell then object.fail(actor, "a schedule needs a map, and an actor that is alive") end
  local plan = { actor = actor, stops = resolve(actor, type(entries) == "string" and parse(entries) or entries) }
  plans[actor] = plan
  object.on_control(actor, "schedule", function() take_up(plan, number_at(plan.stops, minute_now()), true) end)
  last = last or clock.day * DAY + minute_now()
  job = job or every_tick(watch, { always = false })
  take_up(plan, number_at(plan.stops, minute_now()), false)
end

return schedule
