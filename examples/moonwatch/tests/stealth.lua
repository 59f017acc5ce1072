local bot = require "tests.bot"
local sneak = require "tests.sneak"
local steps = require "tests.steps"

local function falls_in(question)
  return play.eval(([[
    local count = 0
    for _, cell in ipairs(map.find "waterfall") do
      if map.%s(cell.x, cell.y) then count = count + 1 end
    end
    return count
  ]]):format(question))
end

local function enter_the_keep()
  play.start "keep"
  steps.listen()
end

local function start_at(section)
  enter_the_keep()
  game.vars.section = section
  game.heroes.go("keep", { entrance = section })
  play.wait(60)
end

local function is_at(name)
  local keeper, place = bot.hero(), game.actors.named(name)
  return math.abs(keeper.x - place.x) < 32 and math.abs(keeper.y - place.y) < 32
end

local function be_thrown_out(times)
  play.wait_until(function() return game.vars.times_caught == times end)
  play.wait_until(function() return not game.input.locked() end)
end

test("the waterfall is unseen from the woods and seen from the lookout", function()
  play.start "forest"
  bot.walk(steps.TO_THE_CRAG)
  bot.walk { { 304, 352 } }
  assert(bot.hero().level == 1 and falls_in "explored" == 0)
  assert(steps.climb_the_lookout():find "in the rock")
  assert(bot.hero().level == 2 and falls_in "visible" == #game.map.find "waterfall")
  bot.walk { { 448, 304 }, { 448, 412 } }
  assert(falls_in "visible" == 0 and falls_in "explored" > 0)
end)

test("she gets through the whole keep, and no guard sees her", function()
  play.start "keep"
  assert(#game.actors.all { kind = "guard" } == 30)
  steps.slip_through_the_keep()
  assert(not game.vars.times_seen and not game.vars.times_caught)
  for name, state in pairs(sneak.stirred) do
    assert(name == "dozy guard" and state == "down", name .. " was in the state " .. state)
  end
end)

test("standing in the road gets her caught", function()
  enter_the_keep()
  play.press("up", { ticks = 45 })
  play.wait_until(function() return game.stealth.level() == "alert" end)
  be_thrown_out(1)
  assert(game.vars.times_seen > 0 and is_at "start" and game.stealth.level() == "calm")
end)

test("each run across the gravel ends at the courtyard's gate", function()
  enter_the_keep()
  sneak.begin()
  sneak.to(12, 45)
  for times = 1, 2 do
    play.press("up", { ticks = 65 })
    be_thrown_out(times)
    assert(is_at "courtyard")
  end
end)

test("a guard looks straight at the barrel that she is in", function()
  enter_the_keep()
  sneak.begin()
  sneak.to(12, 45)
  sneak.to(3, 41)
  play.press "left"
  play.press "confirm"
  play.wait_until(function() return play.eval "return senses.sees(actors.named 'west guard', { x = 56, y = 664 })" end)
  play.wait(600)
  assert(not game.vars.times_seen)
  play.press "confirm"
  play.wait_until(function() return game.vars.times_seen end)
end)

test("no one sees her where a section starts", function()
  enter_the_keep()
  for _, section in ipairs(game.actors.all { kind = "section" }) do
    game.heroes.go("keep", { entrance = section.name })
    play.wait(1200)
    assert(is_at(section.name) and not game.vars.times_seen and game.stealth.level() == "calm", section.name)
  end
end)

test("a bell gives her away", function()
  start_at "gallery"
  bot.walk { { 344, 296 } }
  play.press("down", { ticks = 20 })
  assert(play.shows "Ding!")
  be_thrown_out(1)
  assert(is_at "gallery")
end)

test("an owl's spark sends her back, but costs no heart", function()
  start_at "moon garden"
  bot.walk { { 56, 240 }, { 40, 266 }, { 40, 300 } }
  play.wait_until(function() return play.shows "Hoo!" end)
  be_thrown_out(1)
  assert(is_at "moon garden" and game.party[1].hearts == 5)
end)

test("a save keeps her section, and a guard that is down", function()
  start_at "great hall"
  play.eval "stealth.down(actors.named 'west guard')"
  play.press "menu"
  play.choose "Save"
  play.choose "Slot 1"
  play.choose "Load"
  play.choose "Slot 1"
  play.wait(60)
  assert(game.scene.loaded and game.actors.named("west guard").state == "down")
  assert(game.vars.section == "great hall" and not game.input.locked())
end)
