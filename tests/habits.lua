-- Routes, wandering, followers, orbits and the idle act.
local T = require "tests.support.harness"
local maps = require "tests.support.shaped"

T.options("RouteOptions", "actors.spawn():walk(odd)")
T.options("WanderOptions", "actors.spawn { wander = odd }")
T.options("FollowerOptions", "actors.spawn { follow = odd }")
T.options("OrbitOptions", "actors.spawn { orbit = odd }")

local SHEETS = {
  ["sprites/folk.png"] = T.png "rgbwrg",
  ["sprites/folk.json"] = [[{ "size": [1, 1], "ticks": 2, "animations": { "idle": [0], "walk": [1],
    "fidget": [2, 3], "wave": [4, 5] } }]],
  ["sprites/side.png"] = T.png "rgb",
  ["sprites/side.json"] = '{ "size": [1, 1], "animations": { "idle_right": [0], "walk_right": [1, 2] } }',
}

for _, movement in ipairs { "free", "grid" } do
  T.script(
    "a walk takes just its time, " .. movement,
    ([[
    local a = actors.spawn { x = 8, y = 8, sprite = "folk", movement = "%s" }
    local walk = a:walk "Right 2, wait 10; speed 2 \n down, face left, play wave, to 0 1"
    wait(32) same(a.x, 40) same(a.animation, "walk")
    wait(10) same(a.y, 8) same(a.animation, "idle")
    wait(8) same(a.y, 24) wait(2) same(a.facing, "left") same(a.animation, "wave")
    same(wait_for(walk), true) same(now(), 69) same(a.x, 8)
    wait(5) same(a.x, 8) same(a.moving, false)
    same(wait_for(a:walk { { 40, 56 }, { x = 8, y = 56 }, "face up", speed = 3 }), true)
    wait(1) note(a.x, a.y, a.facing) noted "8:56:up"
  ]]):format(movement),
    SHEETS
  )

  T.script(
    "a blocked route waits, skips or stops, " .. movement,
    ([[
    map.from_text("..#.\n....\n....", { ["#"] = { solid = true } })
    local function walker(fields)
      fields.cell, fields.movement, fields.body = { 0, 0 }, "%s", { -8, -8, 16, 16 }
      return actors.spawn(fields)
    end
    local waits = walker { route = { "right 3", loop = false } }
    local skips = walker { route = { "right 3, down", loop = false, blocked = "skip" } }
    same(wait_for(walker({}):walk "right 3"), false) same(now(), 76)
    note(waits.x, skips.x, skips.y) noted "24:24:24" same(skips.route, false)
    map.set(2, 0, { solid = false }) wait(40) same(waits.x, 56)
  ]]):format(movement)
  )

  T.script(
    "wanderers keep to their range, out of walls and out of one another, " .. movement,
    ([[
    for _, orientation in ipairs { "orthogonal", "isometric", "staggered", "hexagonal" } do
      map.create { size = { 9, 9 }, orientation = orientation }
      for _ = 1, 12 do map.set(random.int(0, 8), random.int(0, 8), { solid = true }) end
      local all, visited, count = {}, {}, 0
      while #all < 12 do
        local x, y = random.int(0, 8), random.int(0, 8)
        all[#all + 1] = not map.solid(x, y) and actors.spawn { cell = { x, y }, home = { x, y }, movement = "%s",
          body = { -4, -2, 8, 4 }, solid = true, wander = { range = 2, pause = 2, speed = random.float(1, 5) } } or nil
      end
      for _ = 1, 400 do
        wait(1)
        local taken = {}
        for i, a in ipairs(all) do
          local x, y = a.cell.x, a.cell.y
          assert(x >= 0 and x < 9 and y >= 0 and y < 9 and not map.get(x, y, "solid"))
          if orientation:find "^[oi]" then assert(math.max(math.abs(x - a.home[1]), math.abs(y - a.home[2])) <= 2) end
          assert(a.movement == "free" or not taken[y * 9 + x])
          for j = 1, i - 1 do assert(math.abs(a.x - all[j].x) > 7.99 or math.abs(a.y - all[j].y) > 3.99) end
          taken[y * 9 + x] = true
          if not visited[i * 99 + y * 9 + x] then visited[i * 99 + y * 9 + x], count = true, count + 1 end
        end
      end
      assert(count > 60, count)
      for _, a in ipairs(all) do a:remove() end
    end
  ]]):format(movement)
  )
