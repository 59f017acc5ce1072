-- LuaJIT's side of `crowd`: luajit crowd.lua GUARDS THIEVES TICKS
-- It has the rules and the numbers of kit/kinds/guard.lua, on FFI arrays, with spatial grids and A*.
local city = require "parts.city"
local ffi = require "ffi"
local rounds = require "rounds"

local count, thief_count, ticks = tonumber(arg[1]), tonumber(arg[2]), tonumber(arg[3])
local abs, floor, min, max, sqrt, atan2, cos, sin =
  math.abs, math.floor, math.min, math.max, math.sqrt, math.atan2, math.cos, math.sin
local SIDE, BUCKET, ACROSS, HALF, RADIAN, ROOT2 = city.SIDE, 128, 34, 4, math.pi / 180, sqrt(2)
local RANGE, NEAR, COSINE, TURN, NOTICE, FORGET, MEMORY, REACH, SHOUT =
  80, 32, cos(35 * RADIAN), 6, 60, 180, 40, 12, 128
local PATROL, SUSPICIOUS, SEARCH, ALERT, RETURN = 0, 1, 2, 3, 4
local PACES = ffi.new("double[5]", 0.6, 0.6, 1.3, 1.3, 0.6)
local LONGEST = 96

ffi.cdef [[
typedef struct {
  double x, y, goal_x, goal_y, gaze, rest, suspicion, clue_x, clue_y;
  int state, corner, wait, look, stood, target, unseen, heard, deaf_until, bucket, next, previous, left, goal_cell;
  bool walking, glimpsed, sure;
} Guard;
typedef struct { double x, y, from, to, way, paced; } Thief;
]]
local guards, thieves = ffi.new("Guard[?]", count), ffi.new("Thief[?]", thief_count)
local corners, ways = ffi.new("double[?][8]", count), ffi.new("int[?][96]", count)
local walls = ffi.new("uint8_t[?]", SIDE * (SIDE + 2))
local first_guard, first_thief = ffi.new("int[?]", ACROSS * ACROSS), ffi.new("int[?]", ACROSS * ACROSS)
local link_thief, link_next = ffi.new("int[?]", 9 * thief_count + 1), ffi.new("int[?]", 9 * thief_count + 1)
for cell = 0, SIDE * (SIDE + 2) - 1 do
  local y = floor(cell / SIDE) - 1
  walls[cell] = (y < 0 or y >= SIDE or city.is_wall(cell % SIDE, y)) and 1 or 0
end

local function cell_at(x, y) return (floor(y / 16) + 1) * SIDE + floor(x / 16) end
local function bucket_at(x, y) return (floor(y / BUCKET) + 1) * ACROSS + floor(x / BUCKET) + 1 end

-- A* to `goal`, or without one a flood up to `budget`.
local costs, came, stamps =
  ffi.new("double[?]", SIDE * (SIDE + 2)), ffi.new("int[?]", SIDE * (SIDE + 2)), ffi.new("int[?]", SIDE * (SIDE + 2))
local keys, cells, stamp = ffi.new "double[65536]", ffi.new "int[65536]", 0
local DX, DY = ffi.new("int[8]", 1, 0, -1, 0, 1, -1, -1, 1), ffi.new("int[8]", 0, 1, 0, -1, 1, 1, -1, -1)

local function push(at, key, cell)
  while at > 1 and keys[bit.rshift(at, 1)] > key do
    local parent = bit.rshift(at, 1)
    keys[at], cells[at], at = keys[parent], cells[parent], parent
  end
  keys[at], cells[at] = key, cell
end

local function pop(size)
  local top, key, at = cells[1], keys[size], 1
  while 2 * at < size do
    local child = 2 * at
    if child + 1 < size and keys[child + 1] < keys[child] then child = child + 1 end
    if keys[child] >= key then break end
    keys[at], cells[at], at = keys[child], cells[child], child
  end
  keys[at], cells[at] = key, cells[size]
  return top
end

