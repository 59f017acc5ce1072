local T = require "tests.support.harness"

T.script(
  "scene.go starts afresh and carries vars and args",
  [[
  leftover = 1
  vars.big, vars.tenth, vars.bytes = math.mininteger, 0.1, "a\0\n\"\\\255"
  vars.bag = { [1.5] = true, [false] = 3.0 } vars.bag.self, vars.twin = vars.bag, vars.bag
  actors.spawn {} bullets.fire(bullets.kind {}, {})
  run(function() wait(1) error "the old scene ran on" end)
  pcall(scene.go, "next", { from = "main", bag = vars.bag })
  error "scene.go returned"
]],
  {
    ["scenes/next.lua"] = [[
  local args = ...
  same(args, scene.args) same(args.from, "main") same(scene.name, "next") same(now(), 0)
  same(rawget(_G, "leftover"), nil) same(actors.count(), 0) same(bullets.count(), 0)
  same(vars.big, math.mininteger) same(vars.tenth, 0.1) same(vars.bytes, "a\0\n\"\\\255")
  same(vars.bag.self, vars.twin) same(args.bag, vars.bag)
  same(math.type(vars.bag[false]), "float") same(vars.unset, nil)
  wait(3) done()
]],
  }
)

T.script(
  "scene.go works from a job, a handler and a nested sequence",
  [[
  vars = { step = (vars.step or 0) + 1 }
  if vars.step == 1 then every_tick(function() scene.go "main" end) wait(9) end
  if vars.step == 2 then run(function() run(scene.go, "main") error "ran on" end) end
  if vars.step == 3 then actors.spawn { hp = 1, on_death = function() scene.go "main" end }.hp = 0 end
  same(vars.step, 4)
]]
)

T.script(
  "what cannot be saved is named by its path",
  [[
  vars.party = { { name = "Ada", act = print } }
  fails("vars.party[1].act is a function", scene.go, "main")
  vars.party = { leader = actors.spawn {} }
  fails("vars.party.leader is an actor", scene.go, "main")
  vars.party = setmetatable({}, {})
  fails("vars.party has a metatable", scene.go, "main")
  vars.party = nil
  fails("args.f is a function", scene.go, "main", { f = print })
  fails("did you mean 'cave'", scene.go, "cavee")
]],
  { ["scenes/cave.lua"] = "" }
)

T.script(
  "objects of registered classes keep their class",
  [[
  local Item = require "item"
  vars.sword = setmetatable({ power = 3 }, Item)
  scene.go "between"
]],
  {
    ["item.lua"] = "local Item = save.class('Item', {}) Item.__index = Item\n"
      .. "function Item:double() return self.power * 2 end return Item",
    ["scenes/between.lua"] = "scene.go 'last'",
    ["scenes/last.lua"] = "require 'item' same(vars.sword:double(), 6) done()",
  }
)

T.script(
  "random state, music and resolution cross scenes",
  [[
  local loot = random.stream "loot"
  loot:float() random.float()
  vars.states = { loot:state(), random.state() }
  music.play "glade" screen.resize(100, 50)
  scene.go "next"
]],
  {
    ["music/glade.ogg"] = { copy = "examples/moonwatch/music/glade.ogg" },
    ["scenes/next.lua"] = [[
    same(random.stream("loot"):state(), vars.states[1]) same(random.state(), vars.states[2])
    same(music.current(), "glade") note(screen.size()) noted "100:50" done()]],
  }
)

T.script(
  "scene.call suspends, shares vars and returns",
  [[
  local hero = actors.spawn { speed = 1, hp = 10 }
  local before = vars
  mine = 1
  wait(2)
  local result, foe = scene.call("battle", { hero = hero })
  same(result, "won") same(vars, before) same(vars.gold, 5) same(hero.hp, 7)
  same(now(), 3) same(hero.x, 3) same(actors.count(), 1) same(foe.alive, false) same(foe.x, 9) same(scene.name, "main")
  fails("scene.call started", scene.finish)
]],
  {
    ["scenes/battle.lua"] = [[
    same(actors.count(), 0) same(now(), 0) same(rawget(_G, "mine"), nil)
    local foe = actors.spawn { x = 9 }
    wait(100)
    scene.args.hero.hp = 7
    vars.gold = scene.call "menu"
    pcall(scene.finish, "won", foe)
    error "scene.finish returned"]],
    ["scenes/menu.lua"] = "scene.finish(5)",
  }
)

T.script(
  "two calls in one tick take turns, and go unwinds them all",
  [[
  wait_for(run(function() note(scene.call("echo", 1)) end), run(function() note(scene.call("echo", 2)) end))
  noted "1 2"
  scene.call "leave"
  error "came back"
]],
  {
    ["scenes/echo.lua"] = "wait(2) scene.finish(...)",
    ["scenes/leave.lua"] = "scene.go 'last'",
    ["scenes/last.lua"] = "fails('scene.call started', scene.finish) done()",
  }
)

