-- Pages, cutscenes, schedules and state machines.
local T = require "tests.support.harness"
local town = require "tests.support.town"

local function script(name, source, objects)
  T.script(name, source, town.files { ["maps/main.tmx"] = town.map(objects or {}) })
end

local function fault(name, objects, ...) T.fault(name, town.files { ["maps/main.tmx"] = town.map(objects) }, ...) end

script(
  "the last page that holds is in force, and gives back what it changed",
  [[
  local npc = actors.spawn { sprite = "a", x = 99, y = 99, text = "base", wander = 2 }
  pages(npc, {
    { when = "not vars.hidden" },
    { when = "vars.stage == 1", sprite = "box", frame = 1, text = "one", solid = true, route = "wait 9",
      run = function(self) local _ <close> = setmetatable({}, { __close = function() note "ended" end })
        note(self.text) wait(math.huge) end },
    { when = function(self) return self.angry end, color = "red" },
  })
  same(npc.sprite, "a") vars.stage = 1 wait()
  note(npc.sprite, npc.frame, tostring(npc.solid), npc.route) noted "one box:1:true:wait 9"
  npc.angry = true wait()
  note(npc.sprite, npc.text, tostring(npc.solid), npc.wander, npc.color) noted "ended a:base:false:2:#ff0000"
  npc.angry, vars.stage, vars.hidden = nil, 2, true wait()
  assert(npc.away) same(npc.color, "#ffffff")
  vars.hidden = false wait() assert(not npc.away)
  pages(npc, { { when = "self.x > 0", alpha = 0.5 } }) same(npc.alpha, 0.5)
  npc:remove() wait(300)
  fails("main.lua:18: an actor: pages[1].run must be a function", function() pages(actors.spawn(), { { run = 1 } }) end)
]]
)

script(
  "pages agree with asking each condition afresh",
  [[
  local all = {}
  for i = 1, 60 do
    all[i] = { actor = actors.spawn { mood = 0 }, list = {} }
    for n = 1, 3 do
      local subject = random.pick { "vars.a", "vars.b", "self.mood" }
      all[i].list[n] = { when = ("%s == %d"):format(subject, random.int(0, 2)), number = n }
    end
    vars.a = random.int(0, 2)
    pages(all[i].actor, all[i].list)
  end
  for _ = 1, 300 do
    vars[random.pick { "a", "b" }], random.pick(all).actor.mood = random.int(0, 2), random.int(0, 2)
    if #all > 20 and random.chance(0.1) then table.remove(all, random.int(1, #all)).actor:remove() end
    wait()
    for _, each in ipairs(all) do
      local wanted
      for n, page in ipairs(each.list) do
        if load("local self = ... return " .. page.when)(each.actor) then wanted = n end
      end
      same(each.actor.number, wanted) same(each.actor.away, not wanted)
    end
  end
]]
)

town.play(
  "pages from Tiled are right before the first frame, and none of them is saved",
  {
    ["main.lua"] = [[vars.fixed = vars.fixed ~= false smith = actors.named "smith"]],
    ["maps/main.tmx"] = town.map {
      {
        1,
        1,
        "smith",
        sprite = "a",
        text = "old",
        ["page2.when"] = "vars.fixed",
        ["page2.text"] = "new",
        ["page10.when"] = "vars.late",
        ["page10.text"] = "late",
      },
      { 2, 1, "troll", when = "not vars.fixed" },
    },
  },
  [[same(game.smith.text, "new") assert(game.actors.named("troll").away)
  play.eval "save.write(1)" play.wait(2) game.vars.late = true play.wait() same(game.smith.text, "late")
  play.eval "vars.late, vars.fixed = nil, false scene.go 'main'" play.wait()
  same(game.smith.text, "old") assert(not game.actors.named("troll").away)]]
)

T.case("a page changes a tile before the first frame", function()
  local png, map = T.path "page.png", town.map { { 9, 5, gid = 5, ["page2.when"] = "true", ["page2.tile"] = 5 } }
  T.ends(T.run(T.game(town.files { ["maps/main.tmx"] = map }), "--ticks 1 --screenshot " .. png), 0)
  T.equal(T.pixels(png)(152, 88), "#0000ff")
end)

fault(
  "a condition that is not Lua",
  { { 1, 1, "gate", when = "vars.a = 1" } },
  "maps/main.tmx: object 1 (gate): when:1:"
)
fault("a condition that fails", { { 1, 1 }, { 1, 1, when = "var.a" } }, "object 2: ", "did you mean 'vars'")
fault("one that fails later", { { 1, 1, when = "now() < 9 or vars.a.b" } }, "maps/main.tmx: object 1: ", "field 'a'")
fault("a page's sprite", { { 1, 1, ["page2.sprite"] = "bx" } }, "maps/main.tmx: object 1: page 2: ", "'box'")