local function search(start, goal, budget)
  local size, goal_x, goal_y = 1, bit.band(goal, 255), bit.rshift(goal, 8)
  stamp = stamp + 1
  stamps[start], costs[start], keys[1], cells[1] = stamp, 0, 0, start
  while size > 0 do
    local cell = pop(size)
    size = size - 1
    if cell == goal then return end
    for way = 0, 7 do
      local x, next = bit.band(cell, 255) + DX[way], cell + DX[way] + DY[way] * SIDE
      local cost = costs[cell] + (way < 4 and 1 or ROOT2)
      local open = x >= 0 and x < SIDE and walls[next] + walls[cell + DX[way]] + walls[cell + DY[way] * SIDE] == 0
      if open and cost <= budget and (stamps[next] ~= stamp or cost < costs[next]) then
        local across, down = abs(x - goal_x), abs(bit.rshift(next, 8) - goal_y)
        stamps[next], costs[next], came[next], size = stamp, cost, cell, size + 1
        push(size, goal < 0 and cost or cost + max(across, down) + (ROOT2 - 1) * min(across, down), next)
      end
    end
  end
end

local function is_clear(x, y, to_x, to_y)
  local dx, dy, cell, last = to_x - x, to_y - y, cell_at(x, y), cell_at(to_x, to_y)
  local each_x, each_y = 16 / abs(dx), 16 / abs(dy)
  local next_x, next_y = (dx >= 0 and 16 - x % 16 or x % 16) / abs(dx), (dy >= 0 and 16 - y % 16 or y % 16) / abs(dy)
  while cell ~= last and min(next_x, next_y) <= 1 do
    if next_x < next_y then
      cell, next_x = cell + (dx > 0 and 1 or -1), next_x + each_x
    else
      cell, next_y = cell + (dy > 0 and SIDE or -SIDE), next_y + each_y
    end
    if walls[cell] == 1 then return false end
  end
  return true
end

local function plan(number, x, y)
  local guard = guards[number]
  local start, goal = cell_at(guard.x, guard.y), cell_at(x, y)
  guard.goal_x, guard.goal_y, guard.left = x, y, 0
  if start == goal then return end
  search(start, goal, LONGEST - 1)
  if stamps[goal] ~= stamp then return end
  local cell = came[goal]
  while cell ~= start do
    ways[number][guard.left], guard.left, cell = cell, guard.left + 1, came[cell]
  end
end

local function file(number, bucket)
  local guard = guards[number]
  if guard.previous >= 0 then
    guards[guard.previous].next = guard.next
  elseif guard.bucket >= 0 then
    first_guard[guard.bucket] = guard.next
  end
  if guard.next >= 0 then guards[guard.next].previous = guard.previous end
  guard.bucket, guard.previous, guard.next, first_guard[bucket] = bucket, -1, first_guard[bucket], number
  if guard.next >= 0 then guards[guard.next].previous = number end
end

-- Straight for a place, sliding along walls. True when it is there.
local function walk(number, x, y)
  local guard = guards[number]
  local dx, dy, pace = x - guard.x, y - guard.y, PACES[guard.state]
  local distance = sqrt(dx * dx + dy * dy)
  if distance < 1e-9 then return true end
  local share = min(1, pace / distance)
  local edge = guard.x + dx * share + (dx > 0 and HALF or -HALF)
  if walls[cell_at(edge, guard.y - HALF)] + walls[cell_at(edge, guard.y + HALF)] == 0 then
    guard.x = guard.x + dx * share
  end
  edge = guard.y + dy * share + (dy > 0 and HALF or -HALF)
  if walls[cell_at(guard.x - HALF, edge)] + walls[cell_at(guard.x + HALF, edge)] == 0 then
    guard.y = guard.y + dy * share
  end
  guard.walking, guard.rest = true, atan2(dy, dx) / RADIAN
  local bucket = bucket_at(guard.x, guard.y)
  if bucket ~= guard.bucket then file(number, bucket) end
  return share == 1
end

local function follow(number)
  local guard = guards[number]
  if guard.left == 0 then return walk(number, guard.goal_x, guard.goal_y) end
  local cell = ways[number][guard.left - 1]
  if walk(number, cell % SIDE * 16 + 8, floor(cell / SIDE) * 16 - 8) then guard.left = guard.left - 1 end
  return false
