local T = require "tests.support.harness"

T.case("wrong calls end with status 2", function()
  local game = T.game ""
  for arguments, message in pairs {
    [""] = "rondel run GAME",
    ["play " .. game] = "unknown command",
    ["run"] = "name the game",
    ["run /no/such/game"] = "/no/such/game",
    ["run " .. game .. " --hedless"] = "did you mean '--headless'",
    ["run " .. game .. " --ticks"] = "needs a value",
    ["run " .. game .. " --ticks -1"] = "whole number",
    ["run " .. game .. " --threads 0"] = "1 to 16",
    ["run " .. game .. " --mod /no/such/mod"] = "/no/such/mod",
    ["run " .. game .. " extra"] = "one game at a time",
    ["run " .. game .. " --hide-layer sky"] = "an option of render",
    ["render map.tmx"] = "rondel render MAP OUT.png",
    ["render a.tmx b.png c.png"] = "one map at a time",
    ["render a.tmx b.png --mod c"] = "an option of run and test",
    ["render /no/such/map.tmx b.png"] = "/no/such/map.tmx: there is no such file",
    ["render " .. game .. "/main.lua other.tmx"] = "end its name in .png",
    ["test " .. game .. " --draw"] = "an option of run",
  } do
    T.ends(T.rondel(arguments), 2, message)
  end
  T.ends(T.shell("RONDEL_SIMD=sse " .. T.program .. " run " .. game), 2, "RONDEL_SIMD")
  T.ends(T.rondel "--help", 0, "--replay")
  T.ends(T.rondel("run --ticks=3 --headless " .. game), 0, "tick 3 hash ")
  T.ends(T.shell("env -u DISPLAY -u WAYLAND_DISPLAY " .. T.program .. " run " .. game), 1, "no display", "--headless")
end)

local FILES = {
  ["main.lua"] = [[hero = actors.spawn { name = "hero", x = 10, control = 1, speed = 1, bag = { "rope" } }
    vars.list = { 1, 2 } print "hello"
    wait_until(function() return input.pressed "confirm" end) scene.go("cave", { depth = 2 })]],
  ["scenes/cave.lua"] = "vars.depth = scene.args.depth wait_until(function() return input.key_pressed 'q' end) quit()",
  ["scenes/broken.lua"] = "wait(5)\nerror 'cave-in'",
  ["tests/good.lua"] = [[
    test("across scenes", function()
      play.start()
      play.press("right", { ticks = 5 })
      assert(game.hero.x == 15 and game.actors.named("hero").bag[1] == "rope" and #game.vars.list == 2)
      for i, n in pairs(game.vars.list) do assert(i == n) end
      game.vars.gift = { coins = 3 }
      play.key "enter"
      assert(game.scene.name == "cave" and game.vars.depth == 2 and play.eval "return vars.gift.coins * 2" == 6)
      play.key "q"
      assert(play.has_quit() and game.vars.depth == 2 and play.printed() == "hello\n")
    end)
    test("in a fresh world", function()
      assert(game.vars.gift == nil)
      game.scene.go("cave", { depth = 9 })
      assert(game.vars.depth == 9)
      play.start("cave", { depth = 7 })
      assert(game.vars.depth == 7)
    end)]],
  ["tests/bad.lua"] = [[
    test("an assertion", function() assert(game.hero.x == 11, "misplaced") end)
    test("a fault in the game", function() play.start "broken" pcall(play.wait, 9) end)
    test("patience", function() play.wait_until(function() end, 7) end)
    test("an endless test", function() while true do end end)
    test("after those", function() assert(game.hero.x == 10) end)]],
}

T.case("rondel test", function()
  local game = T.game(FILES)
  T.ends(T.rondel("test " .. game .. " good"), 0, "ok   tests/good.lua: across scenes", "2 passed, 0 failed")
  local all = T.rondel("test " .. game .. " --watchdog 0.3")
  T.ends(all, 1, "tests/bad.lua:1: misplaced", "scenes/broken.lua:2: cave-in", "still false after 7", "without waiting")
  T.contains(all.out, "FAIL tests/bad.lua: patience", "3 passed, 4 failed")
  T.ends(T.rondel("test " .. game .. " nothing"), 1, "no test matches")
end)

for example in T.must("ls -d examples/*"):gmatch "%S+" do
  T.case("the tests of " .. example, function() T.ends(T.rondel("test " .. example), 0, " passed, 0 failed") end)
end

T.finish()
