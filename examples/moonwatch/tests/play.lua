local bot = require "tests.bot"
local steps = require "tests.steps"

local function reach_the_shrine()
  steps.new_game "Wren"
  steps.listen()
  steps.talk_to "elder"
  steps.haggle_for_oil()
  steps.fetch_the_key()
  steps.take_the_gate()
  steps.cross_the_forest()
  steps.slip_through_the_keep()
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
  assert(game.quests.done "watch")
  play.release "fire"
  play.wait(70)
  assert(play.read_on():find "beside “Wren”")
  steps.arrive "main"
  assert(play.shows "Continue" and not game.quests.status "watch")
end)

-- replays/demo.replay is this test's recording.
test("the demo stops in the middle of the second spell", function()
  reach_the_shrine()
  while game.vars.spell ~= 2 or game.bullets.count() < 1900 do
    bot.dodge()
  end
  assert(not game.party[1].down)
end)

test("standing still loses, and she can try again", function()
  play.start "shrine"
  play.wait_until(function() return game.scene.name == "ending" end, 20000)
  assert(game.party[1].hearts == 0 and not game.scene.args.won)
  play.choose "Face her again"
  steps.arrive "shrine"
  local keeper = bot.hero()
  assert(game.party[1].hearts == 5 and keeper.alpha == 1 and keeper.y == game.actors.named("start").y)
end)

test("water stops her", function()
  play.start "glade"
  bot.walk { { 300, 384 }, { 300, 350 } }
  play.press("up", { ticks = 200 })
  local keeper = bot.hero()
  assert(keeper.y < 350 and game.map.solid(game.map.cell_at(keeper.x, keeper.y + 3)))
end)

test("a moonflower adds a flame to each shot", function()
  play.start "glade"
  bot.walk { { 300, 384 }, { 370, 372 }, { 512, 372 } }
  play.press "fire"
  assert(game.bullets.count { team = "player" } == 2)
end)

test("the menu stops the fight, and a cake heals her", function()
  play.start "shrine"
  game.party.give "moon_cake"
  play.wait_until(function() return game.party[1].hearts == 4 end)
  play.press "menu"
  local before = game.bullets.count()
  play.wait(200)
  play.choose "Items"
  play.choose "Moon cake"
  play.choose "Wren"
  steps.close_windows()
  assert(game.party[1].hearts == 5 and math.abs(game.bullets.count() - before) < 30)
  play.wait(200)
  assert(game.bullets.count() > before + 100)
end)