local STORY = {
  ["maps/main.tmx"] = town.map {},
  ["maps/hall.tmx"] = town.map { { 3, 3, "gate" } },
  ["main.lua"] = [[
    local hero = heroes.add { sprite = "a", cell = { 1, 1 } }
    cutscene(function()
      wait_for(hero:walk "right 9")
      screen.tint("red", { over = 200 })
      say "One." vars.luck = random.int(1, 1000000) wait(300)
      heroes.go("hall", { entrance = "gate", run = "story.hall" })
    end, { bars = true })]],
  ["story.lua"] = [[return { hall = function()
    assert(cutscene.playing())
    wait_for(heroes.get():walk "down 4") say "Two." wait(300)
    vars.answer = choose { "Yes", "No" }
    assert(not cutscene.skipping()) wait(20)
    vars.over = true
  end }]],
}

town.play(
  "a skipped cutscene leaves what a watched one does, across a door, and stops for a choice",
  STORY,
  [[local function outcome()
    assert(not game.cutscene.playing() and not game.input.locked())
    return table.concat({ hero(), game.vars.luck, game.vars.answer, game.scene.speed() }, " ")
  end
  play.press("left", { ticks = 5 }) assert(game.cutscene.playing())
  for _ = 1, 2000 do if not game.vars.over then play.press "confirm" play.wait() end end
  play.wait(2) local watched = outcome()
  play.start() play.press "menu" play.wait() assert(not game.cutscene.skipping()) play.press "menu"
  assert(game.cutscene.skipping()) play.wait(120) same(game.scene.name, "hall")
  assert(not game.cutscene.skipping() and game.cutscene.playing() and not game.vars.answer)
  play.press "confirm" play.wait(30) same(outcome(), watched)]]
)

T.script(
  "a cutscene returns values, nests, and cleans up after being cancelled or left",
  [[
  if scene.args.again then wait() assert(not cutscene.playing() and not input.locked()) done() end
  note(cutscene(function() cutscene(wait) return tostring(cutscene.playing()), 2 end)) noted "true:2"
  local story = run(cutscene, function() wait(999) end)
  cutscene.skip() same(scene.speed(), 16) story:cancel() assert(not cutscene.playing())
  wait(40) same(scene.speed(), 1) assert(not cutscene.skipping() and not input.locked())
  fails("did you mean 'bars'", cutscene, wait, { bar = true })
  cutscene(function() scene.go("main", { again = true }) end)
]]
)

T.script(
  "a cutscene may refuse to be skipped",
  "cutscene(function() wait(9) assert(not cutscene.skipping()) end, { skippable = false })",
  nil,
  "2 action 1 menu 255\n3 action 1 menu 0\n4 action 1 menu 255"
)

local DAY = "7:00 at forge, face up\r\n 12:00 at well, wander 1 \n"
  .. "20:00 at gate, away\n20:30 scene inn, at bar\n6:00 at gate, away"
local SMITH = { 0, 0, "smith", sprite = "a", schedule = DAY }

town.play(
  "a schedule places its actor on arrival, walks it as the day goes, and moves it between maps",
  {
    ["main.lua"] = [[smith = actors.named "smith" if not vars.set then vars.set = true clock.time = 9 end]],
    ["maps/main.tmx"] = town.map { SMITH, { 3, 3, "forge" }, { 9, 3, "well" }, { 9, 9, "gate" } },
    ["maps/inn.tmx"] = town.map {
      { 0, 0, "smith", sprite = "a", schedule = "6:00 away; 20:30 at bar" },
      { 5, 5, "bar" },
    },
  },
  [[same(named "smith", "3 3") same(game.smith.facing, "up")
  play.eval "clock.time = '11:59'" play.wait() play.eval "clock.time = 12" play.wait(50) same(named "smith", "6 3")
  play.wait(60) same(game.smith.wander, 1)
  play.eval "clock.time = '19:59'" play.wait() play.eval "clock.time = 20" play.wait(9) assert(not game.smith.away)
  play.wait(200) assert(game.smith.away) reload() assert(game.smith.away)
  play.eval "clock.time = 2 scene.go 'inn'" play.wait() same(named "smith", "5 5")
  play.eval "clock.time = '6:59' scene.go 'main'" play.wait() assert(game.smith.away)
  play.eval "clock.time = 7" play.wait(2) assert(not game.smith.away) same(named "smith", "9 9")
  play.wait(200) same(named "smith", "3 3")
  play.eval "clock.skip_to(15)" play.wait() same(named "smith", "9 3")]]
)

