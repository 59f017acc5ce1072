local bot = require "tests.bot"

local function place(name)
  local actor = game.actors.named(name)
  return actor.x, actor.y
end

test("day turns to night within a minute, and the lamps come on", function()
  play.start "village"
  local by_lamp, in_orchard = { x = 312, y = 300 }, { x = 700, y = 400 }
  assert(game.clock.darkness == 0 and game.lights.at(in_orchard) > 0.9)
  play.wait(3600)
  assert(game.clock.darkness > 0.99 and game.weather.current() == "fireflies")
  assert(game.lights.at(in_orchard) < 0.5 and game.lights.at(by_lamp) > 0.7)
end)

test("leaving early skips to the night", function()
  play.start "village"
  bot.walk(bot.TO_THE_GATE)
  assert(game.scene.name == "glade" and game.clock.darkness == 1)
end)

test("the bridge crosses the stream, which stops her elsewhere", function()
  play.start "village"
  bot.walk { { 384, 520 }, { 448, 480 } }
  play.press("up", { ticks = 60 })
  local keeper = bot.keeper()
  assert(keeper.y > 470 and game.map.tile(keeper.cell.x, keeper.cell.y - 1, "stream"))
end)

test("the stairs lead up to the terrace", function()
  play.start "village"
  assert(game.map.get(24, 22, "elevation") == 0)
  bot.walk { { 340, 340 }, { 340, 280 }, { 384, 240 }, { 384, 100 } }
  local cell = bot.keeper().cell
  assert(game.map.get(cell.x, cell.y, "elevation") == 1)
end)

test("the cat follows her, and the villagers move about", function()
  play.start "village"
  local elder_x, elder_y = place "elder"
  local child_x, child_y = place "child"
  bot.walk { { 384, 540 } }
  play.wait(240)
  local x, y = place "cat"
  assert(math.abs(x - 384) + math.abs(y - 540) < 40)
  x, y = place "elder"
  assert(x ~= elder_x or y ~= elder_y)
  x, y = place "child"
  assert(x ~= child_x or y ~= child_y)
end)

test("the gap in the pen's fence is too narrow for her, but not for the cat", function()
  play.start "village"
  bot.walk { { 384, 500 }, { 336, 500 }, { 248, 482 } }
  play.press("down", { ticks = 30 })
  assert(bot.keeper().y < 496)
  play.eval [[
    actors.all({ kind = "keeper" })[1]:remove()
    local cat = actors.named "cat"
    cat.follow, cat.control, cat.x, cat.y = nil, 1, 248, 490
  ]]
  play.press("down", { ticks = 30 })
  assert(select(2, place "cat") > 512)
end)

test("the footbridge leads to the orchard", function()
  play.start "village"
  bot.walk { { 422, 364 }, { 422, 300 }, { 436, 276 }, { 540, 276 }, { 570, 322 }, { 684, 322 } }
  assert(bot.keeper().cell.x == 42)
end)
