-- Walking by paths: actor:walk_to, the chase habit, and routes that go round what blocks them.
local T = require "tests.support.harness"

T.options("WalkToOptions", "actors.spawn():walk_to(1, 1, odd)")
T.options("ChaseOptions", "actors.spawn { chase = odd }")
T.options("ClickToWalkOptions", "click_to_walk(actors.spawn(), odd)")

local PRELUDE = [[
local legend = { ["#"] = { solid = true }, ["~"] = { cost = 9 }, D = { solid = true, openable = true } }
local function walker(x, y, fields)
  fields = fields or {}
  fields.cell, fields.movement, fields.body = { x, y }, MOVEMENT, fields.body or { -6, -6, 12, 12 }
  return actors.spawn(fields)
end
local function at(actor, x, y) same(actor.cell.x .. " " .. actor.cell.y, x .. " " .. y) end
]]

local function each_movement(name, source)
  for _, movement in ipairs { "free", "grid" } do
    T.script(name .. ", " .. movement, PRELUDE:gsub("\n", " "):gsub("MOVEMENT", '"' .. movement .. '"') .. source)
  end
end

each_movement(
  "a walker goes round a wall, to a cell, a place or an actor",
  [[
  map.from_text("..#..\n..#..\n.....", legend)
  local a, post = walker(0, 0), walker(0, 2, { solid = true })
  function a:on_bump(_, other) same(other, post) end
  same(wait_for(a:walk_to(4, 0)), true) at(a, 4, 0) assert(now() <= 129)
  same(wait_for(a:walk_to({ x = 24, y = 8 }, { speed = 3 })), true) note(a.x, a.y) noted "24:8"
  same(wait_for(a:walk_to(1, 0)), true)
  same(wait_for(a:walk_to(post)), true) assert(math.abs(a.x - post.x) + math.abs(a.y - post.y) <= 24)
  same(wait_for(a:walk_to(4, 2, { distance = 32 })), true) near(a.x, 40, 1)
]]
)

each_movement(
  "a goal that is cut off, in a wall or off the map is given up at once",
  [[
  map.from_text("...#.\n...#.", legend)
  local a = walker(0, 0)
  for _, x in ipairs { 4, 3, 99, -1e9 } do same(wait_for(a:walk_to(x, 0)), false) at(a, 0, 0) end
  assert(now() < 6)
  same(wait_for(a:walk_to(4, 1, { nearest = true })), false) at(a, 2, 1)
  a.cell = { 3, 0 }
  same(wait_for(a:walk_to(0, 1)), true) at(a, 0, 1)
  local gone = walker(2, 0)
  local walk = a:walk_to(gone)
  wait(5) gone:remove() same(wait_for(walk), false)
  fails("itself", a.walk_to, a, a)
  fails("the cell's y", a.walk_to, a, 1)
]]
)

each_movement(
  "a walker plans again when the map changes or it is moved",
  [[
  map.from_text(".......\n.#####.\n.......", legend)
  local a = walker(0, 0)
  local walk = a:walk_to(6, 0)
  wait(20) map.set(3, 0, { solid = true })
  same(wait_for(walk), true) at(a, 6, 0)
  walk = a:walk_to(0, 0)
  wait(20) a.cell = { 2, 0 }
  local moved = now()
  same(wait_for(walk), true) assert(now() - moved < 40)
  walk = a:walk_to(6, 0)
  wait(20) map.set(3, 2, { solid = true })
  same(wait_for(walk), false)
]]
)

each_movement(
  "a walker keeps off dear ground, opens doors, and goes round those who stand",
  [[
  map.from_text(".~~~.\n.....", legend)
  local a = walker(0, 0)
  local watch = every_tick(function() same(map.get(a.cell.x, a.cell.y, "cost"), nil) end)
  same(wait_for(a:walk_to(4, 0)), true) watch:cancel()

  map.from_text("..D..", legend)
  same(wait_for(a:walk_to(0, 0)), false)
  function a:on_bump() wait(10) map.set(2, 0, { solid = false }) end
  same(wait_for(a:walk_to(0, 0, { doors = true })), true)

  map.from_text(".......\n.#####.\n.......", legend)
  function a:on_bump() error "it should have seen that" end
  walker(3, 0, { solid = true })
  same(wait_for(a:walk_to(6, 0)), true)
  a.on_bump = nil
  walker(3, 2, { solid = true })
  local began = now()
  same(wait_for(a:walk_to(0, 0, { patience = 40 })), false) near(now() - began, 76, 10)
]]
)