end

local function investigate(number, state)
  local guard = guards[number]
  guard.state, guard.wait, guard.look, guard.goal_cell = state, state == SUSPICIOUS and 45 or 0, 0, -1
  guard.goal_x, guard.goal_y = guard.clue_x, guard.clue_y
  if state == SUSPICIOUS then guard.rest = atan2(guard.clue_y - guard.y, guard.clue_x - guard.x) / RADIAN end
end

local function go_back(number)
  local guard, least = guards[number], math.huge
  for corner = 0, 3 do
    local distance = abs(corners[number][2 * corner] - guard.x) + abs(corners[number][2 * corner + 1] - guard.y)
    if distance < least then
      least, guard.corner = distance, corner
    end
  end
  guard.state = RETURN
  plan(number, corners[number][2 * guard.corner], corners[number][2 * guard.corner + 1])
end

local function act(number)
  local guard = guards[number]
  guard.walking = false
  if guard.wait > 0 then
    guard.wait = guard.wait - 1
  elseif guard.state == PATROL then
    if walk(number, corners[number][2 * guard.corner], corners[number][2 * guard.corner + 1]) then
      guard.wait, guard.corner = city.PAUSE, (guard.corner + 1) % 4
    end
  elseif guard.look > 0 then
    guard.look = guard.look - 1
    if guard.look == 0 then go_back(number) end
  elseif guard.state == RETURN then
    if follow(number) then guard.state = PATROL end
  else
    if guard.state == ALERT then
      guard.goal_x, guard.goal_y = thieves[guard.target].x, thieves[guard.target].y
    end
    local goal = cell_at(guard.goal_x, guard.goal_y)
    if goal ~= guard.goal_cell then plan(number, guard.goal_x, guard.goal_y) end
    guard.goal_cell = goal
    if follow(number) and guard.state ~= ALERT then guard.look = guard.state == SEARCH and 240 or 120 end
  end
end

local now, spots

-- `source` is a thief, or -1 for a shout.
local function noise(x, y, loudness, source, clue_x, clue_y)
  local flooded, budget = false, loudness / 16 + 1
  for row = bucket_at(x, max(0, y - loudness)), bucket_at(x, min(SIDE * 16, y + loudness)), ACROSS do
    for bucket = row - (x % BUCKET < loudness and 1 or 0), row + (x % BUCKET + loudness > BUCKET and 1 or 0) do
      local number = first_guard[bucket]
      while number >= 0 do
        local guard = guards[number]
        local near = (guard.x - x) ^ 2 + (guard.y - y) ^ 2 < loudness * loudness
        if near and not guard.sure and (now >= guard.deaf_until or guard.heard ~= source) then
          if not flooded then search(cell_at(x, y), -1, budget) end
          flooded = true
          if stamps[cell_at(guard.x, guard.y)] == stamp then
            guard.deaf_until, guard.heard, guard.clue_x, guard.clue_y = now + 30, source, clue_x, clue_y
            investigate(number, (source < 0 or guard.state == SEARCH) and SEARCH or SUSPICIOUS)
          end
        end
        number = guard.next
      end
    end
  end
end

local function turn(guard)
  if guard.glimpsed then guard.rest = atan2(guard.clue_y - guard.y, guard.clue_x - guard.x) / RADIAN end
  local wanted = guard.rest
  guard.stood = guard.look > 0 and not guard.glimpsed and guard.stood + 1 or 0
  if guard.stood > 0 then wanted = wanted + 100 * sin(guard.stood * 1.5 * RADIAN) end
  guard.gaze = guard.gaze + max(-TURN, min(TURN, (wanted - guard.gaze + 180) % 360 - 180))
end

