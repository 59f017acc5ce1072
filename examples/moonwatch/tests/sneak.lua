-- Sneaks as a patient player would: watches each guard until its round repeats, and moves only along a way that will
-- stay out of sight. Time goes in beats, each long enough to walk one cell. A cell is y * ROW + x.
local bot = require "tests.bot"

local sneak = {}

local BEAT, ROW = 11, 100
local RHYME = 12 -- beats that must match an earlier stretch; longer than any guard stands still
local FORESIGHT = 150 -- beats

-- For each guard and turret: its feet, its gaze, and the cells that it sees or that are too close for comfort.
local LOOK = [[
  local watchers = {}
  for _, actor in ipairs(actors.all()) do
    if actor.kind == "guard" or actor.kind == "turret" then
      local feet, gaze, cells = senses.feet(actor), senses.gaze(actor), {}
      local column, row = map.cell_at(feet.x, feet.y)
      local place = {}
      for y = row - 5, gaze and row + 5 or 0 do
        for x = column - 5, column + 5 do
          place.x, place.y = x * 16 + 8, y * 16 + 8
          local close = (place.x - feet.x) ^ 2 + (place.y - feet.y) ^ 2 < 29 ^ 2
          if close or senses.sees(actor, place) then cells[#cells + 1] = y * 100 + x end
        end
      end
      feet.name, feet.state, feet.gaze, feet.cells = actor.name, actor.state, gaze or 0, cells
      watchers[#watchers + 1] = feet
    end
  end
  return watchers
]]

local QUIET_CELLS = [[
  local quiet = {}
  for y = 0, 61 do
    for x = 0, 49 do
      quiet[y * 100 + x] = not map.solid(x, y) and (map.get(x, y, "noise") or 0) <= 20 or nil
    end
  end
  for _, actor in ipairs(actors.all()) do
    if actor.kind == "mine" or actor.kind == "slick" then quiet[actor.cell.y * 100 + actor.cell.x] = nil end
  end
  return quiet
]]

local history, quiet

-- By name, each guard that has been seen off its patrol, with the state that it was in.
sneak.stirred = {}

local function look()
  history[#history + 1] = play.eval(LOOK)
  for _, watcher in ipairs(history[#history]) do
    if watcher.state and watcher.state ~= "patrol" then sneak.stirred[watcher.name or "a guard"] = watcher.state end
  end
end

local function row_of(cell) return math.floor(cell / ROW) end

-- Where she is when her feet are in the middle of a cell.
local function place_of(cell) return { x = cell % ROW * 16 + 8, y = row_of(cell) * 16 + 1 } end

-- Plays a beat, calling `act` before each tick. Time that passes otherwise puts her out of step with the guards.
function sneak.beat(act)
  for tick = 1, BEAT do
    act(tick)
    play.wait()
  end
  look()
end

local function step_to(cell)
  sneak.beat(function() bot.approach(place_of(cell), 1) end)
  assert(bot.approach(place_of(cell), 6), ("she was stopped on her way to cell %d"):format(cell))
end

-- How many beats ago this watcher last did just what it is doing now, or nil.
local function period(index)
  local least, best = 12 * RHYME, nil
  for lag = RHYME, #history - RHYME do
    local gap = 0
    for beat = #history - RHYME + 1, #history do
      local now, before = history[beat][index], history[beat - lag][index]
      local turn = math.abs((now.gaze - before.gaze + 180) % 360 - 180)
      gap = gap + math.abs(now.x - before.x) + math.abs(now.y - before.y) + turn / 4
      if gap >= least then break end
    end
    if gap < least then
      least, best = gap, lag
    end
  end
  return best
end

-- For each coming beat, the cells to keep out of. One whose round is not yet known may be wherever it has been.
local function forecast()
  local periods, unknown = {}, {}
  for index in ipairs(history[1]) do
    periods[index] = period(index)
    for beat = 1, periods[index] and 0 or #history do
      for _, cell in ipairs(history[beat][index].cells) do
        unknown[cell] = true
      end
    end
  end
  local risks = {}
  for beat = 1, FORESIGHT + 8 do
    risks[beat] = setmetatable({}, { __index = unknown })
    for index, lag in pairs(periods) do
      for slack = -2, 2 do
        for _, cell in ipairs(history[#history - lag + (beat + slack - 1) % lag + 1][index].cells) do
          risks[beat][cell] = true
        end
      end
    end
  end
  return risks
end

local function stays_safe(cell, risks, beat)
  for later = beat, beat + 8 do
    if risks[later][cell] then return false end
  end
  return true
end

-- The quickest unseen way, as a cell for each beat.
local function plan(from, goal)
  local risks, reached = forecast(), { { cell = from } }
  for beat = 1, FORESIGHT do
    local further, taken = {}, {}
    for _, last in ipairs(reached) do
      for _, step in ipairs { 0, -ROW, 1, -1, ROW } do
        local cell = last.cell + step
        if quiet[cell] and not taken[cell] and not risks[beat][cell] then
          taken[cell] = { cell = cell, before = last }
          further[#further + 1] = taken[cell]
        end
      end
    end
    if taken[goal] and stays_safe(goal, risks, beat) then
      local way, node = {}, taken[goal]
      for index = beat, 1, -1 do
        way[index], node = node.cell, node.before
      end
      return way
    end
    reached = further
  end
end

-- Forgets all that she has seen, and takes a first look.
function sneak.begin()
  history, quiet, sneak.stirred = {}, play.eval(QUIET_CELLS), {}
  look()
end

-- Waits where she is until there is an unseen way to a cell, and takes it.
function sneak.to(x, y)
  local start = bot.hero().cell
  local here = start.y * ROW + start.x
  for _ = 1, 60 do
    local way = #history > 2 * RHYME and plan(here, y * ROW + x)
    for _, cell in ipairs(way or { here, here, here, here }) do
      step_to(cell)
    end
    if way then return end
  end
  error(("there is no unseen way to %d, %d"):format(x, y))
end

return sneak
