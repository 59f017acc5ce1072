local T = require "tests.support.harness"

T.script(
  "run starts at once and wait counts ticks",
  [[
  run(function(a, b) note("a", now(), a, b) wait(3) note("a", now()) end, 1, 2)
  note("main") wait() note("main", now()) wait(0) note("main", now()) wait(5)
  noted "a:0:1:2 main main:1 main:2 a:3"
  same(now(), 7)
  wait(1000) same(now(), 1007)
]]
)

T.script(
  "fractions carry without drift",
  [[
  for _, parts in ipairs { 2, 3, 7, 10, 1000 } do
    run(function()
      for i = 1, 60 * parts do wait(1 / parts) same(now(), i // parts) end
      note(parts)
    end)
  end
  run(function() for _ = 1, 40 do wait(1.5) end note(now()) end)
  wait(61)
  noted "60 2 3 7 10 1000"
]]
)

T.script(
  "sequences of one tick run by time, then in the order in which they waited",
  [[
  for _, delay in ipairs { 2.75, 2.25, 2, 2.5 } do after(delay, note, delay) end
  after(100, note, "far")
  wait(99) after(1, note, "near") wait(2)
  noted "2 2.25 2.5 2.75 far near"
]]
)

T.script(
  "a function may wait and return, also in pcall and coroutines",
  [[
  local function slow(n) wait(n) return n * 2 end
  same(select(2, pcall(slow, 3)), 6)
  local numbers = coroutine.wrap(function() for i = 1, 2 do coroutine.yield(slow(i)) end end)
  same(numbers(), 2) same(numbers(), 4) same(now(), 6)
  coroutine.yield("a bare yield is a tick") same(now(), 7)
]]
)

T.script(
  "waiting where Lua cannot is a clear error",
  [[
  fails("cannot wait inside a sort comparator", table.sort, { 2, 1 }, function() wait(1) end)
  fails("must be 0 or more", wait, -1)
  fails("NaN", wait, 0 / 0)
  fails("must be a number, not a string", wait, "1")
  fails("wait_for", wait, run(wait, 1))
  every_tick(function() fails("every_tick job", wait, 1) end)
  wait(2) same(now(), 2)
]]
)

T.script(
  "wait_until",
  [[
  after(5, function() vars.open = "yes" end)
  same(wait_until(function() return vars.open end), "yes") same(now(), 5)
  same(wait_until(function() return true end), true) same(now(), 5)
  same(wait_until(function() end, 10), false) same(now(), 15)
]]
)

T.script(
  "wait_for and wait_any",
  [[
  local function slow(n) wait(n) return n, "x" end
  local a, b = run(slow, 4), run(slow, 9)
  same(wait_any(b, a), a) same(now(), 4) same(a.alive, false) same(b.alive, true)
  note(wait_for(a, b)) same(now(), 9) noted "4:x"
  wait_for { run(slow, 1), run(slow, 2) } same(now(), 11)
  local forever = run(wait, math.huge)
  after(3, forever.cancel, forever)
  same(wait_for(forever), nil) same(now(), 14)
  local last = run(wait, 1)
  for _ = 1, 2000 do last = run(wait_for, last) end
  wait_for(last) same(now(), 15)
  wait(10) same(now(), 25)
]]
)

T.script(
  "cancelling",
  [[
  local s = run(function()
    local _ <close> = setmetatable({}, { __close = function() note "closed" end })
    while true do note(now()) wait(2) end
  end)
  wait(3) s:cancel() s:cancel() same(s.alive, false)
  local tenant = run(wait, 5)
  s:cancel() same(tenant.alive, true)
  after(1, note, "never"):cancel()
  local own
  own = after(1, function() own:cancel() note "goes on" wait(1) note "never" end)
  wait(6) noted "0 2 closed goes on"
  fails("did you mean 'cancel'", function() s:cancle() end)
]]
)

T.script(
  "a bound sequence ends with its actor",
  [[
  local a = actors.spawn {}
  local s = a:run(function() while true do note(now()) wait(1) end end)
  local job = every_tick(function() note "job" end):bind(a)
  local free = a:run(function() run(function() wait(4) note "child" end) end)
  after(2, a.remove, a)
  wait(6) noted "0 job 1 job child"
  same(s.alive or job.alive or free.alive, false)
  same(a:run(note, "never").alive, false)
  same(run(wait, 9):bind(a).alive, false) noted ""
]]
)

T.script(
  "tweens",
  [[
  local t = { x = 0, tint = "#000000" }
  local move = tween(t, { x = 100, tint = "#ff0080", over = 10 })
  wait(5) near(t.x, 50) same(t.tint, "#800040")
  wait_for(move) same(now(), 10) same(t.x, 100) same(t.tint, "#ff0080")
  local a = actors.spawn { x = 0 }
  tween(a, { x = 80, over = 4, ease = "in_quad" }) wait(2) same(a.x, 20)
  local doomed = tween(a, { y = 9, over = 100 }) a:remove() same(doomed.alive, false)
  tween(t, { x = 1, over = 0 }) same(t.x, 1)
  fails("did you mean 'out_quad'", tween, t, { x = 1, over = 1, ease = "outquad" })
  fails("cannot tween 'y'", tween, t, { y = 1, over = 1 })
  fails("'over' must be a number", tween, t, { x = 1 })
]]
)

T.script(
  "signals",
  [[
  local first = signal.on("ring", function(n) note("a", n) wait(1) note("late", n) end)
  run(function() while true do note("w", signal.wait "ring") end end)
  signal.on("ring", function(n) note("b", n) end)
  signal.emit("ring", 1) first:cancel() signal.emit("ring", 2) signal.emit "nobody"
  wait(2) noted "a:1 w:1 b:1 b:2 w:2 late:1"
]]
)

T.script(
  "jobs run by priority, round the motion",
  [[
  local a = actors.spawn { speed = 1 }
  every_tick(function() note("late", a.x) end, { priority = 5 })
  local plain = every_tick(function() note "plain" end)
  every_tick(function() note("early", a.x) end, { priority = -1 })
  wait(1) noted "early:0 plain late:1"
  plain:cancel() wait(1) noted "early:1 late:2"
]]
)

T.script(
  "pausing stops the world but not run_always",
  [[
  local a = actors.spawn { speed = 1 }
  local ticks = 0
  every_tick(function() ticks = ticks + 1 end, { always = true })
  wait(3)
  scene.pause() same(scene.paused(), true)
  run_always(function() wait(1) local x = a.x wait(49) same(a.x, x) scene.resume() end)
  wait(1) same(now(), 4) same(a.x, 4) same(ticks, 54)
]]
)

T.script(
  "slow and fast motion keep every path",
  [[
  local ticks = 0
  every_tick(function() ticks = ticks + 1 end, { always = true })
  local function flight(speed)
    scene.speed(speed) wait(1)
    local start, b = ticks, bullets.fire(bullets.kind {}, { x = 100, y = 50, speed = 1, turn = 3 }):each()()
    wait(40)
    return b.x, ticks - start
  end
  local x = flight(1)
  note(x == flight(0.25) and "same" or "other", select(2, flight(0.25)), select(2, flight(2)))
  noted "same:160:20"
]]
)

T.script(
  "a slowed world misses no press, and a paused one sees none",
  [[
  scene.speed(0.1)
  local presses = 0
  every_tick(function() if input.pressed "fire" then presses = presses + 1 end end)
  wait(3) same(presses, 1)
  scene.speed(1) scene.pause()
  run_always(function() wait(60) scene.resume() end)
  wait(5) same(presses, 1)
]],
  nil,
  "4 action 1 fire 255\n5 action 1 fire 0\n50 action 1 fire 255\n51 action 1 fire 0"
)

T.script(
  "random streams are separate",
  [[
  local loot = random.stream "loot"
  same(loot, random.stream "loot")
  local saved = loot:state()
  local first = loot:int(1, 1000000)
  loot:state(saved)
  random.float() math.random() random.stream("other"):int(5)
  same(loot:int(1, 1000000), first)
  local seen, list = {}, random.shuffle { 1, 2, 3, 4, 5 }
  for _ = 1, 200 do seen[random.int(3, 5)] = true end
  for n in pairs(seen) do note(n) end noted "3 4 5"
  table.sort(list) same(table.concat(list), "12345")
  same(random.pick {}, nil) same(random.chance(0), false) same(random.chance(1), true)
  random.seed(7) local a = random.float(2, 3) random.seed(7) same(random.float(2, 3), a) assert(a >= 2 and a < 3)
]]
)

T.script(
  "degrees",
  [[
  same(deg.sin(90), 1) same(deg.cos(90), 0) same(deg.angle(0, 5), 90) same(deg.between(350, 10), 20)
  note(deg.vector(180, 3)) noted "-3:0"
]]
)

T.script(
  "100,000 sleepers",
  [[
  local woke = 0
  for i = 1, 100000 do run(function() wait(2 + i % 3) woke = woke + 1 end) end
  wait(5) same(woke, 100000)
]]
)

T.script(
  "a newer tween takes over a field, and overshoot is harmless",
  [[
  local a = actors.spawn { radius = 4 }
  tween(a, { x = 100, y = 100, over = 50 }) wait(10)
  tween(a, { x = 0, radius = 0, over = 10, ease = "out_back" }) wait(15)
  same(a.x, 0) same(a.y, 50) same(a.radius, 0)
]]
)

T.finish()
