local T = require "tests.support.harness"

local SOURCE = [[
local ship = actors.spawn { x = 160, y = 150, radius = 2, team = "player", control = 1, hp = 1000 }
local dot = bullets.kind {}
while true do
  bullets.fire(dot, { x = 160, y = 20, at = ship, speed = random.float(1, 3), count = 5, spread = 40 })
  if now() == 99 then vars.gold = 1 end
  wait(1)
end]]

local function record(flags)
  local game, replay = T.game(SOURCE), T.path "run.replay"
  local input = T.input "10 action 1 left 255\n40 action 1 left 0"
  local result = T.ends(T.run(game, ("--ticks 200 --record %s %s"):format(replay, flags or "--replay " .. input)), 0)
  return game, replay, result.out
end

T.case("a replay gives the recorded hash, and the seed matters", function()
  local game, replay, out = record "--seed 5"
  assert(
    out:find "^tick 200 hash %x+\n$"
      and T.read(replay):find "^rondel%-replay 1\ngame %x+\nseed 5\nlibraries harfbuzz [^\n]+\n1 = %x+\n"
  )
  local again = T.ends(T.run(game, "--replay " .. replay), 0)
  T.equal(again.out .. again.err, out)
  assert(T.run(game, "--ticks 200").out ~= out)
  T.equal(T.run(game, "--ticks 200").out, T.run(game, "--ticks 200 --seed 0 --draw").out)
end)

T.case("tests, replays and line ends are not the game's content", function()
  local game, replay, out = record()
  T.write(game .. "/tests/a.lua", "x = 1")
  T.write(game .. "/main.lua", "\239\187\191" .. SOURCE:gsub("\n", "\r\n"))
  local moved = T.write(game .. "/best.replay", "\239\187\191" .. T.read(replay):gsub("\n", "\r\n"))
  local again = T.ends(T.run(game, "--replay " .. moved), 0)
  T.equal(again.out .. again.err, out)
end)

T.case("it plays on after an edit while the hashes agree", function()
  local game, replay, out = record()
  T.write(
    game .. "/main.lua",
    "-- A comment\nlocal unused = {}\n" .. SOURCE:gsub("wait%(1%)", "draw.text('hi', 0, 0) %0")
  )
  local again = T.ends(T.run(game, "--replay " .. replay), 0)
  T.equal(again.out, out)
  T.contains(again.err, "have changed")
  T.write(game .. "/main.lua", (SOURCE:gsub("gold = 1", "gold = 2")))
  local before = T.read(replay)
  T.ends(
    T.run(game, ("--replay %s --record %s"):format(replay, replay)),
    1,
    "first differs from the replay at tick 100;"
  )
  T.equal(T.read(replay), before)
end)

T.case("a script error is recorded, and happens again", function()
  local game, replay =
    T.game "wait_until(function() return random.chance(0.01) end)\nerror('at ' .. now())", T.path "crash.replay"
  local first = T.ends(T.run(game, "--seed 3 --record " .. replay), 1, "main.lua:2: at ")
  T.equal(T.ends(T.run(game, "--replay " .. replay), 1).err, first.err)
end)

T.case("the scene and its arguments are recorded", function()
  local game, replay = T.game { ["scenes/a.lua"] = "print(scene.args.text)" }, T.path "a.replay"
  local first = T.ends(
    T.run(game, "--ticks 2 --scene a --args " .. T.quote '{\ntext = "a\\\\n" }' .. " --record " .. replay),
    0,
    "a\\n"
  )
  T.equal(T.run(game, "--replay " .. replay).out, first.out)
end)

T.case("a mismatch names the text libraries, if they are others", function()
  local game, replay = record "--seed 5"
  local text = T.read(replay):gsub("seed 5", "seed 6")
  local function differs(with)
    local other = T.write(T.path "other.replay", with)
    return T.ends(T.run(game, "--replay " .. other), 1).err
  end
  assert(not differs(text):find "harfbuzz")
  T.contains(differs((text:gsub("harfbuzz %d+", "harfbuzz 0"))), "laid out by harfbuzz 0.", "and now by harfbuzz ")
end)

T.case("bad replays are refused with the cause", function()
  local game, replay = record()
  local text = T.read(replay)
  for cause, damaged in pairs {
    ["cut short"] = text:gsub("end 200\n", ""),
    ["format version 9"] = text:gsub("replay 1", "replay 9"),
    ["not a Rondel replay"] = "hello",
    [":5: the replay is damaged"] = text:gsub("\n1 = ", "\n1 = z"),
    ["unknown action 'lft'"] = text:gsub("left", "lft"),
  } do
    T.ends(T.run(game, "--replay " .. T.write(T.path "bad.replay", damaged)), 1, "bad.replay", cause)
  end
  T.ends(T.run(game, "--replay nowhere.replay"), 1, "nowhere.replay: No such file")
  T.ends(T.run(game, "--ticks 1 --record /nowhere/a.replay"), 1, "cannot write")
end)

T.case("Ctrl-C keeps the recording", function()
  local game, replay = T.game "print 'running'", T.path "stopped.replay"
  local log = T.path "log"
  T.must(
    ("%s run %s --headless --record %s >%s & until [ -s %s ]; do sleep 0.01; done; kill -TERM $!; wait $!"):format(
      T.program,
      game,
      replay,
      log,
      log
    )
  )
  T.equal(T.run(game, "--replay " .. replay).out, T.read(log))
end)

T.case("a test that only looks records a true replay", function()
  local replay = T.path "test.replay"
  local game = T.game {
    ["main.lua"] = "wait(5) vars.key, vars.actor = tostring {}, actors.spawn {}",
    ["tests/look.lua"] = [[test('look', function()
      assert(not game.vars.key and #game.actors.all() == 0) play.wait(9) end)]],
  }
  T.ends(T.rondel(("test %s --record %s"):format(game, replay)), 0)
  T.ends(T.run(game, "--replay " .. replay), 0, "tick 10 hash")
end)

T.case("an error part-way through a replay does not record over it", function()
  local game, replay = record()
  local before = T.read(replay)
  T.write(game .. "/main.lua", (SOURCE:gsub("vars.gold = 1", "vras.gold = 1")))
  T.ends(T.run(game, ("--replay %s --record %s"):format(replay, replay)), 1, "unknown global 'vras'")
  assert(T.read(replay) == before, "the replay was cut short")
end)

T.finish()
