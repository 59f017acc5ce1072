-- Locks on input, talking, touching, regions and arrival.
local T = require "tests.support.harness"
local town = require "tests.support.town"

local HERO = [[hero = actors.spawn { sprite = "a", cell = { 2, 2 }, solid = true, control = 1, movement = MOVEMENT }
]]

local function both(name, objects, rows, main, test)
  for _, movement in ipairs { "free", "grid" } do
    local files = { ["main.lua"] = HERO:gsub("MOVEMENT", ("%q"):format(movement)) .. main }
    files["maps/main.tmx"] = town.map(objects, rows)
    town.play(name .. ", " .. movement, files, test)
  end
end

T.script(
  "a lock stills its player until it is released, or its sequence ends or is cancelled",
  [[
  local one, two = actors.spawn { x = 50, y = 50, control = 1 }, actors.spawn { x = 50, y = 50, control = 2 }
  local function moved()
    wait() local a, b = one.x, two.x wait()
    note(tostring(one.x > a), tostring(two.x > b))
  end
  local lock = input.lock(2) moved() same(input.player(), 2)
  assert(input.held("right", 2) and input.locked(2) and not input.locked(1) and lock.alive)
  lock:release() lock:release() assert(input.locked(2) and not lock.alive) moved()
  local holder = run(function() input.lock() same(input.player(), 1) wait(99) end) moved() holder:cancel() moved()
  run(function() input.lock(1) wait(2) end) moved() moved()
  do local _ <close> = input.lock() moved() end moved()
  noted "true:false true:true false:false true:true false:true true:true false:false true:true"
  fails("did you mean 'release'", function() lock:relase() end)
  fails("more than 4096 locks", function() while true do input.lock() end end)
]],
  { ["game.lua"] = "return { players = 2 }" },
  "1 action 1 right 255\n1 action 2 right 255"
)

both(
  "talking needs the hero to face it, holds both, and does not re-enter",
  { { 3, 2, "smith", sprite = "a", solid = true, facing = "up" } },
  nil,
  [[smith = actors.named "smith"
  function smith:on_talk(other)
    note("talk", self.facing, tostring(other == hero), tostring(input.pressed "confirm"), tostring(actors.busy(self)))
    wait_until(function() return input.pressed "confirm" end)
    note "end"
  end]],
  [[play.press "confirm" noted ""
  play.press("right", { ticks = 20 }) play.press "confirm" noted "talk:left:true:false:true"
  play.press("down", { ticks = 30 }) same(hero(), "2 2")
  play.press "confirm" play.wait(5) noted "end"
  same(game.smith.facing, "up")
  play.press "confirm" noted "talk:left:true:false:true"]]
)

both(
  "a counter is talked across, and a wall is not",
  { { 4, 2, "clerk", sprite = "a" }, { 2, 4, "spy", sprite = "a" } },
  { "......", "......", "...=..", "..#...", "......" },
  [[for _, name in ipairs { "clerk", "spy" } do actors.named(name).on_talk = function() note(name) end end]],
  [[play.press("down", { ticks = 20 }) play.press "confirm" noted ""
  play.eval "hero.cell = { 2, 2 }" play.press("right", { ticks = 20 }) play.press "confirm" noted "clerk"]]
)

both(
  "a walker stops to talk, obeys the talk's own orders, and then goes on",
  { { 9, 5, "guard", sprite = "a", solid = true, route = "speed 0.4, right 6, left 6" } },
  nil,
  [[guard = actors.named "guard" guard.movement = hero.movement
  function guard:on_talk()
    local x, y = self.x, self.y
    self:run(function() end)
    wait(60) same(self.x, x)
    wait_for(self:walk "jump 4, wait 5, speed 2")
    note "done"
  end]],
  [[play.talk_to "guard" play.wait(150) noted "done"
  play.eval "hero.cell = { 0, 0 }" local x = game.guard.x play.wait(60) assert(game.guard.x ~= x)]]
)

