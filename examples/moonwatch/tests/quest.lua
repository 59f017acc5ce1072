local bot = require "tests.bot"
local steps = require "tests.steps"

local function report_to_the_elder()
  play.start "village"
  steps.skip_cutscene()
  steps.talk_to "elder"
end

test("from the title through the quest, a save and a new start, to the forest", function()
  steps.new_game "Isolde"
  assert(steps.listen():find "Isolde! Elder Orrin wants you")
  assert(game.quests.target().name == "elder")
  assert(steps.talk_to("elder"):find "press C")

  assert(game.party.gold < game.rules.items.moon_oil.price)
  steps.haggle_for_oil()
  local gold = game.party.gold
  assert(game.party.has "moon_oil" and gold < 10 and steps.stage() == "cat")

  steps.fetch_the_key()
  assert(game.party.has "gate_key" and steps.body() == "keeper" and steps.stage() == "return")

  local here = bot.hero()
  play.press "menu"
  play.choose "Save"
  play.choose "Slot 1"
  play.choose "Quit"
  play.choose "Title screen"
  steps.arrive "main"
  assert(not game.party.has "gate_key")

  play.choose "Continue"
  steps.arrive "village"
  assert(game.party[1].name == "Isolde" and game.party.gold == gold and steps.stage() == "return")
  assert(bot.hero().x == here.x and bot.hero().y == here.y and game.actors.named("nest").open)

  steps.take_the_gate()
  assert(steps.stage() == "climb" and not game.party.has "moon_oil")
  assert(game.quests.target().name == "lookout")
end)

test("the gate stays shut without the elder", function()
  play.start "village"
  steps.skip_cutscene()
  bot.walk { { 340, 340 }, { 340, 280 }, { 384, 240 }, { 384, 100 } }
  play.press("up", { ticks = 40 })
  assert(steps.listen():find "The gate is locked" and game.scene.name == "village")
end)

test("she cannot enter the pen, nor the cat before her lesson", function()
  play.start "village"
  steps.skip_cutscene()
  bot.walk(steps.OVER_THE_BRIDGE)
  steps.step_into "cat"
  assert(steps.body() == "keeper")
  bot.walk { { 320, 482 }, { 248, 482 } }
  play.press("down", { ticks = 30 })
  assert(bot.hero().y < 496)
end)

test("a save made as the cat opens as the cat, who can still step back", function()
  report_to_the_elder()
  bot.walk { { 384, 240 }, { 340, 280 }, { 340, 340 }, table.unpack(steps.OVER_THE_BRIDGE) }
  steps.step_into "cat"
  play.press "menu"
  play.choose "Save"
  play.choose "Slot 1"
  play.choose "Load"
  play.choose "Slot 1"
  play.wait(60)
  assert(game.scene.loaded and steps.body() == "cat")
  steps.step_into "keeper"
  assert(steps.body() == "keeper")
end)

test("the cat can visit the inn and still fits the gap, but may not leave by the gate", function()
  report_to_the_elder()
  steps.talk_to "welcome sign"
  bot.walk(steps.OVER_THE_BRIDGE)
  steps.step_into "cat"
  steps.talk_to "welcome sign"
  steps.enter_the_inn()
  assert(steps.body() == "cat" and not game.actors.named "keeper")
  bot.walk { { 160, 190 } }
  steps.arrive "village"
  steps.talk_to "nest"
  assert(game.party.has "gate_key")

  play.eval "vars.gate_open = true"
  steps.talk_to "north sign"
  bot.walk { { 384, 100 } }
  play.press("up", { ticks = 40 })
  assert(steps.listen():find "two legs" and game.scene.name == "village")
end)

test("a merchant who has walked away deals again after a night at the inn", function()
  report_to_the_elder()
  play.talk_to "merchant"
  play.choose "Moon oil"
  play.choose "Haggle"
  for gold = 1, 3 do
    steps.offer(gold)
  end
  assert(play.shows "Sleep on it")
  steps.close_windows()

  steps.enter_the_inn()
  play.talk_to "innkeeper"
  play.choose "Stay the night"
  steps.listen()
  assert(game.clock.hour == 7)
  bot.walk { { 160, 104 }, { 160, 190 } }
  steps.arrive "village"
  steps.haggle_for_oil()
  assert(game.party.has "moon_oil")
end)

test("the elder makes up oil money that was spent on cake", function()
  report_to_the_elder()
  play.talk_to "merchant"
  play.choose "Moon cake"
  play.choose "Buy"
  steps.close_windows()
  assert(game.party.gold == 38)
  assert(steps.talk_to("elder"):find "snacks" and game.party.gold == 50)
end)

test("the smith's lens adds a flame once it is fitted", function()
  play.start "village"
  steps.skip_cutscene()
  steps.talk_to "smith"
  assert(game.quests.target().name == "orchard chest")
  steps.talk_to "orchard chest"
  assert(game.party[1].flames == 1)
  play.press "menu"
  play.choose "Equipment"
  play.choose "-"
  play.choose "Moonstone lens"
  steps.close_windows()
  assert(game.quests.done "lens" and steps.talk_to("smith"):find "Sits well")
  game.heroes.go "glade"
  steps.arrive "glade"
  play.press "fire"
  assert(game.bullets.count { team = "player" } == 2)
end)