end

T.script(
  "routes loop, or go back and forth",
  [[
  local round = actors.spawn { route = "right, down, left, up", speed = 3 }
  local back = actors.spawn { route = { "right, down, wait 2", loop = "back" }, speed = 16 }
  local idle = actors.spawn { route = "face left, face right, left 0" }
  for _ = 1, 8 do wait(1) note(back.x, back.y) end
  noted "16:0 16:16 16:16 16:16 16:0 0:0 16:0 16:16"
  wait(632) near(round.x, 0) near(round.y, 0) same(idle.x, 0)
]]
)

T.script(
  "a walk comes before control, and control before a habit",
  [[
  local a = actors.spawn { x = 100, y = 100, route = "down 99" }
  wait(2) a.control = 1 wait(2) note(a.x, a.y)
  local first = a:walk "up 9" wait(2) note(a.x, a.y)
  local second = a:walk "left 9" same(wait_for(first), false) wait(2) note(a.x, a.y)
  second:cancel() wait(3) note(a.x, a.y)
  a.control, a.x, a.y = nil, 100, 100 wait(2) note(a.x, a.y) same(a.route, "down 99")
  a:stop() wait(2) note(a.x, a.y, a.speed) same(a.route, false)
  noted "103:102 103:99 100:99 103:99 100:102 100:102:0"
  local last = a:walk "up" a:remove() same(last.alive, false) same(wait_for(a:walk "up"), false)
]],
  nil,
  "1 action 1 right 255"
)

T.script(
  "mistakes in routes and habits",
  [[
  local a = actors.spawn { sprite = "folk", wander = 2 }
  fails("unknown step 'lfet' (did you mean 'left'?)", a.walk, a, "up, lfet 2")
  fails("step 'left 2 wait 3' should be like 'left 3'", a.walk, a, "left 2 wait 3")
  for _, bad in ipairs { "wait", "wait -1", "up 1.5", "speed 0", "to 3", "face", "play", "up 1e99" } do
    fails("should be like", a.walk, a, bad)
  end
  fails("did you mean 'wave'", a.walk, a, "play wvae") fails("no steps", a.walk, a, " , ")
  fails("a route", a.walk, a, 5) fails("'loop' must be", a.walk, a, { "up", loop = 2 })
  fails("go with the steps", a.walk, a, "up", { speed = 2 })
  fails("at most 65536 steps", a.walk, a, ("up,"):rep(70000))
  fails("cannot follow itself", function() a.follow = a end)
  fails("must be an actor", function() a.follow = "hero" end)
  fails("actor:stop", function() a.vx = 1 end)
  same(a.wander, 2) a.route = nil same(a.wander, 2) a.wander = nil same(a.wander, false)
]],
  SHEETS
)

T.script(
  "wandering draws none of the game's random numbers",
  [[
  math.randomseed(5) local wanted = math.random(1e9) math.randomseed(5)
  local a, b = actors.spawn { wander = true }, actors.spawn { wander = true }
  wait(900) same(math.random(1e9), wanted) assert(a.x ~= b.x or a.y ~= b.y)
]]
)

local function property(name, type, value)
  return ('<properties><property name="%s" type="%s" value="%s"/></properties>'):format(name, type, value)
end