both(
  "what an actor's own sequence orders waits for the talk",
  { { 3, 2, "cat", sprite = "a", solid = true } },
  nil,
  [[cat = actors.named "cat"
  cat:run(function() signal.wait "go" wait_for(cat:walk "right 2") note "there" end)
  function cat:on_talk() signal.emit "go" wait(60) end]],
  [[play.talk_to "cat" play.wait(55) same(named "cat", "3 2") play.wait(60) noted "there" same(named "cat", "5 2")]]
)

both(
  "touching is told from being caught, through and against",
  {
    { 4, 2, "rug" },
    { 7, 2, "post", sprite = "a", solid = true },
    { 6, 6, "dog", sprite = "a", solid = true },
    { 6, 9, "ghost", sprite = "a", flying = true },
  },
  nil,
  [[for _, actor in ipairs(actors.all()) do
    function actor:on_touch() note("touch", self.name) end
    function actor:on_catch() note("catch", self.name) end
  end]],
  [[play.press("right", { ticks = 90 }) noted "touch:rug touch:post"
  play.eval "hero.cell = { 6, 2 } actors.named('dog'):walk 'up 5'" play.wait(200) noted "catch:dog"
  play.press("down", { ticks = 10 }) noted "touch:dog"
  play.eval "actors.named('ghost'):walk 'up 9'" play.wait(200) noted "catch:ghost"
  play.eval "hero.cell = { 4, 2 }" play.press("left", { ticks = 30 }) noted ""
  play.eval "input.lock() wait_for(hero:walk 'to 4 2')" play.wait(90) same(hero(), "4 2") noted ""]]
)

both(
  "a patch drawn over a wall is touched by pushing at it, once, and none is jumped at speed",
  { { 4, 2, "door" }, { 2, 9, "wire" } },
  { "....#.", "....#.", "....#.", "....#.", table.unpack(T.repeated("......", 30)) },
  [[for _, actor in ipairs(actors.all()) do function actor:on_touch() note(self.name) end end]],
  [[play.press("right", { ticks = 90 }) noted "door"
  play.eval "hero.cell = { 2, 2 } hero.speed = 70" play.press("down", { ticks = 5 }) noted "wire"]]
)

both(
  "painted regions",
  {},
  { "........", "........", "....~~..", "........" },
  [[events.on_region("swamp", function(who) note(who.cell.x, tostring(input.locked())) end)]],
  [[play.press("right", { ticks = 90 }) play.press("left", { ticks = 90 }) noted "4:true 5:true"]]
)

town.play(
  "on_arrive runs on going to a scene but not on loading it, and `run` keeps a lock",
  {
    ["main.lua"] = [[input.lock() scene.go("hall", nil, { run = "story.enter" })]],
    ["story.lua"] = "return { enter = function() wait(20) end }",
    ["maps/hall.tmx"] = town.map { { 1, 1, "usher" } },
    ["scenes/hall.lua"] = [[hero = actors.spawn { control = 1 }
      actors.named("usher").on_arrive = function(_, who) note(tostring(who == hero)) end]],
  },
  [[play.wait(10) noted "true" assert(game.input.locked()) play.wait(15) assert(not game.input.locked())
  reload() noted ""]]
)

town.play(
  "one that is gone is not met, hit or found, and stays gone",
  {
    ["maps/main.tmx"] = town.map {
      { 3, 2, "rock", sprite = "a", solid = true, radius = 8, hp = 5 },
      { 9, 9, "late", gone = true },
    },
    ["main.lua"] = HERO:gsub("MOVEMENT", "nil") .. [[rock, late = actors.named "rock", actors.named "late"
      function rock:on_talk() note "talk" end function rock:on_touch() note "touch" end]],
  },
  [[play.eval "rock.gone, late.gone = true, false" reload()
  assert(game.rock.gone and not game.late.gone)
  play.eval "bullets.fire(bullets.kind { radius = 4 }, { x = rock.x, y = rock.y })"
  play.press "right" play.press "confirm" play.press("right", { ticks = 25 }) noted "" same(hero(), "4 2")
  same(game.rock.hp, 5) same(play.eval "return #actors.near(rock, 1, { layer = 'body' })", 0)
  play.eval "bullets.clear() rock.gone = false" play.press("left", { ticks = 25 }) noted "touch"]]
)