T.script(
  "the press that leaves a scene does not act in the next",
  [[
  wait_until(function() return input.pressed "confirm" end) scene.go "next"
]],
  { ["scenes/next.lua"] = "same(input.pressed 'confirm', false) same(input.held 'confirm', true) done()" },
  "3 action 1 confirm 255"
)

T.script("run plays once on arrival", 'scene.go("next", nil, { run = "cut.scenes.arrive" })', {
  ["scenes/next.lua"] = "note 'file'",
  ["cut/scenes.lua"] = "return { arrive = function() wait(2) noted 'file' done() end }",
})

T.script(
  "require is cached, may wait, and finds lib/",
  [[
  local other = run(require, "slow")
  same(require "slow", wait_for(other)) noted "loaded"
  same(require "deep.Mod", require "lib/deep/mod") same(require("deep.mod").value, nil)
  same(require "pack", "init")
  fails("module 'slwo' not found", require, "slwo") fails("did you mean 'slow'", require, "slwo")
  fails("requires itself", require, "loop")
  fails("broken.lua:1: oops", require, "broken") fails("broken.lua:1: oops", require, "broken")
  fails("not found", require, "../outside") fails("not found", require, "os")
]],
  {
    ["slow.lua"] = "note 'loaded' wait(3) return {}",
    ["lib/deep/mod.lua"] = "return { value = some_unknown_global }",
    ["lib/pack/init.lua"] = "return load('return ...') 'init'",
    ["loop.lua"] = "require 'loop'",
    ["broken.lua"] = "error 'oops'",
  }
)

T.script(
  "globals are strict",
  [[
  score = 1 score = nil same(score, nil)
  fails("unknown global 'wiat' (did you mean 'wait'?)", function() wiat(1) end)
  fails("there is no bullets.fier (did you mean 'fire'?)", function() bullets.fier() end)
  for _, name in ipairs { "io", "os", "debug", "dofile", "loadfile", "package" } do
    fails("is not available", function() return _G[name].x end)
  end
]]
)

T.case("--scene and --args", function()
  local game = T.game { ["scenes/a/deep.lua"] = "print(scene.name, scene.args.level) quit()" }
  T.ends(T.run(game, "--scene deep --args '{ level = 3 }'"), 0, "a/deep\t3\ntick 1 hash ")
  T.ends(T.run(game), 1, "main.lua")
end)

T.case("mods, letter case, BOM and CRLF", function()
  local game = T.game {
    ["Main.LUA"] = '\239\187\191print(require "Data\\\\Who", #[[a\r\nb]])\r\n'
      .. 'actors.spawn { sprite = "ART\\\\héro" } quit()',
    ["data/who.lua"] = "return 'game'",
    ["Sprites/art/HÉRO.PNG"] = T.png "r",
  }
  local one, two = T.game { ["DATA/who.lua"] = "return 'one'" }, T.game { ["data/Who.lua"] = "return 'two'" }
  T.ends(T.run(game), 0, "game\t3")
  T.ends(T.run(game, ("--mod %s --mod %s"):format(two, one)), 0, "one\t3")
end)

T.script(
  "a finished scene closes its sequences and leaves nothing behind",
  [[
  for _ = 1, 450 do scene.call "battle" same(vars.locked, false) end
  scene.call("borrow", { hero = actors.spawn {}, require = require })
  same(require "slow", "loaded")
]],
  {
    ["scenes/battle.lua"] = [[
    ballast = ("x"):rep(1500000)
    save.class("Item", { show = function() return ballast end })
    for _ = 1, 20 do bullets.fire(bullets.kind { on_hit = function() return ballast end }) end
    run(function()
      local _ <close> = setmetatable({}, { __close = function() vars.locked = false end })
      vars.locked = true wait(9)
    end)
    scene.finish()]],
    ["scenes/borrow.lua"] = [[fails('suspended', scene.args.hero.run, scene.args.hero, now)
      run(scene.args.require, 'slow') scene.finish()]],
    ["slow.lua"] = "wait(2) return 'loaded'",
  }
)

T.fault("modules that wait for each other", {
  ["main.lua"] = "run(require, 'a') require 'b'",
  ["a.lua"] = "wait(1) require 'b'",
  ["b.lua"] = "wait(1) require 'a'",
}, "requires itself")

T.script(
  "keys of every kind come in one order, however many start alike",
  [[
  local wanted, set = {}, {}
  for i = 1, 300 do wanted[i] = i * 1000 end
  for i = 1, 300 do wanted[300 + i] = math.mininteger + i end
  local texts = {}
  for _, stem in ipairs { "", "a", "variable_", ("long"):rep(20) } do
    for i = 1, 300 do texts[#texts + 1] = stem .. ("\0"):rep(i % 3) .. i end
    for i = 0, 99 do texts[#texts + 1] = stem .. ("\0"):rep(i) end
  end
  table.sort(texts)
  table.move(texts, 1, #texts, 601, wanted)
  for _, key in ipairs(wanted) do set[key] = true end
  local count = 0
  for key in pairs(set) do
    count = count + 1
    same(key, wanted[count])
  end
  same(count, #wanted)]]
)

T.finish()