T.script(
  "habits from Tiled need no code, and outlast a visit elsewhere",
  [[
  local guard, dog, moon, hen = actors.named "guard", actors.named "dog", actors.named "moon", actors.named "hen"
  actors.kind("guard", { wander = 9 })
  vars.visits = (vars.visits or 0) + 1
  same(guard.x, 16) same(dog.follow, guard)
  wait(48) note(guard.x, guard.y) wait(32) note(guard.x, guard.y) wait(32) note(guard.x, guard.y)
  noted "48:32 48:32 16:32" near(moon:distance_to(guard), 10)
  assert(math.abs(hen.x - 200) <= 16 and math.abs(hen.y - 64) <= 16)
  if vars.visits < 20 then wait(9) scene.go "main" end
]],
  maps.game {
    more = ([[<objectgroup><object id="1" name="guard" type="guard" x="16" y="16">%s</object>
      <object id="2" x="16" y="16"><polyline points="0,0 0,16 32,16 32,0"/></object>
      <object id="3" name="dog" x="0" y="16">%s</object><object id="4" name="moon" x="26" y="16">%s</object>
      <object id="5" name="hen" x="200" y="64">%s</object></objectgroup>]]):format(
      property("route", "object", 2),
      property("follow", "object", 1),
      property("orbit", "object", 1),
      property("wander", "int", 1)
    ),
  }
)

T.script(
  "followers line up along the leader's way, close gaps, and come through doors",
  [[
  local hero = actors.spawn { x = 8, y = 8, solid = true }
  local a, b = actors.spawn { follow = hero, solid = true }, actors.spawn { follow = hero }
  local c = actors.spawn { follow = { b, distance = 8 } }
  local function places() for _, one in ipairs { a, b, c } do note(one.x, one.y) end end
  places() noted "8:8 8:8 8:8"
  wait_for(hero:walk "right 3, down") wait(1) places() noted "56:8 40:8 32:8" same(a.facing, "right")
  same(wait_for(hero:walk "up, left"), true) same(now(), 95)
  hero.x, hero.y = 100, 100 wait(2) places() noted "100:100 100:100 100:100"
  wait_for(hero:walk "right 3") a:remove() wait(30) note(b.x, c.x) noted "132:124"
  hero:remove() wait(2) same(b.follow, false) same(b.x, 132)
]]
)

T.script(
  "a follower is there at once when its leader comes in at an entrance",
  [[
  local hero = actors.spawn { x = 20, y = 20 }
  local pet = actors.spawn { x = 10, y = 20, follow = hero }
  if not scene.args.back then scene.go("main", { back = true }, { entrance = "door" }) end
  hero.control = 1 wait(1) note(pet.x, pet.y) noted "90:40"
]],
  maps.game { more = '<objectgroup><object id="1" name="door" x="90" y="40"/></objectgroup>' }
)

T.script(
  "a leader on a grid leaves its followers on cells",
  [[
  for _, orientation in ipairs { "orthogonal", "isometric", "hexagonal" } do
    map.create { size = { 9, 9 }, orientation = orientation }
    local hero = actors.spawn { cell = { 2, 2 }, movement = "grid", speed = 1.7 }
    local a, b = actors.spawn { follow = hero }, actors.spawn { follow = hero }
    wait(1) wait_for(hero:walk "right 2, down_right, down") wait(9)
    for _, one in ipairs { a, b } do
      local x, y = map.center_of(one.cell.x, one.cell.y) near(one.x, x, 0.05) near(one.y, y, 0.05)
      note(one.cell.x, one.cell.y)
    end
  end
  noted "5:3 4:2 5:3 4:2 4:3 4:2"
]]
)

T.script(
  "an orbit keeps to its anchor",
  [[
  local moon = actors.spawn { x = 0, y = 10 }
  local sun = actors.spawn { vx = 2 }
  moon.orbit = { sun, turn = 30 }
  local by_speed = actors.spawn { orbit = { { 50, 50 }, radius = 20 }, speed = math.pi }
  local pin = actors.spawn { x = 500, radius = 30, on_enter = function() error "swept" end } moon.radius = 1
  wait(3) note(moon.x, moon.y) noted "-4:0"
  wait(7) near(by_speed.x, 50) near(by_speed.y, 70)
  sun.x = 1000 wait(1) near(moon:distance_to(sun), 10)
  sun:remove() wait(4) near(moon:distance_to(sun), 10) pin:remove()
]]
)

