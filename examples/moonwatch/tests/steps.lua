-- The steps of the story, by real input.
local bot = require "tests.bot"
local sneak = require "tests.sneak"

local steps = {}

function steps.arrive(scene)
  play.wait_until(function() return game.scene.name == scene end)
  play.wait(20)
end

function steps.stage() return game.quests.stage "watch" end

function steps.body() return game.heroes.get().name end

function steps.new_game(name)
  play.choose "New game"
  steps.arrive "prologue"
  play.read_on()
  for _ in ("Wren"):gmatch "." do
    play.key "backspace"
    play.wait()
  end
  play.type(name)
  play.key "enter"
  steps.arrive "village"
end

function steps.skip_cutscene()
  for _ = 1, 2 do
    play.press "menu"
    play.wait(2)
  end
  play.wait_until(function() return not game.input.locked() end)
  play.wait(10)
end

-- Reads every line until she can move again, and returns them.
function steps.listen()
  local heard = ""
  repeat
    heard = heard .. play.read_on()
    play.wait(2)
  until not game.input.locked()
  return heard
end

function steps.talk_to(name)
  play.talk_to(name)
  return steps.listen()
end

function steps.offer(gold)
  play.type(tostring(gold))
  play.press "confirm"
  play.wait(20)
end

function steps.close_windows()
  while game.ui.busy() do
    play.press "cancel"
    play.wait(2)
  end
end

function steps.haggle_for_oil()
  play.talk_to "merchant"
  play.choose "Moon oil"
  play.choose "Haggle"
  for _, gold in ipairs { 40, 45, 50 } do
    if not game.party.has "moon_oil" then steps.offer(gold) end
  end
  steps.close_windows()
end

function steps.step_into(name)
  play.wait_until(function() return bot.approach(game.actors.named(name), 10) end)
  play.press "possess"
  play.wait(20)
end

steps.OVER_THE_BRIDGE = { { 384, 380 }, { 384, 500 }, { 352, 500 } }

function steps.fetch_the_key()
  bot.walk(steps.OVER_THE_BRIDGE)
  steps.step_into "cat"
  bot.walk { { 320, 482 }, { 248, 482 }, { 248, 514 }, { 196, 514 } }
  steps.talk_to "nest"
  bot.walk { { 196, 514 }, { 248, 514 }, { 248, 482 }, { 320, 482 } }
  steps.step_into "keeper"
end

function steps.enter_the_inn()
  bot.walk { { 420, 350 }, { 350, 350 }, { 330, 304 }, { 248, 304 }, { 248, 260 } }
  steps.arrive "inn"
end

function steps.take_the_gate()
  steps.talk_to "elder"
  bot.walk { { 384, 100 }, { 384, 20 } }
  steps.arrive "forest"
end

steps.TO_THE_CRAG = {
  { 144, 586 },
  { 192, 548 },
  { 288, 562 },
  { 368, 594 },
  { 464, 586 },
  { 508, 536 },
  { 464, 506 },
  { 368, 496 },
  { 304, 440 },
}

function steps.climb_the_lookout()
  bot.walk { { 304, 304 }, { 332, 300 } }
  play.press("right", { ticks = 10 })
  return steps.listen()
end

function steps.go_to_the_cave()
  bot.walk { { 448, 304 }, { 448, 412 }, { 528, 410 }, { 608, 386 }, { 654, 332 }, { 624, 268 }, { 570, 224 } }
  bot.walk { { 568, 80 } }
  steps.arrive "keep"
end

function steps.cross_the_forest()
  bot.walk(steps.TO_THE_CRAG)
  steps.climb_the_lookout()
  steps.go_to_the_cave()
end

-- Creeps up behind whoever is two cells north of her.
local function bonk()
  play.hold "focus"
  for _ = 1, 2 do
    sneak.beat(function() play.hold "up" end)
  end
  play.release "focus"
  play.release "up"
  sneak.beat(function(tick) (tick == 1 and play.hold or play.release) "confirm" end)
end

function steps.slip_through_the_keep()
  steps.listen()
  sneak.begin()
  sneak.to(12, 45)
  sneak.to(24, 34)
  sneak.to(45, 37)
  bonk()
  sneak.to(45, 30)
  sneak.to(25, 19)
  sneak.to(3, 15)
  sneak.to(40, 3)
  play.press "down"
  play.press "throw"
  play.wait_until(function() return game.actors.named("gatekeeper").y > 100 end)
  bot.walk { { 676, 48 }, { 676, -8 } }
  steps.arrive "glade"
end

return steps