each_movement(
  "walkers get past each other in a corridor",
  [[
  for _, rows in ipairs { 1, 2 } do
    for each_way = 1, 3 do
      local wall = ("#"):rep(14) .. "\n"
      map.from_text(wall .. (("."):rep(14) .. "\n"):rep(rows) .. wall, legend)
      local all, walks = {}, {}
      for i = 0, each_way - 1 do
        for _, ends in ipairs { { i, 14 - each_way + i }, { 13 - i, each_way - 1 - i } } do
          all[#all + 1] = walker(ends[1], 1, { solid = true })
          walks[#all] = all[#all]:walk_to(ends[2], 1)
        end
      end
      for i, walk in ipairs(walks) do assert(wait_for(walk), ("%d rows, %d of %d"):format(rows, i, #walks)) end
      for _, actor in ipairs(all) do actor:remove() end
    end
  end
]]
)

each_movement(
  "walkers arrive wherever there is a path, on every kind of map",
  [[
  for _, orientation in ipairs { "orthogonal", "isometric", "staggered", "hexagonal" } do
    map.create { size = { 14, 14 }, orientation = orientation }
    for i = 1, 36 do
      map.set(random.int(0, 13), random.int(0, 13), i % 3 > 0 and { solid = true } or { elevation = 1 })
    end
    local trips = {}
    while #trips < 60 do
      local x, y, goal = random.int(0, 13), random.int(0, 13), { random.int(0, 13), random.int(0, 13) }
      if not map.solid(x, y) then
        local a = walker(x, y, { speed = random.int(2, 5), diagonal = #trips % 2 == 0, body = { -2, -1, 4, 2 } })
        trips[#trips + 1] = { a, a:walk_to(goal[1], goal[2]), goal, map.path(x, y, goal[1], goal[2]) ~= nil }
      end
    end
    for _, trip in ipairs(trips) do
      same(orientation .. tostring(wait_for(trip[2])), orientation .. tostring(trip[4]))
      if trip[4] then at(trip[1], table.unpack(trip[3])) end
      trip[1]:remove()
    end
  end
]]
)

each_movement(
  "solid walkers that cross a cluttered map all arrive",
  [[
  for _ = 1, 10 do
    map.create { size = { 12, 12 } }
    for _ = 1, 32 do map.set(random.int(0, 11), random.int(0, 11), { solid = true }) end
    local trips = {}
    while #trips < 14 do
      local x, y, goal_x, goal_y = random.int(0, 11), random.int(0, 11), random.int(0, 11), random.int(0, 11)
      if not map.solid(x, y) and map.path(x, y, goal_x, goal_y) then
        local a = walker(x, y, { solid = true, speed = 1 + 2 * random.float() })
        trips[#trips + 1] = run(function() same(wait_for(a:walk_to(goal_x, goal_y)), true) a:remove() end)
      end
    end
    for _, trip in ipairs(trips) do wait_for(trip) end
  end
]]
)

each_movement(
  "a chaser keeps after its target, waits while it is cut off, and ends with it",
  [[
  map.from_text("..#...\n..#...\n......", legend)
  local prey = walker(5, 0)
  local a = walker(0, 0, { chase = prey })
  same(a.chase, prey)
  wait(160) at(a, 5, 0)
  prey:walk_to(0, 0, { speed = 4 }) wait(200) at(a, 0, 0)
  map.set(2, 2, { solid = true }) prey.cell = { 4, 1 } wait(100) at(a, 1, 1)
  map.set(2, 2, { solid = false }) a.chase = { prey, distance = 16, speed = 2 } wait(100)
  near(math.sqrt((a.x - prey.x) ^ 2 + (a.y - prey.y) ^ 2), 16, 0.01)
  prey:remove() wait(2) same(a.chase, false)
]]
)

each_movement(
  "a crowd's searches are spread over ticks, and long paths are walked in parts",
  [[
  map.create { size = { 120, 120 } }
  for y = 0, 110 do map.set(60, y, { solid = true }) end
  local all, walks = {}, {}
  for i = 1, 300 do
    all[i] = walker(i % 50, i % 7, { speed = 8 })
    walks[i] = all[i]:walk_to(70 + i % 40, i % 3)
  end
  wait(1) assert(all[1].moving and not all[300].moving)
  for i, walk in ipairs(walks) do same(wait_for(walk), true) at(all[i], 70 + i % 40, i % 3) end
]]
)

each_movement(
  "a route may go round a wall, and leaves out a point inside one",
  [[
  map.from_text("..##.\n.....\n#....", legend)
  local a = walker(0, 0)
  same(wait_for(a:walk { "right 4", blocked = "around" }), true) at(a, 4, 0)
  same(wait_for(a:walk { "to 0 2, to 4 2", blocked = "around" }), true) at(a, 4, 2)
]]
)

T.script(
  "a free walker cuts across, and a big one takes the gap that it fits",
  [[
  map.create { size = { 12, 9 } }
  local a = actors.spawn { cell = { 0, 0 }, body = { -4, -4, 8, 8 } }
  wait_for(a:walk_to(8, 6)) near(now(), 160, 1)
  for _, y in ipairs { 0, 2, 3, 4, 5, 8 } do map.set(5, y, { solid = true }) end
  local big, lowest = actors.spawn { x = 32, y = 24, body = { -14, -14, 28, 28 }, speed = 2 }, 0
  function big:on_bump() error "it should not touch a wall" end
  every_tick(function() lowest = math.max(lowest, big.y) end)
  same(wait_for(big:walk_to { x = 160, y = 24 }), true) note(big.x, big.y) noted "160:24" assert(lowest > 100)
]]
)

T.script(
  "without a map, or flying, it goes straight",
  [[
  local a = actors.spawn { x = 0, y = 0 }
  same(wait_for(a:walk_to { 30, 40 }), true) near(now(), 50, 1)
  map.from_text(".#.", { ["#"] = { solid = true } })
  local bird = actors.spawn { cell = { 0, 0 }, flying = true }
  same(wait_for(bird:walk_to(2, 0)), true) same(bird.cell.x, 2)
]]
)

T.script(
  "a schedule finds its way round a wall",
  [[
  map.from_text("..#..\n..#..\n.....", { ["#"] = { solid = true } })
  local a, lowest = actors.spawn { cell = { 0, 0 }, movement = "grid" }, 0
  clock.set { hour = 8, minute = 0 }
  schedule(a, { { "8:00", at = { 0, 0 } }, { "8:10", at = { 4, 0 } } })
  every_tick(function() lowest = math.max(lowest, a.cell.y) end)
  clock.set { minute = 10 } wait(140)
  note(a.cell.x, a.cell.y, lowest) noted "4:0:2"
]]
)

T.finish()