both(
  "play.talk_to goes round walls and doors",
  { { 7, 0, "hermit", sprite = "a", solid = true }, { 3, 1, "trap" }, { 0, 5, "prisoner", sprite = "a" } },
  { "...#....", "........", "...#.##.", "##.#.#..", ".#...#..", ".#######" },
  [[actors.named("hermit").on_talk = function() note "hermit" end
  actors.named("prisoner").on_talk = function() end actors.named("trap").on_touch = function() note "trap" end]],
  [[play.talk_to "hermit" noted "hermit"
  play.eval "actors.named('prisoner').away = true"
  local ok, problem = pcall(play.talk_to, "prisoner") assert(not ok and problem:find "it is away", problem)
  ok, problem = pcall(play.talk_to, "nobody") assert(not ok and problem:find "no actor named 'nobody'", problem)]]
)

for _, orientation in ipairs { "isometric", "staggered", "hexagonal" } do
  for _, movement in ipairs { "free", "grid" } do
    town.play(("talking on a map that is %s, %s"):format(orientation, movement), {
      ["main.lua"] = ([[map.create { size = { 9, 9 }, orientation = %q } map.fill(4, 0, 1, 6, { solid = true })
          actors.spawn { sprite = "a", cell = { 2, 2 }, solid = true, control = 1, movement = %q }
          local smith = actors.spawn { sprite = "a", cell = { 6, 2 }, solid = true, name = "smith" }
          function smith:on_talk() note "hello" end]]):format(orientation, movement),
    }, [[play.talk_to "smith" noted "hello"]])
  end
end

town.play("a smith gives a quest", {
  ["main.lua"] = "",
  ["common.lua"] = "heroes.add { sprite = 'a', name = 'Wren' }",
  ["data/quests.lua"] = "return { ore = { stages = { { id = 'dig', text = 'Find ore', var = 'dug' } } } }",
  ["maps/village.tmx"] = town.map { { 3, 2, "smith", sprite = "a", solid = true, wander = 2 } },
  ["scenes/village.lua"] = [[local smith = actors.named "smith"
      function smith:on_talk(hero)
        say(self, "Three lumps of ore, {hero.name}, and we can talk.", { hero = hero })
        if choose { "I will find them", "Not now" } == 1 then quests.start "ore" end
      end]],
}, [[play.start "village" play.talk_to "smith" play.choose "I will find them" assert(game.quests.active "ore")]])

T.case("the prompt shows over what can be talked to, unless the game says not to", function()
  local function top(setting)
    local png = T.path "prompt.png"
    local main = [[actors.spawn { sprite = "a", x = 50, y = 38, control = 1 }
      smith = actors.spawn { sprite = "a", x = 50, y = 50, on_talk = function() end } ]] .. setting
    T.ends(T.run(T.game(town.files { ["main.lua"] = main }), "--ticks 3 --screenshot " .. png), 0)
    return T.pixels(png)(49, 34)
  end
  T.equal(top "", "#f4f0e6")
  T.equal(top "events.prompt = false", "#00ff00")
  T.equal(top "smith.prompt = false", "#00ff00")
end)

T.script(
  "save.prepare has the last word on what is saved",
  [[
  if scene.loaded then same(vars.late, 1) done() end
  save.prepare(function() vars.late = (vars.late or 0) + 1 assert(not vars.refuse, "refused") end)
  save.write(1) vars.refuse = true fails("refused", save.write, 1) save.load(1)
]]
)

T.fault("a mistyped trigger", "actors.spawn().on_tlak = print", "main.lua:1:", "did you mean 'on_talk'")

town.play("a talk that meets a quest's goal runs the handler of the page that this leads to", {
  ["maps/main.tmx"] = town.map { { 2, 2, "start" }, { 4, 2, "tom", sprite = "a" } },
  ["data/quests.lua"] = "return { q = { stages = { { talk = 'tom' } } } }",
  ["main.lua"] = [[heroes.add { sprite = "a" } quests.start "q"
      local old, new = function() note "old" end, function() note "new" end
      pages(actors.named "tom", { { on_talk = old }, { when = "quests.done 'q'", on_talk = new } })]],
}, [[play.talk_to "tom" noted "new"]])

T.finish()