script(
  "a schedule from Lua runs a behaviour, and can be ended",
  [[
  local cat = actors.spawn { sprite = "a" }
  local function purr() while true do note "purr" wait(9) end end
  schedule(cat, { { 0, at = { 4, 4 }, run = purr }, { 13, away = true } })
  wait(10) noted "purr purr" same(cat.cell.x, 4)
  clock.time = 14 wait(20) noted "" assert(cat.away)
  schedule(cat, nil) assert(not cat.away)
  schedule(cat, { { 14, at = { 1, 1 } }, { "14:10", at = { 5, 1 }, via = "down 2", route = "wait 9" } })
  wait() clock.minute = 10 wait(33) same(cat.cell.y, 3)
  wait(99) note(cat.cell.x, cat.cell.y, cat.route) noted "5:1:wait 9"
  fails("did you mean 'away'", schedule, cat, { { 1, awya = true } })
]]
)

fault(
  "a schedule's place",
  { { 1, 1, schedule = "7:00 at wel" }, { 2, 2, "well" } },
  "object 1: ",
  "did you mean 'well'"
)
fault("a schedule's time", { { 1, 1, schedule = "25:00 away" } }, "object 1: ", "must be a time", "25:00")
fault("a schedule's word", { { 1, 1, schedule = "7:00 wandr 3" } }, "object 1: ", "did you mean 'wander'")

script(
  "states enter, run, exit, answer events, are replaced one by one, and are remembered",
  [[
  local states = {
    start = "patrol",
    on = { bell = "sleep" },
    patrol = {
      enter = function(self) self.wander = 2 note "enter" end,
      run = function(self) wait_for(self:walk "right 9") end,
      exit = function() note "exit" end,
      on = { noise = function(_, loudness) return loudness > 1 and "search" end },
    },
    search = function(_, loudness) note("search", loudness) wait(5) return "sleep" end,
    sleep = { check = function() return vars.dawn and "patrol" end },
  }
  local guard = actors.spawn { sprite = "a", x = 50, y = 50, id = "guard" }
  if scene.args.back then machine.start(guard, states) same(guard.state, "sleep") noted "" done() end
  machine.start(guard, states) wait(5)
  assert(machine.send(guard, "noise", 1) and not machine.send(guard, "smell")) noted "enter"
  machine.send(guard, "noise", 2) noted "exit search:2"
  local x = guard.x wait(9) same(guard.x, x) same(guard.state, "sleep") same(guard.wander, false)
  vars.dawn = true wait() vars.dawn = false noted "enter"
  local dog = actors.spawn()
  machine.start(dog, machine.extend(states, { start = "search", search = function() note "sniff" end })) noted "sniff"
  machine.stop(dog) same(dog.state, nil)
  fails("did you mean 'search'", machine.go, guard, "serch")
  fails("did you mean 'sleep'", machine.start, dog, machine.extend(states, { on = { bell = "slep" } }))
  machine.send(guard, "bell") noted "exit"
  scene.go("main", { back = true })
]]
)

T.fault(
  "states that never wait",
  "machine.start(actors.spawn(), { start = 'a', a = function() return 'b' end, b = function() return 'a' end })",
  "without ever waiting"
)

T.options("CutsceneOptions", "cutscene(wait, odd)")
T.options("TravelOptions", "heroes.go('main', odd)")

T.script(
  "a condition that fails because its actor has gone hides no other's change",
  [[local stays, goes = actors.spawn {}, actors.spawn { hp = 1 }
  pages(stays, { {}, { when = "vars.on", turned = true } })
  pages(goes, { { when = "self.hp > 0" } })
  wait(3)
  vars.on = true
  goes:remove()
  wait(2)
  assert(stays.turned)]]
)

local CROWD = [[local crowd = {}
  for i = 1, 200 do
    crowd[i] = actors.spawn { number = i, hp = 1 }
    local forms = { "vars[self.number] and self.hp > 0 -- note", "vars[" .. i .. "]", function() return vars[i] end }
    pages(crowd[i], { {}, { when = forms[i % 3 + 1], lit = true } })
  end
]]

T.script("hundreds of conditions follow their variables while actors go", CROWD .. [[for _ = 1, 600 do
    for _ = 1, random.int(0, 4) do vars[random.int(1, 200)] = random.chance(0.5) end
    if random.chance(0.2) then random.pick(crowd):remove() end
    wait()
    for i, actor in ipairs(crowd) do assert(not actor.alive or not actor.lit == not vars[i], i) end
  end]])

T.fault(
  "an error among hundreds of conditions names its actor",
  "pages(actors.spawn { name = 'odd' }, { { when = 'vars.go and vars.go.on.x' } })" .. CROWD .. "wait(3) vars.go = {}",
  "odd: when:1:"
)

T.finish()