local function best_seen(guard, link)
  local best, most = -1, 0
  while link > 0 do
    local thief = thieves[link_thief[link]]
    local dx, dy = thief.x - guard.x, thief.y - guard.y
    if dx * dx + dy * dy <= RANGE * RANGE then
      local distance, held = sqrt(dx * dx + dy * dy), guard.sure and guard.target == link_thief[link]
      local inside = dx * cos(guard.gaze * RADIAN) + dy * sin(guard.gaze * RADIAN) >= COSINE * distance
      if (inside or held and distance <= REACH) and is_clear(guard.x, guard.y, thief.x, thief.y) then
        local haste = held and 9 or distance <= NEAR and 1 or 1 / (NOTICE * (0.25 + 0.75 * distance / RANGE))
        if haste > most then
          best, most = link_thief[link], haste
        end
      end
    end
    link = link_next[link]
  end
  return best, most
end

local function look(number, link)
  local guard = guards[number]
  local seen, haste = best_seen(guard, link)
  if seen >= 0 then
    local thief, another = thieves[seen], guard.target ~= seen
    guard.target, guard.unseen, guard.suspicion = seen, 0, min(1, guard.suspicion + haste)
    if guard.suspicion < 1 / 3 then return end
    guard.clue_x, guard.clue_y = thief.x, thief.y
    if guard.suspicion == 1 and (another or not guard.sure) then
      guard.sure, guard.state, guard.wait, guard.look, guard.goal_cell, spots = true, ALERT, 0, 0, -1, spots + 1
      noise(guard.x, guard.y, SHOUT, -1, thief.x, thief.y)
    elseif not guard.glimpsed then
      investigate(number, guard.state == SEARCH and SEARCH or SUSPICIOUS)
    end
    guard.glimpsed = true
  elseif guard.glimpsed then
    guard.unseen = guard.unseen + 1
    if guard.sure then
      guard.clue_x, guard.clue_y = thieves[guard.target].x, thieves[guard.target].y
    end
    if guard.unseen <= MEMORY then return end
    if guard.sure then investigate(number, SEARCH) end
    guard.glimpsed, guard.sure = false, false
  else
    guard.suspicion = max(0, guard.suspicion - 1 / FORGET)
  end
end

local function move_thieves()
  ffi.fill(first_thief, ffi.sizeof(first_thief))
  for number = 0, thief_count - 1 do
    local thief = thieves[number]
    thief.x, thief.paced = thief.x + thief.way * city.THIEF_PACE, thief.paced + city.THIEF_PACE
    if thief.x >= thief.to or thief.x <= thief.from then thief.way = -thief.way end
    for i = 0, 8 do
      local bucket, link = bucket_at(thief.x, thief.y) + (floor(i / 3) - 1) * ACROSS + i % 3 - 1, 9 * number + i + 1
      link_thief[link], link_next[link], first_thief[bucket] = number, first_thief[bucket], link
    end
    if thief.paced >= 16 then
      thief.paced = 0
      noise(thief.x, thief.y, 10 * city.FOOTSTEPS, number, thief.x, thief.y)
    end
  end
end

local function tick()
  move_thieves()
  for number = 0, count - 1 do
    act(number)
  end
  for number = 0, count - 1 do
    local guard = guards[number]
    turn(guard)
    local link = first_thief[guard.bucket]
    if link > 0 or guard.suspicion > 0 then look(number, link) end
  end
end

rounds(function()
  for at = 1, ticks do
    now = at
    tick()
  end
end, function()
  spots = 0
  ffi.fill(first_guard, ffi.sizeof(first_guard), 255)
  for number = 0, count - 1 do
    local round = city.round(number)
    guards[number] = { x = round[1].x, y = round[1].y, gaze = 90, rest = 90, bucket = -1, next = -1, previous = -1 }
    for i, place in ipairs(round) do
      corners[number][2 * i - 2], corners[number][2 * i - 1] = place.x, place.y
    end
    file(number, bucket_at(round[1].x, round[1].y))
  end
  for number = 0, thief_count - 1 do
    local from, to = city.street(number)
    thieves[number] = { x = from.x, y = from.y, from = from.x, to = to.x, way = 1 }
  end
end)

local roused = 0
for number = 0, count - 1 do
  roused = roused + (guards[number].state == PATROL and 0 or 1)
end
print(("spots=%d roused=%d"):format(spots, roused))
