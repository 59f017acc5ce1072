local T = require "tests.support.harness"

T.case("an error gives file, line, source and traceback", function()
  local game = T.game {
    ["main.lua"] = 'print "before"\nrun(function()\n  wait(3)\n  require("parts.boss").attack()\nend)',
    ["parts/boss.lua"] = "return { attack = function()\n  local hp = nil + 1\nend }",
  }
  local result = T.ends(T.run(game), 1, "     2 |   local hp = nil + 1\n", "main.lua:4: in")
  assert(result.err:find "^parts/boss.lua:2: attempt to perform arithmetic", result.err)
  T.equal(result.out, "before\n")
end)

T.fault("a syntax error", "local x = 1\nif x then\nlocal = 3", "main.lua:3: ", "3 | local = 3")
T.fault(
  "a syntax error in the next scene",
  { ["main.lua"] = "scene.go 'a'", ["scenes/a.lua"] = "\nx =" },
  "scenes/a.lua:2: "
)
T.fault(
  "an error in a handler",
  "local a = actors.spawn { hp = 1 }\nfunction a:on_death() error 'no' end\npcall(function() a.hp = 0 end)",
  "main.lua:2: no"
)
T.fault(
  "an unknown asset",
  { ["main.lua"] = "actors.spawn { sprite = 'shp' }", ["sprites/ship.png"] = T.png "r" },
  "main.lua:1: ",
  "did you mean 'ship'"
)
T.fault(
  "a damaged asset",
  { ["main.lua"] = "actors.spawn { sprite = 'ship' }", ["sprites/ship.png"] = "junk" },
  "main.lua:1: sprites/ship.png: "
)
T.fault("an error in a delayed call of the engine", "wait(1)\nafter(3, sound.play, 'nope')", "main.lua:2: ", "'nope'")
T.fault("an error in a tween", "\ntween(actors.spawn {}, { scale = 1e8, over = 9 })", "main.lua:2: ", "'scale'")
T.fault(
  "a spoilt hit",
  "local a = actors.spawn { radius = 9 }\nfunction a:on_hit(hit) hit.damage = nil end\nbullets.fire(bullets.kind {})",
  "main.lua:2: ",
  "hit.damage"
)
T.fault(
  "too many rows",
  "for _ = 1, 5000 do draw.circle(160, 90, 90, { outline = 1 }) end",
  "main.lua:1: ",
  "things drawn"
)
T.fault("a pasted no-break space", "local\194\160x = 1", "main.lua:1: ", "no-break space")
T.fault("control characters", "error '\\27[2J'", "main.lua:1: ?[2J")
T.fault("bytecode", "\27Lua", "main.lua")

for name, loop in pairs {
  ["a loop"] = "while true do end",
  ["tiny waits"] = "while true do wait(1e-12) end",
  ["a string pattern"] = "string.rep('a', 99):find(string.rep('a*', 40) .. 'b')",
  ["table.move"] = "table.move({}, 1, 1 << 60, 2)",
  ["an xpcall handler"] = "xpcall(error, function() while true do end end)",
  ["a job"] = "every_tick(function() while true do end end) wait(9)",
  ["scene changes"] = "scene.go 'main'",
  ["called scenes"] = "while true do scene.call 'back' end",
  ["sequences that start each other"] = "local function f() after(1e-9, f) end f() wait(9)",
} do
  T.case("endless: " .. name, function()
    local game = T.game {
      ["main.lua"] = ("while true do pcall(function() %s end) end"):format(loop),
      ["scenes/back.lua"] = "scene.finish()",
      ["common.lua"] = "", -- it runs in every scene, so the watchdog could stop on any line of the usual one
    }
    T.ends(T.run(game, "--watchdog 0.2"), 1, ".lua:1: ", "without waiting")
  end)
end