T.script(
  "the idle act",
  [[
  local usual = actors.spawn { sprite = "folk" }
  local named = actors.spawn { sprite = "folk", fidget = "wave", fidget_after = 3 }
  local never = actors.spawn { sprite = "folk", fidget = false, fidget_after = 1 }
  for _ = 1, 10 do wait(1) note(named.frame) same(never.frame, 0) end
  noted "0 0 4 4 5 5 0 0 0 4"
  named.speed = 1 wait(1) same(named.animation, "walk")
  wait_until(function() return usual.animation == "fidget" end) same(now(), usual.fidget_after)
  fails("did you mean 'wave'", function() named.fidget = "wvae" end)
]],
  SHEETS
)

T.script(
  "art for one side is mirrored for the other",
  [[
  local side, front = actors.spawn { sprite = "side", vx = -1 }, actors.spawn { sprite = "folk", vx = -1 }
  local asked = actors.spawn { sprite = "folk", vx = -1, mirror = true }
  local runner = actors.spawn { sprite = "folk", vx = -1, movement = "platform" }
  local refused = actors.spawn { sprite = "folk", vx = -1, movement = "platform", mirror = false }
  wait(1)
  for _, a in ipairs { side, front, asked, runner, refused } do note(tostring(a.flip_x)) end
  noted "true false true true false" same(side.animation, "walk_right")
  side.angle = 90 wait(1) same(side.animation, "walk_right") same(side.flip_x, true)
  side.angle = 0 wait(1) same(side.flip_x, false)
]],
  SHEETS
)

T.script(
  "any mixture of these, at any size, stays finite and replays",
  [[
  local all, sizes = {}, { 0, 1, 3, 17, 1e4, 1e9 }
  local function size() return random.pick(sizes) end
  local function other() return random.pick(all) end
  local changes = {
    function(a) a.movement = random.pick { "free", "grid", "platform" } end,
    function(a) a[random.pick { "solid", "platform", "flying", "diagonal" }] = random.int(1, 2) == 1 end,
    function(a) a[random.pick { "speed", "x", "y", "z", "vx", "vy", "accel", "wander" }] = size() end,
    function(a) a[random.pick { "follow", "orbit", "route" }] = other() end,
    function(a) a.route = { ("left %d, jump, to %d 2"):format(size(), size()), loop = "back", blocked = "skip" } end,
    function(a) a:walk { "up_left 2, play wave", other(), speed = size() } end,
    function(a) a.body = { -size(), -size(), size(), size() } end,
    function(a) a.cell, a.control = { 2, 2 }, random.int(1, 2) == 1 and 1 or nil end,
    function(a) a:move(size(), -size()) a:drop() a:step() end,
    function(a) a[random.pick { "stop", "remove", "jump" }](a) end,
    function() map.create { size = { 9, 9 }, orientation = random.pick { "orthogonal", "isometric", "hexagonal" } } end,
    function() map.set(random.int(0, 8), random.int(0, 8), random.pick { { solid = true }, { elevation = 1 } }) end,
  }
  for tick = 1, 600 do
    all[tick % 12 + 1] = tick > 12 and all[tick % 12 + 1].alive and all[tick % 12 + 1]
      or actors.spawn { sprite = "folk", x = 40, y = 40, on_bump = now, on_land = now, on_step = now }
    for _ = 1, tick > 12 and 4 or 0 do pcall(random.pick(changes), other()) end
    wait(1)
    for _, a in pairs(all) do assert(math.abs(a.x) <= 1e9 and math.abs(a.y) <= 1e9) end
  end
]],
  SHEETS,
  "1 action 1 right 255\n1 action 1 jump 255"
)

T.finish()
