-- Finds which of the pages' conditions have changed. Each has a `test`, its `actor`, whether it `holds`, and perhaps
-- its `source`. Thousands of small functions would not stay in the cache, so they are compiled in batches.
local poll = {}

-- Turns the pages now, and not at the end of the tick. kit/pages.lua sets it, if the scene has any.
function poll.catch_up() end

local BATCH = 64

-- A batch is a list of conditions, with their `actors` and `answers` by place, and perhaps `first_change`.
local batches = {}

local function compile(batch)
  local lines = { "local subjects__, answers__, tests__, self, hero = ..." }
  for i, condition in ipairs(batch) do
    local test = condition.source or ("tests__[%d].test(self)"):format(i)
    lines[i + 1] = ("self = subjects__[%d] if (not (%s\n)) == answers__[%d] then return %d end"):format(i, test, i, i)
  end
  return load(table.concat(lines, "\n"), "@when") or false
end

local function renew(batch)
  batch.actors, batch.answers, batch.first_change = {}, {}, nil
  for i, condition in ipairs(batch) do
    batch.actors[i], batch.answers[i] = condition.actor, condition.holds
  end
end

function poll.add(condition)
  local batch = batches[#batches]
  if not batch or #batch == BATCH then
    batch = { actors = {}, answers = {} }
    batches[#batches + 1] = batch
  end
  local place = #batch + 1
  batch[place], batch.actors[place], batch.answers[place] = condition, condition.actor, condition.holds
  batch.first_change = nil
end

-- Forgets the conditions for which `wanted` is false.
function poll.keep(wanted)
  local left = {}
  for _, batch in ipairs(batches) do
    local count = #batch
    for i = count, 1, -1 do
      if not wanted(batch[i]) then table.remove(batch, i) end
    end
    if #batch < count then renew(batch) end
    left[#left + 1] = batch[1] and batch or nil
  end
  batches = left
end

local asking

local function flip(batch, place, changed)
  local condition = batch[place]
  condition.holds = not condition.holds
  batch.answers[place], changed[#changed + 1] = condition.holds, condition
end

-- After a change the rest are asked one by one. So are all after an error, to find whose it is.
local function ask_batch(batch, changed)
  local done = 0
  if batch.first_change == nil and #batch >= BATCH / 2 then batch.first_change = compile(batch) end
  if batch.first_change then
    local ok, place = pcall(batch.first_change, batch.actors, batch.answers, batch)
    if ok and not place then return end
    if ok then flip(batch, place, changed) end
    done = ok and place or 0
  end
  for place = done + 1, #batch do
    asking = batch[place]
    if (not asking.test(asking.actor)) == asking.holds then flip(batch, place, changed) end
  end
end

local function ask_batches(changed)
  for _, batch in ipairs(batches) do
    ask_batch(batch, changed)
  end
end

-- Adds to a list those that have changed. If one raises an error, it stops, and returns that one and the error.
function poll.ask(changed)
  local ok, problem = pcall(ask_batches, changed)
  if not ok then return asking, problem end
end

return poll