local function runaway(name, body, message)
  T.case(
    name,
    function()
      T.ends(
        T.run(T.game(("while true do pcall(function() %s end) end"):format(body)), "--watchdog 60"),
        1,
        "main.lua:1: ",
        message
      )
    end
  )
end

runaway("recursion", "local function f() return 1 + f() end f()", "endless recursion")
runaway("recursion through run", "local function f() run(f) end f()", "endless recursion")
runaway(
  "recursion through signals",
  "signal.on('a', function() signal.emit 'a' end) signal.emit 'a'",
  "endless recursion"
)
runaway("memory", "local t = {} while true do t[#t + 1] = ('x'):rep(1 << 24) .. #t end", "out of memory")
runaway("string.rep", "local s = ('x'):rep(1 << 40)", "out of memory")
runaway(
  "bullets",
  "k = rawget(_G, 'k') or bullets.kind {} bullets.fire(k, { count = 3e6 })",
  "more than 5000000 bullets"
)
runaway("actors", "actors.spawn {}", "more than 250000 actors")
runaway("marks", "draw.rect(0, 0, 1, 1)", "things drawn in one tick")
runaway("printing", "print(('x'):rep(1 << 26))", "printed in one tick")

T.case("a link out of the game is not followed", function()
  local game = T.game "require 'secret'"
  T.must(("ln -s %s %s/secret.lua"):format(T.write(T.path "secret.lua", "print 'leaked'"), game))
  T.equal(T.ends(T.run(game, "--ticks 1"), 1, "link").out, "")
end)

-- Every call, with every kind of wrong argument. Errors are expected; a crash or a sanitizer's report is not.
T.script(
  "no arguments crash the engine",
  [[
  local kind, dead, ended = bullets.kind {}, actors.spawn {}, run(function() end)
  local gone = bullets.fire(kind, {}):each()()
  dead:remove() gone:remove()
  local function values()
    return { 0, -1, 1, 2.5, 64, 1e9, -1e9, 1e300, 0 / 0, math.huge,
      math.mininteger, "", "x", "red", "a\0b", true, false, {},
      { 1, 2 }, { 1, 2, 3, 4, 5, 6 }, now, kind, dead, gone, ended,
        actors.spawn { radius = 4, hp = 2 }, bullets.fire(kind, { count = 2 }),
      bullets.fire(kind, {}):each()(), random.stream "s" }
  end
  local KEYS = { "x", "y", "speed", "angle", "radius", "scale",
    "from", "at", "turn", "accel", "over", "hp", "shapes", "body",
    "color", "layer", "team", "on", "clip", "range", "spread", "frame",
      "animation", "name", "id", "control", "vx", "toward", "wrap" }
  local calls = { tween, after, every_tick, run, wait_any, dead.run,
    dead.move, dead.play, dead.angle_to, gone.move, ended.bind,
    function(a, k, v) a[k] = v end, function(a, _, v) a[random.pick(KEYS)] = v end,
      function(a) return a[random.pick(KEYS)] end }
  for _, module in ipairs { actors, bullets, camera, deg, draw, input, map, music, random, signal, sound, save } do
    for name, call in pairs(module) do
      local leaves = name == "new_game" or name == "load"
      if name ~= "wait" and name ~= "seed" and name ~= "state" and not leaves then calls[#calls + 1] = call end
    end
  end
  local succeeded = 0
  for round = 1, 60 do
    local pool = values()
    for _ = 1, 1000 do
      local call, arguments = random.pick(calls), {}
      for i = 1, random.int(0, 5) do
        arguments[i] = random.chance(0.3) and { [random.pick(KEYS)] = random.pick(pool) } or random.pick(pool)
      end
      if call ~= wait_any and pcall(call, table.unpack(arguments)) then succeeded = succeeded + 1 end
    end
    wait(1)
    for _, actor in ipairs(actors.all()) do if random.chance(0.5) then actor:remove() end end
  end
  assert(succeeded > 3000, succeeded)
]]
)

T.finish()
