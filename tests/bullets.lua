local T = require "tests.support.harness"

local function script(name, source)
  T.script(
    name,
    "local dot = bullets.kind { radius = 1 } local function one(o) return bullets.fire(dot, o):each()() end " .. source
  )
end

script(
  "rings, fans and aimed shots",
  [[
  local function angles(options) for b in bullets.fire(dot, options):each() do note(math.floor(b.angle + 0.5)) end end
  angles { count = 4, spread = 360, angle = 10 } noted "10 100 -170 -80"
  angles { count = 3, spread = 60, angle = 90 } noted "60 90 120"
  angles { spread = 60, angle = 5 } noted "5"
  angles { x = 10, y = 10, at = { x = 10, y = 50 }, count = 2, spread = 20 } noted "80 100"
  angles { at = { -5, 0 }, angle = -45 } noted "135"
  angles { count = 0 } noted ""
  local b = one { from = actors.spawn { x = 5, y = 6 }, angle = 90, distance = 10 }
  note(b.x, b.y, b.team) noted "5:16:enemy"
]]
)

script(
  "speed, acceleration and turning",
  [[
  local a, b = one { x = 10, y = 10, speed = 2 }, one { x = 10, y = 10, speed = 0, accel = 0.5 }
  local c = one { x = 100, y = 50, speed = 1, turn = 3 }
  wait(4) same(a.x, 18) same(a.y, 10) same(b.x, 15) same(b.speed, 2) near(c.angle, 12) same(a.age, 4)
  wait(4796) near(c.x, 100, 0.1) near(c.y, 50, 0.1) near(c.vx, 1)
]]
)

script(
  "a bullet fired part-way through a tick travels only the rest",
  [[
  local shots = {}
  for i = 1, 8 do shots[i] = one { x = 0, y = 9, speed = 4 } same(shots[i].x, 0) wait(0.25) end
  for _, b in ipairs(shots) do note(b.x) end noted "8 7 6 5 4 3 2 1"
  actors.spawn { x = 95, y = 50, radius = 1, team = "player", on_hit = function() error "hit behind the muzzle" end }
  wait(0.5)
  local curved = one { x = 100, y = 50, speed = 20, turn = 10, accel = 2 }
  wait(0.5) near(curved.angle, 5) near(curved.speed, 21) near(curved.x, 100 + 10.5 * deg.cos(5))
]]
)

script(
  "groups",
  [[
  local ring = bullets.fire(dot, { x = 100, y = 100, count = 4, spread = 360, distance = 10, speed = 0 })
  local other = bullets.fire(dot, { x = 1, y = 1, count = 1000, speed = 0 })
  ring:move { toward = { 100, 170 }, speed = 2 } wait(5)
  for b in ring:each() do note(b.x, b.y) end noted "110:110 100:120 90:110 100:100"
  ring:move { at = { 100, 110 } } wait(5)
  for b in ring:each() do near(b.x, 100) near(b.y, 110) end
  ring:each()():remove() same(ring:count(), 3) same(ring:remove(), 3) same(ring.alive, false) same(other:count(), 1000)
]]
)

script(
  "handles stay true while others die",
  [[
  local kept = {}
  for i = 1, 3000 do
    local b = one { x = i / 10, y = 5, speed = 0 }
    if i % 50 == 0 then kept[b] = b.x else after(1 + i % 7, b.remove, b) end
  end
  local gone = one { x = 1, y = 1 } gone:remove()
  wait(10) one {}:remove()
  local seen = 0
  for b in bullets.each() do same(kept[b], b.x) seen = seen + 1 end
  same(seen, 60) same(bullets.count(), 60) same(gone.alive, false) same(gone.x, nil)
  gone.x = 5 gone:move { speed = 1 } fails("is gone", one, { from = gone })
]]
)

script(
  "hits in both directions",
  [[
  local ship = actors.spawn { x = 50, y = 100, radius = 2, team = "player", hp = 3 }
  local foe = actors.spawn { x = 50, y = 20, radius = 5, team = "enemy", hp = 10 }
  local coin = actors.spawn { x = 50, y = 60, radius = 5 }
  function ship:on_hit(hit) same(hit.by, nil) same(hit.kind, dot)
    same(hit.target, self) near(hit.y, 97, 0.01) note(hit.layer) end
  function foe:on_hit(hit) same(hit.by, ship) end
  bullets.fire(dot, { from = foe, at = ship, speed = 4 })
  bullets.fire(bullets.kind { damage = 5 }, { from = ship, at = foe, speed = 4, count = 3 })
  wait(25) noted "body" same(ship.hp, 2) same(foe.alive, false) same(coin.alive, true) same(bullets.count(), 1)
]]
)

