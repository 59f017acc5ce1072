local bot = require "tests.bot"

local function reach_the_shrine()
  play.start()
  play.wait(80)
  play.press "confirm"
  play.wait_until(function() return game.scene.name == "village" end)
  while game.clock.darkness < 0.85 do
    bot.walk(bot.STROLL)
  end
  bot.walk(bot.TO_THE_GATE)
  assert(game.scene.name == "glade")
  play.hold "fire"
  bot.walk(bot.ROAD)
  assert(game.scene.name == "shrine")
end

test("the keeper can win", function()
  reach_the_shrine()
  local most = 0
  while game.scene.name == "shrine" do
    most = math.max(most, game.bullets.count())
    bot.dodge()
  end
  assert(game.scene.args.won, "she lost")
  assert(most > 2000, most .. " bullets at most")
end)

-- replays/demo.replay is this test's recording.
test("the demo stops in the middle of the second spell", function()
  reach_the_shrine()
  while game.vars.spell ~= 2 or game.bullets.count() < 1900 do
    bot.dodge()
  end
  assert(game.vars.hearts > 0)
end)

test("standing still loses, and she can try again", function()
  play.start "shrine"
  play.wait_until(function() return game.scene.name == "ending" end, 20000)
  assert(game.vars.hearts == 0 and not game.scene.args.won)
  play.wait(70)
  play.press "confirm"
  assert(game.scene.name == "shrine" and game.vars.hearts == 5)
end)

test("water stops her", function()
  play.start "glade"
  bot.walk { { 300, 384 }, { 300, 350 } }
  play.press("up", { ticks = 200 })
  local keeper = bot.keeper()
  assert(keeper.y < 350 and game.map.solid(game.map.cell_at(keeper.x, keeper.y + 3)))
end)

test("a moonflower adds a flame to each shot", function()
  play.start "glade"
  bot.walk { { 300, 384 }, { 370, 372 }, { 512, 372 } }
  assert(game.vars.flowers == 1)
  play.press "fire"
  assert(game.bullets.count { team = "player" } == 2)
end)

test("pausing stops the fight and resumes it", function()
  play.start "shrine"
  play.wait(300)
  local before = game.bullets.count()
  play.press "menu"
  play.wait(200)
  assert(game.scene.name == "pause")
  play.press "menu"
  assert(game.scene.name == "shrine" and math.abs(game.bullets.count() - before) < 30)
end)
