-- What a guard needs apart from its temperament: its senses, its beat, its manner in each state, and being saved.
local beat = require "kit.stealth.beat"
local machine = require "kit.machine"
local object = require "kit.events.object"

local duty = {}

-- The properties that go to senses.set, where `turn`, `color` and `shape` would be taken for the actor's own.
duty.NUMBERS = { "range", "near", "cone", "dark", "sweep", "notice", "forget", "memory", "hearing", "reach" }
local RENAMED = { gaze_turn = "turn", vision = "shape", vision_color = "color", show_vision = "show" }

local SEARCH_SWEEP = 200

-- By state. Any other is like a patrol.
local MANNERS = {
  suspicious = { wary = true },
  search = { wary = true, runs = true },
  alert = { runs = true },
}

local posts = object.registry() -- guard -> { round, wander, first }
duty.in_state = { suspicious = {}, search = {}, alert = {} }

function duty.angle_of(facing) return deg.angle(table.unpack(object.WAYS[facing])) end

function duty.vision(actor, options)
  for _, name in ipairs(duty.NUMBERS) do
    options[name] = tonumber(actor[name]) or options[name]
  end
  for property, name in pairs(RENAMED) do
    local value = actor[property]
    if value ~= nil and value ~= "" then options[name] = tonumber(value) or value ~= "false" and value end
  end
  return options
end

local function take_manner(guard, state)
  for name, set in pairs(duty.in_state) do
    set[guard] = name == state or nil
  end
  if state == "down" then return end
  local manner = MANNERS[state] or {}
  -- With no habit at all, `speed` would set it moving.
  guard.route = "wait 600"
  guard.speed = tonumber(manner.runs and guard.run_pace or guard.pace)
  if not senses.gaze(guard) then senses.set(guard, duty.vision(guard, {})) end
  senses.set(guard, { wary = manner.wary or false, sweep = not manner.wary and tonumber(guard.sweep) or 0 })
end

local dressed = {}

-- A copy of the states, each of which first sets the guard's pace and look. So a replaced state keeps those.
local function dress(states)
  local copy = {}
  for name, state in pairs(states) do
    if name ~= "start" and name ~= "on" then
      state = machine.extend(type(state) == "function" and { run = state } or state, {})
      local enter = state.enter
      function state.enter(guard, ...)
        take_manner(guard, name)
        if enter then enter(guard, ...) end
      end
    end
    copy[name] = state
  end
  dressed[states] = copy
  return copy
end

-- The number of the part of its round that it is at.
local function progress(guard, post)
  local begun = guard.state == "patrol" and post.round and kit.route_step(guard)
  return begun and (post.first + math.max(begun, 1) - 2) % #post.round + 1 or post.first
end

local function prepare()
  for guard, post in pairs(posts) do
    if guard.alive then
      guard.saved_at = { x = guard.x, y = guard.y, part = progress(guard, post), clue = senses.clue(guard) }
    end
  end
  save.state("stealth").caution = senses.caution()
end

local watching

local function watch_saves()
  watching = true
  save.prepare(prepare)
  if scene.loaded then senses.caution(save.state("stealth").caution or 0) end
end

local function put(guard, center)
  guard.x, guard.y = center.x, center.y
end

-- A loaded guard goes on from where it was. One whose scene is entered again starts afresh, unless it is down.
local function restore(guard, post, saved)
  if saved and (scene.loaded or guard.state == "down") then
    put(guard, saved)
    if post.round and post.round[saved.part] then post.first = saved.part end
    if guard.state == "alert" then guard.state = "search" end
    return saved.clue
  end
  if guard.state ~= "down" then guard.state = nil end
  if saved or guard.points then put(guard, beat.center(guard, guard.post)) end
  if saved then guard.facing = guard.post.facing end
  if post.round then post.first = beat.nearest(post.round, guard, 1) end
end

function duty.begin(guard)
  if not watching then watch_saves() end
  local route, is_new = guard.route or guard.points and guard, not guard.post
  -- A line is neither something to hit nor something to walk into.
  if guard.points then guard.shapes = { { circle = 6 } } end
  local start = guard.points and guard.points[1] or senses.feet(guard)
  guard.post = guard.post or { x = start.x, y = start.y, facing = guard.facing }
  local post = { wander = guard.wander, first = 1, round = route and beat.plan(guard, route, guard.post, is_new) }
  posts[guard], guard.route, guard.wander = post, nil, nil
  post.clue = restore(guard, post, guard.saved_at)
  guard.saved_at = nil
  machine.start(guard, dressed[guard.states] or dress(guard.states))
  post.clue = nil
end

function duty.is_guard(actor) return actor.alive and posts[actor] ~= nil end

function duty.guards() return pairs(posts) end

-- The place, or else where it last had reason to look.
function duty.lead(guard, place) return place or posts[guard].clue or senses.clue(guard) end

function duty.patrol(guard)
  local post = posts[guard]
  if post.round then
    local route = beat.route(post.round, guard, post.first)
    object.call(guard, function() guard.route = route end)
  elseif post.wander then
    guard.wander = post.wander
  else
    senses.set(guard, { look = tonumber(guard.look) or duty.angle_of(guard.post.facing) })
  end
end

function duty.leave_patrol(guard) posts[guard].first = progress(guard, posts[guard]) end

-- Walks until its feet are at a place, or as near as it can get. Returns whether it got there.
function duty.go(guard, place)
  return wait_for(guard:walk_to(beat.center(guard, senses.feet(place)), { nearest = true }))
end

function duty.go_back(guard)
  local post = posts[guard]
  if post.round then post.first = beat.nearest(post.round, guard, post.first) end
  return duty.go(guard, post.round and post.round[post.first] or guard.post)
end

function duty.look_about(guard, ticks)
  senses.set(guard, { sweep = SEARCH_SWEEP })
  wait(ticks)
  senses.set(guard, { sweep = 0 })
end

return duty