script(
  "a handler can veto a hit or change its damage",
  [[
  local a = actors.spawn { x = 50, y = 9, radius = 10, team = "player", hp = 10 }
  function a:on_hit() note "asked" return false end
  local b = one { x = 30, y = 9 }
  wait(40) noted "asked" same(a.hp, 10) same(b.alive, true)
  function a:on_hit(hit) hit.damage = hit.damage * 2 wait(1) return false end
  function dot:on_hit(hit) same(self, hit.bullet) hit.damage = 2 end
  b = one { x = 30, y = 9 } wait(40) same(a.hp, 6) same(b.alive, false)
  function dot:on_hit() return false end
  one { x = 30, y = 9 } wait(40) same(a.hp, 6)
]]
)

script(
  "piercing hits each once, nearest first",
  [[
  for _, x in ipairs { 90, 30, 60, 120 } do
    actors.spawn { x = x, y = 9, radius = 8, team = "player", on_hit = function(self) note(self.x) end }
  end
  for _, speed in ipairs { 1, 5000 } do
    one { y = 9, speed = speed, pierce = 2 } wait(150) noted "30 60 90"
    one { y = 9, speed = speed, pierce = true } wait(150) noted "30 60 90 120"
    one { y = 9, speed = speed } wait(150) noted "30"
  end
]]
)

script(
  "fast actors run into still bullets; layers choose what is hit",
  [[
  local a = actors.spawn { y = 9, speed = 300, team = "player",
    shapes = { { circle = 0.5 }, { circle = 9, layer = "graze" } } }
  function a:on_hit(hit) note(hit.layer) return hit.layer == "body" end
  one { x = 100, y = 9, speed = 0 } one { x = 120, y = 14, speed = 0 }
  bullets.fire(bullets.kind { touches = { "body", "graze" } }, { x = 200, y = 9, speed = 0 })
  wait(1) noted "body graze body" same(bullets.count(), 1)
]]
)

script(
  "range",
  [[
  actors.spawn { x = 60, y = 9, radius = 1, team = "player", on_hit = function() note "hit" end }
  local b = one { y = 9, speed = 10, range = 50 }
  wait(4) same(b.alive, true) wait(1) same(b.alive, false)
  one { y = 9, speed = 500, range = 50 } wait(1) noted ""
  one { y = 9, speed = 500, range = 59 } wait(1) noted "hit"
]]
)

script(
  "culling",
  [[
  bullets.fire(dot, { x = 160, y = 90, count = 360, spread = 360, speed = 3 })
  local incoming = one { x = -500, y = 50, speed = 3 }
  local kept = bullets.fire(bullets.kind { cull = false }, { speed = 50 })
  wait(30) same(bullets.count(), 362)
  wait(100) same(bullets.count(), 2) same(incoming.alive, true)
  wait(200) same(incoming.alive, false) same(kept:each()().x, 16500)
]]
)

script(
  "many targets",
  [[
  local hits = 0
  for i = 1, 200 do
    actors.spawn { x = i * 1.5, y = 100, radius = 0.25, hp = 1, on_death = function() hits = hits + 1 end } end
  local needle = bullets.kind { radius = 0.25 }
  for i = 2, 200, 2 do bullets.fire(needle, { x = i * 1.5, angle = 90, speed = 7, team = "player" }) end
  wait(30) same(hits, 100) same(bullets.count { team = "player" }, 0)
]]
)

script(
  "counting and clearing by kind and team",
  [[
  bullets.fire(dot, { count = 3 }) bullets.fire(dot, { count = 4, team = "player" })
  bullets.fire(bullets.kind {}, { count = 5 })
  same(bullets.count { kind = dot }, 7) same(bullets.clear { team = "enemy" }, 8) same(bullets.count(), 4)
  for b in bullets.each() do one { from = b } end
  same(bullets.count { team = "player" }, 8)
]]
)

script(
  "mistakes",
  [[
  fails("unknown option 'sped' (did you mean 'speed'?)", one, { sped = 1 })
  fails("'angle' is NaN", one, { angle = 0 / 0 })
  fails("'count' must be from 0 to 5000000", one, { count = 1e12 })
  fails("whole number", one, { count = 1.5 })
  fails("must be a kind from bullets.kind, not a table", bullets.fire, {})
  fails("no sprite", bullets.kind, { sprite = "orb" })
  same(bullets.count(), 0)
]]
)

T.finish()
