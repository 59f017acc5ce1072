local T = require "tests.support.harness"

T.script(
  "handles",
  [[
  local a = actors.spawn { x = 3, y = 0.1, name = "ada", gold = 5 }
  same(a.y, 0.1) same(a.gold, 5) same(a.unset, nil) same(a.hp, nil) same(actors.named "ada", a)
  same(({ [a] = 1 })[actors.all()[1] ], 1)
  a:remove() a:remove()
  local b = actors.spawn { x = 50 }
  a.x = 9 a:move(1, 1) a:remove()
  same(a.alive, false) same(a.x, 3) same(a.gold, 5) same(a.speed, nil) same(b.x, 50) same(b.alive, true)
  same(actors.named "ada", nil) same(actors.count(), 1)
]]
)

T.script(
  "mistakes leave no actor behind",
  [[
  fails("unknown option 'sprit' (did you mean 'sprite'?)", actors.spawn, { sprit = "x" })
  fails("'x' is NaN", actors.spawn, { x = 0 / 0 })
  fails("'speed' must be from", actors.spawn, { speed = math.huge })
  fails("unknown kind 'bat'", actors.spawn, { kind = "bat" })
  fails("no player 2", actors.spawn, { control = 2 })
  same(actors.count(), 0)
  local a = actors.spawn { player = 1, mana = 2 }
  fails("did you mean 'on_hit'", function() function a:on_hti() end end)
  fails("call it with a colon", a.remove)
  same(actors.count(), 1)
]]
)

T.script(
  "motion",
  [[
  local a = actors.spawn { speed = 2, angle = 90 }
  local b = actors.spawn { vx = 3, vy = -4 }
  local c = actors.spawn { accel = 1 }
  local d = actors.spawn { speed = 1, turn = 90 }
  wait(4)
  note(a.x, a.y, a.vy, a.facing) note(b.x, b.y, b.speed, b.facing) note(c.x) note(d.x, d.y)
  noted "0:8:2:down 12:-16:5:up 10 0:0"
  same(a:distance_to { x = 3, y = 12 }, 5) same(a:angle_to { -1, 8 }, 180)
]]
)

T.script(
  "control goes to any actor, and keeps it on the screen",
  [[
  local a, b = actors.spawn { x = 10, y = 10, control = 1, speed = 2 }, actors.spawn { x = 310, y = 10 }
  wait(5) same(a.x, 20)
  a.control, b.control = nil, 1
  wait(20) same(a.x, 20) same(b.x, 320)
]],
  nil,
  "1 action 1 right 255"
)

T.script(
  "health",
  [[
  local a = actors.spawn { hp = 3 }
  local lives = 2
  function a:on_death() note "death" lives = lives - 1 if lives > 0 then self.hp = 1 end end
  a.hp = a.hp - 5 same(a.hp, 1)
  a.hp = 0 same(a.alive, false) noted "death death"
  local b = actors.spawn { hp = 1, on_death = function() return false end }
  b.hp = 0 same(b.alive, true)
]]
)

