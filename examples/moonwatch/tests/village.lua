local bot = require "tests.bot"
local steps = require "tests.steps"

local function start()
  play.start "village"
  steps.skip_cutscene()
end

local function is_near(name, place)
  local actor, other = game.actors.named(name), game.actors.named(place)
  return math.abs(actor.x - other.x) < 16 and math.abs(actor.y - other.y) < 20
end

test("day turns to night, and the lamps come on", function()
  start()
  local by_lamp, in_orchard = { x = 312, y = 300 }, { x = 700, y = 400 }
  assert(game.clock.darkness == 0 and game.lights.at(in_orchard) > 0.9)
  play.wait_until(function() return game.clock.hour == 20 end, 3 * 3600)
  assert(game.clock.darkness > 0.99 and game.weather.current() == "fireflies")
  assert(game.lights.at(in_orchard) < 0.5 and game.lights.at(by_lamp) > 0.7)
end)

test("the villagers walk home at night, and two are then at the inn", function()
  start()
  game.clock.set { time = "19:10" }
  for _, walk in ipairs { { "child", "cottage step" }, { "smith", "inn step" }, { "merchant", "inn step" } } do
    play.wait_until(function() return is_near(walk[1], walk[2]) and not game.actors.named(walk[1]).away end)
  end
  play.wait_until(function() return game.clock.minute == 20 end)
  assert(game.actors.named("child").away and game.actors.named("merchant").away)
  steps.enter_the_inn()
  assert(steps.talk_to("smith"):find "One mug")
  steps.haggle_for_oil()
  assert(game.party.has "moon_oil")
end)

test("signs and doors have something to say", function()
  start()
  assert(steps.talk_to("welcome sign"):find "Welcome to Eventide")
  assert(steps.talk_to("notices"):find "The hens deny everything")
  assert(steps.talk_to("well"):find "looks back")
  assert(steps.talk_to("shop door"):find "At the stall")
end)

test("the bridge crosses the stream, which stops her elsewhere", function()
  start()
  bot.walk { { 384, 520 }, { 448, 480 } }
  play.press("up", { ticks = 60 })
  local keeper = bot.hero()
  assert(keeper.y > 470 and game.map.tile(keeper.cell.x, keeper.cell.y - 1, "stream"))
end)

test("the stairs lead up to the terrace", function()
  start()
  assert(bot.hero().level == 0)
  steps.talk_to "north sign"
  assert(bot.hero().level == 1)
end)