T.script(
  "kinds give defaults, methods and handlers",
  [[
  local Base = { noise = "squeak", radius = 3 }
  local Bat = actors.kind("bat", setmetatable({ hp = 3, team = "enemy" }, { __index = Base }))
  function Bat:on_spawn() note("spawn", self.hp) wait(5) note "never" end
  function Bat:speak() return self.noise end
  local a, b = actors.spawn { kind = "bat" }, actors.spawn { kind = "bat", hp = 9, noise = "eek" }
  same(a:speak(), "squeak") same(b:speak(), "eek") same(a.radius, 3) same(a.kind, "bat")
  actors.spawn {}
  same(actors.count { kind = "bat" }, 2) same(#actors.all { team = "enemy" }, 2)
  wait(1) a:remove() b:remove() wait(9) noted "spawn:3 spawn:9"
]]
)

T.script(
  "enter, stay and leave",
  [[
  local a = actors.spawn { x = 0, radius = 1, speed = 1 }
  local b = actors.spawn { x = 5, name = "b", shapes = { { box = { 2, 2 }, layer = "wall" } } }
  for _, event in ipairs { "enter", "stay", "leave" } do
    a["on_" .. event] = function(self, other, layer, own) note(event, self.x, other.name, layer, own) end
  end
  wait(10) noted "enter:4:b:wall:body stay:5:b:wall:body stay:6:b:wall:body leave:7:b:wall:body"
  a.speed, a.x, a.on_stay = 0, 5, nil
  wait(2) b:remove() wait(2) noted "enter:5:b:wall:body leave:5:b:wall:body"
]]
)

T.script(
  "shapes have layers, filters, flips and rotation",
  [[
  local a = actors.spawn { shapes = { { circle = 2 },
    { capsule = { 4, 0, 20, 0 }, radius = 1, layer = "sword", touches = "body" } } }
  function a:on_enter(other, layer, own) note(other.name, layer, own) end
  actors.spawn { name = "right", x = 18, radius = 1 }
  actors.spawn { name = "left", x = -18, shapes = { { circle = 1 }, { circle = 2 }, { circle = 3, layer = "aura" } } }
  actors.spawn { name = "below", y = 18, radius = 1 }
  wait(1) a.flip_x = true wait(1) a.flip_x, a.rotation = false, 90 wait(1)
  noted "right:body:sword left:body:sword below:body:sword"
  a.shapes = a.shapes same(a.shapes[2].touches[1], "body") same(a.radius, 2)
  fails("exactly one of", function() a.shapes = { { circle = 1 }, {} } end) same(#a.shapes, 2)
]]
)

T.script(
  "fast actors do not tunnel, but a jump touches nothing between",
  [[
  local pin = actors.spawn { x = 500, radius = 0.5, on_enter = function(_, other) note(other.name) end }
  actors.spawn { name = "fast", radius = 0.5, speed = 977 }
  local jumper, glider = actors.spawn { name = "jumper", radius = 1 }, actors.spawn { name = "glider", radius = 1 }
  wait(2) jumper.x = 1000 tween(glider, { x = 1000, over = 1 }) wait(3)
  noted "fast glider" same(pin.x, 500)
]]
)

T.script(
  "near and nearest agree with a plain search",
  [[
  local all = {}
  for i = 1, 300 do
    all[i] = actors.spawn { x = random.float(-2000, 2000), y = random.float(900),
      radius = random.float(40), team = i % 3 == 0 and "red" or nil }
  end
  for _ = 1, 100 do
    local from, reach, count, best = random.pick(all), random.float(400), 0, nil
    from.x = random.float(-9000, 9000)
    for _, a in ipairs(all) do
      if a ~= from and a.team == "red" then
        if from:distance_to(a) < reach + a.radius then count = count + 1 end
        if not best or from:distance_to(a) < from:distance_to(best) then best = a end
      end
    end
    same(#actors.near(from, reach, { team = "red" }), count) same(actors.nearest(from, { team = "red" }), best)
  end
  same(actors.nearest({ 0, 0 }, { team = "nobody" }), nil)
]]
)

T.script(
  "animations",
  [[
  local a = actors.spawn { sprite = "sheet" }
  local function watch(ticks) for _ = 1, ticks do wait(1) note(a.frame) end end
  same(a.animation, "idle")
  a.speed = 1 watch(5) noted "1 1 2 2 1" same(a.animation, "walk_right")
  a.speed = 0 same(a:play "swing", 3) watch(5) noted "3 4 4 0 0"
  a.frame = 2 watch(2) noted "2 2" a:play() same(a.animation, "idle")
  fails("did you mean 'swing'", a.play, a, "swign") fails("from 0 to 4", function() a.frame = 5 end)
]],
  {
    ["sprites/sheet.png"] = T.png "rgbwr",
    ["sprites/sheet.json"] = [[{ "size": [1, 1],
      "animations": { "idle": [0], "walk_right": { "frames": [1, 2], "ticks": 2 },
    "swing": { "frames": [3, 4], "ticks": [1, 2], "loop": false } } }]],
  }
)

local MAP = {
  ["maps/tile.png"] = T.png(
    table.unpack { "wwwwwwww", "wwwwwwww", "wwwwwwww", "wwwwwwww", "wwwwwwww", "wwwwwwww", "wwwwwwww", "wwwwwwww" }
  ),
  ["maps/main.tmx"] = ([[<map orientation="orthogonal" width="60" height="4" tilewidth="8" tileheight="8">
    <properties><property name="title" value="Yard"/></properties>
    <tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="tile.png"/>
    <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>
    <layer width="60" height="4"><data encoding="csv">%s</data></layer>
    <objectgroup><object id="1" name="door" x="100" y="12"/>
    <object id="2" name="chest" type="chest" x="200" y="8" width="8" height="8"><properties>
    <property name="locked" type="bool" value="true"/><property name="hp" type="int" value="4"/></properties></object>
    </objectgroup></map>]]):format((("0,"):rep(5) .. "1," .. ("0,"):rep(54)):rep(4):sub(1, -2)),
}

T.script(
  "walls stop actors at any speed, and they slide along",
  [[
  local body = { -2, -2, 4, 4 }
  local slow, fast = actors.spawn { x = 10, y = 4, vx = 1.3, vy = 0.5, body = body },
    actors.spawn { x = 10, y = 4, speed = 999, body = body }
  local bird = actors.spawn { x = 10, y = 4, speed = 2, flying = true }
  wait(40) same(slow.x, 38) same(slow.y, 24) same(fast.x, 38) same(bird.x, 90)
  same(fast:move(1, 0), false) same(fast:move(-1, 0), true)
  note(map.size()) note(map.cell_at(47, 9)) note(map.center_of(5, 1)) noted "60:4 5:1 44:12"
  same(map.solid(5, 0), true) same(map.solid(-1, 0), false) same(map.property "title", "Yard")
]],
  MAP
)

T.script(
  "the camera follows the controlled actor inside the map",
  [[
  local hero = actors.spawn { x = 250, y = 12, control = 1 }
  wait(1) note(camera.view()) hero.x = 470 wait(1) note((camera.view()))
  camera.move_to(200, 0) hero.x = 60 wait(1) note((camera.view()))
  camera.follow(actors.named "door", { smooth = 3 }) wait(1) note((camera.view()))
  noted "90:-74:320:180 160 40 30"
]],
  MAP
)

T.script(
  "objects are actors, and those with an id are remembered",
  [[
  local chest = actors.named "chest"
  actors.kind("chest", { hp = 99, team = "things", on_spawn = function() note "spawn" end })
  local hero = actors.spawn { id = "hero", x = 60, control = 1, gold = 0, target = chest }
  if not vars.back then
    note(chest.x, chest.y, chest.hp, chest.team, chest.width)
    same(chest.locked, true) wait(1) noted "204:12:4:things:8 spawn"
    chest.locked, chest.hp, chest.x, hero.gold, hero.x, vars.back = nil, 2, 300, 7, 70, 1
    scene.go "away"
  end
  same(chest.locked, nil) note(chest.hp, chest.x, hero.gold, hero.x) same(hero.target, chest)
  if vars.back == 1 then
    noted "2:300:8:60" vars.back, hero.x = 2, 80
    fails("did you mean 'door'", scene.go, "main", nil, { entrance = "dor" })
    scene.go "main"
  elseif vars.back == 2 then
    noted "2:300:8:80" vars.back = 3
    scene.go("main", nil, { entrance = "door" })
  end
  noted "2:300:8:100"
]],
  {
    ["maps/tile.png"] = MAP["maps/tile.png"],
    ["maps/main.tmx"] = MAP["maps/main.tmx"],
    ["scenes/away.lua"] = [[local h = actors.spawn { id = 'hero', x = 5 }
      same(h.x, 5) h.gold = h.gold + 1 scene.go 'main']],
  }
)

T.fault("a bad property names its map and object", {
  ["maps/tile.png"] = MAP["maps/tile.png"],
  ["maps/main.tmx"] = MAP["maps/main.tmx"]:gsub('"hp" type="int" value="4"', '"sprite" value="nope"'),
}, "maps/main.tmx: object 2: ", "nope")

T.script(
  "a dying actor stays until its handler ends, and chains of deaths are long",
  [[
  local a = actors.spawn { hp = 1, radius = 5, x = 50, y = 50, on_hit = function() error "struck while dying" end }
  function a:on_death() wait(5) note(self.radius) end
  a.hp = 0 bullets.fire(bullets.kind {}, { x = 50, y = 50, speed = 0 })
  wait(4) same(a.alive, true) wait(2) same(a.alive, false) noted "5"
  local last
  for _ = 1, 1000 do
    local next_barrel = last
    last = actors.spawn { hp = 1, on_death = function() if next_barrel then next_barrel.hp = 0 end end }
  end
  last.hp = 0 wait(1) same(actors.count(), 0)
]]
)

T.script(
  "handlers defined afterwards",
  [[
  local a, Bat = actors.spawn {}, actors.kind "bat"
  function a:on_spawn() note "once" end
  wait(1) a.on_spawn = a.on_spawn wait(1) noted "once"
  fails("did you mean 'on_death'", function() function Bat:on_deth() end end)
]]
)

T.script(
  "what is remembered, and what is not",
  [[
  local hero = actors.spawn { id = "hero", hp = 3, on_hit = print, ai = { think = print, mood = 1, bag = { 1, 2 } } }
  local boss = actors.spawn { id = "boss", hp = 10, on_death = function() scene.go "main" end }
  vars.visit = (vars.visit or 0) + 1
  if vars.visit == 1 then
    hero.on_hit, hero.hp, hero.ai.mood, hero.ai.bag[2] = nil, nil, 2, nil
    hero.on_hit = print
    boss.hp = 0
  elseif vars.visit == 2 then
    same(boss.hp, 10) same(hero.hp, nil) same(hero.on_hit, print)
    same(hero.ai.think, print) same(hero.ai.mood, 2) same(#hero.ai.bag, 1)
    scene.go "title"
  end
  same(hero.hp, 3)
]],
  { ["scenes/title.lua"] = "actors.forget() scene.go 'main'" }
)

T.script(
  "a swung blade does not pass through, but a turned one does",
  [[
  local a = actors.spawn { shapes = { { capsule = { 0, 0, 40, 0 } } } }
  for _, x in ipairs { 20, 30 } do actors.spawn { x = x, y = x, radius = 0.5, on_enter = function() note(x) end } end
  wait(1) a.rotation = 90 wait(2) noted ""
  tween(a, { rotation = 0, over = 1 }) wait(3) noted "20"
]]
)

T.script(
  "a crowd that notices one layer",
  [[
  for i = 1, 3000 do actors.spawn { x = i % 30, shapes = { circle = 1, touches = "hero" }, on_enter = function()
    vars.met = vars.met + 1 end } end
  vars.met = 0
  actors.spawn { x = 30, shapes = { { circle = 0.5, layer = "hero" }, { circle = 0.5, layer = "feet" } } }
  wait(3) same(vars.met, 100)
]]
)

T.script(
  "control keeps its pace through a cutscene, and a push does not turn it",
  [[
  local a = actors.spawn { x = 100, y = 100, control = 1, speed = 3 }
  a.control = nil same(a.speed, 0) a.control = 1 same(a.speed, 3)
  a:move(-9, 0) wait(1) same(a.facing, "down")
  fails("actor:move", function() a.vx = 5 end)
]]
)

T.script(
  "the entrance takes whoever is given control first",
  [[
  local how = scene.args.how
  local chest = actors.named "chest"
  if how == "assigned" then chest.control = 1 end
  if how == "by its kind" then actors.kind("chest", { control = 1 }) end
  if how == "after a mistake" then
    fails("speed", actors.spawn, { control = 1, speed = "fast" })
    chest = actors.spawn { control = 1, x = 9 }
  end
  if how then same(chest.x, 100) same(actors.spawn({ control = 1, x = 9 }).x, 9) chest:remove() end
  vars.visit = (vars.visit or 0) + 1
  how = ({ "assigned", "by its kind", "after a mistake" })[vars.visit]
  if how then scene.go("main", { how = how }, { entrance = "door" }) end
]],
  MAP
)

T.finish()
